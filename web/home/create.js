// Makes a game. It is not open yet, so every request names it.
import { ask, refreshShelf, shelf } from "../core/api.js";
import { set } from "../core/edits.js";
import { freeName, language } from "../core/language.js";
import { each } from "../core/paths.js";
import { linkTo, visit } from "../core/route.js";

/** @import {Change} from "../core/types.js" */

const longestName = 60;

/** @param {string} title */
export function folderFor(title) {
  return freeName(
    title.slice(0, longestName),
    shelf.value.games.map(({ name }) => name),
  );
}

/** @param {number} game @param {Change[]} changes */
export const change = (game, ...changes) => ask("edit", { game, founding: true }, { body: JSON.stringify(changes) });

/** A copy speaks its maker's language first, if it can, and gets the new title in that one. @param {number} game @param {string} title */
async function retitle(game, title) {
  const { values } = await ask("settings", { game });
  const codes = each(values.languages);
  const code = codes.includes(language) ? language : (codes[0] ?? language);
  const translated = typeof values.title === "object";
  const changes = [
    (translated ? values.title[code] : values.title) !== title && set(translated ? ["title", code] : ["title"], title),
    codes.indexOf(code) > 0 && set(["languages"], [code, ...codes.filter((one) => one !== code)]),
  ].filter((one) => one !== false);
  if (changes.length > 0) {
    await change(game, ...changes);
  }
}

/** Without a kind it is blank. @param {{title: string, kind?: string, lang: string}} wish @returns {Promise<number>} Its index. */
export async function createGame({ title, kind, lang }) {
  const game = await ask("new", { name: folderFor(title), kind, title, lang }, { body: "" });
  if (kind) {
    await retitle(game, title);
  }
  return game;
}

/** @param {number} game @param {Record<string, string>} place */
export async function enter(game, place = {}) {
  await refreshShelf();
  visit(linkTo({ game: shelf.value.games.find(({ index }) => index === game)?.name, ...place }));
}
