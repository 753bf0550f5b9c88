// The shapes of the server's answers, and of a view. Only the type checker reads this file. Lengths are in mm.

/** @typedef {[number, number]} Pair */
/** @typedef {{count: number, fields: Record<string, string>}} Row */
/** @typedef {{id: string, terrain: string, label: string, x_mm: number, y_mm: number}} Cell */

/**
 * @typedef {object} Component
 * @property {string} name
 * @property {string} kind
 * @property {string} title
 * @property {number} count
 * @property {Pair} [size_mm]
 * @property {Row[]} [pieces]
 * @property {Cell[]} [cells]
 * @property {{name: string, cells: string[]}[]} [areas]
 * @property {"hex" | "square" | "points"} [grid]
 * @property {number} [columns]
 * @property {number} [rows]
 * @property {number} [cell_mm]
 */

/**
 * @typedef {object} Game
 * @property {string} title
 * @property {string} language
 * @property {string[]} languages
 * @property {string[]} scenarios
 * @property {Component[]} components
 */

/** @typedef {{outline: string, radius: number, bleed: number, safe: number, backed: boolean}} Shape */
/** @typedef {{game: Game | null, broken: boolean, themes: string[], shapes: Record<string, Shape>}} State */
/** @typedef {{box: [number, number, number, number], file: string, line: number, stock: boolean}} Layer */
/** @typedef {{id: string, name: string, key: string}} Terrain */
/** @typedef {{component: string, row: number, cell: string, name?: string}} Place */

/**
 * @typedef {object} Sheet Where a board's grid lies in its picture.
 * @property {Pair} size
 * @property {Pair} origin
 * @property {Pair[]} corners Of a cell, from its centre.
 * @property {Terrain[]} terrains
 * @property {Place[]} places
 * @property {string[]} hidden The cells that a crop leaves out.
 * @property {Record<string, string>} repainted Cells whose terrain in the file is newer than the last good game's.
 * @property {string} stamp Names the bytes of the file with the terrain. Empty if that cannot be painted.
 */

/**
 * @typedef {object} Problem
 * @property {"error" | "warning"} severity
 * @property {string} file
 * @property {number} line
 * @property {string} message
 * @property {string} hint
 * @property {string} [component]
 * @property {number} [row]
 */

/**
 * @typedef {object} View A way to look at one component. It is made once and updated in place, so that its scroll,
 *   zoom and selection last.
 * @property {HTMLElement} element
 * @property {(component: Component, state: State, tab: string) => void | Promise<void>} update
 */

export {};
