// Paints terrain on a board, and saves it to the game's file.
import { reasonOf, Refusal } from "./api.js";
import { button, hint, iconButton, section } from "./controls.js";
import { fill, html, svg } from "./dom.js";
import { Strokes } from "./strokes.js";
import { toast } from "./toast.js";
import { words } from "./words.js";

/** @import {Api} from "./api.js" */
/** @import {Grid} from "./grid.js" */
/** @import {Cell, Terrain} from "./types.js" */
/** @import {Drag, Viewport} from "./viewport.js" */

/** @param {Api} api @param {string} name @param {Viewport} viewport @param {() => void} redraw */
export function paintTool(api, name, viewport, redraw) {
  /** @type {Grid | undefined} */
  let grid;
  let strokes = new Strokes();
  let brush = "";
  /** The file as it was when painting began. */
  let stamp = "";
  let saving = false;

  const marks = svg("g");
  const palette = html("div", { class: "palette" });
  const advice = hint("");
  const tally = html("output");
  const undo = iconButton("undo", words.undo, () => change(() => strokes.undo()));
  const redo = iconButton("redo", words.redo, () => change(() => strokes.redo()));
  const discard = button(words.discard, () => change(() => strokes.discard()));
  const save = button(words.save, write, { primary: true });
  const reason = html("p");
  const keep = button(words.keepStrokes, () => change(() => (stamp = grid?.sheet.stamp ?? "")));
  const refusal = html("div", { class: "refusal", role: "alert", hidden: true }, reason, keep);
  const actions = html(
    "div",
    { class: "actions" },
    refusal,
    tally,
    html("div", { class: "row" }, undo, redo, discard, save),
  );
  const panel = html("aside", { class: "panel" }, section(words.terrain, palette, advice), actions);

  /** @param {() => unknown} action */
  function change(action) {
    if (!saving) {
      stamp = strokes.cells.size === 0 ? (grid?.sheet.stamp ?? "") : stamp;
      refusal.hidden = true;
      action();
      show();
    }
  }

  function show() {
    const count = strokes.cells.size;
    const painted = [...strokes.cells.keys()].flatMap((id) => grid?.cells.get(id) ?? []);
    marks.replaceChildren(...painted.flatMap((cell) => grid?.outline(cell, "painted") ?? []));
    tally.textContent = count ? words.unsaved(count) : "";
    undo.disabled = strokes.past.length === 0;
    redo.disabled = strokes.future.length === 0;
    save.disabled = discard.disabled = count === 0 || saving;
    redraw();
  }

  /** @param {Cell} [cell] */
  function paint(cell) {
    if (cell && brush) {
      strokes.paint(cell.id, brush, cell.terrain);
    }
  }

  /** The next stroke may come before the news of our own save. */
  async function catchUp() {
    const sheet = await api.json("board", { name }).catch(() => null);
    if (grid && sheet) {
      grid.sheet.stamp = sheet.stamp;
      grid.cells.forEach((cell) => (cell.terrain = strokes.cells.get(cell.id) ?? cell.terrain));
    }
  }

  async function write() {
    saving = true;
    show();
    try {
      await api.fetch("save", { name, stamp }, { body: String(strokes) });
      await catchUp();
      strokes = new Strokes();
      toast(words.saved);
    } catch (fault) {
      const changed = fault instanceof Refusal && fault.stale;
      reason.textContent = changed ? words.changedMeanwhile : words.failed(reasonOf(fault));
      keep.hidden = !changed;
      refusal.hidden = false;
    }
    saving = false;
    show();
  }

  /** @param {Terrain} terrain */
  function swatch({ id, name: title, key }) {
    const choice = html("input", { type: "radio", name: `brush ${api.game} ${name}`, value: id });
    choice.checked = id === brush;
    choice.addEventListener("change", () => (brush = id));
    return html("label", {}, choice, html("kbd", { "aria-hidden": "true" }, key), title || id);
  }

  addEventListener("keydown", (event) => {
    const action = { z: event.shiftKey ? redo : undo, y: redo, s: save }[event.key.toLowerCase()];
    if (action && (event.ctrlKey || event.metaKey) && panel.offsetParent) {
      event.preventDefault();
      action.click();
    }
  });
  addEventListener("beforeunload", (event) => strokes.cells.size > 0 && event.preventDefault());

  return {
    panel,
    marks,
    strokes: () => String(strokes),
    /** @param {Cell} cell */
    terrainOf: (cell) => strokes.cells.get(cell.id) ?? cell.terrain,

    /** @param {Cell} cell */
    dab(cell) {
      strokes.begin();
      change(() => paint(cell));
    },

    /** @param {PointerEvent} start @returns {Drag | undefined} */
    grab(start) {
      let last = viewport.pointAt(start);
      const first = grid?.at(last);
      if (!first || !brush) {
        return undefined;
      }
      this.dab(first);
      /** A quick hand skips cells between two events, so the way between them is painted too. */
      const move = (/** @type {PointerEvent} */ event) => {
        const [[fromX, fromY], [x, y]] = [last, (last = viewport.pointAt(event))];
        const steps = Math.ceil((4 * Math.hypot(x - fromX, y - fromY)) / (grid?.board.cell_mm ?? 1));
        for (let n = 1; n <= steps; ++n) {
          paint(grid?.at([fromX + ((x - fromX) * n) / steps, fromY + ((y - fromY) * n) / steps]));
        }
      };
      return { move: (event) => change(() => move(event)), end: () => {} };
    },

    /** @param {Grid} latest */
    update(latest) {
      grid = latest;
      const terrains = grid.sheet.stamp ? grid.sheet.terrains.filter(({ key }) => key) : [];
      brush = (terrains.find(({ id }) => id === brush) ?? terrains[1] ?? terrains[0])?.id ?? "";
      fill(palette, terrains.map(swatch));
      advice.textContent = brush ? words.paintHint : words.unpaintable;
      actions.hidden = !brush;
      show();
    },
  };
}
