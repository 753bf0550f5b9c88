// An option's field, or the fold for the tables that it holds.
import { each } from "../core/paths.js";
import { IconButton } from "../kit/controls.jsx";
import { Entries } from "./entries.jsx";
import { Field, isSupplied, problemsIn } from "./field.jsx";
import { Fields } from "./fields.jsx";
import { Fold } from "./fold.jsx";
import { Items } from "./items.jsx";
import { entryLabel } from "./labels.js";
import { optionTables } from "./options.js";
import { isBound, isTable, shown, withValue } from "./values.js";
import { words } from "./words.js";

/** @import {Option} from "../core/types.js" */
/** @import {ControlProps, OnChange} from "./types.js" */

const gradientIcon = "M4 4h16v16H4zM4 14L14 4M4 20L20 4M10 20L20 10";

/** @param {Option} option */
export const holdsTables = ({ holds }) => holds.includes("table") || holds === "lookups";

/** Passes a change on from one step further in. @param {OnChange} onChange @param {string | number} step @returns {OnChange} */
export function within(onChange, step) {
  return (path, value, finer) => onChange([step, ...path], value, finer && { ...finer, path: [step, ...finer.path] });
}

/** A table comes whole with its first entry, and goes with its last. @param {OnChange} onChange @param {unknown} table @returns {OnChange} */
export function tidily(onChange, table) {
  const isLast = isTable(table) && Object.keys(table).length === 1;
  return (path, value, finer) => {
    if (table === undefined && value !== undefined) {
      return onChange([], withValue({}, path, value));
    }
    return isLast && path.length === 1 && value === undefined ? onChange([], undefined) : onChange(path, value, finer);
  };
}

/** What a folded table says of itself. @param {Option} option @param {unknown} value @param {string} language */
function summaryOf({ holds }, value, language) {
  if (!isTable(value)) {
    return Array.isArray(value) ? String(value.length) : "";
  }
  /** @param {any} table */
  const nameOf = (table) => shown(table?.name?.[language] ?? table?.name);
  const names = Object.entries(value).map(([key, entry]) =>
    holds === "named_tables" ? nameOf(entry) || key : entryLabel(key),
  );
  return nameOf(value) && !isBound(nameOf(value)) ? nameOf(value) : names.join(", ");
}

/** @param {ControlProps} props */
function TableBody(props) {
  const { option, value, onChange, around, path } = props;
  const table = optionTables[option.table ?? -1];
  if (option.holds === "tables") {
    return <Items {...props} />;
  }
  if (!table || option.holds === "named_tables" || table.options.length === 0) {
    return <Entries {...props} onChange={tidily(onChange, value)} />;
  }
  return (
    <Fields
      table={table}
      values={isTable(value) ? value : {}}
      onChange={tidily(onChange, value)}
      around={around}
      path={path}
    />
  );
}

/** @param {ControlProps & {resetLabel?: string}} props */
export function OptionField(props) {
  const { option, label, value, onChange, around, path } = props;
  const mayBeTable = option.holds === "various" && option.table !== null;
  if (!holdsTables(option) && !(mayBeTable && isTable(value))) {
    const colours = [value ?? "white", "black"];
    const blend = <IconButton icon={gradientIcon} label={words.gradient} onClick={() => onChange([], { colours })} />;
    return <Field {...props} tools={option.form.includes("gradient") && blend} />;
  }
  const removable = value !== undefined && !isSupplied(around, path);
  const clear = () => onChange([], mayBeTable ? each(value.colours)[0] : undefined);
  return (
    <Fold
      name={option.name}
      title={label}
      help={option.help}
      note={summaryOf(option, value, around.languages[0])}
      opened={mayBeTable || problemsIn(path).length > 0 || (!!props.resetLabel && value === undefined)}
      tools={removable && <IconButton icon="close" label={props.resetLabel ?? words.reset(label)} onClick={clear} />}
    >
      <TableBody {...props} />
    </Fold>
  );
}
