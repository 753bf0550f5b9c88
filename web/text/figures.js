// The figures that a game can give to its documents.
import { entriesOf, isWritten, piecesOf, textIn } from "./live-parts.js";
import { words } from "./toolbar-words.js";

/** @import {Component} from "../core/types.js" */
/** @import {Facts} from "./live-parts.js" */

/**
 * @typedef {object} Figure
 * @property {string} id Its name in Markdown.
 * @property {string} label
 * @property {string} detail What sort of figure it is.
 * @property {"board" | "pieces" | "table" | "qr"} [asks] What more can be chosen.
 * @property {Component} [component]
 */

const { sorts } = words;
const playViews = /** @type {const} */ (["verdict", "fighting"]);
/** @type {Record<string, string | undefined>} */
const readyMadeNames = words.readyMadeFigures;

/** @param {Component} component @returns {Figure[]} */
function ofPieces(component) {
  const { name, title: label, pieces = [] } = component;
  const hasSides = pieces.some(({ fields }) => fields.side && fields.type);
  /** @type {("table" | "forces" | "chart")[]} */
  const views = hasSides ? ["forces", "chart", "table"] : ["table"];
  const more = pieces.length > 1 ? views.map((view) => ({ id: `${name}/${view}`, label, detail: sorts[view] })) : [];
  return [{ id: name, label, detail: sorts.pieces, asks: "pieces", component }, ...more];
}

/** @param {Component} component @param {Facts} facts @returns {Figure[]} */
function ofBoard(component, { values }) {
  const { name, title: label } = component;
  const hasLegend = values.terrain && !values.board?.[name]?.figure;
  const isPlayed = values.play && (values.play.board ?? "map") === name;
  return [
    { id: name, label, detail: sorts.board, asks: "board", component },
    ...(hasLegend ? [{ id: `${name}/legend`, label, detail: sorts.legend }] : []),
    ...(isPlayed ? playViews.map((view) => ({ id: `${name}/${view}`, label, detail: sorts[view] })) : []),
  ];
}

/** @param {Facts} facts @returns {Figure[]} */
export function figuresOf(facts) {
  const { components, values } = facts;
  const boards = components.filter(({ kind }) => kind === "board");
  const isExample = (/** @type {Component} */ { name }) => !!values.board?.[name]?.figure;
  /** Ready-made ones with no title are the inner parts of others. @param {string} kind @param {string} detail @param {Figure["asks"]} [asks] */
  const named = (kind, detail, asks) =>
    entriesOf(values[kind]).flatMap(([id, entry]) => {
      const title = textIn(entry?.title, facts.language);
      const label = isWritten(facts, kind, id) ? title || id : title || readyMadeNames[id];
      return label ? [{ id, label, detail, asks }] : [];
    });
  /** @type {Figure[]} */
  const all = [
    ...boards.filter((board) => !isExample(board)).flatMap((board) => ofBoard(board, facts)),
    ...piecesOf(facts).flatMap(ofPieces),
    ...components
      .filter(({ kind }) => kind === "track" || kind === "net")
      .map(({ name, title }) => ({ id: name, label: title, detail: sorts.flat })),
    ...boards
      .filter((board) => isExample(board) && isWritten(facts, "board", board.name))
      .flatMap((board) => ofBoard(board, facts)),
    ...named("odds", sorts.odds),
    ...named("table", sorts.table, "table"),
    ...named("figure", sorts.prepared),
    { id: "qr:", label: words.qr, detail: sorts.qr, asks: "qr" },
  ];
  // Of several of one name, a document takes the prepared one.
  return [...new Map(all.map((figure) => [figure.id, figure])).values()];
}
