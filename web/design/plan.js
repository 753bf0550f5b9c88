// Turns changes to a flattened template into the least that the game's own file must say.
import { add, remove, set } from "../core/edits.js";
import { freeName } from "../core/language.js";
import { applied, valueAt } from "../core/paths.js";
import { isTable, same } from "../forms/values.js";
import { everyLayer, layersOf, pathOf } from "./nodes.js";

/** @import {Change, Path, Settings} from "../core/types.js" */
/** @import {Design, Layer} from "./types.js" */

/** @param {Layer | undefined} holder @param {string} name */
const named = (holder, name) => everyLayer(holder).find((layer) => layer.name === name);

/** Of the written layers that are added on top, and change none below. @param {Layer} written @param {Layer} flat @param {Layer} [base] */
function numbersOfAdded(written, flat, base) {
  const left = layersOf(flat);
  const numbers = [];
  for (const [n, layer] of [...layersOf(written).entries()].reverse()) {
    if (same(layer, left.at(-1)) && !(layer.name && named(base, layer.name))) {
      numbers.unshift(n + 1);
      left.pop();
    }
  }
  return numbers;
}

/** Says it by the name of an inherited layer, if that can be done. @param {Layer} written @param {Layer} flat @param {Layer | undefined} base @param {Change} change */
function asOverride(written, flat, base, change) {
  const layerPath = change.path.slice(0, -1);
  const key = change.path.at(-1);
  const layer = valueAt(flat, layerPath);
  if (typeof key === "number" || ["name", "type"].includes(key) || !layer.name || named(flat, layer.name) !== layer) {
    return undefined;
  }
  const number = layersOf(written).findLastIndex(({ name }) => name === layer.name) + 1;
  const override = layersOf(written)[number - 1];
  const inherited = named(base, layer.name);
  if (inherited && override && key in override && same(inherited[key], change.value)) {
    return remove(Object.keys(override).length > 2 ? ["layer", number, key] : ["layer", number]);
  }
  // Tables are merged, so an override can take nothing away.
  const below = (inherited ?? layer)[key];
  const loses = isTable(below) && isTable(change.value) && Object.keys(below).some((one) => !(one in change.value));
  if (change.verb === "remove" || loses) {
    return undefined;
  }
  return override
    ? set(["layer", number, key], change.value)
    : add(["layer", layersOf(written).length + 1], { name: layer.name, [key]: change.value });
}

/** @param {Layer} written @param {Layer} flat @param {Layer | undefined} base @param {Change} change @returns {Change | undefined} */
function inExtension(written, flat, base, change) {
  const numbers = numbersOfAdded(written, flat, base);
  const inherited = layersOf(flat).length - numbers.length;
  const ownNumber = (/** @type {number} */ number) => numbers[number - inherited - 1] ?? layersOf(written).length + 1;
  const [, first, ...rest] = change.path;
  const reorders = change.verb === "move" && rest.length === 0;
  if (first <= inherited || (reorders && change.to <= inherited)) {
    return asOverride(written, flat, base, change);
  }
  return { ...change, path: [...pathOf([ownNumber(first)]), ...rest], ...(reorders && { to: ownNumber(change.to) }) };
}

/** Undefined unless all of them can be said. @param {Layer} written @param {Layer} flat @param {Layer | undefined} base @param {Change[]} changes */
function asWritten(written, flat, base, changes) {
  const said = [];
  for (const change of changes) {
    const own = written.extends ? inExtension(written, flat, base, change) : change;
    if (!own) {
      return undefined;
    }
    said.push(own);
    [written, flat] = [applied(written, own), applied(flat, change)];
  }
  if (written.extends && layersOf(written).length === 0) {
    said.push(remove(["layer"]));
  }
  return said;
}

/** What a component says for a face, or the one whose look it takes. @param {Settings} settings @param {Path} setting */
export function namedAt({ values }, [kind, name, key]) {
  const from = valueAt(values, [kind, name, "from"]) ?? name;
  return String(valueAt(values, [kind, name, key]) ?? valueAt(values, [kind, from, key]) ?? "");
}

/** @param {Settings} settings @param {Path} setting */
export function newTemplateName(settings, [, component, key]) {
  return freeName(`${component} ${key === "back" ? "back" : "front"}`, Object.keys(settings.templates));
}

/** The rows pick an included template by its name, so it is overridden where it stands. @param {Design} design @param {Layer} flat */
function overIncluded({ name, settings }, flat) {
  const path = ["template", name];
  if (!valueAt(settings.values, [...path, "extends"])) {
    return { name, written: flat, changes: [set([...path, "layer"], flat.layer)] };
  }
  const blank = freeName("blank", Object.keys(settings.templates));
  const written = { extends: blank, ...flat };
  const changes = Object.entries(written).map(([key, value]) => set([...path, key], value));
  return { name, written, changes: [set(["template", blank], { layer: [] }), ...changes] };
}

/** @param {Design} design @param {Change[]} wanted @param {Layer} flat With those made. */
function madeOwn(design, wanted, flat) {
  const { settings, setting, name: old, flat: base = {} } = design;
  const pickedByRow = namedAt(settings, setting).includes("{");
  if (pickedByRow && valueAt(settings.values, ["template", old])) {
    return overIncluded(design, flat);
  }
  const written = asWritten({ extends: old }, base, base, wanted)?.reduce(applied, { extends: old }) ?? flat;
  const name = pickedByRow ? old : newTemplateName(settings, setting);
  return { name, written, changes: [set(["template", name], written), ...(pickedByRow ? [] : [set(setting, name)])] };
}

/**
 * @param {Design} design
 * @param {Change[]} wanted Their paths are within the flattened template, and end at a layer or at one of its options.
 * @returns {{name: string, flat: Layer, written: Layer, changes: Change[]}}
 */
export function planned(design, wanted) {
  const { name, written, settings, flat: before = {} } = design;
  const flat = wanted.reduce(applied, before);
  if (!written) {
    return { flat, ...madeOwn(design, wanted, flat) };
  }
  const base = written.extends === name ? undefined : valueAt(settings.templates, [written.extends, "flat"]);
  const said = asWritten(written, before, base, wanted) ?? [];
  if (said.length === 0) {
    return { name, flat, written: flat, changes: [set(["template", name], flat)] };
  }
  const changes = said.map((change) => ({ ...change, path: ["template", name, ...change.path] }));
  return { name, flat, written: said.reduce(applied, written), changes };
}
