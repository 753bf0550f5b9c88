// Counters on a board, to be moved about. No file is changed.
import { nameOf } from "./catalogue.js";
import { arrows, button, hint, section } from "./controls.js";
import { assign, html } from "./dom.js";
import { Picture, resize } from "./picture.js";
import { placeLines } from "./place-lines.js";
import { copy } from "./toast.js";
import { words } from "./words.js";

/** @import {Api} from "./api.js" */
/** @import {Grid} from "./grid.js" */
/** @import {Component, Pair, Place, State} from "./types.js" */
/** @import {Drag, Viewport} from "./viewport.js" */

const playingKinds = ["counters", "tokens", "standees", "tiles"];
const stackOffset = 1.2; // mm between the pieces of a stack

/** @param {Api} api @param {import("./dom.js").Attributes} attributes */
function pieceButton(api, attributes) {
  const picture = new Picture(api, "piece");
  return { picture, element: html("button", { type: "button", ...attributes }, picture.element) };
}

/** @param {Api} api @param {string} name @param {Viewport} viewport */
export function tableTool(api, name, viewport) {
  /** @type {Grid} */
  let grid;
  /** @type {Component[]} */
  let components = [];
  /** @type {Place[]} */
  let places = [];
  /** Until something is moved, the table follows the set-up in the file. */
  let moved = false;
  /** @type {ReturnType<pieceButton>[]} */
  const onBoard = [];
  /** @type {ReturnType<pieceButton>[]} */
  const inBox = [];

  const counters = html("div", { class: "counters" });
  const box = html("div", { class: "box" });
  const advice = hint("");
  const lines = html("textarea", { readonly: true, "aria-label": words.setUp });
  const reset = button(words.reset, () => {
    moved = false;
    arrange();
  });
  const copyLines = button(words.copyLines, () => copy(lines.value, words.setUp), { symbol: "copy", primary: true });
  const panel = html(
    "aside",
    { class: "panel" },
    section(words.box, box, advice),
    section(words.setUp, lines, hint(words.setUpHint)),
    html("div", { class: "actions" }, html("div", { class: "row" }, reset, copyLines)),
  );

  /** @param {Place} place */
  const componentOf = (place) => components.find((one) => one.name === place.component);

  /** Every kind of piece, with how many of it are not on the board. */
  function stock() {
    return components.flatMap(({ name: component, title, pieces = [] }) =>
      pieces.map((piece, row) => {
        const used = places.filter((place) => place.component === component && place.row === row).length;
        return { component, row, label: nameOf(piece, title), left: piece.count - used };
      }),
    );
  }

  /** @param {HTMLElement} element @param {Pair} point */
  function put(element, [x, y]) {
    element.style.left = `${(100 * x) / grid.sheet.size[0]}%`;
    element.style.top = `${(100 * y) / grid.sheet.size[1]}%`;
  }

  function showCounters() {
    resize(onBoard, places.length, counters, (n) => pieceButton(api, { keydown: (event) => key(n, event) }));
    places.forEach((place, n) => {
      const { element, picture } = onBoard[n];
      const { pieces = [], size_mm: [width, height] = [1, 1], title = "" } = componentOf(place) ?? {};
      const cell = grid.cells.get(place.cell);
      const [x, y] = cell ? grid.centre(cell) : [0, 0];
      const lift = stackOffset * places.slice(0, n).filter((below) => below.cell === place.cell).length;
      put(element, [x + lift, y - lift]);
      element.style.width = `${(100 * width) / grid.sheet.size[0]}%`;
      element.style.height = `${(100 * height) / grid.sheet.size[1]}%`;
      picture.show(`${nameOf(pieces[place.row], title)}, ${place.cell}`, { name: place.component, row: place.row });
    });
  }

  function showBox() {
    const kinds = stock();
    resize(inBox, kinds.length, box, (n) => pieceButton(api, { click: () => take(n) }));
    kinds.forEach(({ component, row, label, left }, n) => {
      assign(inBox[n].element, { title: label, "data-left": left, disabled: left <= 0 });
      inBox[n].picture.show(label, { name: component, row });
    });
    advice.textContent = kinds.length ? words.tableHint : words.emptyBox;
  }

  function arrange() {
    places = (moved ? places : structuredClone(grid.sheet.places)).filter(
      (place) => grid.cells.has(place.cell) && componentOf(place)?.pieces?.[place.row],
    );
    showCounters();
    showBox();
    lines.value = placeLines(name, places, components);
    reset.disabled = !moved;
    copyLines.disabled = places.length === 0;
  }

  /** @param {number} n @param {string} cell Blank puts the piece back in the box. */
  function move(n, cell) {
    moved ||= places[n].cell !== cell;
    places[n].cell = cell;
    arrange();
  }

  /** Puts a piece from the box in the middle of the window. @param {number} kind */
  function take(kind) {
    const { component, row } = stock()[kind];
    const n = places.push({ component, row, cell: "" }) - 1;
    move(n, grid.nearest(viewport.centre)?.id ?? "");
    onBoard[n]?.element.focus({ preventScroll: true });
  }

  /** @param {number} n @param {KeyboardEvent} event */
  function key(n, event) {
    const arrow = arrows[event.key];
    const cell = grid.cells.get(places[n].cell);
    if (arrow && cell && !event.shiftKey) {
      const next = grid.step(cell, arrow);
      move(n, next.id);
      viewport.reveal(grid.centre(next));
    } else if (event.key === "Delete" || event.key === "Backspace") {
      move(n, "");
      viewport.surface.focus();
    }
  }

  return {
    panel,
    counters,

    /** @param {PointerEvent} start @returns {Drag | undefined} */
    grab(start) {
      const n = onBoard.findIndex(({ element }) => start.composedPath().includes(element));
      if (n < 0) {
        return undefined;
      }
      const { element } = onBoard[n];
      let cell = places[n].cell;
      element.classList.add("held");
      return {
        move(event) {
          put(element, viewport.pointAt(event));
          cell = grid.at(viewport.pointAt(event))?.id ?? "";
        },
        end() {
          element.classList.remove("held");
          if (places[n]) {
            move(n, cell);
          }
        },
      };
    },

    /** @param {Grid} latest @param {State} state */
    update(latest, state) {
      grid = latest;
      const placed = grid.sheet.places.map((place) => place.component);
      components =
        state.game?.components.filter((one) => playingKinds.includes(one.kind) || placed.includes(one.name)) ?? [];
      arrange();
    },
  };
}
