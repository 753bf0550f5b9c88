// What can be done to a layer. Each is one step to undo.
import { add, move, remove, set } from "../core/edits.js";
import { freeName } from "../core/language.js";
import { valueAt } from "../core/paths.js";
import { toast } from "../core/toast.js";
import { plainBox, reboxed, rounded } from "./lengths.js";
import { everyLayer, holdsLayers, layersOf, liesIn, pathOf, spaceIn, spaceOn } from "./nodes.js";
import { applied, same } from "./plan.js";
import { pointOf, through } from "./poses.js";
import { words } from "./words.js";

/** @import {Component, Pair, Path} from "../core/types.js" */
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
const withoutUnset = (layer) => Object.fromEntries(Object.entries(layer).filter(([, value]) => value !== undefined));

/** @param {Bench} bench @param {LayerNode} node @param {Layer} values Undefined unsets. */
export function setValues({ draft }, { layer, place }, values) {
  const changed = Object.entries(values).filter(([key, value]) => !same(layer[key], value));
  const path = (/** @type {string} */ key) => [...pathOf(place), key];
  draft.change(changed.map(([key, value]) => (value === undefined ? remove(path(key)) : set(path(key), value))));
}

/** @param {Bench} bench @param {LayerNode} node @param {Path} path Within the layer. @param {unknown} value */
export function setOption(bench, node, path, value) {
  const steps = path.map((step, n) => (Array.isArray(valueAt(node.layer, path.slice(0, n))) ? Number(step) : step));
  const whole = applied(node.layer, value === undefined ? remove(steps) : set(steps, value))[path[0]];
  const hollow = typeof whole === "object" && Object.keys(whole).length === 0;
  setValues(bench, node, { [path[0]]: hollow ? undefined : whole });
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

/** No two may share a name, or one would change the other. @param {Layer} layer @param {string[]} taken @returns {Layer} */
function withFreeNames(layer, taken) {
  const name = layer.name && freeName(String(layer.name).replace(/-\d+$/, ""), taken);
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

/** A group's last layer takes its list with it. @param {LayerNode} node */
const removal = ({ place, parent }) =>
  remove(parent?.children.length === 1 ? pathOf(place).slice(0, -1) : pathOf(place));

/** @param {Bench} bench @param {LayerNode} node */
export function removeLayer(bench, node) {
  const siblings = childrenOf(bench, node.parent);
  const next = node.place[node.place.length - 1] < siblings.length ? node : (siblings.at(-2) ?? node.parent);
  bench.draft.change([removal(node)], next?.place ?? []);
}

/** It keeps its spot on the piece, unless a stack is to place it. @param {Bench} bench @param {LayerNode} node @param {LayerNode} [holder] */
function rehoused(bench, { layer, pose, placedBy }, holder) {
  const space = holder ? spaceIn(holder) : spaceOn(bench.design, bench.size);
  if (!pose || placedBy === "column" || !space?.room.every(Number.isFinite)) {
    return layer;
  }
  const [, , width, height] = pose.box.map((length) => rounded(length, 1));
  const loose = { ...layer, box: undefined, inset: undefined, width: undefined, height: undefined, grow: undefined };
  if (holder?.layer.type === "stack") {
    return withoutUnset({ ...loose, ...(holder.layer.direction === "row" ? { width } : { height }) });
  }
  const [x, y] = through(space.matrix.inverse(), pointOf(pose, [0.5, 0.5]));
  const box = plainBox([x - width / 2, y - height / 2, width, height], space.room).map((one) => rounded(one, 1));
  return withoutUnset({ ...loose, box });
}

/** @param {Bench} bench @param {LayerNode} node @param {LayerNode | undefined} holder @param {number} before The number of the layer that it is to precede. */
export function moveLayer(bench, node, holder, before) {
  const depth = node.place.length - 1;
  const place = [...(holder?.place ?? []), before];
  if (liesIn(holder, node)) {
    return;
  }
  if ((!node.parent || liesIn(holder, node.parent)) && place[depth] > node.place[depth]) {
    place[depth] -= 1;
  }
  if (holder !== node.parent) {
    bench.draft.change([removal(node), add(pathOf(place), rehoused(bench, node, holder))], place);
  } else if (place[depth] !== node.place[depth]) {
    bench.draft.change([move(pathOf(node.place), place[depth])], place);
  }
}

/** The list has the uppermost first, but a stack's layers as they follow each other. @param {LayerNode} [holder] */
export const listsForwards = (holder) => holder?.layer.type === "stack";

/** @param {Bench} bench @param {LayerNode} node @param {number} down 1 or -1, in the list. */
export function neighbour(bench, node, down) {
  const siblings = childrenOf(bench, node.parent);
  return /** @type {LayerNode | undefined} */ (
    siblings[siblings.indexOf(node) + (listsForwards(node.parent) ? down : -down)]
  );
}

/** @param {Bench} bench @param {LayerNode} node @param {LayerNode | undefined} other @param {boolean} below In the list. */
export function putBeside(bench, node, other, below) {
  if (other) {
    const after = below === listsForwards(other.parent);
    moveLayer(bench, node, other.parent, other.place[other.place.length - 1] + Number(after));
  }
}

/** @param {Bench} bench @param {LayerNode} node @param {LayerNode | undefined} holder */
export function putInto(bench, node, holder) {
  if (holder && holdsLayers(holder.layer)) {
    moveLayer(bench, node, holder, holder.children.length + 1);
  }
}

/** @param {Bench} bench @param {LayerNode} node @param {number} down */
export const shift = (bench, node, down) => putBeside(bench, node, neighbour(bench, node, down), down > 0);

/** Out of every stack round it. @param {Bench} bench @param {LayerNode} node */
export function setFree(bench, node) {
  let outer = node.parent;
  while (outer?.placedBy === "stack") {
    outer = outer.parent;
  }
  putBeside(bench, node, outer, false);
}

/** The keys that the list and the piece share. @param {Bench} bench @param {KeyboardEvent} event */
export function actOnKey(bench, event) {
  const node = bench.chosen;
  if (!node) {
    return;
  }
  /** @type {Record<string, (() => unknown) | undefined>} */
  const actions =
    event.ctrlKey || event.metaKey
      ? {
          d: () => duplicate(bench, node),
          ArrowUp: () => shift(bench, node, -1),
          ArrowDown: () => shift(bench, node, 1),
          ArrowLeft: () => putBeside(bench, node, node.parent, false),
          ArrowRight: () => putInto(bench, node, neighbour(bench, node, -1)),
        }
      : {
          Delete: () => removeLayer(bench, node),
          Backspace: () => removeLayer(bench, node),
          Escape: () => (bench.draft.chosen.value = ""),
        };
  if (actions[event.key]) {
    event.preventDefault();
    actions[event.key]?.();
  }
}
