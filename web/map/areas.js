// Marks out the cells of a named area.
import { nameOf, spotsOf, withSpots } from "./features.js";
import { addFeature, differences, removeFeature } from "./reshape.js";
import { words } from "./words.js";

/** @import {Pair} from "../core/types.js" */
/** @import {Board} from "./board.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Feature, Gesture} from "./types.js" */

/** @param {Board} board */
function newAreaName(board) {
  const taken = board.features.map((one) => nameOf(board, one));
  const names = [...taken, ""].map((_, n) => `${words.kinds.area} ${n + 1}`);
  return names.find((name) => !taken.includes(name));
}

/** Adds cells to the chosen area or a new one; or, from one of its own, takes them away. @param {Editor} editor @param {Pair} start @returns {Gesture | undefined} */
export function markArea(editor, start) {
  const { board, feature } = editor;
  const first = board.grid.at(start);
  /** @type {Feature} */
  const area = feature ?? { kind: "area", path: [], values: { name: newAreaName(board), cells: [] } };
  const ids = new Set(spotsOf(area).map((id) => board.grid.cell(id)?.id ?? id));
  const verb = ids.has(first?.id) ? "delete" : "add";
  let last = start;
  /** @type {Gesture} */
  const gesture = {
    move(point) {
      board.grid.along(last, (last = point)).forEach(({ id }) => ids[verb](id));
      editor.sketch.value = withSpots(area, [...ids]);
    },
    end() {
      const marked = withSpots(area, [...ids]);
      editor.sketch.value = undefined;
      if (!feature) {
        addFeature(editor, "area", marked.values, !editor.cursor.value?.byKey);
      } else if (ids.size > 0) {
        editor.change(...differences(feature, marked));
      } else {
        removeFeature(editor, feature);
      }
    },
  };
  return first && gesture;
}
