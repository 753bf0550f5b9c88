// A component's title, its tabs and its PDF.
import { reasonOf, Refusal } from "./api.js";
import { groupOf } from "./catalogue.js";
import { button } from "./controls.js";
import { assign, byId, fill, html } from "./dom.js";
import { link } from "./route.js";
import { toast } from "./toast.js";
import { millimetres, words } from "./words.js";

/** @import {Api} from "./api.js" */
/** @import {Tab} from "./catalogue.js" */
/** @import {Component} from "./types.js" */

/** @param {Api} api @param {string} name */
async function download(api, name) {
  toast(words.preparing);
  try {
    const href = URL.createObjectURL(await (await api.fetch("pdf", { name })).blob());
    html("a", { href, download: `${name}.pdf` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (fault) {
    const refusal = fault instanceof Refusal ? { 404: words.noPages, 409: words.noPdf }[fault.status] : undefined;
    toast(refusal ?? words.failed(reasonOf(fault)));
  }
}

/** @param {Component} component */
function summary(component) {
  const { name, count, size_mm: size, cell_mm: cell, columns, rows } = component;
  return [
    name,
    groupOf(component) === "pieces" && words.pieces(count),
    size && millimetres(...size),
    cell && `${columns} × ${rows}`,
    cell && millimetres(cell),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Api} api @param {Component} component @param {Tab[]} tabs @param {Tab} current */
export function showHeading(api, component, tabs, current) {
  const links = tabs.map((tab) =>
    html("a", { href: link({ tab }), "aria-current": tab === current && "page" }, words.tabs[tab]),
  );
  const pdf = button(words.download, () => download(api, component.name), { symbol: "download", primary: true });
  assign(pdf, { "data-game": api.game }); // or `fill` would take another game's button for this one
  fill(byId("heading"), [
    html("div", { class: "title" }, html("h1", {}, component.title), html("p", {}, summary(component))),
    html("nav", { class: "tabs", "aria-label": words.views, hidden: tabs.length < 2 }, ...links),
    pdf,
  ]);
}
