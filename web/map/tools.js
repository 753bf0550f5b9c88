// The map's tools, and how the pointer and the keys work them.
import { copy } from "../core/toast.js";
import { arrows } from "../kit/controls.jsx";
import { clickSlack } from "../kit/viewport.jsx";
import { area, arrow, label, landmark, line, objective, select } from "./feature-tools.js";
import { brush, fill } from "./paint-tools.jsx";
import { scan } from "./scan-tool.jsx";
import { setUp } from "./set-up-tool.jsx";
import { size } from "./size-tool.jsx";

/** @import {Pair} from "../core/types.js" */
/** @import {Drag} from "../kit/viewport.jsx" */
/** @import {Editor} from "./editor.js" */
/** @import {Tool} from "./types.js" */

export const tools = { select, brush, fill, line, area, landmark, objective, label, arrow, setUp, size, scan };

/** @param {Editor} editor */
function putDown(editor) {
  editor.carried.value?.end();
  editor.carried.value = undefined;
}

/** @param {Editor} editor @param {Tool} tool @param {PointerEvent} start @returns {Drag | undefined} */
export function grab(editor, tool, start) {
  const from = editor.pointAt(start);
  editor.pointTo(from);
  if (editor.carried.value) {
    return { move() {}, end: () => putDown(editor) };
  }
  const gesture = tool.grab?.(editor, from);
  if (!gesture) {
    return undefined;
  }
  let moved = tool.paints;
  editor.dragging.value = true;
  if (moved) {
    gesture.move(from);
  }
  return {
    move(event) {
      moved ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > clickSlack;
      if (moved) {
        gesture.move(editor.pointAt(event));
      }
    },
    end() {
      gesture.end();
      editor.dragging.value = false;
      if (!moved) {
        tool.click?.(editor, from);
      }
    },
  };
}

/** Enter does what a click would, or picks up what a drag would move. @param {Editor} editor @param {Tool} tool @param {Pair} point */
function enter(editor, tool, point) {
  if (editor.carried.value) {
    putDown(editor);
    return;
  }
  const gesture = tool.carries || tool.paints ? tool.grab?.(editor, point) : undefined;
  editor.carried.value = gesture;
  gesture?.move(point);
  if (!gesture) {
    tool.click?.(editor, point);
  } else if (tool.paints) {
    putDown(editor);
  }
}

/** @param {Editor} editor @param {Tool} tool @param {KeyboardEvent} event @returns {boolean} Whether the key was taken. */
export function pressKey(editor, tool, event) {
  const { cell } = editor;
  const [direction, cursor] = [arrows[event.key], editor.cursor.value];
  if (tool.onKey?.(editor, event)) {
    return true;
  }
  if (event.key === "c" && (event.ctrlKey || event.metaKey) && cell) {
    copy(cell.id);
  } else if (direction && !event.shiftKey && !event.altKey) {
    editor.goTo(cell ? editor.board.grid.step(cell, direction) : editor.middleCell);
  } else if (cursor && ["Enter", " "].includes(event.key)) {
    enter(editor, tool, cursor.point);
  } else if (event.key === "Escape") {
    editor.choice.value = undefined;
    editor.cancel();
  } else {
    return false;
  }
  return true;
}
