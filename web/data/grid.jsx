// The table, with the selection and the text box over it.
import { useLayoutEffect, useRef } from "preact/hooks";
import { openGame } from "../core/api.js";
import { between } from "./selection.js";
import { spotOf, Table } from "./table.js";
import { Typist } from "./typist.js";
import { words } from "./words.js";

/** @import {Model} from "./model.js" */
/** @import {Spot} from "./selection.js" */
/** @import {Mark} from "./sheet.js" */

const leastEditorWidth = 120; // pixels

/** Over its cell, but never out of sight. @param {HTMLElement} box @param {DOMRect} cell @param {DOMRect} frame */
function placeOver(box, cell, frame) {
  const width = Math.max(cell.width, leastEditorWidth);
  const left = Math.max(0, Math.min(cell.x - frame.x, frame.width - width));
  const top = Math.max(0, Math.min(cell.y - frame.y, frame.height - box.offsetHeight));
  Object.assign(box.style, { left: `${left}px`, top: `${top}px`, width: `${width}px` });
}

/** Selects from there to wherever the pointer goes. @param {Model} model @param {Spot} start @param {Spot} spot */
function dragRange(model, start, spot) {
  const released = new AbortController();
  const { signal } = released;
  /** @param {MouseEvent} event */
  const reach = ({ target }) => {
    const over = spotOf(target);
    if (over) {
      model.select(between(model.sheet, start, over), Math.min(start.row, start.column) < 0 ? undefined : over);
    }
  };
  model.select(between(model.sheet, start, spot));
  addEventListener("mouseover", reach, { signal });
  addEventListener("mouseup", () => released.abort(), { signal });
}

/** @param {{model: Model, marks: Mark[], onRename: () => void}} props */
export function Grid({ model, marks, onRename }) {
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const box = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const parts = useRef(/** @type {{table: Table, typist: Typist} | undefined} */ (undefined));
  const latestMarks = useRef(marks);
  const toReveal = useRef(/** @type {Spot | undefined} */ (model.selection.cursor));
  latestMarks.current = marks;

  function paint() {
    const { table, typist } = parts.current ?? {};
    if (table && typist) {
      table.paint(model.selection, latestMarks.current);
      const cell = table.boxOf(model.selection.cursor);
      return cell && placeOver(typist.box, cell, table.element.getBoundingClientRect());
    }
  }

  /** Only once the table has all its rows, so not from within its own drawing. */
  function reveal() {
    if (toReveal.current && parts.current?.table.reveal(toReveal.current)) {
      toReveal.current = undefined;
      paint();
    }
  }

  useLayoutEffect(() => {
    const drawn = () => (paint(), queueMicrotask(reveal));
    const table = new Table(/** @type {HTMLElement} */ (element.current), model.sheet, drawn);
    const typist = new Typist(/** @type {HTMLTextAreaElement} */ (box.current), model);
    parts.current = { table, typist };
    model.focus = () => typist.box.focus({ preventScroll: true });
    model.reveal = (spot) => (toReveal.current = spot);
    if (document.activeElement === document.body) {
      model.focus();
    }
    const game = openGame.peek()?.index;
    return () => {
      // Back may have led to another game, which must not get this one's text.
      if (openGame.peek()?.index === game) {
        typist.commit();
      }
      parts.current = undefined;
      table.destroy();
    };
  }, []);
  const { sheet, selection } = model;
  useLayoutEffect(() => {
    parts.current?.table.show(sheet);
    parts.current?.typist.follow();
    paint();
    reveal();
  });

  /** @param {MouseEvent} event */
  function press(event) {
    const spot = spotOf(event.target);
    event.preventDefault();
    model.focus();
    if (spot && event.button === 0) {
      parts.current?.typist.interrupt();
      const { cursor } = model.selection;
      const corner = { row: spot.row < 0 ? -1 : cursor.row, column: spot.column < 0 ? -1 : cursor.column };
      dragRange(model, event.shiftKey ? corner : spot, spot);
    }
  }

  /** @param {MouseEvent} event */
  function open({ target }) {
    const { row, column } = spotOf(target) ?? { row: -1, column: -1 };
    if (column >= 0 && row >= 0) {
      parts.current?.typist.open();
    } else if (column >= 0 && sheet.editable) {
      onRename();
    }
  }

  return (
    <div class="data-grid">
      <textarea
        ref={box}
        class="data-editor"
        aria-label={words.cell(sheet.columns[selection.cursor.column], selection.cursor.row + 1)}
        aria-describedby="data-keys"
        spellcheck={false}
        onKeyDown={(event) => parts.current?.typist.pressed(event)}
        onInput={() => (parts.current?.typist.typed(), paint())}
        onBlur={() => parts.current?.typist.commit()}
        onCopy={(event) => parts.current?.typist.copied(event)}
        onCut={(event) => parts.current?.typist.copied(event)}
        onPaste={(event) => parts.current?.typist.pasted(event)}
      />
      <div ref={element} onMouseDown={press} onDblClick={open} />
    </div>
  );
}
