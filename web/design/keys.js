// The keys that the list of layers and the piece share.
import { duplicate, removeLayer } from "./actions.js";
import { neighbour, putBeside, putInto, shift } from "./order.js";

/** @import {Bench} from "./actions.js" */

/** @param {Bench} bench @param {KeyboardEvent} event */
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
