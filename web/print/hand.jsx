// The chances of a hand of cards.
import { Chance, fractionOf } from "./chance.jsx";
import { words } from "./report-words.js";

/** @import {Roll} from "./odds.jsx" */

/** For each number of matching cards, its chance and that of so many or more. @param {{roll: Roll}} props */
export function Hand({ roll }) {
  const chances = Object.entries(roll.outcomes).map(([held, text]) => ({ held, fraction: fractionOf(text) }));
  const orMore = (/** @type {number} */ first) =>
    chances
      .slice(first)
      .reduce(([ways, all], { fraction: [more, of] }) => [ways * of + more * all, all * of], [0n, 1n]);
  const shareOf = (/** @type {bigint[]} */ [ways, all]) => [(ways * 1000000n) / all, 1000000n];
  return (
    <table class="print-odds">
      <caption>{words.hand(roll.dice, roll.sides, roll.strength)}</caption>
      <thead>
        <tr>
          {words.handHeadings.map((heading) => (
            <th scope="col">{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {chances.map(
          ({ held, fraction }, n) =>
            fraction[0] > 0n && (
              <tr>
                <th scope="row">{held}</th>
                <Chance fraction={fraction} />
                <Chance fraction={shareOf(orMore(n))} note="" />
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}
