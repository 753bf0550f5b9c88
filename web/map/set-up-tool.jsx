// Moves pieces between the box and the map.
import { linkTo } from "../core/route.js";
import { toast } from "../core/toast.js";
import { Section } from "../kit/controls.jsx";
import { Picture } from "../kit/picture.jsx";
import { pieceName } from "./pieces.jsx";
import { isSamePiece, movePiece, obstacleTo } from "./set-up.js";
import { words } from "./words.js";

/** @import {JSX} from "preact" */
/** @import {Pair} from "../core/types.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Gesture, Piece, Place, Tool, ToolProps} from "./types.js" */

const playingKinds = ["counters", "tokens", "standees", "tiles"];

/** @param {Editor} editor @param {Place} piece @returns {Gesture | undefined} */
function pickUp(editor, piece) {
  const obstacle = obstacleTo(editor.board, piece);
  if (obstacle) {
    toast(words.obstacles[obstacle], { refused: true });
    return undefined;
  }
  editor.held.value = { piece };
  return {
    move: (point) => (editor.held.value &&= { piece, point }),
    end() {
      const point = editor.held.value?.point;
      editor.held.value = undefined;
      if (point) {
        movePiece(editor, piece, editor.board.grid.at(point)?.id ?? "");
      }
    },
  };
}

/** @param {Editor} editor @param {Pair} [point] */
function topPiece({ board }, point) {
  const id = point && board.grid.at(point)?.id;
  return board.reading.sheet.places.findLast(({ cell }) => cell === id);
}

/** It is dragged to the map; or a click or Enter takes it in the hand. @param {ToolProps & {piece: Piece, left: number}} props */
function BoxedPiece({ editor, board, piece, left }) {
  const name = pieceName(board, piece);
  const take = () => (editor.carried.value = pickUp(editor, piece));
  /** @param {JSX.TargetedPointerEvent<HTMLElement>} event */
  function press(event) {
    if (event.button === 0 && left > 0 && take()) {
      event.currentTarget.setPointerCapture(event.pointerId);
    }
  }
  /** @param {JSX.TargetedPointerEvent<HTMLElement>} event */
  function release({ clientX, clientY, currentTarget }) {
    const under = document.elementFromPoint(clientX, clientY);
    if (editor.camera.surface?.contains(under)) {
      editor.carried.value?.end();
      editor.focus();
    }
    if (!currentTarget.contains(under)) {
      editor.cancel();
    }
  }
  /** @param {MouseEvent} event */
  function click({ detail: clicks }) {
    if (clicks === 0 && take()) {
      editor.goTo(editor.cell ?? editor.middleCell);
    }
    editor.focus();
  }
  const held = editor.held.value;
  return (
    <button
      type="button"
      title={name}
      aria-label={`${name} × ${Math.max(left, 0)}`}
      disabled={left <= 0}
      aria-pressed={!!held && isSamePiece(held.piece, piece)}
      onPointerDown={press}
      onPointerMove={(event) => event.buttons && editor.pointTo(editor.pointAt(event))}
      onPointerUp={release}
      onClick={click}
    >
      <Picture route="piece" label={name} subject={{ name: piece.component, row: piece.row }} />
      <small class="map-piece-name">{name}</small>
      <small>× {Math.max(left, 0)}</small>
    </button>
  );
}

/** @param {ToolProps} props */
function Panel({ editor, board }) {
  const { game, sheet } = board.reading;
  const placed = sheet.places.map(({ component }) => component);
  const components = game.components.filter(({ kind, name }) => playingKinds.includes(kind) || placed.includes(name));
  const forces = board.setting("forces");
  return (
    <>
      <Section title={words.tools.setUp}>
        <p class="hint">{components.length > 0 ? words.hints.setUp : words.emptyBox}</p>
        {obstacleTo(board, { component: forces, row: 0, cell: "" }) && (
          <p class="map-notice">
            {words.obstacles.workbook} <a href={linkTo({ component: forces, tab: "data" })}>{words.openData}</a>
          </p>
        )}
      </Section>
      {components.map(({ name: component, title, pieces = [] }) => (
        <Section key={component} title={words.inBox(title)}>
          <div class="map-box">
            {pieces.map(({ count }, row) => {
              const used = sheet.places.filter((place) => place.component === component && place.row === row).length;
              const piece = { component, row, cell: "" };
              return <BoxedPiece key={row} editor={editor} board={board} piece={piece} left={count - used} />;
            })}
          </div>
        </Section>
      ))}
    </>
  );
}

/** @type {Tool} */
export const setUp = {
  key: "u",
  icon: "counters",
  offered: (board) => board.reading.settings.editable,
  Panel,
  carries: true,
  grab(editor, point) {
    const piece = topPiece(editor, point);
    return piece && pickUp(editor, piece);
  },
  onKey(editor, event) {
    const piece = editor.held.value?.piece ?? topPiece(editor, editor.cursor.value?.point);
    if (!piece || !["Delete", "Backspace"].includes(event.key) || !pickUp(editor, piece)) {
      return false;
    }
    editor.cancel();
    movePiece(editor, piece, "");
    return true;
  },
};
