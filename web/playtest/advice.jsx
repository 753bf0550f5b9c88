// What to try when a battle is unfair, often drawn or too long, with a link to where each thing is changed.
import { useSettings } from "../core/answers.js";
import { linkTo } from "../core/route.js";
import { isBattle } from "../settings/battle.jsx";
import { words } from "./words.js";

/** @import {Battle} from "./types.js" */
/** @typedef {{text: string, place: keyof typeof words.places}} Tip */

const lessonMinutes = 45;

/**
 * The strongest first: with a few orders a turn, points tell far more than one more unit does.
 * @param {Battle} battle
 * @param {boolean} readyMade Its rules are those of `battles`, with their points and their form.
 * @returns {Tip[]}
 */
function balanceTips({ sides, wins, balance, played, objectives }, readyMade) {
  const [ahead, behind] = sides.toSorted((one, other) => wins[other.id] - wins[one.id]);
  if (balance === "drawish") {
    return [
      { text: words.tips.middleObjective, place: "map" },
      ...(readyMade ? [/** @type {Tip} */ ({ text: words.tips.decide, place: "rules" })] : []),
    ];
  }
  if (balance !== "one_sided") {
    return [];
  }
  /** @type {Tip} */
  const army = { text: words.tips.army(behind.title), place: "army" };
  if (!readyMade) {
    return [{ text: words.tips.setUp, place: "map" }, army];
  }
  const [safest] = objectives
    .filter(({ held }) => held[ahead.id] > played / 2)
    .sort((one, other) => other.held[ahead.id] - one.held[ahead.id]);
  return [
    ...(safest ? [/** @type {Tip} */ ({ text: words.tips.fewerPoints(safest.name), place: "map" })] : []),
    { text: words.tips.ownObjective(behind.title), place: "map" },
    { text: words.tips.starter, place: "rules" },
    army,
  ];
}

/** @param {{battle: Battle}} props */
export function Advice({ battle }) {
  const settings = useSettings();
  if (!settings) {
    return null;
  }
  const readyMade = isBattle(settings);
  const tips = balanceTips(battle, readyMade);
  if (readyMade && battle.most_minutes > lessonMinutes) {
    tips.push({ text: words.tips.shorter(lessonMinutes), place: "rules" });
  }
  if (tips.length === 0) {
    return null;
  }
  const addresses = {
    map: linkTo({ component: battle.board, tab: "map" }),
    army: linkTo({ component: battle.record.units[0].component, tab: "data" }),
    rules: linkTo({ page: "game" }),
  };
  return (
    <section class="playtest-advice" aria-label={words.advice}>
      <h3>{words.advice}</h3>
      <ul>
        {tips.map(({ text, place }) => (
          <li key={text}>
            {text}{" "}
            <a class="inline-link" href={addresses[place]}>
              {words.places[place]}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
