// What the server's `playtest` route gives.

/** @import {Pair} from "../core/types.js" */

/** @typedef {{name: string, side: string, cell: string, component: string, row: number, steps: number}} Unit */
/** @typedef {{unit: number, cell: string, hits: number, destroyed: boolean, retreat: string | null, advanced: boolean}} Attack */
/** @typedef {{turn: number, unit: number, from: string | null, to: string, attack: Attack | null, text: string}} Move With no `from`, the unit arrives. */
/** @typedef {{units: Unit[], events: Move[], turns: number, text: string}} GameRecord */

/**
 * @typedef {object} Battle
 * @property {string} scenario
 * @property {string} title
 * @property {string} board
 * @property {number} played
 * @property {number} draws
 * @property {Record<string, number>} wins
 * @property {"unknown" | "fair" | "one_sided" | "drawish"} balance
 * @property {number} minutes
 * @property {number} most_minutes Nine games in ten end within this.
 * @property {{name: string, held: Record<string, number>}[]} objectives With the games in which each side scored it.
 * @property {string[]} left_out The rules that the computer does not play.
 * @property {{id: string, title: string, colour: string}[]} sides
 * @property {string[]} lines The verdict, and then the rest of the report.
 * @property {Record<string, number>} fighting The attacks on each cell.
 * @property {{cell_mm: number, centres: Record<string, Pair>}} field
 * @property {GameRecord} record
 */

export {};
