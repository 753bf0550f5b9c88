// Shows a sheet in Tabulator, which keeps only the rows in sight on the page.
import { FormatModule, FrozenColumnsModule, ResizeColumnsModule, ResizeTableModule, Tabulator } from "tabulator-tables";
import "tabulator-tables/dist/css/tabulator_simple.css";
import { isPicture } from "../assets/pictures.js";
import { same } from "../forms/values.js";
import { contentOf, fittingWidth, textElement } from "./cells.js";
import { span } from "./operations.js";
import { boundsOf, shownRows } from "./selection.js";
import { textAt } from "./sheet.js";
import { words } from "./words.js";

/** @import {CellComponent, ColumnDefinition} from "tabulator-tables" */
/** @import {Selection, Spot} from "./selection.js" */
/** @import {Mark, Sheet} from "./sheet.js" */

Tabulator.registerModule([FormatModule, FrozenColumnsModule, ResizeColumnsModule, ResizeTableModule]);

// In pixels.
const rowHeight = 38;
const numberWidth = 44;

/** The cell, heading or row number that holds an element. @param {EventTarget | null} target @returns {Spot | undefined} */
export function spotOf(target) {
  const { row, column } =
    (target instanceof Element && /** @type {HTMLElement | null} */ (target.closest("[data-column]"))?.dataset) || {};
  return column === undefined ? undefined : { row: Number(row), column: Number(column) };
}

/** Which columns have pictures, and so need more room. @param {Sheet} sheet */
const pictured = ({ columns, rows }) => columns.map((_, n) => rows.some(({ cells }) => isPicture(cells[n] ?? "")));

export class Table {
  /** The widths that columns were dragged to, by name. @type {Map<string, number>} */
  #dragged = new Map();
  #built = false;
  #tabulator;
  #shown;
  #wanted;

  /** @param {HTMLElement} element @param {Sheet} sheet @param {() => void} onDrawn Hears when cells have come or moved. */
  constructor(element, sheet, onDrawn) {
    this.element = element;
    this.#shown = this.#wanted = sheet;
    this.#tabulator = new Tabulator(element, {
      height: "100%",
      rowHeight,
      columns: this.#columns(),
      data: this.#rows(),
    });
    this.#tabulator.on("tableBuilt", () => {
      this.#built = true;
      this.#mendRoles();
      this.show(this.#wanted);
      onDrawn();
    });
    this.#tabulator.on("columnResized", (column) => {
      this.#dragged.set(this.#shown.columns[Number(column.getField())], column.getWidth());
      onDrawn();
    });
    this.#tabulator.on("renderComplete", onDrawn);
    this.#tabulator.on("scrollVertical", onDrawn);
    this.#tabulator.on("scrollHorizontal", onDrawn);
  }

  get #holder() {
    return /** @type {HTMLElement} */ (this.element.querySelector(".tabulator-tableholder"));
  }

  /** A grid may hold only rows and their groups, and Tabulator's scroller, which takes the focus, is neither. */
  #mendRoles() {
    this.element.removeAttribute("aria-owns");
    this.element.setAttribute("aria-label", words.table);
    this.#holder.setAttribute("role", "rowgroup");
    this.#holder.firstElementChild?.removeAttribute("role");
  }

  #rows() {
    return span(0, shownRows(this.#shown) - 1).map((id) => ({ id }));
  }

  /** @param {CellComponent} cell @param {number} column */
  #content(cell, column) {
    const row = cell.getData().id;
    Object.assign(cell.getElement().dataset, { row, column });
    if (column < 0) {
      cell.getElement().setAttribute("role", "rowheader");
      return textElement(row < this.#shown.rows.length ? String(row + 1) : "+");
    }
    return contentOf(textAt(this.#shown, row, column));
  }

  /** @returns {ColumnDefinition[]} */
  #columns() {
    const definition = (/** @type {number} */ column, /** @type {HTMLElement} */ heading) => ({
      title: "",
      field: String(column),
      titleFormatter: () => heading,
      formatter: (/** @type {CellComponent} */ cell) => this.#content(cell, column),
    });
    return [
      { ...definition(-1, textElement(words.row, "unseen")), width: numberWidth, frozen: true, resizable: false },
      ...this.#shown.columns.map((name, column) => ({
        ...definition(column, textElement(name)),
        width: this.#dragged.get(name) ?? fittingWidth(this.#shown, column),
        resizable: /** @type {const} */ ("header"),
      })),
    ];
  }

  /** Draws only what differs, and keeps the scroll. @param {Sheet} sheet */
  show(sheet) {
    this.#wanted = sheet;
    const before = this.#shown;
    if (!this.#built || sheet === before) {
      return;
    }
    this.#shown = sheet;
    const { scrollLeft, scrollTop } = this.#holder;
    const inSight = this.#tabulator.getRows("visible")[0];
    const anchor = inSight && { row: inSight.getData().id, y: inSight.getElement().getBoundingClientRect().y };
    if (!same(sheet.columns, before.columns) || !same(pictured(sheet), pictured(before))) {
      this.#tabulator.setColumns(this.#columns());
    }
    if (shownRows(sheet) !== shownRows(before)) {
      this.#tabulator.replaceData(this.#rows());
    } else {
      this.#tabulator
        .getRows()
        .forEach((row, n) => !same(sheet.rows[n]?.cells, before.rows[n]?.cells) && row.reformat());
    }
    // Tabulator only estimates the room for the rows above, so the same scroll may not be the same place.
    const y = anchor && this.#drawnRow(anchor.row)?.y;
    this.#holder.scrollTo(scrollLeft, y === undefined ? scrollTop : this.#holder.scrollTop + y - anchor.y);
  }

  /** @param {Selection} selection @param {Mark[]} marks */
  paint(selection, marks) {
    const { top, bottom, left, right } = boundsOf(selection);
    const marksByRow = Map.groupBy(marks, ({ row }) => row);
    for (const [n, heading] of [...this.element.querySelectorAll("div[role=columnheader]")].entries()) {
      heading.setAttribute("data-row", "-1");
      heading.setAttribute("data-column", String(n - 1));
    }
    for (const cell of this.element.querySelectorAll("div[data-column]")) {
      const { row, column } = /** @type {Spot} */ (spotOf(cell));
      const inRange = (row < 0 || (row >= top && row <= bottom)) && (column < 0 || (column >= left && column <= right));
      const found = (marksByRow.get(row) ?? []).filter((mark) => column < 0 || mark.column === column);
      const severities = found.map(({ problem }) => problem.severity);
      cell.classList.toggle("data-selected", inRange && Math.max(row, column) >= 0);
      cell.classList.toggle("data-current", row === selection.cursor.row && column === selection.cursor.column);
      cell.classList.toggle("data-error", severities.includes("error"));
      cell.classList.toggle("data-warning", severities.includes("warning"));
      cell.setAttribute("title", found.map(({ problem }) => problem.message).join("\n"));
    }
  }

  /** @param {number} row */
  #drawnRow(row) {
    return this.element.querySelector(`[data-row="${row}"]`)?.getBoundingClientRect();
  }

  /** On the screen, even if its row is too far away to be drawn. @param {Spot} spot */
  boxOf({ row, column }) {
    const heading = this.element.querySelector(`[data-row="-1"][data-column="${column}"]`)?.getBoundingClientRect();
    const drawn = this.#drawnRow(row);
    const holder = this.#holder;
    const y = drawn?.y ?? holder?.getBoundingClientRect().y + row * rowHeight - holder?.scrollTop;
    return heading && new DOMRect(heading.x, y, heading.width, rowHeight);
  }

  /** @param {Spot} spot @returns {boolean} Whether it is done. A far row is found roughly, and exactly once drawn. */
  reveal(spot) {
    const box = this.#built && this.boxOf(spot);
    if (box) {
      const { clientWidth, clientHeight } = this.#holder;
      const { x, y } = this.#holder.getBoundingClientRect();
      const across = Math.min(box.left - x - numberWidth, Math.max(0, box.right - x - clientWidth));
      this.#holder.scrollBy(across, Math.min(box.top - y, Math.max(0, box.bottom - y - clientHeight)));
    }
    return !!box && !!this.#drawnRow(spot.row);
  }

  destroy() {
    this.#tabulator.destroy();
  }
}
