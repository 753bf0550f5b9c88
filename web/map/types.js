// The shapes that the map's parts share. Only the type checker reads this file. Points are in mm from the grid's corner.

/** @import {FunctionComponent} from "preact" */
/** @import {Game, Pair, Path, Settings} from "../core/types.js" */
/** @import {Board} from "./board.js" */
/** @import {Editor} from "./editor.js" */

/** @typedef {{size: Pair, origin: Pair}} Measures A picture's size, and where the grid's corner is in it. */
/** @typedef {{id: string, name: string, key: string, line: boolean, edges: boolean}} Terrain A `line` may run along `edges`. */
/** @typedef {{component: string, row: number, cell: string}} Piece */
/** @typedef {Piece & {at?: string, path?: Path | null, rivals?: number[]}} Place */

/**
 * @typedef {object} Sheet
 * @property {Pair} size
 * @property {Pair} origin
 * @property {Pair[]} corners Of a cell, from its centre.
 * @property {Terrain[]} terrains
 * @property {Place[]} places
 * @property {string[]} hidden The cells that a crop leaves out.
 * @property {string} stamp Blank if there is no terrain block that can be painted.
 */

/**
 * @typedef {object} Forces The table whose rows list their own cells.
 * @property {boolean} workbook
 * @property {string[]} columns
 * @property {{piece: number | null, cells: string[], places: string[]}[]} rows
 */

/** @typedef {{game: Game, broken: boolean, sheet: Sheet, settings: Settings, forces?: Forces}} Reading */
/** @typedef {"line" | "arrow" | "area" | "landmark" | "objective" | "label" | "place"} Kind */
/** @typedef {{kind: Kind, path: Path, values: Record<string, any>}} Feature */
/** @typedef {{move: (point: Pair) => void, end: () => void}} Gesture A drag, by mouse or by keyboard. */
/** @typedef {{editor: Editor, board: Board}} ToolProps */

/**
 * @typedef {object} Tool
 * @property {string} key
 * @property {string} icon
 * @property {(board: Board) => boolean} offered
 * @property {FunctionComponent<ToolProps>} Panel
 * @property {FunctionComponent<ToolProps>} [Guides] Drawn over the map.
 * @property {(editor: Editor, point: Pair) => Gesture | undefined} [grab]
 * @property {(editor: Editor, point: Pair) => void} [click] Of a press that was not grabbed, or did not move.
 * @property {(editor: Editor, point: Pair) => void} [doubleClick]
 * @property {boolean} [paints] Its gesture counts even if it does not move.
 * @property {boolean} [carries] Enter picks up what can be grabbed, and puts it down again.
 * @property {(editor: Editor, event: KeyboardEvent) => boolean} [onKey] True if it took the key.
 */

export {};
