// What the pickers of figures and values both need to know of a game.
import { useAnswer } from "../core/answers.js";
import { groupOf } from "../core/catalogue.js";
import { valueAt } from "../core/paths.js";

/** @import {Component, Row} from "../core/types.js" */

/**
 * @typedef {object} Facts
 * @property {Component[]} components
 * @property {Record<string, any>} values The game's settings.
 * @property {Record<string, any>} own Which of them are not ready-made.
 * @property {string} language
 * @property {string} document The name of the one that is being written.
 */

/** The fields that best tell rows apart. Names come late, since they change with the language. */
const tellingFields = ["id", "type", "side", "name", "title", "label"];

/** @param {any} table @returns {[string, any][]} */
export const entriesOf = (table) => (table && typeof table === "object" ? Object.entries(table) : []);

/** @param {unknown} own @returns {boolean} */
const hasOwnPart = (own) => own === true || entriesOf(own).some(([, inner]) => hasOwnPart(inner));

/** Whether the game itself has written any of it. @param {Facts} facts @param {string[]} path */
export const isWritten = ({ own }, ...path) => hasOwnPart(valueAt(own, path));

/** Whether braces, brackets and Markdown would leave it as it is. @param {string} text */
export const isPlain = (text) => text !== "" && !/[[\]{}<>,=|*`\\&"\n]/.test(text);

/** A setting as text. Undefined for a list or a table. @param {any} value @param {string} language */
export function textIn(value, language) {
  if (typeof value !== "object") {
    return value === undefined ? undefined : String(value);
  }
  const texts = entriesOf(value);
  const translated =
    texts.length > 0 && texts.every(([code, text]) => /^[a-z]{2}(-\w+)?$/.test(code) && typeof text === "string");
  return translated ? String(value[language] ?? texts[0][1]) : undefined;
}

/** Not a scenario's, which can be drawn only with its values. @param {Facts} facts */
export function piecesOf({ components, values }) {
  return components.filter((one) => {
    const setting = values[one.kind]?.[one.name];
    return groupOf(one) === "pieces" && one.pieces && setting && !setting.scenario;
  });
}

/** @param {Row[]} rows @param {Row} row @param {string[]} fields */
const alikeIn = (rows, row, fields) =>
  rows.filter((one) => fields.every((field) => one.fields[field] === row.fields[field]));

/** "type=infantry,side=north", with no more fields than it takes. Blank if no field helps. @param {Row[]} rows @param {number} index */
export function pickOf(rows, index) {
  const row = rows[index];
  const usable = [...new Set([...tellingFields, ...Object.keys(row.fields)])].filter(
    (field) => isPlain(field) && isPlain(row.fields[field] ?? ""),
  );
  const fewest = alikeIn(rows, row, usable).length;
  let needed = usable;
  for (const field of usable.toReversed()) {
    const others = needed.filter((one) => one !== field);
    needed = alikeIn(rows, row, others).length === fewest ? others : needed;
  }
  return needed.map((field) => `${field}=${row.fields[field]}`).join(",");
}

/** The rows of a component, or of one of the game's own tables. @param {Facts} facts @param {string} name @returns {Row[]} */
export function useRows(facts, name) {
  const isTable = entriesOf(facts.values.table).some(([one]) => one === name);
  /** @type {{columns: string[], rows: {cells: string[]}[]} | undefined} */
  const table = useAnswer("table", isTable ? { name } : null).answer;
  if (!table) {
    return piecesOf(facts).find((one) => one.name === name)?.pieces ?? [];
  }
  const columns = table.columns.map((column) => column.toLowerCase().replace(`:${facts.language}`, ""));
  return table.rows.map(({ cells }) => ({
    count: 1,
    fields: Object.fromEntries(
      columns.map((column, n) => [column, cells[n] ?? ""]).filter(([column]) => !column.includes(":")),
    ),
  }));
}
