// Every piece of a component, with search and a filter.
import { namesOf } from "./catalogue.js";
import { arrows, isPressed, labelled, toggle } from "./controls.js";
import { assign, html, offer } from "./dom.js";
import { Picture, resize } from "./picture.js";
import { link, routed } from "./route.js";
import { language, words } from "./words.js";

/** @import {Api} from "./api.js" */
/** @import {Row, View} from "./types.js" */

/** Without case or accents, so that "zolnierz" finds "Żołnierz". @param {string} text */
function plain(text) {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ł", "l");
}

/** Spares a large deck from being laid out again for nothing. @param {Node} node @param {string} text */
function write(node, text) {
  if (node.textContent !== text) {
    node.textContent = text;
  }
}

/** @param {Api} api */
function makeTile(api) {
  const picture = new Picture(api, "piece");
  const [name, count] = [html("span"), html("small")];
  const caption = html("div", { "aria-hidden": "true" }, name, count);
  return { picture, name, count, element: html("a", { class: "tile" }, picture.element, caption) };
}

/** The gallery is one stop for Tab, and arrows move within it. @param {HTMLElement} grid @param {KeyboardEvent} event */
function moveFocus(grid, event) {
  const arrow = arrows[event.key];
  if (!arrow || event.altKey) {
    return;
  }
  const tiles = /** @type {HTMLElement[]} */ ([...grid.querySelectorAll(".tile:not([hidden])")]);
  const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
  tiles[tiles.findIndex((tile) => tile === event.target) + arrow[0] + arrow[1] * columns]?.focus();
  event.preventDefault();
}

/** @param {Api} api @param {string} name @returns {View} */
export function galleryView(api, name) {
  /** @type {Row[]} */
  let rows = [];
  /** @type {string[]} */
  let labels = [];
  /** @type {ReturnType<makeTile>[]} */
  const tiles = [];
  const search = html("input", { type: "search", placeholder: words.search, "aria-label": words.search, input: show });
  const field = html("select", { "aria-label": words.field, change: show });
  const value = html("select", { "aria-label": words.value, change: show });
  const flip = toggle(words.flip, show, "flip");
  const size = html("input", { type: "range", min: 70, max: 640, step: 10, input: scale });
  const tally = html("output");
  const grid = html("div", { class: "gallery" });
  grid.addEventListener("keydown", (event) => moveFocus(grid, event));
  const none = html("p", { class: "empty" }, words.noMatch);

  function scale() {
    grid.style.setProperty("--tile", `${size.value}px`);
  }

  function offerFilters() {
    const fields = new Set(rows.flatMap((row) => Object.keys(row.fields)));
    offer(field, [["", words.noFilter], ...[...fields].map((key) => [key, key])]);
    const values = field.value ? [...new Set(rows.map((row) => row.fields[field.value] ?? ""))] : [];
    values.sort(new Intl.Collator(language, { numeric: true }).compare);
    // The "=" tells a blank value from no choice.
    offer(value, [["", words.anyValue], ...values.map((text) => [`=${text}`, text.slice(0, 60) || words.blank])]);
    value.hidden = !field.value;
  }

  /** @param {Row} row @param {string[]} terms */
  function matches({ fields }, terms) {
    const text = terms.length ? plain(Object.values(fields).join("\n")) : "";
    return (
      terms.every((term) => text.includes(term)) && (!value.value || value.value === `=${fields[field.value] ?? ""}`)
    );
  }

  function show() {
    offerFilters();
    resize(tiles, rows.length, grid, () => makeTile(api));
    const terms = plain(search.value).split(" ").filter(Boolean);
    const selected = routed("row");
    const address = link({ tab: "piece", row: "" });
    tiles.forEach((tile, row) => {
      const label = labels[row];
      write(tile.name, label);
      write(tile.count, rows[row].count === 1 ? "" : `×${rows[row].count}`);
      tile.picture.show(label, { name, row, back: isPressed(flip) });
      assign(tile.element, {
        href: `${address}&row=${row}`,
        hidden: !matches(rows[row], terms),
        tabindex: -1,
        "aria-current": String(row) === selected && "true",
      });
    });
    const shown = tiles.map((tile) => tile.element).filter((element) => !element.hidden);
    (shown.find((element) => element.hasAttribute("aria-current")) ?? shown[0])?.setAttribute("tabindex", "0");
    tally.textContent = words.outOf(shown.length, rows.length);
    none.hidden = shown.length > 0;
  }

  const toolbar = html("div", { class: "toolbar" }, search, field, value, flip, tally, labelled(words.size, size));
  return {
    element: html("div", { class: "view" }, toolbar, html("div", { class: "scroller" }, grid, none)),
    update({ pieces = [], size_mm: [width, height] = [1, 1] }, state) {
      if (tiles.length === 0) {
        size.value = String(Math.max(130, width * 2.7));
        scale();
      }
      rows = pieces;
      labels = namesOf(rows, (row) => `${name} ${row + 1}`);
      flip.disabled = !state.shapes[name]?.backed;
      grid.style.setProperty("--shape", `${width} / ${height}`);
      show();
    },
  };
}
