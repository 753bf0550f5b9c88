// The boxes of a piece's layers, each with the line that made it.
import { hint } from "./controls.js";
import { html, svg } from "./dom.js";
import { copy } from "./toast.js";
import { millimetres, words } from "./words.js";

/** @import {Layer} from "./types.js" */

/** @param {Layer} layer */
const sourceOf = ({ file, line, stock }) => (stock ? words.stock(`${file}:${line}`) : `${file}:${line}`);

/** @param {(text: string) => void} tell Names the layer under the pointer. */
export function layerBoxes(tell) {
  const boxes = svg("g", { class: "layers" });
  const list = html("div", { class: "layer-list" });
  let shown = "";

  /** @param {Layer} layer @param {Layer[]} all */
  function make(layer, all) {
    const [x, y, width, height] = layer.box;
    const alike = all.filter((other) => String(other.box) === String(layer.box));
    const light = (/** @type {boolean} */ lit) => () => {
      box.classList.toggle("lit", lit);
      entry.classList.toggle("lit", lit);
      tell(lit ? alike.map(sourceOf).join(" · ") : "");
    };
    const hover = { pointerenter: light(true), pointerleave: light(false) };
    const box = svg("rect", { x, y, width, height, ...hover });
    const entry = html(
      "button",
      { type: "button", ...hover, focus: light(true), blur: light(false), click: () => copy(sourceOf(layer)) },
      html("code", {}, sourceOf(layer)),
      html("small", {}, millimetres(width, height)),
    );
    return { box, entry, area: width * height };
  }

  return {
    boxes,
    list,
    /** @param {Layer[]} layers */
    show(layers) {
      if (shown === JSON.stringify(layers)) {
        return;
      }
      shown = JSON.stringify(layers);
      const made = layers.map((layer) => make(layer, layers));
      list.replaceChildren(...(made.length ? made.map(({ entry }) => entry) : [hint(words.noLayers)]));
      // Small boxes lie on top, so that each can be pointed at.
      boxes.replaceChildren(...made.sort((a, b) => b.area - a.area).map(({ box }) => box));
      tell("");
    },
  };
}
