// The shapes that the designer's parts share. Only the type checker reads this file.

/** @typedef {[number, number, number, number]} Box Left, top, width and height. */
/** @typedef {Record<string | symbol, any>} Layer As it is written. A template holds its layers in the same way. */
/** @typedef {{at: string, box: Box, own_box: Box, matrix: number[]}} Mark One drawing of a layer. */

/**
 * @typedef {object} Pose
 * @property {Box} box Before it is turned, in the template's own millimetres.
 * @property {number} turn
 * @property {DOMMatrix} matrix From there to the piece.
 */

/**
 * @typedef {object} LayerNode
 * @property {number[]} place Its number from 1 in each list on the way to it.
 * @property {string} id
 * @property {Layer} layer
 * @property {LayerNode} [parent]
 * @property {LayerNode[]} children
 * @property {Mark[]} marks
 * @property {boolean} shown Whether this piece has it.
 * @property {Pose} [pose]
 * @property {Box} [room] What its box is measured in.
 * @property {"stack" | "column" | "rows"} [placedBy] What decides where it is, if a drag cannot.
 */

/**
 * @typedef {object} Design The template of one face.
 * @property {string} name Blank if the face has none.
 * @property {Layer} [flat] With all that it extends.
 * @property {Layer} [written] As the game's own file has it, if it does.
 * @property {Mark[]} marks
 * @property {import("../core/types.js").Settings} settings
 * @property {import("../core/types.js").Path} setting Where the component names it.
 */

export {};
