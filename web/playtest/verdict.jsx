// Who wins, and the rest of the report.
import { words } from "./words.js";

/** @import {Battle} from "./types.js" */

/** @param {{battle: Battle}} props */
export function Verdict({ battle: { lines, sides, wins, draws, played } }) {
  const [verdict, ...details] = lines;
  const bars = [
    ...sides.map(({ id, title, colour }) => ({ title, colour, games: wins[id] })),
    { title: words.draws, colour: "var(--quiet)", games: draws },
  ];
  return (
    <section class="playtest-verdict" aria-label={words.verdict}>
      <h2>{verdict}</h2>
      {/* The lines below say the same in words. */}
      <div class="playtest-bars" aria-hidden="true">
        {bars.map(({ title, colour, games }) => (
          <div key={title}>
            <span>{title}</span>
            <i style={{ width: `${(100 * games) / played}%`, background: colour }} />
          </div>
        ))}
      </div>
      <ul>
        {details.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
}
