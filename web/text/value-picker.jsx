// Offers the numbers and names that a text can take from its game.
import { useState } from "preact/hooks";
import { entryLabel } from "../forms/labels.js";
import { Dialog, Select } from "../kit/controls.jsx";
import { ChoiceList, RowSelect, Tick } from "./choices.jsx";
import { entriesOf, isPlain, isWritten, pickOf, piecesOf, textIn, useRows } from "./live-parts.js";
import { words } from "./toolbar-words.js";

/** @import {Row} from "../core/types.js" */
/** @import {Facts} from "./live-parts.js" */
/** @typedef {{id: string, label: string, detail?: string}} Value Its `id` is what stands between the braces. */

/**
 * @typedef {object} Topic
 * @property {string} id
 * @property {string} label
 * @property {string} [rows] The name of what has them.
 * @property {(rows: Row[], row: number) => Value[]} values
 */

/** @param {string} start @param {any} table @param {string} language @returns {Value[]} */
function fieldsOf(start, table, language) {
  return entriesOf(table)
    .map(([field, value]) => ({ id: start + field, label: field, detail: textIn(value, language) }))
    .filter(({ label, detail }) => detail && isPlain(label));
}

/** @param {string} name @param {Row[]} rows @param {number} row @returns {Value[]} */
function valuesInRows(name, rows, row) {
  const pick = rows[row] && pickOf(rows, row);
  const chosen = rows[row] ? [rows[row]] : rows;
  const start = pick ? `${name}[${pick}].` : `${name}.`;
  const agreed = entriesOf(chosen[0]?.fields).filter(
    ([field, text]) =>
      field !== "count" && (pick || field !== "title") && chosen.every(({ fields }) => fields[field] === text),
  );
  const count = chosen.reduce((sum, one) => sum + one.count, 0);
  return [
    { id: `${start}count`, label: words.howMany, detail: String(count) },
    ...fieldsOf(start, Object.fromEntries(agreed), ""),
  ];
}

/** @param {string} name @param {string} label @param {any} entries @param {string} language @returns {Topic} */
function lookupTopic(name, label, entries, language) {
  const values = () =>
    entriesOf(entries).flatMap(([key, entry]) =>
      fieldsOf(`${name}.${key}.`, entry, language).map((value) => ({
        ...value,
        label: `${textIn(entry.name, language) ?? key}: ${value.label}`,
      })),
    );
  return { id: `lookup ${name}`, label, values };
}

/** Whether its rows are just those that the server lists. @param {any} table */
const isAsWritten = (table) => !table.from && !table.where && !table.objectives && (table.rows || table.data);

/** @param {Facts} facts @returns {Topic[]} */
function topicsOf(facts) {
  const { components, values, language, document } = facts;
  /** @param {string} name @param {string} label @returns {Topic} */
  const withRows = (name, label) => ({
    id: `rows ${name}`,
    label,
    rows: name,
    values: (rows, row) => valuesInRows(name, rows, row),
  });
  const titles = entriesOf(words.gameTexts)
    .map(([key, label]) => ({ id: `game.${key}`, label, detail: textIn(values[key], language) }))
    .filter(({ detail }) => detail);
  const shared = fieldsOf("", values.fields, language).map((value) => ({ ...value, label: entryLabel(value.label) }));
  const from = values.document?.[document]?.from;
  /** @type {Topic} */
  const ownRow = {
    id: "label",
    label: words.thisLabel,
    rows: from,
    values: (rows) => fieldsOf("", rows[0]?.fields, language),
  };
  const boards = components
    .filter(({ cells }) => cells)
    .map(({ name, title: boardTitle, cells, columns, rows }) => ({
      id: `board ${name}`,
      label: boardTitle,
      values: () =>
        [
          { id: `${name}.cells.count`, label: words.cells, detail: String(cells?.length) },
          { id: `${name}.columns`, label: words.columns, detail: String(columns ?? "") },
          { id: `${name}.rows`, label: words.rows, detail: String(rows ?? "") },
        ].filter(({ detail }) => detail),
    }));
  return [
    ...(typeof from === "string" ? [ownRow] : []),
    { id: "game", label: words.game, values: () => [...titles, ...shared] },
    ...piecesOf(facts).map((one) => withRows(one.name, one.title)),
    ...boards,
    ...(values.terrain ? [lookupTopic("terrain", words.terrain, values.terrain, language)] : []),
    ...entriesOf(values.table)
      .filter(([name, table]) => isAsWritten(table) && isWritten(facts, "table", name))
      .map(([name]) => withRows(name, `${words.table}: ${name}`)),
    ...entriesOf(values.lookup).map(([name, entries]) =>
      lookupTopic(name, `${words.lookup}: ${name}`, entries, language),
    ),
  ];
}

/** @param {{facts: Facts, onPick: (value: string, asCondition: boolean) => void, onClose: () => void}} props */
export function ValuePicker({ facts, onPick, onClose }) {
  const [choice, setChoice] = useState({ topic: "", row: -1, value: "" });
  const [asCondition, setAsCondition] = useState(false);
  const topics = topicsOf(facts);
  const topic = topics.find(({ id }) => id === choice.topic) ?? topics[0];
  const rows = useRows(facts, topic.rows ?? "");
  const values = topic.values(rows, choice.row);
  const value = values.find(({ id }) => id === choice.value) ?? values[0];
  return (
    <Dialog
      title={words.value}
      width={600}
      accept={words.insert}
      ready={!!value}
      onAccept={() => onPick(value.id, asCondition)}
      onClose={onClose}
    >
      <p class="hint">{words.valueHint}</p>
      <div class="insert-line">
        <Select
          labelled
          label={words.about}
          choices={topics.map(({ id, label }) => [id, label])}
          value={topic.id}
          onChoose={(id) => setChoice({ topic: id, row: -1, value: "" })}
        />
        {rows.length > 1 && topic.id !== "label" && (
          <RowSelect rows={rows} row={choice.row} onChoose={(row) => setChoice({ ...choice, row })} />
        )}
      </div>
      <ChoiceList
        label={words.valueNow}
        choices={values}
        value={value?.id}
        onChoose={(id) => setChoice({ ...choice, value: id })}
      />
      <Tick label={words.asCondition} checked={asCondition} onChange={setAsCondition} />
    </Dialog>
  );
}
