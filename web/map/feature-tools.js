// The tools that pick and lay down lines, arrows, areas, landmarks, objectives and names.
import { markArea } from "./areas.js";
import { chosenCourse, chosenType, Panel, typesOf } from "./feature-choices.jsx";
import { FeatureGuides } from "./feature-guides.jsx";
import { featuresAt, isCourse, isOnName, isSameSpot, spotAt, spotsOf, withSpots } from "./features.js";
import { addFeature, dragFeature, featureKey, insertPoint, pointIndex, removePoint } from "./reshape.js";
import { trace } from "./tracing.js";
import { words } from "./words.js";

/** @import {Pair} from "../core/types.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Feature, Kind, Tool} from "./types.js" */

/** @type {Omit<Tool, "key" | "icon">} */
const common = {
  Panel,
  Guides: FeatureGuides,
  offered: (board) => board.reading.settings.editable,
  grab: (editor, point) => dragFeature(editor, editor.feature, point),
  onKey: featureKey,
};

/** @type {Tool} */
export const select = {
  ...common,
  key: "v",
  icon: "M6 3l13 10-6 1-3 6z",
  offered: () => true,
  carries: true,
  /** Large things must be chosen first, or the map could hardly be panned. */
  grab(editor, point) {
    const [top] = featuresAt(editor.board, point);
    const small = top && (top.kind === "landmark" || isOnName(editor.board, top, point));
    const atOnce = small && !editor.cursor.value?.byKey ? top : undefined;
    return dragFeature(editor, editor.feature, point) ?? dragFeature(editor, atOnce, point);
  },
  /** Another click goes on to what lies beneath. */
  click(editor, point) {
    const { board, feature } = editor;
    const index = feature ? pointIndex(board, feature, point) : -1;
    const here = featuresAt(board, point);
    const next = here[(here.findIndex((one) => one === feature) + 1) % here.length];
    editor.choice.value = feature && index >= 0 ? { path: feature.path, point: index } : next && { path: next.path };
  },
  doubleClick(editor, point) {
    const { board, feature } = editor;
    const index = feature ? pointIndex(board, feature, point) : -1;
    if (feature && index >= 0) {
      removePoint(editor, feature, index);
    } else if (feature && isCourse(feature)) {
      insertPoint(editor, feature, point);
    }
  },
};

/** The course that is being laid down, or else a new one. @param {Editor} editor @param {Kind} kind @returns {Feature} */
function sketchOf(editor, kind) {
  const along = kind === "line" ? { along: chosenCourse(editor).along } : {};
  return editor.sketch.value ?? { kind, path: [], values: { ...along, through: [] } };
}

/** What is usual is left unwritten. @param {Editor} editor @param {Feature} sketch */
function finishCourse(editor, sketch) {
  const type = chosenType(editor, sketch.kind);
  const { along, through } = sketch.values;
  editor.sketch.value = undefined;
  if (spotsOf(sketch).length > 1) {
    const unusual = along && along !== chosenCourse(editor).usual;
    addFeature(editor, sketch.kind, { ...(type !== "attack" && { type }), ...(unusual && { along }), through });
  }
}

/** @param {"line" | "arrow"} kind @returns {Omit<Tool, "key" | "icon">} */
const courseTool = (kind) => ({
  ...common,
  grab: (editor, point) =>
    dragFeature(editor, editor.feature, point) ??
    trace(editor, sketchOf(editor, kind), point, (sketch) => finishCourse(editor, sketch)),
  /** A second click on the last point ends it. */
  click(editor, point) {
    const { board } = editor;
    const sketch = sketchOf(editor, kind);
    const spot = board.grid.at(point) && spotAt(board, sketch, point);
    editor.choice.value = undefined;
    if (spot && isSameSpot(board, sketch, spot, spotsOf(sketch).at(-1))) {
      finishCourse(editor, sketch);
    } else if (spot) {
      editor.sketch.value = withSpots(sketch, [...spotsOf(sketch), spot]);
    }
  },
  onKey(editor, event) {
    const sketch = editor.sketch.value;
    if (sketch && event.key === "Enter" && !editor.cursor.value?.byKey) {
      finishCourse(editor, sketch);
    } else if (sketch && ["Delete", "Backspace"].includes(event.key)) {
      const rest = spotsOf(sketch).slice(0, -1);
      editor.sketch.value = rest.length > 0 ? withSpots(sketch, rest) : undefined;
    } else {
      return featureKey(editor, event);
    }
    return true;
  },
});

/** @type {Tool} */
export const line = {
  ...courseTool("line"),
  key: "l",
  icon: "M4 19C14 19 8 5 20 5M3 18h2v2H3zM19 4h2v2h-2z",
  offered: (board) => common.offered(board) && !board.grid.ofPoints,
};

/** @type {Tool} */
export const arrow = { ...courseTool("arrow"), key: "a", icon: "M4 19c2-7 7-11 15-11M14 3l6 5-5 6" };

/** @type {Tool} */
export const area = { ...common, key: "r", icon: "M5 6l8-3 7 6-2 10-9 2-5-7z", paints: true, grab: markArea };

/** @param {Kind} kind @param {(editor: Editor, id: string, point: Pair) => Record<string, unknown>} valuesAt @returns {Tool["click"]} */
const placing = (kind, valuesAt) => (editor, point) => {
  const cell = editor.board.grid.at(point);
  const there = featuresAt(editor.board, point).find((one) => one.kind === kind);
  if (there) {
    editor.choice.value = { path: there.path };
  } else if (cell) {
    addFeature(editor, kind, valuesAt(editor, cell.id, point), kind === "label");
  }
};

/** @type {Tool} */
export const landmark = {
  ...common,
  key: "m",
  icon: "M12 2v6M9 5h6M7 21v-8l5-5 5 5v8z",
  offered: (board) => common.offered(board) && typesOf(board, "landmark").length > 0,
  click: placing("landmark", (editor, at) => ({ type: chosenType(editor, "landmark"), at })),
};

/** @type {Tool} */
export const objective = {
  ...common,
  key: "o",
  icon: "M6 21V4h13l-3 4 3 4H6",
  click: placing("objective", (_, at) => ({ at, points: 1 })),
};

/** @type {Tool} */
export const label = {
  ...common,
  key: "t",
  icon: "text",
  click: placing("label", ({ board }, _, point) => ({ text: words.kinds.label, at: board.grid.position(point) })),
};
