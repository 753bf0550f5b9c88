// The imposed pages of a component or a kit, as they will print.
import { latestAnswer } from "./api.js";
import { labelled } from "./controls.js";
import { html } from "./dom.js";
import { Picture, resize } from "./picture.js";
import { words } from "./words.js";

/** @import {Api} from "./api.js" */
/** @import {View} from "./types.js" */

/** @param {Api} api @param {string} name @returns {View} */
export function pagesView(api, name) {
  /** @type {{element: HTMLElement, picture: Picture}[]} */
  const pages = [];
  const askCount = latestAnswer(api, "pages");
  const grid = html("div", { class: "pages", tabindex: 0, role: "group", "aria-label": words.pageCount });
  const note = html("p", { class: "empty" }, words.drawing);
  const tally = html("output");
  const size = html("input", { type: "range", min: 160, max: 1100, step: 20, value: 440, input: scale });

  function scale() {
    grid.style.setProperty("--tile", `${size.value}px`);
  }

  /** @param {number} page */
  function makePage(page) {
    const picture = new Picture(api, "page");
    picture.show(words.page(page + 1), { name, page });
    return { picture, element: html("figure", {}, picture.element, html("figcaption", {}, words.page(page + 1))) };
  }

  scale();
  const toolbar = html("div", { class: "toolbar" }, tally, labelled(words.size, size));
  return {
    element: html("div", { class: "view" }, toolbar, html("div", { class: "scroller" }, grid, note)),
    async update() {
      const count = await askCount({ name });
      if (count !== undefined) {
        resize(pages, count ?? pages.length, grid, makePage);
        tally.textContent = `${words.pageCount}: ${pages.length}`;
        note.textContent = words.noPages;
        note.hidden = pages.length > 0;
      }
    },
  };
}
