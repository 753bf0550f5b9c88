// The icons that come with the studio, and how one becomes a picture of the game.
import { ask } from "../core/api.js";
import { edit, set, upload } from "../core/edits.js";
import { plain } from "../core/language.js";
import { state } from "../core/live.js";
import { valueAt } from "../core/paths.js";

/** @import {Settings} from "../core/types.js" */

/**
 * @typedef {object} IconSet
 * @property {Record<string, {body: string}>} icons
 * @property {number} width
 * @property {number} height
 * @property {{name: string, author: {name: string, url: string}, license: {title: string}}} info
 */

/** The credit is in the game's language, and not the page's. @type {Record<string, string | undefined>} */
const creditOpenings = { en: "Icons:", pl: "Ikony:", fr: "Icônes :" };

/** @type {IconSet | undefined} */
let fetched;

/** @returns {Promise<IconSet>} */
export async function fetchIconSet() {
  const read = async (/** @type {string} */ address) => (await fetch(address)).json();
  return (fetched ??= { ...(await read("/icons.json")), info: await read("/icons-info.json") });
}

/** Those with all the words, and first the shortest in which they are whole. @param {string[]} names @param {string} query */
export function matching(names, query) {
  const wanted = plain(query).match(/[\p{L}\p{N}]+/gu) ?? [];
  const found = names.filter((name) => wanted.every((word) => plain(name).includes(word)));
  const isWhole = (/** @type {string} */ name) => wanted.every((word) => name.split("-").includes(word));
  const whole = found.filter(isWhole);
  const shortestFirst = wanted.length > 0 ? whole.toSorted((a, b) => a.length - b.length) : whole;
  return [...shortestFirst, ...found.filter((name) => !isWhole(name))];
}

/** All black, so that it can be tinted and takes the colour of a text. @param {IconSet} iconSet @param {string} name */
export function svgOf({ icons, width, height }, name) {
  const body = icons[name].body.replaceAll(' fill="currentColor"', "");
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">\n  ${body}\n</svg>\n`;
}

/** @param {IconSet["info"]} info @param {Settings} settings */
function crediting({ name, author, license }, { values, editable }) {
  const credits = valueAt(values, ["credits"]) ?? "";
  const inSeveral = typeof credits === "object";
  const texts = inSeveral ? credits : { [state.value?.game?.language ?? "en"]: credits };
  return Object.entries(editable ? texts : {})
    .filter(([, text]) => !String(text).includes(name))
    .map(([code, text]) => {
      const credit = `${creditOpenings[code] ?? creditOpenings.en} ${name} (${author.url}), ${license.title}.`;
      return set(inSeveral ? ["credits", code] : ["credits"], `${text} ${credit}`.trim());
    });
}

/** @param {IconSet} iconSet @param {string[]} names @returns {Promise<(string | undefined)[]>} Their files in the game. */
export async function addIcons(iconSet, names) {
  const files = await Promise.all(names.map((name) => upload(new Blob([svgOf(iconSet, name)]), `art/${name}.svg`)));
  return files.some(Boolean) && (await edit(...crediting(iconSet.info, await ask("settings")))) ? files : [];
}
