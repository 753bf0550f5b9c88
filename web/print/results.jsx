// A combat results table as it is printed, over the chance of each result in each column.
import { Chance, fractionOf } from "./chance.jsx";
import { words } from "./report-words.js";

/**
 * @typedef {object} Results
 * @property {string} name
 * @property {string[]} rolls
 * @property {{result: string, name: string, colour: string}[]} results
 * @property {{ratio: string, results: string[], outcomes: Record<string, string>}[]} columns
 */

/** @param {{table: Results}} props */
export function ResultsTable({ table: { rolls, results, columns } }) {
  const colourOf = (/** @type {string} */ cell) => results.find(({ result }) => result === cell)?.colour || undefined;
  const headings = (/** @type {string} */ first) => (
    <tr>
      <th scope="col">{first}</th>
      {columns.map(({ ratio }) => (
        <th scope="col">{ratio}</th>
      ))}
    </tr>
  );
  return (
    <table class="print-odds print-results">
      <thead>{headings(words.oddsTable)}</thead>
      <tbody>
        {rolls.map((roll, n) => (
          <tr>
            <th scope="row">{roll}</th>
            {columns.map((column) => (
              <td style={{ "--accent": colourOf(column.results[n]), "--share": colourOf(column.results[n]) ? 0.7 : 0 }}>
                {column.results[n]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tbody>
        {headings(words.outcome)}
        {results.map(({ result, name }) => (
          <tr>
            <th scope="row">{[result, name].filter(Boolean).join(" · ")}</th>
            {columns.map(({ outcomes }) => (
              <Chance fraction={fractionOf(outcomes[result])} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
