// The brush and the fill.
import { Button, Section } from "../kit/controls.jsx";
import { including } from "./including.js";
import { chosenOf, Palette } from "./palette.jsx";
import { looks } from "./swatches.js";
import { canBePainted, painting, paintsOf, regionOf } from "./terrain.js";
import { words } from "./words.js";

/** @import {Cell} from "../core/types.js" */
/** @import {Board} from "./board.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Tool, ToolProps} from "./types.js" */

/** @param {Board} board */
function swatchesOf(board) {
  return paintsOf(board).map(({ id, name }) => {
    const { fill, draw } = board.written(["terrain", id]) ?? {};
    const look = looks[id] ?? looks[draw];
    return { id, name: name || id, icon: look?.icon, colour: CSS.supports("color", fill) ? fill : look?.colour };
  });
}

/** @param {Editor} editor */
const chosenTerrain = (editor) => chosenOf(editor, "terrain", swatchesOf(editor.board), "wood");

/** @param {Editor} editor @param {Cell} cell */
export const terrainOf = (editor, cell) => editor.wetPaint.value[cell.id] ?? cell.terrain;

/** @param {Editor} editor */
function startStroke(editor) {
  const terrain = chosenTerrain(editor);
  /** @type {Record<string, string>} */
  const strokes = {};
  return {
    /** @param {Cell[]} cells */
    cover(cells) {
      // Even cells that seem to have it already: an undo may not have been read back yet.
      const covered = terrain ? cells : [];
      covered.forEach(({ id }) => (strokes[id] = terrain));
      const changed = covered.filter((cell) => terrainOf(editor, cell) !== terrain);
      editor.wetPaint.value = {
        ...editor.wetPaint.value,
        ...Object.fromEntries(changed.map(({ id }) => [id, terrain])),
      };
    },
    end: () => Object.keys(strokes).length > 0 && editor.save(editor.board, (saved) => painting(saved, strokes)),
  };
}

/** @param {ToolProps} props */
export function WetPaint({ editor, board }) {
  const wet = Object.entries(editor.wetPaint.value);
  return (
    <g class="map-wet">
      {(wet.length > 0 ? swatchesOf(board) : []).map(({ id, colour }) => {
        const cells = wet.filter(([, terrain]) => terrain === id).map(([cell]) => board.grid.cell(cell));
        return <path key={id} fill={colour ?? "#ccc"} d={board.grid.outline(cells)} />;
      })}
    </g>
  );
}

/** @param {ToolProps} props */
function Panel({ editor, board }) {
  const tool = /** @type {"brush" | "fill"} */ (editor.tool.value);
  const swatches = swatchesOf(board);
  return (
    <Section title={words.tools[tool]}>
      <p class="hint">{swatches.length > 0 ? words.hints[tool] : words.noTerrains}</p>
      {swatches.length > 0 ? (
        <Palette
          editor={editor}
          group="terrain"
          label={words.terrain}
          swatches={swatches}
          chosen={chosenTerrain(editor)}
        />
      ) : (
        <Button primary onClick={() => editor.save(board, (saved) => [including(saved, "terrain")])}>
          {words.addTerrains}
        </Button>
      )}
    </Section>
  );
}

/** @type {Tool} */
export const brush = {
  key: "b",
  icon: "M20 4l-9 8 2 2zM10 13c-4 0-3 5-7 6 5 2 9 0 9-4",
  offered: canBePainted,
  Panel,
  paints: true,
  grab(editor, start) {
    const { grid } = editor.board;
    const stroke = startStroke(editor);
    let last = start;
    // A quick hand skips cells between two events, so the way between them is painted too.
    return grid.at(start) && { move: (point) => stroke.cover(grid.along(last, (last = point))), end: stroke.end };
  },
};

/** @type {Tool} */
export const fill = {
  key: "f",
  icon: "M9 3l9 9-7 7-7-7 7-7M4 12h14M20 16c2 3 1 4 0 4s-2-1 0-4z",
  offered: canBePainted,
  Panel,
  click(editor, point) {
    const start = editor.board.grid.at(point);
    const stroke = startStroke(editor);
    stroke.cover(start ? regionOf(editor.board, start, (cell) => terrainOf(editor, cell)) : []);
    stroke.end();
  },
};
