// The changes that add each kind of component, so that it can be printed at once.
import { set } from "../core/edits.js";
import { freeName } from "../core/language.js";
import { each, valueAt } from "../core/paths.js";
import { namesIn } from "./references.js";
import { samplesIn } from "./samples.js";
import { forExcel } from "../data/separated.js";

/** @import {Change, Path} from "../core/types.js" */

/**
 * @typedef {object} Start
 * @property {Record<string, any>} values The game's settings.
 * @property {string[]} languages
 * @property {ReturnType<typeof samplesIn>} sample
 * @property {(ending: string) => string} fileFor A name that no file has yet.
 * @property {string} name
 * @property {unknown} title
 */

/** @typedef {{icon: string, tab: string, name?: string, changes: (start: Start) => Change[]}} Recipe */

const battleIcon = "M4 4l13 13M20 4L7 17M14 19l5-5M10 19l-5-5M17 17l3 3M7 17l-3 3";
const handoutIcon = "M5 3h14v18H5zM8 6h8v6H8zM8 15h8M8 18h5";
const battleNames = ["units", "map", "tables", "turns", "marker", "rules", "points", "artillery", "ground", "results"];
const startHexes = ["0203 0204 0205 0303", "0104", "1103 1104 1105 1004", "1102 1106"];

/** @param {number} columns @param {number} rows @param {string} indent Of every other row, as the hexes lie. */
function openGround(columns, rows, indent = "") {
  const row = Array(columns).fill(".").join(" ");
  return Array.from({ length: rows }, (_, n) => `${n % 2 ? indent : ""}${row}\n`).join("");
}

/** @param {Start} start @param {string[]} names */
function including({ values }, ...names) {
  const included = each(values.include);
  const missing = names.filter((name) => !included.includes(name));
  return missing.length > 0 ? [set(["include"], [...included, ...missing])] : [];
}

/** @param {Start} start @param {Path} path @param {unknown} value */
const unlessSet = ({ values }, path, value) => (valueAt(values, path) === undefined ? [set(path, value)] : []);

/** @param {Start} start */
const withTerrain = (start) => (start.values.terrain?.wood ? [] : including(start, "terrain"));

/** @param {string} kind @param {Start} start @param {string} text @param {Record<string, unknown>} more */
function withData(kind, { name, title, fileFor }, text, more) {
  const file = fileFor(".csv");
  return [{ file, text: forExcel(text) }, set([kind, name], { title, data: file, ...more })];
}

/** Pieces with a name on a colour. @param {"tokens" | "standees"} kind @param {string} pictureField @param {Start} start */
function named(kind, pictureField, start) {
  const { name, colour, count, picture = pictureField } = start.sample.columns;
  const [one, other] = start.sample[kind];
  const text = `${name},${colour},${picture},${count}\n${one},#24508f,,4\n${other},#a82a22,,4\n`;
  const fields = { name: `{${name}}`, colour: `{${colour}}`, [pictureField]: `{${picture}}` };
  return withData(kind, start, text, name === "name" ? {} : { fields });
}

/** A roster reads its headings, sides and kinds of unit in the game's language. @param {Start} start */
function counters(start) {
  const kinds = Object.entries(start.sample.units).flatMap(([id, name]) =>
    unlessSet(start, ["lookup", "kind", id], { name }),
  );
  return [...withData("counters", start, start.sample.counters, { roster: "kind" }), ...kinds];
}

/** @param {"rules" | "handout"} layout @param {Start} start */
function document(layout, { name, title, sample, fileFor }) {
  const file = fileFor(".md");
  return [
    { file, text: sample[layout] },
    set(["document", name], { title, source: file, ...(layout === "rules" ? {} : { layout }) }),
  ];
}

/** @param {Start} start */
function battle(start) {
  const { sample, languages } = start;
  const file = start.fileFor(".csv");
  const hexes = [sample.startHexes, ...startHexes];
  const lines = sample.counters
    .trim()
    .split("\n")
    .map((line, n) => `${line},${hexes[n]}\n`);
  return [
    { file, text: forExcel(lines.join("")) },
    ...unlessSet(start, ["subtitle"], sample.battleSubtitle),
    ...unlessSet(start, ["languages"], languages),
    ...including(start, "battles", "battles/rulebook"),
    ...unlessSet(start, ["fields", "turns"], 8),
    set(["counters", "units", "data"], file),
    set(["board", "map", "terrain"], openGround(12, 7, " ")),
  ];
}

/** @satisfies {Record<string, Recipe>} */
export const recipes = {
  cards: {
    icon: "cards",
    tab: "data",
    changes: (start) => [
      ...including(start, "card-layouts"),
      ...withData("cards", start, start.sample.cards, { back: "plain-back" }),
    ],
  },
  battle: { icon: battleIcon, tab: "map", name: "map", changes: battle },
  board: {
    icon: "board",
    tab: "map",
    changes: (start) => [
      ...withTerrain(start),
      set(["board", start.name], { title: start.title, terrain: openGround(10, 10) }),
    ],
  },
  counters: { icon: "counters", tab: "data", changes: counters },
  tokens: { icon: "tokens", tab: "data", changes: (start) => named("tokens", "icon", start) },
  rules: { icon: "document", tab: "text", changes: (start) => document("rules", start) },
  handout: { icon: handoutIcon, tab: "text", changes: (start) => document("handout", start) },
  track: { icon: "track", tab: "settings", changes: ({ name, title }) => [set(["track", name], { title })] },
  standees: { icon: "standees", tab: "data", changes: (start) => named("standees", "image", start) },
  tiles: {
    icon: "tiles",
    tab: "data",
    changes: (start) => {
      const { name, count } = start.sample.columns;
      const fields = name === "name" ? {} : { fields: { name: `{${name}}` } };
      return withData("tiles", start, `${name},${count}\nA,3\nB,3\n`, { template: "token", ...fields });
    },
  },
  die: { icon: "net", tab: "settings", changes: ({ name, title }) => [set(["net", name], { title, shape: "d6" })] },
};

/** A battle's parts have fixed names, so a game has room for one at most. @param {keyof recipes} choice @param {Record<string, any>} values */
export const isPossible = (choice, values) =>
  choice !== "battle" || !namesIn(values).some((name) => battleNames.includes(name));

/** @param {string} stem @param {string} ending @param {string[]} files */
export function freeFile(stem, ending, files) {
  const taken = files
    .filter((file) => file.toLowerCase().endsWith(ending))
    .map((file) => file.slice(0, -ending.length));
  return freeName(stem, taken) + ending;
}

/**
 * @param {keyof recipes} choice
 * @param {{values: Record<string, any>, languages: string[], files: string[]}} game
 * @returns {{changes: Change[], component: string, tab: string}} And where to go afterwards.
 */
export function planFor(choice, { values, languages, files }) {
  /** @type {Recipe} */
  const recipe = recipes[choice];
  const sample = samplesIn(languages[0]);
  const name = freeName(sample.titles[choice], namesIn(values));
  const number = /-(\d+)$/.exec(name)?.[1];
  const titles = languages.map((code) => [code, [samplesIn(code).titles[choice], number].filter(Boolean).join(" ")]);
  const title = titles.length > 1 ? Object.fromEntries(titles) : titles[0][1];
  const fileFor = (/** @type {string} */ ending) => freeFile(name, ending, files);
  return {
    changes: recipe.changes({ values, languages, sample, fileFor, name, title }),
    component: recipe.name ?? name,
    tab: recipe.tab,
  };
}
