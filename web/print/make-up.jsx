// How many pieces have each value of a column.
import { useState } from "preact/hooks";
import { language } from "../core/language.js";
import { Empty, Select } from "../kit/controls.jsx";
import { flagsOf } from "./choice.js";
import { useReport } from "./jobs.js";
import { words } from "./report-words.js";
import { NoAnswer, Report } from "./reports.jsx";

/** @import {Game} from "../core/types.js" */
/** @typedef {{from: string, column: string, total: number, values: {value: string, count: number}[]}} MakeUp */

/** Those in which many rows agree come first. @param {Game} game */
function columnsOf({ components }) {
  const cells = components.flatMap(({ pieces = [], count_column: counted }) =>
    pieces.flatMap(({ fields }) => Object.entries(fields).filter(([name, text]) => name !== counted && text)),
  );
  const ranked = [...Map.groupBy(cells, ([name]) => name)].map(([name, all]) => {
    const kinds = new Set(all.map(([, text]) => text)).size;
    return { name, variety: kinds > 1 ? kinds / all.length : 1 };
  });
  return ranked.toSorted((a, b) => a.variety - b.variety).map(({ name }) => name);
}

/** @param {{makeUp: MakeUp, title: string}} props */
function Bars({ makeUp: { total, values }, title }) {
  const most = Math.max(...values.map(({ count }) => count));
  return (
    <table class="print-make-up">
      <caption>{`${title} (${total})`}</caption>
      <tbody>
        {values.map(({ value, count }) => (
          <tr>
            <th scope="row">{value || "–"}</th>
            <td>{count}</td>
            <td>{(count / total).toLocaleString(language, { style: "percent" })}</td>
            <td>
              <div style={{ width: `${(100 * count) / most}%` }} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** @param {{game: Game, column: string}} props */
function MakeUps({ game, column }) {
  const { answer, failure } = useReport("odds", { ...flagsOf(["lang"]), by: column });
  /** @type {MakeUp[]} */
  const all = answer?.make_up ?? [];
  const titleOf = (/** @type {string} */ from) => game.components.find(({ name }) => name === from)?.title ?? from;
  return (
    <>
      {all.length === 0 && <NoAnswer failure={failure} />}
      {all.map((makeUp) => (
        <Bars key={makeUp.from} makeUp={makeUp} title={titleOf(makeUp.from)} />
      ))}
    </>
  );
}

/** @param {{game: Game}} props */
export function MakeUpReport({ game }) {
  const columns = columnsOf(game);
  const [wanted, setWanted] = useState("");
  const column = columns.includes(wanted) ? wanted : columns[0];
  return (
    <Report title={words.makeUp} about={words.aboutMakeUp}>
      {column ? (
        <>
          <div class="print-picks">
            <Select
              labelled
              label={words.column}
              choices={columns.map((name) => [name, name])}
              value={column}
              onChoose={setWanted}
            />
          </div>
          <MakeUps game={game} column={column} />
        </>
      ) : (
        <Empty icon="cards" title={words.noColumns} />
      )}
    </Report>
  );
}
