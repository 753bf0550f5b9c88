// What the declarations call just "a text" may be words to print, a file, or the name of something in the game.
import { state } from "../core/live.js";
import { choiceLabel } from "./labels.js";

/** @import {Option} from "../core/types.js" */
/** @import {Surroundings} from "./types.js" */

export const pieceKinds = ["cards", "counters", "tokens", "tiles", "standees", "aid"];
export const componentKinds = [...pieceKinds, "board", "track", "net", "document"];

const prose = "title subtitle credits text name heading note stock needs why description address label".split(" ");

/** @type {Record<string, string | undefined>} */
const knownValues = {
  paper: "a4 a3 a5 letter legal tabloid fit",
  clip: "rect ellipse hexagon",
  echelon: "squad section platoon company battalion regiment brigade division corps army army-group",
  symbol: `infantry cavalry reconnaissance artillery horse-artillery armour mechanised motorised engineers headquarters
    supply air-defence anti-tank medical signals mortar maintenance transport aviation airborne mountain amphibious`,
};

/** What an option names, by how its help speaks of it. @type {[RegExp, string[]][]} */
const namesByHelp = [
  [/^(A|The \w+'s) template|^Drawn on each face/, ["template"]],
  [/^The component that this one/, componentKinds],
  [/^(The|A) board|this board's|another board/, ["board"]],
  [/table, board or odds/, [...componentKinds, "table", "odds"]],
  [/track, pieces, table or odds/, ["track", ...pieceKinds, "table", "odds"]],
  [/table or (the |a |of another )?component|component or (a )?table/, [...pieceKinds, "table"]],
  [/^(The|A) (component|deck|pieces)|^Pieces whose/, pieceKinds],
  [/^A table with a row/, ["table"]],
  [/^The scenario/, ["scenario"]],
  [/^The theme/, ["theme"]],
  [/^A terrain/, ["terrain"]],
];

/** @type {[RegExp, RegExp][]} */
const filesByHelp = [
  [/CSV/, /\.(csv|tsv|xlsx|ods)$/i],
  [/^A Markdown/, /\.(md|txt|docx)$/i],
  [/^A Tiled map/, /\.(tmx|tmj|json)$/i],
];

/** Words that are printed, and so may be in several languages. A layer's name is not. @param {Option} option */
export const isProse = ({ name, form, help }) =>
  form === "words" || (prose.includes(name) && !help.startsWith("Lets a template"));

/** @param {Option} option */
export const isPicture = ({ help }) => /PNG|^(An?|Of an|Its) ([\w-]+ )?(image|picture)/.test(help);

/** @param {Option} option */
export const isSide = ({ form, help }) => form === "a side" || help.startsWith("An entry of `[lookup.side]`");

/** Such as "staff, modern, line, or a …". @param {string} help */
const listedIn = (help) => /(?:^|: )((?:[a-z-]+, ){3,})/.exec(help)?.[1].split(", ").slice(0, -1) ?? [];

/** @param {Option} option @param {Record<string, any>} values */
function namesFor({ help }, values) {
  if (help.includes("a terrain that has a `stroke`")) {
    return Object.keys(values.terrain ?? {}).filter((name) => Array.isArray(values.terrain[name].stroke));
  }
  const [, quoted, lookup] = /`\[(\w+)\.(\w+)\]`/.exec(help) ?? [];
  if (quoted) {
    return Object.keys((lookup === "NAME" ? values[quoted] : values[quoted]?.[lookup]) ?? {});
  }
  const holders = namesByHelp.find(([pattern]) => pattern.test(help))?.[1];
  return holders?.flatMap((holder) => Object.keys(values[holder] ?? {}));
}

/**
 * The values to choose among, each with its label, if the option has such. Others may still be typed.
 * @param {Option} option
 * @param {Surroundings} around
 * @returns {string[][] | undefined}
 */
export function offeredFor(option, { settings, files, sides }) {
  if (isSide(option)) {
    return sides;
  }
  const ending = filesByHelp.find(([pattern]) => pattern.test(option.help))?.[1];
  const ownFiles = ending && files.map(({ name }) => name).filter((name) => ending.test(name));
  const fonts = option.name.endsWith("font") ? state.value?.fonts : undefined;
  const sizes = option.form === "a paper size" ? ["a3", "a4", "a5", "a6", "letter"] : undefined;
  const words = sizes ?? knownValues[option.name]?.split(/\s+/) ?? listedIn(option.help);
  const names = ownFiles ?? fonts ?? namesFor(option, { ...settings?.values, template: settings?.templates });
  if (!names && words.length === 0) {
    return undefined;
  }
  const all = new Set([...words, ...(names ?? [])]);
  const namesComponents = namesByHelp.some(
    ([pattern, [holder]]) => pattern.test(option.help) && componentKinds.includes(holder),
  );
  const components = (namesComponents && state.value?.game?.components) || [];
  const titleOf = (/** @type {string} */ one) => components.find(({ name }) => name === one)?.title ?? one;
  return [...all].map((one) => [one, words.includes(one) ? choiceLabel(one) : titleOf(one)]);
}
