// One piece, large, beside its row of data.
import { latestAnswer } from "./api.js";
import { nameOf } from "./catalogue.js";
import { arrows, facts, iconButton, isPressed, section, toggle } from "./controls.js";
import { fill, html, svg } from "./dom.js";
import { bleedFor, guideLines } from "./guides.js";
import { layerBoxes } from "./layers.js";
import { Picture } from "./picture.js";
import { go, routed } from "./route.js";
import { Viewport } from "./viewport.js";
import { millimetres, words } from "./words.js";

/** @import {Api} from "./api.js" */
/** @import {Component, Shape, View} from "./types.js" */

/** @param {Api} api @param {string} name @returns {View} */
export function pieceView(api, name) {
  /** @type {Component} */
  let component;
  /** @type {Shape} */
  let shape;
  let row = 0;

  const viewport = new Viewport(words.tabs.piece, 32);
  const picture = new Picture(api, "piece");
  const layers = layerBoxes((text) => viewport.tell(text));
  const askLayers = latestAnswer(api, "layers");
  const lines = svg("g");
  const overlay = svg("svg", { class: "overlay", "aria-hidden": "true" }, layers.boxes, lines);
  viewport.content.append(picture.element, overlay);

  const previous = iconButton("previous", words.previous, () => step(-1));
  const next = iconButton("next", words.next, () => step(1));
  const position = html("span", { class: "position" });
  const flip = toggle(words.flip, show, "flip");
  const guides = toggle(words.guides, show);
  const boxes = toggle(words.layers, show);
  const key = html("div", { class: "key" });
  const data = html("tbody");

  /** @param {number} by */
  function step(by) {
    if (component.pieces?.[row + by]) {
      go({ row: row + by });
    }
  }

  viewport.element.addEventListener("keydown", (event) => {
    if (!event.shiftKey && !event.altKey) {
      step(arrows[event.key]?.[0] ?? 0);
    }
  });

  async function show() {
    const { pieces = [], size_mm: size = [1, 1] } = component;
    const bleed = isPressed(guides) ? bleedFor(shape, size) : 0;
    const [width, height] = size.map((length) => length + 2 * bleed);
    const face = { name, row, back: isPressed(flip) };
    viewport.resize([width, height]);
    overlay.setAttribute("viewBox", `${-bleed} ${-bleed} ${width} ${height}`);
    overlay.classList.toggle("boxed", isPressed(boxes));
    picture.show(pieces[row] ? nameOf(pieces[row], component.title) : "", { ...face, bleed });

    fill(lines, isPressed(guides) ? guideLines(shape, size) : []);
    key.hidden = !isPressed(guides);
    fill(key, [
      html("span", { class: "bleed" }, `${words.bleed} ${millimetres(bleed)}`),
      html("span", { class: "cut" }, words.cut),
      html("span", { class: "safe" }, `${words.safe} ${millimetres(shape.safe)}`),
    ]);
    position.textContent = words.outOf(Math.min(row + 1, pieces.length), pieces.length);
    previous.disabled = row === 0;
    next.disabled = row >= pieces.length - 1;
    fill(data, facts(Object.entries(pieces[row]?.fields ?? {})));

    const found = await askLayers(face);
    if (found) {
      layers.show(found);
    }
  }

  const toolbar = html("div", { class: "toolbar" }, previous, position, next, flip, guides, boxes, key);
  const panel = html(
    "aside",
    { class: "panel" },
    section(words.data, html("table", {}, data)),
    section(words.layers, layers.list),
  );
  return {
    element: html("div", { class: "view split" }, html("div", { class: "view" }, toolbar, viewport.element), panel),
    update(latest, state) {
      component = latest;
      shape = state.shapes[name];
      row = Math.max(0, Math.min(parseInt(routed("row")) || 0, (component.pieces?.length ?? 0) - 1));
      flip.disabled = !shape.backed;
      return show();
    },
  };
}
