// Finds the layer that a problem is about.
import { startsWith, valueAt } from "../core/paths.js";
import { same } from "../forms/values.js";
import { at, pathOf } from "./nodes.js";

/** @import {Path, Problem} from "../core/types.js" */
/** @import {Bench} from "./actions.js" */
/** @import {LayerNode} from "./types.js" */

/** Where the game's own template writes it or changes it. @param {Bench} bench @param {LayerNode} node @returns {Path | undefined} */
export function writtenPath({ design: { name, written, flat } }, { layer, place }) {
  if (!written?.extends) {
    return written && ["template", name, ...pathOf(place)];
  }
  const own = [written.layer ?? []].flat();
  const top = valueAt(flat, pathOf(place.slice(0, 1)));
  const added = own.findLastIndex((one) => same(one, top)) + 1;
  const override = own.findLastIndex((one) => layer.name && one.name === layer.name) + 1;
  const ownPlace = added ? [added, ...place.slice(1)] : [override];
  return ownPlace[0] ? ["template", name, ...pathOf(ownPlace)] : undefined;
}

/** The innermost. @param {Bench} bench @param {Problem} problem */
export function nodeOfProblem(bench, problem) {
  return bench.nodes.findLast((node) => {
    const path = writtenPath(bench, node);
    return node.layer[at] === problem.at || (path && startsWith(problem.path, path));
  });
}
