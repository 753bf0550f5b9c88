// A board as one reading of the game has it: its grid, and what is written about it.
import { ask } from "../core/api.js";
import { add, remove, set } from "../core/edits.js";
import { each, valueAt } from "../core/paths.js";
import { Grid } from "./grid.js";
import { withSurplus } from "./surplus.js";

/** @import {Change, Path} from "../core/types.js" */
/** @import {Feature, Kind, Reading} from "./types.js" */

/** @type {Kind[]} */
const kinds = ["label", "landmark", "arrow", "line", "objective", "area", "place"];
const neverInherited = ["place", "forces", "arrow", "size", "panel"];

/** The game as it now is, even if that breaks a rule. @param {string} name */
export async function readBoard(name) {
  const [{ game, broken }, sheet, settings] = await Promise.all([
    ask("state", { latest: 1 }),
    ask("board", { name, latest: 1 }),
    ask("settings"),
  ]);
  const table = valueAt(settings.values, ["board", name, "forces"]);
  const forces = table && (await ask("table", { name: table }).catch(() => undefined));
  return new Board(name, withSurplus({ game, broken, sheet, settings, forces }, name, table));
}

export class Board {
  /** @param {string} name @param {Reading} reading */
  constructor(name, reading) {
    this.name = name;
    this.reading = reading;
    this.path = ["board", name];
    this.component = this.componentNamed(name) ?? { name, kind: "board", title: name, count: 0 };
    this.grid = new Grid(this.component, reading.sheet);
    this.features = kinds.flatMap((kind) => this.#featuresOf(kind));
  }

  /** @param {string} name */
  componentNamed(name) {
    return this.reading.game.components.find((one) => one.name === name);
  }

  /** @param {Path} path */
  written(path) {
    return valueAt(this.reading.settings.values, path);
  }

  /** Where a setting is written: here, or in a board that this one is `from`. @param {string} key @returns {Path} */
  pathOf(key) {
    const names = new Set([this.name]);
    for (const name of neverInherited.includes(key) ? [] : names) {
      if (this.written(["board", name, key]) !== undefined) {
        return ["board", name, key];
      }
      names.add(this.written(["board", name, "from"]) ?? name);
    }
    return [...this.path, key];
  }

  /** @param {string} key */
  setting(key) {
    return this.written(this.pathOf(key));
  }

  /** The game's own type of line, if that is one. @param {unknown} type */
  ownLine(type) {
    return this.reading.sheet.terrains.find(({ id, line }) => line && id.toLowerCase() === String(type).toLowerCase());
  }

  /** Whether its cells come from its own letters, or its own columns and rows. */
  get hasOwnCells() {
    return ["from", "tiled", "modules", "point"].every((key) => this.setting(key) === undefined);
  }

  /** @param {Kind} kind @returns {Feature[]} */
  #featuresOf(kind) {
    const [path, list] = [this.pathOf(kind), this.setting(kind)];
    return each(list)
      .map((values, n) => ({ kind, values, path: Array.isArray(list) ? [...path, n + 1] : path }))
      .filter(({ values }) => typeof values === "object");
  }

  /** @param {Kind} kind @param {Record<string, unknown>} values */
  adding(kind, values) {
    const count = each(this.setting(kind)).length;
    const path = [...this.pathOf(kind), count + 1];
    return { path, change: count > 0 ? add(path, values) : set(this.pathOf(kind), [values]) };
  }

  /** It leaves no empty list. @param {Feature} feature */
  removing({ kind, path }) {
    return remove(each(this.setting(kind)).length > 1 ? path : this.pathOf(kind));
  }

  /** As it will be once these settings have changed. @param {Change[]} changes */
  after(changes) {
    const values = structuredClone(this.reading.settings.values);
    changes.filter(({ path }) => path).forEach((change) => apply(values, change));
    return new Board(this.name, { ...this.reading, settings: { ...this.reading.settings, values } });
  }
}

/** @param {Record<string, any>} tree @param {Change} change */
function apply(tree, { verb, path, value }) {
  const inner = (/** @type {any} */ node, /** @type {string} */ step) => valueAt(node, [step]) ?? (node[step] = {});
  const holder = path.slice(0, -1).reduce((/** @type {any} */ node, /** @type {string} */ step) => {
    return typeof node === "object" ? inner(node, step) : node;
  }, tree);
  const last = path.at(-1);
  if (Array.isArray(holder)) {
    holder.splice(last - 1, verb === "add" ? 0 : 1, ...(verb === "remove" ? [] : [value]));
  } else if (verb === "remove") {
    delete holder[last];
  } else if (verb === "set" && typeof holder === "object") {
    holder[last] = value;
  }
}
