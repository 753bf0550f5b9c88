// Puts the page together, and shows what the address asks for.
import { useEffect, useLayoutEffect } from "preact/hooks";
import { useSettings } from "../core/answers.js";
import { openGame } from "../core/api.js";
import { groupOf, groups } from "../core/catalogue.js";
import { noteEdition, redo, undo } from "../core/edits.js";
import { follow, hasError, problems, state } from "../core/live.js";
import { valueAt } from "../core/paths.js";
import { amend, routed, switches } from "../core/route.js";
import { sameRow } from "../core/same-row.js";
import { lastToast } from "../core/toast.js";
import { componentKinds } from "../forms/meanings.js";
import { Home } from "../home/home.jsx";
import { isTyping } from "../kit/controls.jsx";
import { FirstSteps } from "../settings/components.jsx";
import { ComponentHeading, PageHeading } from "./heading.jsx";
import { Problems } from "./problems.jsx";
import { Farewell, hasQuit } from "./quit.jsx";
import { Sidebar } from "./sidebar.jsx";
import { straySwitches, Switches } from "./switches.jsx";
import { pages, tabs, tabsOf } from "./views.js";

/** @import {Component, Settings, State} from "../core/types.js" */

/** Such as the examples in ready-made rules. @param {Component} component @param {Settings} [settings] */
function isBorrowedFigure({ kind, name }, settings) {
  return valueAt(settings?.values, [kind, name, "figure"]) === true && !valueAt(settings?.own, [kind, name, "figure"]);
}

/**
 * Group by group. One that an error keeps out of the last good reading is listed too, or it could not be mended.
 * @param {State} [read]
 * @param {Settings} [settings]
 * @returns {Component[]}
 */
function componentsOf(read, settings) {
  const known = read?.game?.components ?? [];
  const broken = read?.broken || hasError.value;
  const unread = (broken ? componentKinds : []).flatMap((kind) =>
    Object.keys(settings?.values[kind] ?? {})
      .filter((name) => !known.some((one) => one.name === name))
      .map((name) => ({ name, kind, title: name, count: 0 })),
  );
  const listed = [...known, ...unread].filter(
    (one) => one.name === routed("component") || !isBorrowedFigure(one, settings),
  );
  return groups.flatMap((group) => listed.filter((component) => groupOf(component) === group));
}

/** The address has the open piece's index, which an edit may change. @param {State} before @param {State} after */
function keepOpenPiece(before, after) {
  const name = routed("component") || componentsOf(after)[0]?.name;
  const [old, latest] = [before, after].map(({ game }) => game?.components.find((one) => one.name === name)?.pieces);
  if (old && latest && (routed("row") || routed("tab") === "design")) {
    amend({ row: sameRow(old, latest, parseInt(routed("row")) || 0) });
  }
}

/** @param {State} latest @param {boolean} first */
function arriving(latest, first) {
  noteEdition(latest.edition, first);
  const stray = straySwitches(latest);
  if (stray.length > 0) {
    amend(Object.fromEntries(stray.map((key) => [key, ""])));
  }
  if (state.value) {
    keepOpenPiece(state.value, latest);
  }
}

/** A text that is being typed has an undo of its own. @param {KeyboardEvent} event */
function undoByKey(event) {
  const action = { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
  if (action && (event.ctrlKey || event.metaKey) && !event.altKey && !event.defaultPrevented && !isTyping(event)) {
    event.preventDefault();
    action();
  }
}

function useOpenGame() {
  useLayoutEffect(
    () => () => {
      state.value = undefined;
      problems.value = [];
    },
    [],
  );
  useLayoutEffect(() => {
    const leaving = new AbortController();
    follow(arriving, leaving.signal);
    addEventListener("keydown", undoByKey, { signal: leaving.signal });
    return () => leaving.abort();
  }, [JSON.stringify(switches())]);
}

/** @param {{name: string}} props */
function Game({ name }) {
  useOpenGame();
  const read = state.value;
  const components = componentsOf(read, useSettings());
  const title = read?.game?.title ?? name;
  useEffect(() => void (document.title = `${title} · Punchboard`), [title]);

  const page = /** @type {(keyof pages)[]} */ (Object.keys(pages)).find((one) => one === routed("page"));
  const component = page ? undefined : (components.find((one) => one.name === routed("component")) ?? components[0]);
  const tab = component && (tabsOf(component).find((one) => one === routed("tab")) ?? tabsOf(component)[0]);
  const Page = page && pages[page].Page;
  const Tab = tab && tabs[tab];
  return (
    <>
      <Sidebar title={title} components={components} component={component} page={page} />
      <main>
        {component && tab ? (
          <ComponentHeading component={component} tab={tab} />
        ) : (
          <PageHeading page={page} title={title} />
        )}
        <div id="views">
          {read && Page && <Page state={read} />}
          {read && component && Tab && <Tab key={component.name} component={component} state={read} />}
          {read && !page && !component && <FirstSteps state={read} />}
        </div>
        <Problems components={components} showsLatest={tab === "map"}>
          <Switches state={read} />
        </Problems>
      </main>
    </>
  );
}

function Toast() {
  const { message, refused, shown } = lastToast.value;
  return (
    <div id="toast" role="status" class={`${shown ? "shown" : ""} ${refused ? "refused" : ""}`}>
      {message}
    </div>
  );
}

export function App() {
  const game = openGame.value;
  if (hasQuit.value) {
    return <Farewell />;
  }
  return (
    <>
      {game ? <Game key={game.index} name={game.name} /> : <Home />}
      <Toast />
    </>
  );
}
