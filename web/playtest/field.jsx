// The battle's board, with the fighting or one moment of a game drawn on it.
import { useState } from "preact/hooks";
import { Picture } from "../kit/picture.jsx";
import { positionAfter } from "./replay.js";
import { words } from "./words.js";

/** @import {ComponentChildren} from "preact" */
/** @import {Pair} from "../core/types.js" */
/** @import {Battle} from "./types.js" */
/** @typedef {{size: Pair, origin: Pair}} Measures */

const boardPixels = 1800;
// As shares of a cell.
const largestCircle = 0.48;
const pieceSize = 0.76;
const lineWidth = 0.08;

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
  const side = field.cell_mm * pieceSize;
  /** @param {string} cell @param {Measures} measures */
  const boxOf = (cell, { size, origin }) => {
    const [left, top] = size.map((whole, n) => `${(100 * (field.centres[cell][n] + origin[n] - side / 2)) / whole}%`);
    const [width, height] = size.map((whole) => `${(100 * side) / whole}%`);
    return { left, top, width, height };
  };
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
                <div key={n} class="playtest-unit" style={boxOf(cell, measures)}>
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
