// What can be done to a layer. Each is one step to undo.
import { add, remove, set } from "../core/edits.js";
import { applied, valueAt } from "../core/paths.js";
import { toast } from "../core/toast.js";
import { same } from "../forms/values.js";
import { newColours } from "./colour-lists.js";
import { reboxed } from "./lengths.js";
import { everyLayer, layersOf, pathOf } from "./nodes.js";
import { words } from "./words.js";

/** @import {Change, Component, Pair, Path} from "../core/types.js" */
/** @import {Column} from "./columns.js" */
/** @import {Draft} from "./draft.js" */
/** @import {Design, Layer, LayerNode, Pose} from "./types.js" */

/**
 * @typedef {object} Bench What the designer's parts work on.
 * @property {Draft} draft
 * @property {Design} design
 * @property {Component} component
 * @property {Pair} size
 * @property {LayerNode[]} nodes
 * @property {LayerNode} [chosen]
 */

/** @param {Layer} layer */
export const withoutUnset = (layer) =>
  Object.fromEntries(Object.entries(layer).filter(([, value]) => value !== undefined));

/** @param {Bench} bench @param {LayerNode} node @param {Layer} values Undefined unsets. @param {Change[]} [besides] */
function setValues({ draft }, { layer, place }, values, besides) {
  const changed = Object.entries(values).filter(([key, value]) => !same(layer[key], value));
  const path = (/** @type {string} */ key) => [...pathOf(place), key];
  draft.change(
    changed.map(([key, value]) => (value === undefined ? remove(path(key)) : set(path(key), value))),
    undefined,
    besides,
  );
}

/** @param {Bench} bench @param {LayerNode} node @param {Path} path Within the layer. @param {unknown} value @param {Change[]} [besides] */
function setOption(bench, node, path, value, besides) {
  const steps = path.map((step, n) => (Array.isArray(valueAt(node.layer, path.slice(0, n))) ? Number(step) : step));
  const whole = applied(node.layer, value === undefined ? remove(steps) : set(steps, value))[path[0]];
  const hollow = typeof whole === "object" && Object.keys(whole).length === 0;
  setValues(bench, node, { [path[0]]: hollow ? undefined : whole }, besides);
}

const paints = ["fill", "stroke", "colour", "tint"];

/**
 * As `setOption`, but a paint that is taken from a column of words gets a colour for each word.
 * @param {Bench} bench @param {LayerNode} node @param {Path} path @param {unknown} value @param {Column[]} columns
 */
export function chooseOption(bench, node, path, value, columns) {
  const column = columns.find(({ name, holds }) => value === `{${name}}` && holds !== "colour");
  if (column?.texts.length && paints.includes(String(path.at(-1)))) {
    const { name, texts } = column;
    setOption(bench, node, path, `{${name}.colour}`, newColours(bench.design.settings, name, texts));
  } else {
    setOption(bench, node, path, value);
  }
}

/** @param {Bench} bench @param {LayerNode} node @param {Pose} to */
export function setPose(bench, node, to) {
  const { layer, room, pose } = node;
  if (room && pose) {
    const turned = to.turn !== pose.turn && { rotate: to.turn || undefined };
    setValues(bench, node, { ...reboxed(layer, room, pose.box, to.box), ...turned });
  }
}

/** @param {Bench} bench */
const namesOn = ({ design }) => everyLayer(design.flat).map(({ name }) => String(name ?? ""));

/** @param {Bench} bench @param {LayerNode} node @param {string} name */
export function rename(bench, node, name) {
  if (name && name !== node.layer.name && namesOn(bench).includes(name)) {
    toast(words.nameTaken(name), { refused: true });
  } else {
    setValues(bench, node, { name: name || undefined });
  }
}

/** @param {string} wanted @param {string[]} taken */
function untaken(wanted, taken) {
  let name = wanted;
  for (let n = 2; taken.includes(name); ++n) {
    name = `${wanted.replace(/-\d+$/, "")}-${n}`;
  }
  return name;
}

/** No two may share a name, or one would change the other. @param {Layer} layer @param {string[]} taken @returns {Layer} */
function withFreeNames(layer, taken) {
  const name = layer.name && untaken(String(layer.name), taken);
  taken.push(name ?? "");
  return withoutUnset({
    ...layer,
    name,
    layer: layer.layer && layersOf(layer).map((one) => withFreeNames(one, taken)),
  });
}

/** @param {Bench} bench @param {LayerNode} [holder] */
export const childrenOf = ({ nodes }, holder) => nodes.filter(({ parent }) => parent === holder);

/** @param {Bench} bench @param {Layer} layer @param {LayerNode} [holder] @param {number} [number] On top unless told. */
export function addLayer(bench, layer, holder, number = childrenOf(bench, holder).length + 1) {
  const place = [...(holder?.place ?? []), number];
  bench.draft.change([add(pathOf(place), withFreeNames(layer, namesOn(bench)))], place);
}

/** A little aside, so that it can be seen. @param {Bench} bench @param {LayerNode} node */
export function duplicate(bench, { layer, room, pose, parent, place }) {
  const by = Math.min(...bench.size) > 30 ? 2 : 0.5;
  const [x, y, width, height] = pose?.box ?? [0, 0, 0, 0];
  const aside = room && pose && layer.box && reboxed(layer, room, pose.box, [x + by, y + by, width, height]);
  addLayer(bench, { ...layer, ...aside }, parent, place[place.length - 1] + 1);
}

/** The layers of the template that a group draws, if they would look the same as its own. @param {Bench} bench @param {LayerNode} node */
export function borrowedLayers({ design }, { layer }) {
  const flat = layer.template && valueAt(design.settings.templates, [layer.template, "flat"]);
  return flat && !flat.canvas && !flat.defaults ? layersOf(flat) : [];
}

/** @param {Bench} bench @param {LayerNode} node */
export function unpack(bench, node) {
  const taken = namesOn(bench);
  const borrowed = borrowedLayers(bench, node).map((layer) => withFreeNames(layer, taken));
  setValues(bench, node, { template: undefined, layer: [...borrowed, ...layersOf(node.layer)] });
}

/** A group's last layer takes its list with it. @param {LayerNode} node */
export const removal = ({ place, parent }) =>
  remove(parent?.children.length === 1 ? pathOf(place).slice(0, -1) : pathOf(place));

/** @param {Bench} bench @param {LayerNode} node */
export function removeLayer(bench, node) {
  const siblings = childrenOf(bench, node.parent);
  const next = node.place[node.place.length - 1] < siblings.length ? node : (siblings.at(-2) ?? node.parent);
  bench.draft.change([removal(node)], next?.place ?? []);
}
