// What the parts of a form are given. Only the type checker reads this file.

/** @import {Change, GameFile, Option, Path, Settings} from "../core/types.js" */

/**
 * Undefined unsets. With a whole new list comes the `finer` change that makes it, which keeps the comments in a file.
 * @typedef {(path: Path, value: unknown, finer?: Change) => unknown} OnChange
 */

/**
 * @typedef {object} Surroundings What is the same for all the fields of a form.
 * @property {Settings} [settings]
 * @property {GameFile[]} files
 * @property {string[]} languages
 * @property {string[][]} sides What is written for each, and its name.
 * @property {string[]} columns
 */

/**
 * @typedef {object} ControlProps
 * @property {Option} option
 * @property {string} label
 * @property {Record<string, string>} [labels] Of its choices, where they are not the usual ones.
 * @property {any} value
 * @property {OnChange} onChange The path is within the value.
 * @property {Surroundings} around
 * @property {Path} [path] Of the value in the settings.
 * @property {string[]} [expected] Entries of an open table that are shown even while they are unset.
 */

export {};
