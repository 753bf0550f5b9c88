// The shapes of the server's answers. Only the type checker reads this file. Lengths are in mm.

/** @typedef {[number, number]} Pair */
/** @typedef {{count: number, fields: Record<string, string>}} Row */
/** @typedef {{id: string, terrain: string, label: string, x_mm: number, y_mm: number}} Cell */

/**
 * @typedef {object} Component
 * @property {string} name
 * @property {string} kind
 * @property {string} title
 * @property {number} count
 * @property {string} [count_column]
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
 * @property {string} name
 * @property {string} title
 * @property {string} language
 * @property {string[]} languages
 * @property {string[]} scenarios
 * @property {Component[]} components
 */

/** @typedef {{outline: string, radius: number, bleed: number, safe: number, backed: boolean}} Shape */

/**
 * @typedef {object} State
 * @property {Game | null} game
 * @property {number} edition
 * @property {boolean} broken
 * @property {number} pixel The size of a `px`, or 0.
 * @property {string[]} themes
 * @property {string[]} fonts The families that it may name.
 * @property {Record<string, Shape>} shapes
 */

/** @typedef {(string | number)[]} Path Keys, and for a list the number of an item from 1. */
/** @typedef {{at: string, layers: LayerPlace[]}} LayerPlace */

/**
 * @typedef {object} Settings The game's files merged, in every language.
 * @property {number} edition
 * @property {boolean} editable
 * @property {Record<string, any>} values
 * @property {Record<string, any>} own The shape of `values`, with true for each that is in one of the game's own files.
 * @property {Record<string, {flat: Record<string, any>, places: LayerPlace[]}>} templates
 * @property {Record<string, any>} layouts The stock ones of documents.
 */

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {string} form What its values look like, in English.
 * @property {"value" | "choice" | "flag" | "list" | "various" | "table" | "test" | "tables" | "named_tables" | "lookups"} holds
 * @property {string} fallback
 * @property {string} help
 * @property {string[]} choices
 * @property {number | null} table The index of the OptionTable for what it holds.
 */

/**
 * @typedef {object} OptionTable
 * @property {Option[]} options
 * @property {{names: string[], table: number}[]} variants Of which its `type` chooses one.
 * @property {boolean} open It takes other keys too.
 * @property {number | null} others
 */

/** @typedef {Record<string, any>} Change One of those that docs/studio-routes.md lists. */
/** @typedef {{name: string, kind: "text" | "picture" | "font" | "workbook" | "word" | "profile"}} GameFile */

/**
 * @typedef {object} Shelf
 * @property {string} folder Where new games go. Blank if the studio was opened on games alone.
 * @property {{index: number, name: string}[]} games
 * @property {{kind: string, starter: boolean, translated: boolean}[]} kinds
 * @property {boolean} [manual] It is installed, as web pages.
 * @property {boolean} [quits] The studio was opened from the desktop, and ends when no page wants it.
 */

/**
 * @typedef {object} Problem
 * @property {"error" | "warning"} severity
 * @property {string} file
 * @property {string} code
 * @property {string} source The file's name within the game's folder, or blank.
 * @property {number} line
 * @property {number} column
 * @property {string} at
 * @property {string[] | null} path The setting that it lies in.
 * @property {string} message
 * @property {string} hint
 * @property {string} [component]
 * @property {number} [row]
 */

/** @typedef {{component: Component, state: State}} ViewProps What each of a component's tabs is given. */

export {};
