// The board's picture, with the guides of the tool in use over it.
import { hasError, problems } from "../core/live.js";
import { Picture } from "../kit/picture.jsx";
import { Viewport } from "../kit/viewport.jsx";
import { faultsOn } from "./faults.js";
import { terrainOf, WetPaint } from "./paint-tools.jsx";
import { pieceName, Pieces } from "./pieces.jsx";
import { useSteadiness } from "./steady.js";
import { grab, pressKey, tools } from "./tools.js";
import { words } from "./words.js";

/** @import {Tool, ToolProps} from "./types.js" */

/** Enough pixels for the zoom, in steps, so that not every turn of the wheel redraws. @param {number} wanted */
const pixelsFor = (wanted) => [800, 1200, 1600, 2400, 3600].find((pixels) => pixels >= wanted) ?? 5000;

/** Names the cell under the pointer, and what is on it. @param {ToolProps} props */
function Readout({ editor, board }) {
  const { cell } = editor;
  if (!cell) {
    return null;
  }
  const { terrains, places } = board.reading.sheet;
  const terrain = terrainOf(editor, cell);
  const parts = [
    cell.id,
    terrains.find(({ id }) => id === terrain)?.name || terrain,
    cell.label,
    ...(board.component.areas ?? []).filter(({ cells }) => cells.includes(cell.id)).map(({ name }) => name),
    ...places.filter((place) => place.cell === cell.id).map((place) => pieceName(board, place)),
    ...faultsOn(board, problems.value).map(({ cells, problem }) => cells.includes(cell) && problem.message),
  ];
  return <>{parts.filter(Boolean).join(" · ")}</>;
}

/** @param {ToolProps} props */
function Cursor({ editor, board }) {
  return <path class="map-cursor" d={board.grid.outline([editor.cell])} />;
}

/** @param {ToolProps} props */
function Faults({ board }) {
  return (
    <g>
      {faultsOn(board, problems.value).map(({ problem, cells }, n) => (
        <path key={n} class="map-fault" data-severity={problem.severity} d={board.grid.outline(cells)} />
      ))}
    </g>
  );
}

/** @param {ToolProps & {tool: Tool}} props */
export function Canvas({ editor, board, tool }) {
  const { sheet, settings, broken } = board.reading;
  const measures = editor.measures.value ?? sheet;
  const { size, origin } = measures;
  const bare = tool === tools.setUp;
  // A picture keeps its last good state while its subject stays the same, so each faulty reading is a new subject.
  const faulty = (broken || hasError.value) && settings.edition;
  const pixels = pixelsFor(Math.max(...size) * editor.camera.scale.value * devicePixelRatio);
  const parts = { editor, board };
  useSteadiness(editor.camera, board, origin);
  return (
    <Viewport
      camera={editor.camera}
      label={words.map}
      size={size}
      readout={<Readout {...parts} />}
      grab={(event) => grab(editor, tool, event)}
      onClick={(event) => tool.click?.(editor, editor.pointAt(event))}
      onDblClick={(event) => tool.doubleClick?.(editor, editor.pointAt(event))}
      onPoint={(event) => editor.pointTo(editor.pointAt(event))}
      onKey={(event) => pressKey(editor, tool, event) && event.preventDefault()}
    >
      <Picture
        route="map"
        label={board.component.title}
        subject={{ name: board.name, latest: 1, bare, faulty }}
        query={{ pixels }}
        body=""
        onArrive={(headers) => (editor.measures.value = JSON.parse(headers.get("X-Measures") ?? "null") ?? undefined)}
      />
      {bare && <Pieces {...parts} measures={measures} />}
      <svg class="overlay" aria-hidden="true" viewBox={[-origin[0], -origin[1], ...size].join(" ")}>
        <WetPaint {...parts} />
        <Faults {...parts} />
        <Cursor {...parts} />
        {tool.Guides && <tool.Guides {...parts} />}
      </svg>
    </Viewport>
  );
}
