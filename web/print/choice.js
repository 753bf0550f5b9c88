// What is to be printed, and the flags of the build that does it.
import { signal } from "@preact/signals";
import { openGame } from "../core/api.js";
import { go, routed } from "../core/route.js";
import { targets } from "./targets.js";

/** @import {Game} from "../core/types.js" */
/** @import {Setting, Target} from "./targets.js" */
/** @typedef {Record<string, string | boolean | string[]>} Flags */
/** @typedef {Record<string, true | number[] | undefined>} Parts Each component whole, or some of its rows. */

/**
 * @typedef {object} Choice
 * @property {string} target
 * @property {"all" | "scenario" | "parts"} scope
 * @property {string} scenario
 * @property {Parts} parts
 * @property {Partial<Record<Setting, string | boolean>>} values
 */

/**
 * @typedef {object} Order A choice without whatever does not go with the rest of it.
 * @property {Target} target
 * @property {Setting[]} settings Those on offer.
 * @property {Choice["scope"][]} scopes Likewise.
 * @property {Choice["scope"]} scope
 * @property {string} scenario
 * @property {string} kit The name of the output that has all of it, if there is one.
 * @property {boolean} empty Parts are wanted, but none is ticked.
 * @property {Flags} flags
 */

/** @type {Choice} */
const usual = { target: "home", scope: "all", scenario: "", parts: {}, values: {} };
const choices = signal(/** @type {Record<string, Choice | undefined>} */ ({}));

/** These are the footer's switches too, so that the two never disagree. */
const switched = ["lang", "paper", "ink"];

export const choice = () => choices.value[openGame.value?.name ?? ""] ?? usual;

/** @param {Partial<Choice>} changes */
export function choose(changes) {
  choices.value = { ...choices.value, [openGame.value?.name ?? ""]: { ...choice(), ...changes } };
}

/** Blank leaves it to the game. @param {Setting} setting */
export const valueOf = (setting) => (switched.includes(setting) ? routed(setting) : (choice().values[setting] ?? ""));

/** @param {Setting} setting @param {string | boolean} value */
export function setValue(setting, value) {
  if (switched.includes(setting)) {
    go({ [setting]: String(value) });
  } else {
    choose({ values: { ...choice().values, [setting]: value } });
  }
}

/** @param {Target} target @param {Game} game */
function settingsFor(target, game) {
  const given = (/** @type {Setting} */ setting) => target.settings.includes(setting) && valueOf(setting);
  const idle = [
    ...(given("preset") ? ["bleed", "format", "dpi", "cmyk", "punchboard"] : []),
    ...(given("format") ? ["cmyk"] : []),
    ...(given("format") || given("preset") ? [] : ["image-names"]),
    ...(given("format") === "png" && !given("preset") ? [] : ["transparent"]),
    ...(choice().scope === "parts" && partsOf(game).some((part) => part.includes(":")) ? ["since"] : []),
    ...(given("format") === "svg" ? ["dpi"] : []),
    ...(game.languages.length > 1 ? [] : ["lang"]),
  ];
  return target.settings.filter((setting) => !idle.includes(setting));
}

/** The values of `--only`. The game may have lost a component or a row since it was ticked. @param {Game} game */
function partsOf(game) {
  return game.components.flatMap(({ name, pieces = [] }) => {
    const part = choice().parts[name] ?? [];
    return part === true ? [name] : part.filter((row) => row < pieces.length).map((row) => `${name}:${row + 1}`);
  });
}

/** The footer's map theme, which no flag of its own sets. @param {Game} game */
function themeSettings({ components }) {
  const boards = routed("theme") ? components.filter(({ kind }) => kind === "board") : [];
  return boards.map(({ name }) => `board.${name}.theme=${routed("theme")}`);
}

/** Those that have a value. @param {Setting[]} settings @returns {Flags} */
export function flagsOf(settings) {
  return Object.fromEntries(settings.filter(valueOf).map((setting) => [setting, valueOf(setting)]));
}

/** @param {Game} game @returns {Order} */
export function orderFor(game) {
  const wanted = choice();
  const target = targets.find(({ name }) => name === wanted.target) ?? targets[0];
  const settings = settingsFor(target, game);
  const flags = flagsOf(settings);
  const kit = flags.format ? "" : (target.kit ?? "");
  const possible = { all: true, scenario: kit && game.scenarios.length > 0, parts: target.parts };
  const scopes = /** @type {Choice["scope"][]} */ (Object.keys(possible)).filter((one) => possible[one]);
  const scope = scopes.includes(wanted.scope) ? wanted.scope : "all";
  const scenario = game.scenarios.includes(wanted.scenario) ? wanted.scenario : game.scenarios[0];
  const only = scope === "parts" ? partsOf(game) : [];
  return {
    target,
    settings,
    scopes,
    scope,
    scenario,
    kit: scope === "scenario" ? `${kit}-${scenario}` : kit,
    empty: scope === "parts" && only.length === 0,
    flags: { ...flags, for: target.name, only, set: themeSettings(game) },
  };
}

/** For pictures of what a build would write. The switches would override its flags. @param {Flags} flags */
export const queryOf = (flags) => ({ flags: JSON.stringify(flags), lang: "", paper: "", ink: "", theme: "" });
