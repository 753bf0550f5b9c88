// The smallest changes to a board's `place` entries. An entry's cells go in turn to the rows that it picks, passing over
// pieces that are placed already, so a change to one entry can turn the pieces of any other into different ones.
import { add, remove, set } from "../core/edits.js";
import { each, startsWith } from "../core/paths.js";
import { spotsOf } from "./features.js";

/** @import {Change} from "../core/types.js" */
/** @import {Board} from "./board.js" */
/** @import {Feature, Piece, Place} from "./types.js" */
/** @typedef {{feature: Feature, places: Place[], component: string, rivals: number[]}} Entry */

const tellingFields = ["id", "side", "type", "kind"];

/** @param {Board} board @param {Place} place */
export const isInEntry = (board, place) => startsWith(place.path, [...board.path, "place"]);

/** @param {Board} board @returns {Entry[]} */
function entriesOf(board) {
  return board.features
    .filter(({ kind }) => kind === "place")
    .map((feature) => {
      const places = board.reading.sheet.places.filter(({ path }) => startsWith(path, feature.path));
      return { feature, places, component: places[0]?.component, rivals: places[0]?.rivals ?? [] };
    });
}

/** The row that an entry's next cell goes to. @param {Board} board @param {Entry} entry @param {Piece[]} placed */
function nextRow(board, { component, rivals }, placed) {
  const rows = board.componentNamed(component)?.pieces ?? [];
  const used = (/** @type {number} */ row) => placed.filter((one) => one.component === component && one.row === row);
  return rivals.find((row) => used(row).length < rows[row].count);
}

/** The entries whose cells would not go to the rows that their places have. @param {Board} board @param {Entry[]} entries @param {Piece[]} earlier */
function upsetEntries(board, entries, earlier) {
  const placed = [...earlier];
  return entries.filter((entry) => {
    const wrong = entry.places.filter((place) => {
      const row = nextRow(board, entry, placed);
      placed.push(place);
      return row !== place.row;
    });
    return wrong.length > 0;
  });
}

/**
 * A few fields that tell a row from some others. Words come last in a game of several languages, since they may be
 * translated.
 * @param {Board} board @param {Piece} piece @param {number[]} [among]
 */
function whereOf(board, { component, row }, among) {
  const rows = board.componentNamed(component)?.pieces ?? [];
  const { fields } = rows[row];
  const numbers = Object.keys(fields).filter((key) => /^\d+$/.test(fields[key]));
  const names = board.reading.game.languages.length > 1 ? [] : ["name", "title"];
  let others = (among ?? [...rows.keys()]).filter((other) => other !== row);
  /** @type {Record<string, string | number>} */
  const where = {};
  for (const key of [...tellingFields, ...names, ...numbers, ...Object.keys(fields)]) {
    const alike = others.filter((other) => rows[other].fields[key] === fields[key]);
    if (/^[^!<>={][^{]*$/.test(fields[key] ?? "") && alike.length < others.length) {
      where[key] = /^(0|[1-9]\d*)$/.test(fields[key]) ? Number(fields[key]) : fields[key];
      others = alike;
    }
  }
  return where;
}

/** @param {string} from @param {Record<string, unknown>} where @param {string[]} at */
const entryValues = (from, where, at) => (Object.keys(where).length > 0 ? { from, where, at } : { from, at });

/** An entry for each row. The first keeps the name. @param {Board} board @param {Entry} entry */
function splitting(board, { feature: { path, values }, places, rivals }) {
  const list = board.pathOf("place");
  const number = Number(path[list.length] ?? 1);
  return [...Map.groupBy(places, ({ row }) => row).values()].flatMap((group, n) => {
    const where = { ...values.where, ...whereOf(board, group[0], rivals) };
    const at = group.map(({ cell }) => cell);
    return n === 0
      ? [set([...path, "where"], where), set([...path, "at"], at)]
      : [add([...list, number + n], entryValues(values.from, where, at))];
  });
}

/** @param {Board} board @param {Place[]} gone Some of the board's places, in entries or not. @returns {Change[]} */
export function removingFromEntries(board, gone) {
  const kept = (/** @type {Place[]} */ places) => places.filter((place) => !gone.includes(place));
  const before = entriesOf(board);
  const after = before.map((entry) => ({ ...entry, places: kept(entry.places) }));
  const upset = upsetEntries(board, after, kept(board.reading.sheet.places.filter((one) => !isInEntry(board, one))));
  const lost = before.map(({ places }) => places.filter((place) => gone.includes(place)));
  const emptied = before.map(({ feature }, n) => lost[n].length > 0 && lost[n].length === spotsOf(feature).length);
  if (emptied.length > 0 && emptied.every(Boolean)) {
    return [remove(board.pathOf("place"))];
  }
  const changes = after.map((entry, n) => {
    if (emptied[n]) {
      return [remove(entry.feature.path)];
    }
    return upset.includes(entry) ? splitting(board, entry) : lost[n].toReversed().map(({ path }) => remove(path ?? []));
  });
  return changes.toReversed().flat(); // from the end, so that the numbers in the paths hold
}

/** It joins an entry with no name, if that gives just this piece and upsets no other. @param {Board} board @param {Piece} piece @returns {Change} */
export function addingToEntries(board, piece) {
  const entries = entriesOf(board);
  const earlier = board.reading.sheet.places.filter((one) => !isInEntry(board, one));
  const home = entries.findLast((entry) => {
    const tried = entries.map((one) => (one === entry ? { ...one, places: [...one.places, piece] } : one));
    const fits = entry.component === piece.component && !entry.feature.values.name;
    return fits && upsetEntries(board, tried, earlier).length === 0;
  })?.feature;
  return home
    ? add([...home.path, "at", each(home.values.at).length + 1], piece.cell)
    : board.adding("place", entryValues(piece.component, whereOf(board, piece), [piece.cell])).change;
}
