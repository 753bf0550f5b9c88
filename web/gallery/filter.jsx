// Narrows a gallery by words, and by the value of a field.
import { useMemo } from "preact/hooks";
import { language, plain } from "../core/language.js";
import { Select } from "../kit/controls.jsx";
import { words } from "./words.js";

/** @import {Row} from "../core/types.js" */
/** @typedef {{search: string, field: string, value: string}} Filter A `value` starts with "=", so that it can ask for a blank. */

/** @type {Filter} */
export const noFilter = { search: "", field: "", value: "" };

const longestChoice = 60;

/** @param {Row} row @param {string} field */
const choiceOf = (row, field) => `=${row.fields[field] ?? ""}`;

/** Whether each row passes. A value that no row has any more filters nothing. @param {Row[]} rows @param {Filter} filter */
export function passing(rows, { search, field, value }) {
  const terms = plain(search).split(" ").filter(Boolean);
  const byValue =
    value !== "" && rows.some((row) => field in row.fields) && rows.some((row) => choiceOf(row, field) === value);
  return rows.map((row) => {
    const text = terms.length > 0 ? plain(Object.values(row.fields).join("\n")) : "";
    return terms.every((term) => text.includes(term)) && (!byValue || choiceOf(row, field) === value);
  });
}

/** @param {Row[]} rows @param {string} field */
function valuesOf(rows, field) {
  return [...new Set(rows.map((row) => choiceOf(row, field)))]
    .sort(new Intl.Collator(language, { numeric: true }).compare)
    .map((choice) => [choice, choice.slice(1, longestChoice) || words.blank]);
}

/** @param {{rows: Row[], filter: Filter, onChange: (filter: Filter) => void}} props */
export function FilterControls({ rows, filter, onChange }) {
  const fields = useMemo(() => [...new Set(rows.flatMap((row) => Object.keys(row.fields)))], [rows]);
  return (
    <>
      <input
        type="search"
        placeholder={words.search}
        aria-label={words.search}
        value={filter.search}
        onInput={(event) => onChange({ ...filter, search: event.currentTarget.value })}
      />
      <Select
        label={words.field}
        choices={[["", words.noFilter], ...fields.map((field) => [field, field])]}
        value={filter.field}
        onChoose={(field) => onChange({ ...filter, field, value: "" })}
      />
      {fields.includes(filter.field) && (
        <Select
          label={words.value}
          choices={[["", words.anyValue], ...valuesOf(rows, filter.field)]}
          value={filter.value}
          onChoose={(value) => onChange({ ...filter, value })}
        />
      )}
    </>
  );
}
