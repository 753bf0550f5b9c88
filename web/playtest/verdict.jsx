// Who wins, how long it takes, and the rest of the report.
import { Advice } from "./advice.jsx";
import { words } from "./words.js";

/** @import {Battle} from "./types.js" */

/** Each side's share of the games, and then the draws'. @param {Battle} battle */
function barsOf({ sides, wins, draws, played }) {
  return [
    ...sides.map(({ id, title, colour }) => ({ id, title, colour, games: wins[id] })),
    { id: "", title: words.draws, colour: "var(--quiet)", games: draws },
  ].map(({ games, ...bar }) => ({ ...bar, percent: Math.round((100 * games) / played) }));
}

/** @param {{battle: Battle, before?: Battle}} props */
function Bars({ battle, before }) {
  const earlier = new Map(before && barsOf(before).map(({ id, percent }) => [id, percent]));
  return barsOf(battle).map(({ id, title, colour, percent }) => {
    const was = earlier.get(id) ?? percent;
    return (
      <p key={id} class="playtest-bar">
        <span>{title}</span> <b>{words.percent(percent)}</b>{" "}
        {was !== percent && <span class="hint">{words.before(words.percent(was))}</span>}
        <i style={{ width: `${percent}%`, background: colour }} />
      </p>
    );
  });
}

/** @param {{battle: Battle, before?: Battle}} props */
export function Verdict({ battle, before }) {
  const [verdict, ...details] = battle.lines;
  return (
    <section class="playtest-verdict" aria-label={words.verdict}>
      <h2>{verdict}</h2>
      <Bars battle={battle} before={before} />
      <p>
        <b>{words.time(Math.round(battle.minutes), battle.most_minutes)}</b>
      </p>
      {battle.left_out.length > 0 && <p class="hint">{words.leftOut}</p>}
      <Advice battle={battle} />
      <h3>{words.wholeReport}</h3>
      <ul>
        {details.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
}
