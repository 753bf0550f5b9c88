// Puts the page together, and shows what the address asks for.
import { Api, listGames } from "./api.js";
import { boardView } from "./board.js";
import { catalogue, tabsOf } from "./catalogue.js";
import { byId, html } from "./dom.js";
import { galleryView } from "./gallery.js";
import { showHeading } from "./heading.js";
import { follow } from "./live.js";
import { pagesView } from "./pages.js";
import { pieceView } from "./piece.js";
import { problemsPanel } from "./problems.js";
import { amend, routed, switches } from "./route.js";
import { sameRow } from "./same-row.js";
import { sidebar } from "./sidebar.js";
import { straySwitches, switchBar } from "./switches.js";
import { language, words } from "./words.js";

/** @import {Component, State, View} from "./types.js" */

/** A board's three tabs share one view, and so its zoom. */
const makers = {
  gallery: galleryView,
  piece: pieceView,
  board: boardView,
  table: boardView,
  paint: boardView,
  pages: pagesView,
};

const games = await listGames();
const side = sidebar(games);
const bar = switchBar();
const problems = problemsPanel();
const nothing = html("p", { class: "empty", hidden: true }, words.unreadable);
/** @type {Map<string, View>} */
const views = new Map();

let api = new Api(0);
let followed = "";
let following = new AbortController();
/** @type {State | undefined} */
let state;

/** @param {HTMLElement} [shown] */
function reveal(shown) {
  for (const element of [nothing, ...[...views.values()].map((view) => view.element)]) {
    element.hidden = element !== shown;
  }
}

/** @param {Component[]} components */
function routedComponent(components) {
  return components.find(({ name }) => name === routed("component")) ?? components[0];
}

function render() {
  const components = state ? catalogue(state) : [];
  const component = routedComponent(components);
  side.update(games[api.game], components, component);
  bar.update(state);
  document.title = `${state?.game?.title ?? games[api.game]} · Punchboard`;
  if (!state || !component) {
    byId("heading").replaceChildren();
    return reveal(state && nothing);
  }
  const tabs = tabsOf(component);
  const tab = tabs.find((one) => one === routed("tab")) ?? tabs[0];
  showHeading(api, component, tabs, tab);

  const key = JSON.stringify([api.game, component.name, makers[tab].name]);
  const view = views.get(key) ?? makers[tab](api, component.name);
  if (!views.has(key)) {
    views.set(key, view);
    byId("views").append(view.element);
  }
  const leftBehind = document.activeElement?.closest("#views > *");
  reveal(view.element);
  view.update(component, state, tab);
  if (leftBehind && leftBehind !== view.element) {
    /** @type {HTMLElement | null} */ (view.element.querySelector("[tabindex='0']"))?.focus();
  }
}

/** The address has the open piece's index, which an edit may change. @param {State} before @param {State} after */
function keepOpenPiece(before, after) {
  const [old, latest] = [before, after].map((one) => routedComponent(catalogue(one)));
  if (old?.pieces && latest?.pieces && old.name === latest.name && (routed("row") || routed("tab") === "piece")) {
    amend({ row: sameRow(old.pieces, latest.pieces, parseInt(routed("row")) || 0) });
  }
}

/** @param {State} latest */
function changed(latest) {
  const stray = straySwitches(latest);
  if (stray.length > 0) {
    amend(Object.fromEntries(stray.map((key) => [key, ""])));
    return navigate();
  }
  if (state) {
    keepOpenPiece(state, latest);
  }
  state = latest;
  problems.checking();
  render();
}

function navigate() {
  const game = Math.max(0, games.indexOf(routed("game")));
  const wanted = JSON.stringify([game, switches()]);
  if (wanted !== followed) {
    state = game === api.game ? state : undefined;
    api = new Api(game);
    followed = wanted;
    following.abort();
    following = new AbortController();
    problems.checking();
    follow(api, games, { changed, checked: problems.list, lost: problems.offline }, following.signal);
  }
  render();
}

document.documentElement.lang = language;
byId("side").append(...side.elements);
byId("views").append(nothing);
byId("views").after(problems.panel, html("footer", {}, problems.status, bar.element));
addEventListener("hashchange", navigate);
navigate();
