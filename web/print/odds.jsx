// The chances of the game's dice: for one attacker, each defender on each terrain.
import { useState } from "preact/hooks";
import { useSettings } from "../core/answers.js";
import { language } from "../core/language.js";
import { Empty, Select } from "../kit/controls.jsx";
import { flagsOf } from "./choice.js";
import { useReport } from "./jobs.js";
import { textAt } from "./names.js";
import { words } from "./report-words.js";
import { NoAnswer, Report } from "./reports.jsx";

/** @import {Game, Settings} from "../core/types.js" */
/** @typedef {"name" | "mechanic" | "attacker" | "attacker_side" | "defender" | "defender_side" | "terrain" | "case"} Text */
/** @typedef {Record<Text, string> & Record<"dice" | "sides" | "strength" | "target", number> & {outcomes: Record<string, string>}} Roll */

/** @param {Roll[]} rolls @param {(roll: Roll) => string} of */
const distinct = (rolls, of) => [...new Set(rolls.map(of))];

/** As ways and all ways. "any" is at least one hit. @param {Roll} roll @param {string} outcome */
function chanceOf({ outcomes }, outcome) {
  const [ways, all = 1n] = (outcomes[outcome === "any" ? 0 : outcome] ?? "0").split("/").map(BigInt);
  return [outcome === "any" ? all - ways : ways, all];
}

/** @param {Roll[]} rolls */
function outcomesOf(rolls) {
  const names = [...new Set(rolls.flatMap(({ outcomes }) => Object.keys(outcomes)))];
  const labels = /** @type {Record<string, string | undefined>} */ (words.outcomes);
  return [...(rolls[0].mechanic === "window" ? ["any"] : []), ...names].map((name) => [
    name,
    labels[name] ?? words.hits(Number(name)),
  ]);
}

/** @param {{roll?: Roll, outcome: string}} props */
function Chance({ roll, outcome }) {
  if (!roll) {
    return <td>–</td>;
  }
  const [ways, all] = chanceOf(roll, outcome);
  const share = Number(ways) / Number(all);
  return (
    <td style={{ "--share": share }} title={words.roll(roll.dice, roll.sides, roll.strength, roll.target)}>
      {share.toLocaleString(language, { style: "percent" })}
      <small>{all > 1n && `${ways}/${all}`}</small>
    </td>
  );
}

/** Units of one name but other numbers get a line each. @param {Roll[]} rolls @param {(roll: Roll) => string} labelOf */
function linesOf(rolls, labelOf) {
  return [...Map.groupBy(rolls, labelOf)].flatMap(([label, alike]) => {
    const byTerrain = Map.groupBy(alike, ({ terrain }) => terrain);
    const length = Math.max(...[...byTerrain.values()].map((some) => some.length));
    return Array.from({ length }, (_, n) => ({ label, on: (/** @type {string} */ id) => byTerrain.get(id)?.[n] }));
  });
}

/** @param {Settings | undefined} settings @param {Game} game */
function naming(settings, { language: code }) {
  /** @param {string} name @param {string} side */
  const party = (name, side) =>
    side ? `${name} (${textAt(settings, ["lookup", "side", side, "name"], code, side)})` : name;
  return {
    table: (/** @type {string} */ id) => textAt(settings, ["odds", id, "title"], code, id),
    terrain: (/** @type {string} */ id) => textAt(settings, ["terrain", id, "name"], code, id) || words.chance,
    attacker: (/** @type {Roll} */ roll) => party(roll.attacker, roll.attacker_side),
    line: (/** @type {Roll} */ roll) =>
      [party(roll.defender, roll.defender_side), roll.case].filter(Boolean).join(", ") || roll.attacker,
  };
}

/** @param {{rolls: Roll[], outcome: string, names: ReturnType<typeof naming>}} props */
function Matrix({ rolls, outcome, names }) {
  const terrains = distinct(rolls, ({ terrain }) => terrain);
  return (
    <table class="print-odds">
      <thead>
        <tr>
          <th scope="col">{rolls[0].defender ? words.against : words.case}</th>
          {terrains.map((id) => (
            <th scope="col">{names.terrain(id)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {linesOf(rolls, names.line).map(({ label, on }) => (
          <tr>
            <th scope="row">{label}</th>
            {terrains.map((id) => (
              <Chance roll={on(id)} outcome={outcome} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A select, and its value. @param {string} label @param {string[][]} choices */
function usePick(label, choices) {
  const [wanted, setWanted] = useState("");
  const [value] = choices.find(([one]) => one === wanted) ?? choices[0];
  return { value, select: <Select labelled label={label} choices={choices} value={value} onChoose={setWanted} /> };
}

/** @param {{rolls: Roll[], game: Game}} props */
function Chances({ rolls, game }) {
  const names = naming(useSettings(), game);
  const tables = distinct(rolls, ({ name }) => name).map((id) => [id, names.table(id)]);
  const table = usePick(words.oddsTable, tables);
  const inTable = rolls.filter(({ name }) => name === table.value);
  const attackers = distinct(inTable, names.attacker).map((name) => [name, name]);
  const attacker = usePick(words.attacker, attackers);
  const shown = inTable.filter((roll) => names.attacker(roll) === attacker.value);
  const outcome = usePick(words.outcome, outcomesOf(shown));
  return (
    <>
      <div class="print-picks">
        {tables.length > 1 && table.select}
        {attacker.select}
        {outcome.select}
      </div>
      <Matrix rolls={shown} outcome={outcome.value} names={names} />
    </>
  );
}

/** @param {{game: Game}} props */
export function OddsReport({ game }) {
  const { answer, failure } = useReport("odds", flagsOf(["lang"]));
  /** @type {Roll[] | undefined} */
  const rolls = answer?.rows;
  return (
    <Report title={words.odds} about={words.aboutOdds}>
      {(!rolls || failure) && <NoAnswer failure={failure} />}
      {rolls?.length === 0 && !failure && (
        <Empty icon="tokens" title={words.noOdds}>
          <p>{words.whyNoOdds}</p>
        </Empty>
      )}
      {!!rolls?.length && <Chances rolls={rolls} game={game} />}
    </Report>
  );
}
