// Which part of something measured in millimetres is in view, and how large.
import { signal } from "@preact/signals";
import { pixelsPerMm } from "./calibration.jsx";

/** @import {Pair} from "../core/types.js" */

const buttonRoom = 40; // pixels at the bottom; views.css lifts the content by half of it

export class Camera {
  /** Pixels to a millimetre. */
  scale = signal(1);
  /** The point in the middle of the window. */
  centre = signal(/** @type {Pair} */ ([0, 0]));
  /** It follows the size of the window and of the content, until the user pans or zooms. */
  fitted = true;
  /** @type {Pair} */
  size = [1, 1];
  margin = 24;
  /** @type {HTMLElement | null} */
  surface = null;

  /** @param {MouseEvent} event @returns {Pair} */
  pointAt({ clientX, clientY }) {
    const { left = 0, top = 0 } = this.surface?.firstElementChild?.getBoundingClientRect() ?? {};
    return [(clientX - left) / this.scale.value, (clientY - top) / this.scale.value];
  }

  /** Pans to a point if it is out of sight. @param {Pair} point */
  reveal(point) {
    const { clientWidth = 0, clientHeight = 0 } = this.surface ?? {};
    const reach = [clientWidth, clientHeight].map((side) => side / 2 / this.scale.value);
    if (point.some((length, axis) => Math.abs(length - this.centre.value[axis]) > reach[axis])) {
      this.#look(point);
    }
  }

  fit() {
    const [width, height] = this.size;
    const { clientWidth = 0, clientHeight = 0 } = this.surface ?? {};
    this.fitted = true;
    if (clientWidth > 0) {
      const room = [(clientWidth - 2 * this.margin) / width, (clientHeight - buttonRoom - 2 * this.margin) / height];
      this.scale.value = Math.max(0.05, Math.min(...room, 8 * pixelsPerMm()));
      this.centre.value = [width / 2, height / 2];
    }
  }

  /** @param {number} across @param {number} down In pixels. */
  pan(across, down) {
    const [x, y] = this.centre.value;
    this.#look([x + across / this.scale.value, y + down / this.scale.value]);
  }

  /** @param {number} scale @param {Pair} about The point that stays where it is. */
  zoom(scale, [x, y] = this.centre.value) {
    const before = this.scale.value;
    this.scale.value = Math.max(0.2, Math.min(scale, 100));
    const ratio = before / this.scale.value;
    this.#look([x + (this.centre.value[0] - x) * ratio, y + (this.centre.value[1] - y) * ratio]);
  }

  /** @param {Pair} centre */
  #look([x, y]) {
    this.fitted = false;
    this.centre.value = [Math.max(0, Math.min(x, this.size[0])), Math.max(0, Math.min(y, this.size[1]))];
  }
}
