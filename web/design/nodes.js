// A template's layers as a tree, each with where it lies on the piece.
import { each } from "../core/paths.js";
import { boxIn, shrunk } from "./lengths.js";
import { areaOf, covers, turnedMatrix } from "./poses.js";

/** @import {LayerPlace, Pair} from "../core/types.js" */
/** @import {Box, Design, Layer, LayerNode, Mark, Pose} from "./types.js" */

/** A layer carries its place in the files through local changes. A symbol is never saved. */
export const at = Symbol("at");

/** @param {Layer | undefined} holder @returns {Layer[]} */
export const layersOf = (holder) => each(holder?.layer).map((layer) => (typeof layer === "object" ? layer : {}));

/** @param {Layer | undefined} holder @returns {Layer[]} In the order of painting. */
export const everyLayer = (holder) => layersOf(holder).flatMap((layer) => [layer, ...everyLayer(layer)]);

/** @param {Layer} layer */
export const holdsLayers = (layer) => ["group", "stack"].includes(layer.type);

/** @param {number[]} place */
export const pathOf = (place) => place.flatMap((number) => ["layer", number]);

/** @param {Layer} holder @param {LayerPlace[]} places @returns {Layer} */
export function withPlaces(holder, places) {
  const layer = layersOf(holder).map((one, n) => ({
    ...withPlaces(one, places[n]?.layers ?? []),
    [at]: places[n]?.at,
  }));
  return holder.layer ? { ...holder, layer } : holder;
}

/** @param {Mark} mark @returns {Pose} */
export const poseOfMark = (mark) => ({ box: mark.own_box, turn: 0, matrix: new DOMMatrix(mark.matrix) });

/** What the layers inside a group are measured in. @param {LayerNode} node */
export function spaceIn({ pose, layer }) {
  return pose && { room: shrunk(pose.box, layer.padding), matrix: turnedMatrix(pose) };
}

/** What the outermost layers are measured in. A canvas scales them. @param {Design} design @param {Pair} size */
export function spaceOn({ flat, marks }, [width, height]) {
  const scale = (flat?.canvas && marks[0]?.matrix[0]) || 1;
  return { room: /** @type {Box} */ ([0, 0, width / scale, height / scale]), matrix: new DOMMatrix().scale(scale) };
}

/**
 * A box is worked out here where it can be, so that it follows a change before the server has answered.
 * @param {Pick<LayerNode, "layer" | "parent" | "marks">} node
 * @param {ReturnType<typeof spaceIn>} space
 * @returns {Pick<LayerNode, "pose" | "room" | "placedBy">}
 */
function placing({ layer, parent, marks }, space) {
  const drawn = marks[0] && poseOfMark(marks[0]);
  if (parent?.layer.type === "stack" || parent?.layer.each) {
    return { pose: drawn, placedBy: parent.layer.each ? "rows" : "stack" };
  }
  const box = space && boxIn(layer, space.room);
  const turn = Number(layer.rotate ?? 0);
  if (!space || !box || Number.isNaN(turn)) {
    return { pose: drawn, placedBy: space ? "column" : parent?.placedBy };
  }
  return { pose: { box, turn, matrix: space.matrix }, room: space.room };
}

/** All of them, in the order of painting. @param {Design} design @param {Pair} size */
export function nodesOf(design, size) {
  const marksAt = Map.groupBy(design.marks, (mark) => mark.at);
  /** @type {LayerNode[]} */
  const all = [];
  /** @param {Layer | undefined} holder @param {ReturnType<typeof spaceIn>} space @param {LayerNode} [parent] */
  function collect(holder, space, parent) {
    return layersOf(holder).map((layer, n) => {
      const place = [...(parent?.place ?? []), n + 1];
      const known = { layer, parent, marks: marksAt.get(layer[at]) ?? [] };
      const shown = known.marks.length > 0 || !layer[at];
      /** @type {LayerNode} */
      const node = { ...known, ...placing(known, space), place, id: place.join("."), shown, children: [] };
      all.push(node);
      node.children = collect(layer, spaceIn(node), node);
      return node;
    });
  }
  collect(design.flat, spaceOn(design, size));
  return all;
}

/** @param {LayerNode | undefined} node @param {LayerNode} holder */
export const liesIn = (node, holder) => `${node?.id}.`.startsWith(`${holder.id}.`);

/** The smallest, so that a frame does not hide what it surrounds. @param {LayerNode[]} nodes @param {Pair} point @param {number} slack */
export function nodeAt(nodes, point, slack) {
  const hits = nodes.flatMap((node) =>
    [...(node.shown && node.pose ? [node.pose] : []), ...node.marks.slice(1).map(poseOfMark)]
      .filter((pose) => covers(pose, point, slack))
      .map((pose) => ({ node, area: Math.round(areaOf(pose)) })),
  );
  return hits.reverse().sort((a, b) => a.area - b.area)[0]?.node;
}
