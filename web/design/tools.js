// Turns the pointer and the arrow keys into changes of pose. Nothing is saved until they are let go.
import { useSignal } from "@preact/signals";
import { arrows } from "../kit/controls.jsx";
import { setPose } from "./actions.js";
import { carried, linesMet, linesOf, moved, resized, turned } from "./gestures.js";
import { liesIn, nodeAt } from "./nodes.js";
import { areaOf, boundsOf, covers, scaleOf } from "./poses.js";

/** @import {Pair} from "../core/types.js" */
/** @import {Camera} from "../kit/camera.js" */
/** @import {Bench} from "./actions.js" */
/** @import {Pull} from "./gestures.js" */
/** @import {Box, LayerNode, Pose} from "./types.js" */
/** @typedef {{pose: Pose, lines?: number[][], byKey?: boolean, cancel?: () => void}} Held */

const snapPixels = 6;
const clickPixels = 4;
const largeNudge = 10; // small ones

/** @param {Bench} bench */
const gridOf = ({ size }) => (Math.min(...size) > 30 ? 0.5 : 0.1);

/** The piece's edges, middle and safe line, and those of the other layers. @param {Bench} bench @param {LayerNode} node @param {number} safe */
function linesFor({ nodes, size: [width, height] }, node, safe) {
  const others = nodes.flatMap((other) => (other.shown && other.pose && !liesIn(other, node) ? [other.pose] : []));
  /** @type {Box[]} */
  const boxes = [[0, 0, width, height], [safe, safe, width - 2 * safe, height - 2 * safe], ...others.map(boundsOf)];
  return [0, 1].map((axis) => boxes.flatMap((box) => linesOf(box, axis)));
}

/**
 * The chosen layer if it is under the pointer, for a stack's layer the stack, and for a group's only layer the group.
 * A background must be chosen first.
 * @param {Bench} bench @param {LayerNode | undefined} hit @param {Pair} point
 */
export function nodeToDrag({ chosen, size }, hit, point) {
  const share = (/** @type {Pose} */ pose) => areaOf(pose) / (size[0] * size[1]);
  const isUnder = chosen?.pose && covers(chosen.pose, point, 0) && (share(chosen.pose) < 0.5 || liesIn(hit, chosen));
  const isBadge = hit?.parent?.layer.type === "group" && hit.parent.children.length === 1 && !hit.layer.box;
  const whole = isBadge ? hit.parent : hit;
  let node = isUnder && !(isBadge && chosen === hit) ? chosen : whole;
  while (node?.placedBy === "stack") {
    node = node.parent;
  }
  return node?.room && node.pose && (node === chosen || share(node.pose) < 0.99) ? node : undefined;
}

/** @param {string} handle "turn", or shares of the box. @returns {(pose: Pose, pull: Pull) => Pose} */
function gestureOf(handle) {
  const [across, down] = handle.split(",").map(Number);
  return handle === "turn" ? turned : (pose, pull) => resized(pose, [across, down], pull);
}

/** @param {Bench} bench @param {Camera} camera @param {{bleed: number, safe: number}} margins */
export function useTools(bench, camera, { bleed, safe }) {
  const held = useSignal(/** @type {Held | undefined} */ (undefined));
  /** @param {MouseEvent} event */
  const pointAt = (event) => /** @type {Pair} */ (camera.pointAt(event).map((length) => length - bleed));
  /** @param {MouseEvent} event */
  const hitAt = (event) => nodeAt(bench.nodes, pointAt(event), clickPixels / camera.scale.value);
  /** @param {MouseEvent} event */
  const choose = (event) => (bench.draft.chosen.value = hitAt(event)?.id ?? "");

  /** @param {LayerNode | undefined} node */
  function letGo(node) {
    if (node && held.value) {
      setPose(bench, node, held.value.pose);
    }
    held.value = undefined;
  }

  /** @param {PointerEvent} start */
  function grab(start) {
    const handle = start.target instanceof SVGElement ? start.target.dataset.handle : undefined;
    const from = pointAt(start);
    const node = handle ? bench.chosen : nodeToDrag(bench, hitAt(start), from);
    if (!node?.pose) {
      return undefined;
    }
    const before = node.pose;
    const lines = linesFor(bench, node, safe);
    let cancelled = false;
    return {
      move(/** @type {PointerEvent} */ event) {
        const far = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > clickPixels;
        if (!cancelled && (held.value || far)) {
          const [reach, grid] = event.altKey ? [0, 0.1] : [snapPixels / camera.scale.value, gridOf(bench)];
          const pull = { from, to: pointAt(event), lines, reach, grid, even: event.shiftKey };
          const pose = (handle ? gestureOf(handle) : moved)(before, pull);
          bench.draft.chosen.value = node.id;
          held.value = { pose, lines: linesMet(pose, lines), cancel: () => (cancelled = true) };
        }
      },
      end: () => (held.value || handle || cancelled ? letGo(node) : choose(start)),
    };
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const pose = held.value?.pose ?? bench.chosen?.pose;
    const arrow = event.ctrlKey || event.metaKey || event.altKey ? undefined : arrows[event.key];
    if (event.key === "Escape" && held.value) {
      event.preventDefault();
      held.value.cancel?.();
      held.value = undefined;
    } else if (arrow && pose && bench.chosen?.room) {
      event.preventDefault();
      const step = gridOf(bench) * scaleOf(pose) * (event.shiftKey ? largeNudge : 1);
      held.value = { pose: carried(pose, [arrow[0] * step, arrow[1] * step]), byKey: true };
    }
  }

  return { held, pointAt, hitAt, choose, grab, press, release: () => held.value?.byKey && letGo(bench.chosen) };
}
