// The piece, with handles on the chosen layer.
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { nameOf } from "../core/catalogue.js";
import { millimetres } from "../core/language.js";
import { sharpAt } from "../core/pictures.js";
import { arrows, useDrop } from "../kit/controls.jsx";
import { Picture } from "../kit/picture.jsx";
import { useCamera, Viewport } from "../kit/viewport.jsx";
import { addDropped } from "./dropping.js";
import { bleedFor, GuideKey, Guides } from "./guides.jsx";
import { Frame, Handles, SnapLines } from "./handles.jsx";
import { actOnKey } from "./keys.js";
import { titleOf } from "./looks.js";
import { poseOfMark } from "./nodes.js";
import { scaleOf } from "./poses.js";
import { nodeToDrag, useTools } from "./tools.js";
import { words } from "./words.js";

/** @import {Shape} from "../core/types.js" */
/** @import {Bench} from "./actions.js" */
/** @import {Pose} from "./types.js" */

const roomForHandles = 36; // pixels

/** @param {Pose} pose */
function measuresOf(pose) {
  const size = millimetres(...pose.box.slice(2).map((length) => length * scaleOf(pose)));
  return pose.turn ? `${size} · ${pose.turn}°` : size;
}

/** Goes to what a double click most likely means to change. */
function focusFirstOption() {
  const field = document.querySelector(".design-form :is(textarea, input:not([type=color]))");
  return field instanceof HTMLElement && field.focus();
}

/** @param {{bench: Bench, shape: Shape, row: number, back: boolean, guides: boolean, onStep: (by: number) => void}} props */
export function Stage({ bench, shape, row, back, guides, onStep }) {
  const { component, size, nodes, chosen } = bench;
  const camera = useCamera();
  camera.margin = roomForHandles;
  const bleed = guides ? bleedFor(shape, size) : 0;
  const [width, height] = size.map((length) => length + 2 * bleed);
  const tools = useTools(bench, camera, { bleed, safe: shape.safe });
  const drop = useDrop((files, event) => addDropped(bench, files, tools.pointAt(event)));
  const pointedId = useSignal("");
  const movable = useSignal(false);

  /** @param {PointerEvent} event */
  function point(event) {
    const hit = tools.hitAt(event);
    pointedId.value = hit?.id ?? "";
    movable.value = !!nodeToDrag(bench, hit, tools.pointAt(event));
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const sideways = chosen || event.shiftKey || event.altKey ? undefined : arrows[event.key]?.[0];
    const step = { PageUp: -1, PageDown: 1 }[event.key] ?? sideways;
    tools.press(event);
    if (step) {
      onStep(step);
    } else if (!event.defaultPrevented) {
      actOnKey(bench, event);
    }
  }

  const held = tools.held.value;
  const pose = held?.pose ?? chosen?.pose;
  const pointed = held ? undefined : nodes.find(({ id }) => id === pointedId.value);
  const told = pointed ?? chosen;
  const toldPose = held?.pose ?? told?.pose;
  const pixel = 1 / camera.scale.value;
  const largestShown = useRef(0); // a piece that shrinks is sharp enough as it is
  largestShown.current = Math.max(largestShown.current, Math.max(width, height) * camera.scale.value);
  const piece = component.pieces?.[row];
  return (
    <div
      class={`design-stage ${drop.over ? "dropping" : ""}`}
      {...drop.handlers}
      onKeyUp={tools.release}
      onFocusOut={tools.release}
      onPointerLeave={() => (pointedId.value = "")}
    >
      <Viewport
        camera={camera}
        label={words.stage}
        size={[width, height]}
        cursor={movable.value ? "move" : "default"}
        readout={told && toldPose && `${titleOf(told.layer)} · ${measuresOf(toldPose)}`}
        grab={tools.grab}
        onClick={tools.choose}
        onDblClick={focusFirstOption}
        onPoint={point}
        onKey={press}
      >
        <Picture
          route="piece"
          label={piece ? nameOf(piece, component.title) : component.title}
          subject={{ name: component.name, row, back, bleed }}
          query={sharpAt(largestShown.current)}
        />
        <svg class="overlay design-overlay" viewBox={`${-bleed} ${-bleed} ${width} ${height}`} aria-hidden="true">
          {guides && <Guides shape={shape} size={size} />}
          {pointed?.pose && <Frame pose={pointed.pose} kind="pointed" />}
          {chosen?.placedBy === "stack" && chosen.parent?.pose && <Frame pose={chosen.parent.pose} kind="related" />}
          {chosen?.marks.slice(1).map((mark, n) => (
            <Frame key={n} pose={poseOfMark(mark)} kind="related" />
          ))}
          {pose && <Frame pose={pose} kind="halo" />}
          {pose && <Frame pose={pose} kind={held ? "held" : "chosen"} />}
          {held?.lines && <SnapLines lines={held.lines} size={size} pixel={pixel} />}
          {pose && chosen?.room && <Handles pose={pose} pixel={pixel} />}
        </svg>
      </Viewport>
      {guides && <GuideKey shape={shape} size={size} />}
    </div>
  );
}
