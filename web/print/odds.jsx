// The chances of the game's dice: for one attacker, each defender on each terrain.
import { useState } from "preact/hooks";
import { useSettings } from "../core/answers.js";
import { Empty, Select } from "../kit/controls.jsx";
import { Chance, fractionOf } from "./chance.jsx";
import { flagsOf } from "./choice.js";
import { Hand } from "./hand.jsx";
import { useReport } from "./jobs.js";
import { textAt } from "./names.js";
import { words } from "./report-words.js";
import { NoAnswer, Report } from "./reports.jsx";
import { ResultsTable } from "./results.jsx";

/** @import {Game, Settings} from "../core/types.js" */
/** @import {Results} from "./results.jsx" */
/** @typedef {"name" | "mechanic" | "attacker" | "attacker_side" | "defender" | "defender_side" | "terrain" | "case"} Text */
/** @typedef {Record<Text, string> & Record<"dice" | "sides" | "strength" | "target", number> & {outcomes: Record<string, string>, column?: string}} Roll */

/** @param {Roll[]} rolls @param {(roll: Roll) => string} of */
const distinct = (rolls, of) => [...new Set(rolls.map(of))];

/** As ways and all ways. "any" is at least one hit. @param {Roll} roll @param {string} outcome */
function chanceOf({ outcomes }, outcome) {
  const [ways, all] = fractionOf(outcomes[outcome === "any" ? 0 : outcome]);
  return [outcome === "any" ? all - ways : ways, all];
}

/** @param {Roll[]} rolls @param {Results} [table] */
function outcomesOf(rolls, table) {
  if (table) {
    return table.results.map(({ result, name }) => [result, name || result]);
  }
  const names = [...new Set(rolls.flatMap(({ outcomes }) => Object.keys(outcomes)))];
  const labels = /** @type {Record<string, string | undefined>} */ (words.outcomes);
  return [...(rolls[0].mechanic === "window" ? ["any"] : []), ...names].map((name) => [
    name,
    labels[name] ?? words.hits(Number(name)),
  ]);
}

/** @param {{roll?: Roll, outcome: string}} props */
function RollChance({ roll, outcome }) {
  if (!roll) {
    return <td>–</td>;
  }
  const title = words.roll(roll.dice, roll.sides, roll.strength, roll.target);
  return <Chance fraction={chanceOf(roll, outcome)} title={title} note={roll.column} />;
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
              <RollChance roll={on(id)} outcome={outcome} />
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

/** @param {{rolls: Roll[], table?: Results, names: ReturnType<typeof naming>}} props */
function Attacks({ rolls, table, names }) {
  const attackers = distinct(rolls, names.attacker).map((name) => [name, name]);
  const attacker = usePick(words.attacker, attackers);
  const shown = rolls.filter((roll) => names.attacker(roll) === attacker.value);
  const outcome = usePick(words.outcome, outcomesOf(shown, table));
  return (
    <>
      <div class="print-picks">
        {attacker.select}
        {outcome.select}
      </div>
      <Matrix rolls={shown} outcome={outcome.value} names={names} />
    </>
  );
}

/** @param {{rolls: Roll[], tables: Results[], game: Game}} props */
function Chances({ rolls, tables, game }) {
  const names = naming(useSettings(), game);
  const ids = [...new Set([...rolls, ...tables].map(({ name }) => name))];
  const odds = usePick(
    words.oddsTable,
    ids.map((id) => [id, names.table(id)]),
  );
  const shown = rolls.filter(({ name }) => name === odds.value);
  const table = tables.find(({ name }) => name === odds.value);
  return (
    <>
      {ids.length > 1 && <div class="print-picks">{odds.select}</div>}
      {table && <ResultsTable table={table} />}
      {shown[0]?.mechanic === "draw" ? (
        <Hand roll={shown[0]} />
      ) : (
        shown.length > 0 && <Attacks rolls={shown} table={table} names={names} />
      )}
    </>
  );
}

/** @param {{game: Game}} props */
export function OddsReport({ game }) {
  const { answer, failure } = useReport("odds", flagsOf(["lang"]));
  /** @type {Roll[] | undefined} */
  const rolls = answer?.rows;
  /** @type {Results[]} */
  const tables = answer?.tables ?? [];
  return (
    <Report title={words.odds} about={words.aboutOdds}>
      {(!rolls || failure) && <NoAnswer failure={failure} />}
      {rolls?.length === 0 && tables.length === 0 && !failure && (
        <Empty icon="tokens" title={words.noOdds}>
          <p>{words.whyNoOdds}</p>
        </Empty>
      )}
      {rolls && rolls.length + tables.length > 0 && <Chances rolls={rolls} tables={tables} game={game} />}
    </Report>
  );
}
