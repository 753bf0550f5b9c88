// The small parts that every view is made of.
import { assign, html, svg } from "./dom.js";

const icons = {
  cards: "M8 3h11v15H8zM5 7v14h11",
  counters: "M4 4h16v16H4zM8 9h8v6H8zM8 9l8 6M16 9l-8 6",
  tokens: "M12 4a8 8 0 100 16 8 8 0 000-16zM12 9a3 3 0 100 6 3 3 0 000-6z",
  tiles: "M7.5 4h9l4.5 8-4.5 8h-9L3 12z",
  standees: "M8 17V7a4 4 0 018 0v10M4 17h16v3H4z",
  aid: "M4 5h16v14H4zM4 10h16M10 5v14",
  board: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  track: "M3 9h18v6H3zM9 9v6M15 9v6",
  net: "M12 3l8 4v10l-8 4-8-4V7zM4 7l8 4 8-4M12 11v10",
  document: "M6 3h8l4 4v14H6zM9 12h6M9 16h6",
  kit: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  flip: "M4 9h15l-4-4M20 15H5l4 4",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  undo: "M8 5L4 9l4 4M4 9h11a5 5 0 010 10h-4",
  redo: "M16 5l4 4-4 4M20 9H9a5 5 0 000 10h4",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  ruler: "M3 8h18v8H3zM7 8v3M12 8v4M17 8v3",
};

/** @param {string} name */
export function icon(name) {
  const d = icons[/** @type {keyof icons} */ (name)] ?? icons.document;
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d }));
}

/**
 * @param {string} label
 * @param {() => unknown} click
 * @param {{symbol?: keyof icons, primary?: boolean}} look
 */
export function button(label, click, { symbol, primary = false } = {}) {
  return html("button", { type: "button", class: primary && "primary", click }, symbol ? icon(symbol) : "", label);
}

/** @param {keyof icons} symbol @param {string} label @param {() => unknown} click */
export function iconButton(symbol, label, click) {
  return html("button", { type: "button", class: "square", title: label, "aria-label": label, click }, icon(symbol));
}

/** @param {Element} toggled */
export function isPressed(toggled) {
  return toggled.getAttribute("aria-pressed") === "true";
}

/** A button that stays down. @param {string} label @param {() => unknown} changed @param {keyof icons} [symbol] */
export function toggle(label, changed, symbol) {
  const element = button(
    label,
    () => {
      assign(element, { "aria-pressed": String(!isPressed(element)) });
      changed();
    },
    { symbol },
  );
  assign(element, { "aria-pressed": "false" });
  return element;
}

/** @param {string} label @param {HTMLElement} control */
export function labelled(label, control) {
  assign(control, { "aria-label": label });
  return html("label", { class: "labelled" }, html("span", {}, label), control);
}

/** A titled part of the panel beside a picture. @param {string} title @param {(Node | string)[]} children */
export function section(title, ...children) {
  return html("section", { "aria-label": title }, html("h2", {}, title), ...children);
}

/** @param {string} text */
export function hint(text) {
  return html("p", { class: "hint" }, text);
}

/** Names beside their values. @param {string[][]} pairs */
export function facts(pairs) {
  return pairs.map(([name, value]) => html("tr", {}, html("th", { scope: "row" }, name), html("td", {}, value)));
}

/** Which way each arrow key points. @type {Record<string, import("./types.js").Pair | undefined>} */
export const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
