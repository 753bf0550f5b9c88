// A table whose entries the user names: fields, lookups, conditions, kinds of terrain.
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../kit/controls.jsx";
import { entryLabel } from "./labels.js";
import { OptionField, within } from "./nested.jsx";
import { isTable, isTranslated } from "./values.js";
import { words } from "./words.js";

/** @import {Option} from "../core/types.js" */
/** @import {ControlProps} from "./types.js" */

/** @param {Option} option */
const isMatcher = ({ form }) => form.includes("field = value");

/** Nothing declares an entry, so its name and its value must tell. @param {string} name @param {unknown} value */
function formOf(name, value) {
  if (Array.isArray(value)) {
    return "a list";
  }
  if (/colou?r/.test(name) || /^#[\da-f]{3,8}$/i.test(String(value))) {
    return "a colour";
  }
  const isWords = ["name", "title", "text"].includes(name) || /\p{L} \p{L}/u.test(String(value));
  return isWords ? "words" : "anything";
}

/** @param {ControlProps} props @param {string} name @param {unknown} value @returns {Option} */
function entryOption({ option, around }, name, value) {
  const plain = { name, fallback: "", help: `{${name}}`, choices: [], table: null };
  if (option.holds === "lookups" || option.holds === "named_tables") {
    const holds = option.holds === "lookups" ? "named_tables" : "table";
    const isShort = value !== undefined && (!isTable(value) || isTranslated(value, around.languages));
    if (!isShort) {
      return { ...plain, holds, form: "a table", table: option.table };
    }
  }
  if (isTable(value) && !isTranslated(value, around.languages)) {
    return { ...plain, holds: "table", form: "a table" };
  }
  if (Array.isArray(value) && value.some(isTable)) {
    return { ...plain, holds: "tables", form: "a list of tables" };
  }
  if (isMatcher(option)) {
    return { ...plain, holds: "value", form: "true, false or a list" };
  }
  if (typeof value === "boolean") {
    return { ...plain, holds: "flag", form: "true or false" };
  }
  const isPicture = option.help.startsWith("Image files") || /(image|icon|picture)$/.test(name);
  return {
    ...plain,
    holds: "value",
    ...(isPicture ? { form: "a text", help: "A picture." } : { form: formOf(name, value) }),
  };
}

/** @param {{suggestions: string[], placeholder: string, onAdd: (name: string) => void}} props */
function NewEntry({ suggestions, placeholder, onAdd }) {
  const [name, setName] = useState("");
  const list = useId();
  /** @param {Event} event */
  function add(event) {
    event.preventDefault();
    setName("");
    return name.trim() && onAdd(name.trim());
  }
  return (
    <div class="form-joined form-wide form-new">
      <input
        aria-label={placeholder}
        placeholder={placeholder}
        list={list}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && add(event)}
      />
      <IconButton icon="plus" label={words.add} disabled={!name.trim()} onClick={add} />
      <datalist id={list}>
        {suggestions.map((one) => (
          <option key={one} value={one} />
        ))}
      </datalist>
    </div>
  );
}

/** A new entry is written only once it has a value. @param {ControlProps} props */
export function Entries(props) {
  const { option, value, onChange, around, path, expected = [] } = props;
  const [added, setAdded] = useState(/** @type {string[]} */ ([]));
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const focusNewest = () =>
    /** @type {HTMLElement | null | undefined} */ (
      holder.current?.querySelector(`[data-option="${CSS.escape(added.at(-1) ?? "")}"]`)
    )?.focus();
  useLayoutEffect(() => void (added.length > 0 && focusNewest()), [added.length]);
  const entries = isTable(value) ? value : {};
  const names = [...new Set([...expected, ...Object.keys(entries), ...added])];

  // The entries of a lookup are alike, so a new one is asked for what the others have.
  const traits = option.holds === "named_tables" ? Object.values(entries).filter(isTable).flatMap(Object.keys) : [];
  return (
    <div ref={holder} class="form-fields form-wide">
      {names.map((name) => {
        const label = option.holds === "named_tables" || isMatcher(option) ? name : entryLabel(name);
        const change = within(onChange, name);
        return (
          <OptionField
            key={name}
            option={entryOption(props, name, entries[name])}
            label={label}
            resetLabel={words.remove(label)}
            value={entries[name]}
            onChange={(rest, latest, finer) => {
              if (latest === undefined && rest.length === 0) {
                setAdded(added.filter((one) => one !== name));
              }
              return change(rest, latest, finer);
            }}
            around={around}
            path={path && [...path, name]}
            expected={added.includes(name) ? traits : []}
          />
        );
      })}
      <NewEntry
        suggestions={isMatcher(option) ? around.columns : []}
        placeholder={isMatcher(option) ? words.newCondition : words.newEntry}
        onAdd={(name) => setAdded([...added, name])}
      />
    </div>
  );
}
