// A board with pan and zoom, and the tool of the present tab.
import { latestAnswer } from "./api.js";
import { arrows } from "./controls.js";
import { fill, html, svg } from "./dom.js";
import { Grid } from "./grid.js";
import { paintTool } from "./paint.js";
import { Picture } from "./picture.js";
import { tableTool } from "./table.js";
import { copy } from "./toast.js";
import { Viewport } from "./viewport.js";
import { words } from "./words.js";

/** @import {Api} from "./api.js" */
/** @import {Cell, State, View} from "./types.js" */

/** Enough pixels for the zoom, in steps, so that not every turn of the wheel redraws. @param {number} wanted */
function pixelsFor(wanted) {
  return [800, 1200, 1600, 2400, 3600].find((pixels) => pixels >= wanted) ?? 5000;
}

/** @param {Api} api @param {string} name @returns {View} */
export function boardView(api, name) {
  /** @type {Grid | undefined} */
  let grid;
  /** @type {State} */
  let state;
  /** The size and origin of the picture on show, as JSON. Strokes and the set-up change its legend, and so these. */
  let measures = "{}";
  /** The id of the cell under the pointer, or where the arrow keys have led. */
  let cursor = "";
  let tab = "board";

  const viewport = new Viewport(words.tabs.board, 24);
  const picture = new Picture(api, "map");
  const askSheet = latestAnswer(api, "board");
  const paint = paintTool(api, name, viewport, draw);
  const table = tableTool(api, name, viewport);
  const marker = svg("g");
  const overlay = svg("svg", { class: "overlay", "aria-hidden": "true" }, paint.marks, marker);
  viewport.content.append(picture.element, overlay, table.counters);

  function draw() {
    if (grid) {
      const pixels = pixelsFor(Math.max(...grid.sheet.size) * viewport.scale * devicePixelRatio);
      const subject = { name, bare: tab === "table", repainted: tab === "paint" };
      picture.show(grid.board.title, subject, { query: { pixels }, body: paint.strokes() });
      point(grid.shown.get(cursor));
    }
  }

  /** Lays the grid, and all that stands on it, over the picture on show. */
  function layOut() {
    if (grid) {
      const { size } = Object.assign(grid.sheet, JSON.parse(measures));
      overlay.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
      viewport.resize(size);
      paint.update(grid);
      table.update(grid, state);
    }
  }

  /** @param {Cell} cell */
  function describe(cell) {
    const terrain = paint.terrainOf(cell);
    const areas = grid?.board.areas?.filter(({ cells }) => cells.includes(cell.id)).map((area) => area.name) ?? [];
    const ground = grid?.sheet.terrains.find(({ id }) => id === terrain)?.name || terrain;
    return [cell.id, ground, cell.label, ...areas].filter(Boolean).join(" · ");
  }

  /** @param {Cell} [cell] */
  function point(cell) {
    cursor = cell?.id ?? "";
    fill(marker, grid && cell ? [grid.outline(cell, "cursor")] : []);
    viewport.tell(cell ? describe(cell) : tab === "board" ? words.boardHint : "");
  }

  /** @param {KeyboardEvent} event */
  function key(event) {
    const arrow = arrows[event.key];
    const cell = grid?.shown.get(cursor);
    if (!grid || event.target !== viewport.surface || event.shiftKey || event.altKey) {
      return;
    }
    if (arrow) {
      const next = cell ? grid.step(cell, arrow) : grid.nearest(viewport.centre);
      point(next);
      viewport.reveal(next ? grid.centre(next) : viewport.centre);
    } else if (cell && (event.key === "Enter" || event.key === " ")) {
      if (tab === "paint") {
        paint.dab(cell);
      } else {
        copy(cell.id);
      }
    }
  }

  picture.arrived = (headers) => {
    const before = measures;
    measures = headers.get("X-Measures") ?? "{}";
    if (measures !== before) {
      layOut();
    }
  };
  viewport.zoomed = draw;
  viewport.grab = (event) => (tab === "paint" ? paint.grab(event) : tab === "table" ? table.grab(event) : undefined);
  viewport.clicked = (event) => {
    const cell = grid?.at(viewport.pointAt(event));
    return cell && copy(cell.id);
  };
  viewport.surface.addEventListener("pointermove", (event) => point(grid?.at(viewport.pointAt(event))));
  viewport.surface.addEventListener("keydown", key);

  const element = html("div", { class: "view split" }, viewport.element, paint.panel, table.panel);
  return {
    element,
    async update(board, latestState, latestTab) {
      tab = element.dataset.tab = latestTab;
      paint.panel.hidden = tab !== "paint";
      table.panel.hidden = table.counters.hidden = tab !== "table";
      const sheet = await askSheet({ name });
      if (sheet) {
        grid = new Grid(board, sheet);
        state = latestState;
        layOut();
      }
    },
  };
}
