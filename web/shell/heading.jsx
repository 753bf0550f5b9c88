// The title of what is shown, its tabs, undo and redo, and its PDF.
import { groupOf } from "../core/catalogue.js";
import { history, redo, undo } from "../core/edits.js";
import { millimetres } from "../core/language.js";
import { linkTo, routed } from "../core/route.js";
import { Button, IconButton } from "../kit/controls.jsx";
import { downloadPdf } from "./download.js";
import { tabsOf } from "./views.js";
import { words } from "./words.js";

/** @import {Component} from "../core/types.js" */

/** @param {Component} component */
function summary(component) {
  const { count, size_mm: size, cell_mm: cell, columns, rows } = component;
  const parts = [
    groupOf(component) === "pieces" && words.pieces(count),
    size && millimetres(...size),
    cell && `${columns} × ${rows}`,
    cell && millimetres(cell),
  ];
  return parts.filter(Boolean).join(" · ");
}

function UndoButtons() {
  return (
    <div class="row">
      <IconButton icon="undo" label={words.undo} disabled={!history.value.undo} onClick={undo} />
      <IconButton icon="redo" label={words.redo} disabled={!history.value.redo} onClick={redo} />
    </div>
  );
}

/** @param {{component: Component, tab: string}} props */
export function ComponentHeading({ component, tab }) {
  return (
    <header id="heading">
      <div class="title">
        <h1>{component.title}</h1>
        <p>{summary(component)}</p>
      </div>
      <nav class="tabs" aria-label={words.views}>
        {tabsOf(component).map((one) => (
          <a
            key={one}
            href={linkTo({ component: component.name, tab: one, row: routed("row") })}
            aria-current={one === tab ? "page" : undefined}
          >
            {words.tabs[one]}
          </a>
        ))}
      </nav>
      <UndoButtons />
      <Button icon="download" primary onClick={() => downloadPdf(component.name)}>
        {words.download}
      </Button>
    </header>
  );
}

/** @param {{page?: keyof typeof words.pages, title: string}} props */
export function PageHeading({ page, title }) {
  return (
    <header id="heading">
      <div class="title">
        <h1>{page ? words.pages[page] : title}</h1>
        <p>{page ? words.pageSummaries[page] : ""}</p>
      </div>
      <UndoButtons />
    </header>
  );
}
