// The battle's board, with the fighting or one moment of a game drawn on it.
import { useState } from "preact/hooks";
import { useAnswer } from "../core/answers.js";
import { state } from "../core/live.js";
import { Picture } from "../kit/picture.jsx";
import { positionAfter } from "./replay.js";
import { words } from "./words.js";

/** @import {ComponentChildren} from "preact" */
/** @import {Pair} from "../core/types.js" */
/** @import {Sheet} from "../map/types.js" */
/** @import {Battle} from "./types.js" */
/** @typedef {{size: Pair, origin: Pair}} Measures */

const boardPixels = 1800;
// As shares of a cell.
const largestCircle = 0.48;
const pieceSize = 0.76;
const markerSize = 0.42;
const markerShift = [0.27, -0.27]; // up and right, clear of a unit's middle and of its steps
const lineWidth = 0.08;

/**
 * A square on the board's picture. Its size, and its shift from the cell's centre, are shares of a cell.
 * @param {Battle["field"]} field
 * @param {Measures} measures
 * @param {string} cell
 * @param {number} share
 */
function boxOf({ cell_mm, centres }, { size, origin }, cell, share, shift = [0, 0]) {
  const [left, top] = size.map(
    (whole, n) => `${(100 * (centres[cell][n] + origin[n] + cell_mm * (shift[n] - share / 2))) / whole}%`,
  );
  const [width, height] = size.map((whole) => `${(100 * cell_mm * share) / whole}%`);
  return { left, top, width, height };
}

/** The bare picture lacks every piece, even those that are no units, such as flags. @param {{battle: Battle, measures: Measures}} props */
function Markers({ battle: { board, field, record }, measures }) {
  /** @type {Sheet | undefined} */
  const sheet = useAnswer("board", { name: board }).answer;
  return (sheet?.places ?? [])
    .filter(({ component, row }) => !record.units.some((unit) => unit.component === component && unit.row === row))
    .map(({ component, row, cell }, n) => {
      const title = state.value?.game?.components.find(({ name }) => name === component)?.title ?? component;
      return (
        field.centres[cell] && (
          <div key={n} class="playtest-piece" style={boxOf(field, measures, cell, markerSize, markerShift)}>
            <Picture route="piece" label={`${title}, ${cell}`} subject={{ name: component, row }} />
          </div>
        )
      );
    });
}

/** @param {{battle: Battle, children: (measures: Measures) => ComponentChildren}} props */
function Board({ battle, children }) {
  const [measures, setMeasures] = useState(/** @type {Measures | null} */ (null));
  return (
    <div class="playtest-board" style={{ "--shape": measures ? measures.size[0] / measures.size[1] : 1 }}>
      <Picture
        route="map"
        label={battle.title}
        subject={{ name: battle.board, bare: 1 }}
        query={{ pixels: boardPixels }}
        body=""
        onArrive={(headers) => setMeasures(JSON.parse(headers.get("X-Measures") ?? "null"))}
      />
      {measures && children(measures)}
      {measures && <Markers battle={battle} measures={measures} />}
    </div>
  );
}

/** @param {Measures} measures */
const viewBoxOf = ({ size, origin }) => [-origin[0], -origin[1], ...size].join(" ");

/** @param {{battle: Battle}} props */
export function FightingMap({ battle }) {
  const { fighting, field, played } = battle;
  const most = Math.max(...Object.values(fighting));
  return (
    <Board battle={battle}>
      {(measures) => (
        <svg class="playtest-fighting" role="img" aria-label={words.fightingKey} viewBox={viewBoxOf(measures)}>
          {Object.entries(fighting).map(([cell, attacks]) => (
            <circle
              key={cell}
              cx={field.centres[cell][0]}
              cy={field.centres[cell][1]}
              r={field.cell_mm * largestCircle * Math.sqrt(attacks / most)}
            >
              <title>{words.attacksOn(cell, attacks / played)}</title>
            </circle>
          ))}
        </svg>
      )}
    </Board>
  );
}

/** @param {{battle: Battle, from?: string | null, to?: string | null, kind: "move" | "attack"}} props */
function Trail({ battle: { field }, from, to, kind }) {
  if (!from || !to || from === to) {
    return null;
  }
  const [[x1, y1], [x2, y2]] = [field.centres[from], field.centres[to]];
  return (
    <g class={kind} stroke-width={field.cell_mm * lineWidth}>
      <line x1={x1} y1={y1} x2={x2} y2={y2} />
      <circle cx={x2} cy={y2} r={field.cell_mm * largestCircle} />
    </g>
  );
}

/** After `count` of the record's events. @param {{battle: Battle, count: number}} props */
export function Moment({ battle, count }) {
  const { record, field } = battle;
  const last = record.events[count - 1];
  return (
    <Board battle={battle}>
      {(measures) => (
        <>
          <svg class="playtest-trails" aria-hidden="true" viewBox={viewBoxOf(measures)}>
            <Trail battle={battle} kind="move" from={last?.from} to={last?.to} />
            <Trail battle={battle} kind="attack" from={last?.to} to={last?.attack?.cell} />
            <Trail battle={battle} kind="move" from={last?.attack?.cell} to={last?.attack?.retreat} />
          </svg>
          {positionAfter(record, count).map(({ cell, steps }, n) => {
            const unit = record.units[n];
            return (
              cell && (
                <div key={n} class="playtest-piece" style={boxOf(field, measures, cell, pieceSize)}>
                  <Picture
                    route="piece"
                    label={`${unit.name}, ${cell}`}
                    subject={{ name: unit.component, row: unit.row }}
                  />
                  {unit.steps > 1 && <b>{steps}</b>}
                </div>
              )
            );
          })}
        </>
      )}
    </Board>
  );
}
