// Moves a layer within the list, and in and out of groups and stacks.
import { add, move } from "../core/edits.js";
import { childrenOf, removal, withoutUnset } from "./actions.js";
import { plainBox, rounded } from "./lengths.js";
import { holdsLayers, liesIn, pathOf, spaceIn, spaceOn } from "./nodes.js";
import { pointOf, through } from "./poses.js";

/** @import {Bench} from "./actions.js" */
/** @import {LayerNode} from "./types.js" */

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
function moveLayer(bench, node, holder, before) {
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
