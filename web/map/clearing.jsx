// Wipes a map, so that one's own can take the place of an example.
import { remove, set } from "../core/edits.js";
import { Button } from "../kit/controls.jsx";
import { blockOf, lettersOf } from "./block.js";
import { groundOf, styleOf } from "./terrain.js";
import { words } from "./words.js";

/** @import {Change} from "../core/types.js" */
/** @import {Board} from "./board.js" */
/** @import {ToolProps} from "./types.js" */

/** The pieces stay. @param {Board} board @returns {Change[]} */
function clearing(board) {
  const [style, ground] = [styleOf(board), groundOf(board)];
  const letters = lettersOf(style.like ?? "");
  const blank = letters.map((row) => row.map(() => ground));
  const kinds = new Set(board.features.map(({ kind }) => kind).filter((kind) => kind !== "place"));
  return [
    ...(String(letters) === String(blank) ? [] : [set(board.pathOf("terrain"), blockOf(blank, style))]),
    ...[...kinds].map((kind) => remove(board.pathOf(kind))),
  ];
}

/** @param {ToolProps} props */
export function Clearing({ editor, board }) {
  if (!board.hasOwnCells || !board.reading.settings.editable || clearing(board).length === 0) {
    return null;
  }
  return (
    <section class="map-fields">
      <Button icon="remove" onClick={() => (editor.save(board.after(clearing(board)), clearing), editor.focus())}>
        {words.clear}
      </Button>
      <p class="hint">{words.clearHint}</p>
    </section>
  );
}
