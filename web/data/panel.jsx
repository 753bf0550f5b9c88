// Beside the grid: the current row's piece and problems, the quantities, and the keys.
import { useState } from "preact/hooks";
import { groupOf } from "../core/catalogue.js";
import { Button, Icon, Section } from "../kit/controls.jsx";
import { Picture } from "../kit/picture.jsx";
import { addColumn } from "./operations.js";
import { indexOfColumn } from "./sheet.js";
import { words } from "./words.js";

/** @import {Component, State} from "../core/types.js" */
/** @import {Model} from "./model.js" */
/** @import {Mark} from "./sheet.js" */

const pagePixels = 600;
/** Headings that are read as quantities, by the game's language. @type {Record<string, string | undefined>} */
const countHeadings = { pl: "ilość", fr: "quantité" };

/** @param {{model: Model, component: Component, state: State}} props */
function Piece({ model, component, state }) {
  const [back, setBack] = useState(false);
  const line = model.sheet.rows[model.selection.cursor.row];
  const { name, size_mm: size, pieces = [] } = component;
  const backed = state.shapes[name]?.backed;
  const isDrawn = typeof line?.piece === "number" && line.piece < pieces.length;
  const isBlank = !line || line.draft;
  const isLeftOut = line?.piece === null && !state.broken;
  return (
    <>
      <div class="data-piece" style={{ "--shape": size ? size[0] / size[1] : 1 }}>
        {isDrawn ? (
          <Picture route="piece" label={words.piece} subject={{ name, row: line.piece ?? 0, back: backed && back }} />
        ) : (
          <p class="hint">
            {(isBlank && words.blankRow) || (isLeftOut && words.leftOut) || (state.broken && words.notDrawn)}
          </p>
        )}
      </div>
      {backed && (
        <Button icon="flip" pressed={back} onClick={() => setBack(!back)}>
          {words.showBack}
        </Button>
      )}
    </>
  );
}

/** @param {{model: Model, component: Component, state: State}} props */
function Quantities({ model, component, state }) {
  const { sheet } = model;
  const heading = countHeadings[state.game?.language ?? ""] ?? "count";
  const column = indexOfColumn(sheet.columns, component.count_column || heading);
  const canAdd = column < 0 && !component.count_column && sheet.editable;
  function add() {
    model.apply(addColumn(sheet, heading));
    model.goTo({ row: model.selection.cursor.row, column: sheet.columns.length });
    model.focus();
  }
  return (
    <Section title={words.quantities}>
      <p>{words.total(component.pieces?.length ?? 0, component.count)}</p>
      {column >= 0 && <p class="hint">{words.countColumn(sheet.columns[column])}</p>}
      {canAdd && (
        <Button icon="plus" onClick={add}>
          {words.addCounts}
        </Button>
      )}
    </Section>
  );
}

/** @param {{model: Model, marks: Mark[], component: Component, state: State}} props */
export function Panel({ marks, ...props }) {
  const { sheet, selection } = props.model;
  const arePieces = groupOf(props.component) === "pieces";
  const page = { name: props.component.name, page: 0, pixels: pagePixels };
  return (
    <aside class="panel data-panel" aria-label={words.preview} tabIndex={0}>
      <Section title={arePieces ? words.rowNumber(selection.cursor.row + 1) : words.page}>
        {arePieces ? <Piece {...props} /> : <Picture route="page" label={words.page} subject={page} />}
        {marks
          .filter(({ row }) => row === selection.cursor.row)
          .map(({ column, problem }, n) => (
            <div key={n} class={`data-problem data-${problem.severity}`}>
              <Icon name="warning" />
              <p>
                {column >= 0 && <b>{sheet.columns[column]}: </b>}
                {problem.message}
                <small>{problem.hint}</small>
              </p>
            </div>
          ))}
      </Section>
      {arePieces && props.component.pieces && <Quantities {...props} />}
      <section>
        <details>
          <summary>{words.help}</summary>
          <ul id="data-keys" class="hint">
            {words.tips.map((tip) => (
              <li key={tip}>{tip}</li>
            ))}
          </ul>
        </details>
      </section>
    </aside>
  );
}
