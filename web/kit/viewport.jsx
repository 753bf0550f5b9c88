// A window on something measured in millimetres, with pan and zoom.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Calibration, pixelsPerMm } from "./calibration.jsx";
import { Camera } from "./camera.js";
import { arrows, Button, IconButton, isTyping } from "./controls.jsx";
import { words } from "./words.js";

/** @import {ComponentChildren} from "preact" */
/** @import {Pair} from "../core/types.js" */
/** @typedef {{move: (event: PointerEvent) => void, end: (event: PointerEvent) => void}} Drag */

const zoomStep = 1.25;
const panStep = 60; // pixels
export const clickSlack = 4; // pixels that a pointer may wander in a click

export const useCamera = () => useMemo(() => new Camera(), []);

/** @param {Camera} camera @param {PointerEvent} start @param {(event: PointerEvent) => void} [clicked] @returns {Drag} */
function panning(camera, start, clicked) {
  let last = start;
  return {
    move(event) {
      const [across, down] = [last.clientX - event.clientX, last.clientY - event.clientY];
      if (last !== start || Math.hypot(across, down) > clickSlack) {
        camera.pan(across, down);
        last = event;
      }
    },
    end: () => last === start && start.button === 0 && clicked?.(start),
  };
}

/** @param {Camera} camera @param {KeyboardEvent} event */
function steer(camera, event) {
  const arrow = arrows[event.key];
  const closer = camera.scale.value * zoomStep;
  const scale = { "+": closer, "=": closer, "-": camera.scale.value / zoomStep, 1: pixelsPerMm() }[event.key];
  if (event.ctrlKey || event.metaKey || event.defaultPrevented || isTyping(event)) {
    return;
  }
  if (arrow && event.shiftKey) {
    camera.pan(panStep * arrow[0], panStep * arrow[1]);
  } else if (scale) {
    camera.zoom(scale);
  } else if (event.key === "0") {
    camera.fit();
  }
}

/** @param {{camera: Camera}} props */
function ZoomButtons({ camera }) {
  const [calibrating, setCalibrating] = useState(false);
  const scale = camera.scale.value;
  const trueSize = () => camera.zoom(pixelsPerMm());
  return (
    <div class="zoom">
      <IconButton icon="minus" label={words.zoomOut} onClick={() => camera.zoom(scale / zoomStep)} />
      <output>{Math.round((100 * scale) / pixelsPerMm())}%</output>
      <IconButton icon="plus" label={words.zoomIn} onClick={() => camera.zoom(scale * zoomStep)} />
      <Button onClick={() => camera.fit()}>{words.fit}</Button>
      <Button onClick={trueSize}>{words.trueSize}</Button>
      <IconButton icon="ruler" label={words.calibrate} onClick={() => setCalibrating(true)} />
      {calibrating && <Calibration onClose={() => setCalibrating(false)} onMeasured={trueSize} />}
    </div>
  );
}

/**
 * @param {object} props
 * @param {Camera} props.camera
 * @param {string} props.label
 * @param {Pair} props.size
 * @param {ComponentChildren} props.children Each fills that size.
 * @param {ComponentChildren} [props.readout] A few words for the corner.
 * @param {string} [props.cursor]
 * @param {(event: PointerEvent) => Drag | undefined} [props.grab] Lets a tool take a drag that would otherwise pan.
 * @param {(event: PointerEvent) => void} [props.onClick] Of a press that no tool took.
 * @param {(event: MouseEvent) => void} [props.onDblClick]
 * @param {(event: PointerEvent) => void} [props.onPoint]
 * @param {(event: KeyboardEvent) => void} [props.onKey] It comes first, and keeps a key by `preventDefault`.
 */
export function Viewport({
  camera,
  label,
  size,
  children,
  readout,
  cursor,
  grab,
  onClick,
  onDblClick,
  onPoint,
  onKey,
}) {
  const surface = useRef(/** @type {HTMLDivElement | null} */ (null));
  const drag = useRef(/** @type {Drag | undefined} */ (undefined));
  // Fitting waits for the end of a drag, or the content would slide under the pointer.
  const refit = () => camera.fitted && !drag.current && camera.fit();
  useLayoutEffect(() => {
    camera.surface = surface.current;
    const observer = new ResizeObserver(refit);
    observer.observe(/** @type {HTMLElement} */ (surface.current));
    return () => observer.disconnect();
  }, [camera]);
  useLayoutEffect(() => {
    camera.size = size;
    refit();
  }, [camera, ...size]);

  /** @param {PointerEvent} event */
  function press(event) {
    if (!drag.current) {
      drag.current = (event.button === 0 && grab?.(event)) || panning(camera, event, onClick);
      surface.current?.setPointerCapture(event.pointerId);
    }
  }

  /** @param {PointerEvent} event */
  function release(event) {
    const ended = drag.current;
    drag.current = undefined;
    ended?.end(event);
    refit();
  }

  /** @param {WheelEvent} event */
  function wheel(event) {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    camera.zoom(camera.scale.value * Math.exp(-pixels / 500), camera.pointAt(event));
  }

  const scale = camera.scale.value;
  const translate = camera.centre.value.map((length) => `${Math.round(-length * scale)}px`).join(" ");
  return (
    <div class="viewport">
      <div
        ref={surface}
        class="surface"
        tabIndex={0}
        role="application"
        aria-label={label}
        style={{ cursor }}
        onWheel={wheel}
        onKeyDown={(event) => (onKey?.(event), steer(camera, event))}
        onPointerDown={press}
        onPointerMove={(event) => (drag.current?.move(event), onPoint?.(event))}
        onLostPointerCapture={release}
        onDblClick={onDblClick}
        onContextMenu={(event) => event.preventDefault()}
      >
        <div class="content" style={{ width: size[0] * scale, height: size[1] * scale, translate }}>
          {children}
        </div>
      </div>
      <output class="readout">{readout}</output>
      <ZoomButtons camera={camera} />
    </div>
  );
}
