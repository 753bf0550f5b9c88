// A window on something measured in millimetres, with pan and zoom.
import { calibrate, pixelsPerMm } from "./calibration.js";
import { arrows, button, iconButton } from "./controls.js";
import { html } from "./dom.js";
import { words } from "./words.js";

/** @import {Pair} from "./types.js" */

/**
 * @typedef {object} Drag
 * @property {(event: PointerEvent) => void} move
 * @property {() => void} end
 */

const zoomStep = 1.25;
const buttonRoom = 40; // pixels at the bottom; views.css lifts the content by half of it
const clickSlack = 4; // pixels that a pointer may wander in a click

export class Viewport {
  /** Children fill it, or are placed on it in percentages. */
  content = html("div", { class: "content" });
  /** Pixels to a millimetre. */
  scale = 1;
  /** Lets a tool take a drag that would otherwise pan. @type {(event: PointerEvent) => Drag | undefined} */
  grab = () => undefined;
  /** @type {(event: PointerEvent) => void} */
  clicked = () => {};
  zoomed = () => {};

  /** @type {Pair} */
  #size = [1, 1];
  /** The point in the middle of the window. @type {Pair} */
  #centre = [0, 0];
  #fitted = true;
  #margin;
  #percent = html("output");
  #readout = html("output", { class: "readout" });
  /** @type {Drag | undefined} */
  #drag;

  /** @param {string} label @param {number} margin Pixels left round the content when it is fitted. */
  constructor(label, margin) {
    this.#margin = margin;
    this.surface = html(
      "div",
      {
        class: "surface",
        tabindex: 0,
        role: "application",
        "aria-label": label,
        wheel: (event) => this.#wheel(event),
        keydown: (event) => this.#key(event),
        pointerdown: (event) => this.#press(event),
        pointermove: (event) => this.#drag?.move(event),
        lostpointercapture: () => this.#release(),
        contextmenu: (event) => event.preventDefault(),
      },
      this.content,
    );
    const controls = html(
      "div",
      { class: "zoom" },
      iconButton("minus", words.zoomOut, () => this.#zoom(this.scale / zoomStep)),
      this.#percent,
      iconButton("plus", words.zoomIn, () => this.#zoom(this.scale * zoomStep)),
      button(words.fit, () => this.#fit()),
      button(words.trueSize, () => this.#zoom(pixelsPerMm())),
      iconButton("ruler", words.calibrate, () => calibrate(() => this.#zoom(pixelsPerMm()))),
    );
    this.element = html("div", { class: "viewport" }, this.surface, this.#readout, controls);
    new ResizeObserver(() => this.resize(this.#size)).observe(this.surface);
  }

  /** Fitting waits for the end of a drag, or the content would slide under the pointer. @param {Pair} size */
  resize(size) {
    this.#size = size;
    if (this.#fitted && !this.#drag) {
      this.#fit();
    } else {
      this.#place();
    }
  }

  /** Shows a few words in the corner. @param {string} text */
  tell(text) {
    this.#readout.textContent = text;
  }

  /** @param {MouseEvent} event @returns {Pair} */
  pointAt({ clientX, clientY }) {
    const { left, top } = this.content.getBoundingClientRect();
    return [(clientX - left) / this.scale, (clientY - top) / this.scale];
  }

  get centre() {
    return this.#centre;
  }

  /** Pans to a point if it is out of sight. @param {Pair} point */
  reveal([x, y]) {
    const [across, down] = [this.surface.clientWidth, this.surface.clientHeight].map((side) => side / 2 / this.scale);
    if (Math.abs(x - this.#centre[0]) > across || Math.abs(y - this.#centre[1]) > down) {
      this.#look([x, y]);
    }
  }

  #fit() {
    const [width, height] = this.#size;
    const { clientWidth, clientHeight } = this.surface;
    this.#fitted = true;
    if (clientWidth > 0) {
      const room = [(clientWidth - 2 * this.#margin) / width, (clientHeight - buttonRoom - 2 * this.#margin) / height];
      this.scale = Math.max(0.05, Math.min(...room, 8 * pixelsPerMm()));
      this.#centre = [width / 2, height / 2];
      this.#place();
    }
  }

  /** @param {Pair} centre */
  #look([x, y]) {
    this.#fitted = false;
    this.#centre = [Math.max(0, Math.min(x, this.#size[0])), Math.max(0, Math.min(y, this.#size[1]))];
    this.#place();
  }

  /** @param {number} across @param {number} down In pixels. */
  #pan(across, down) {
    this.#look([this.#centre[0] + across / this.scale, this.#centre[1] + down / this.scale]);
  }

  /** @param {number} scale @param {Pair} about The point that stays where it is. */
  #zoom(scale, [x, y] = this.#centre) {
    const before = this.scale;
    this.scale = Math.max(0.2, Math.min(scale, 100));
    const ratio = before / this.scale;
    this.#look([x + (this.#centre[0] - x) * ratio, y + (this.#centre[1] - y) * ratio]);
  }

  #place() {
    const { style } = this.content;
    style.width = `${this.#size[0] * this.scale}px`;
    style.height = `${this.#size[1] * this.scale}px`;
    style.translate = this.#centre.map((length) => `${Math.round(-length * this.scale)}px`).join(" ");
    this.#percent.textContent = `${Math.round((100 * this.scale) / pixelsPerMm())}%`;
    this.zoomed();
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    this.#zoom(this.scale * Math.exp(-pixels / 500), this.pointAt(event));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const arrow = arrows[event.key];
    const closer = this.scale * zoomStep;
    const scale = { "+": closer, "=": closer, "-": this.scale / zoomStep, 1: pixelsPerMm() }[event.key];
    if (event.ctrlKey || event.metaKey) {
      return;
    }
    if (arrow && event.shiftKey) {
      this.#pan(60 * arrow[0], 60 * arrow[1]);
    } else if (scale) {
      this.#zoom(scale);
    } else if (event.key === "0") {
      this.#fit();
    }
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (!this.#drag) {
      this.#drag = (event.button === 0 && this.grab(event)) || this.#panFrom(event);
      this.surface.setPointerCapture(event.pointerId);
    }
  }

  #release() {
    this.#drag?.end();
    this.#drag = undefined;
    this.resize(this.#size);
  }

  /** @param {PointerEvent} start @returns {Drag} */
  #panFrom(start) {
    let last = start;
    return {
      move: (event) => {
        const [across, down] = [last.clientX - event.clientX, last.clientY - event.clientY];
        if (last !== start || Math.hypot(across, down) > clickSlack) {
          this.#pan(across, down);
          last = event;
        }
      },
      end: () => last === start && start.button === 0 && this.clicked(start),
    };
  }
}
