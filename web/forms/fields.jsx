// The fields of one table of options, and the tables within it.
import { useRef } from "preact/hooks";
import { each, usualKey, valueAt } from "../core/paths.js";
import { IconButton } from "../kit/controls.jsx";
import { Entries } from "./entries.jsx";
import { Field, isSupplied, problemsIn } from "./field.jsx";
import { Fold } from "./fold.jsx";
import { Items } from "./items.jsx";
import { entryLabel, labelOf } from "./labels.js";
import { optionsOf, optionTables } from "./options.js";
import { isTable, shown, withValue } from "./values.js";
import { words } from "./words.js";

/** @import {Option, OptionTable, Path} from "../core/types.js" */
/** @import {ControlProps, OnChange, Surroundings} from "./types.js" */

const gradientIcon = "M4 4h16v16H4zM4 14L14 4M4 20L20 4M10 20L20 10";

/** @param {Option} option */
const holdsTables = ({ holds }) => holds.includes("table") || holds === "lookups";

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
  const names = Object.entries(value).map(([key, entry]) => (holds === "named_tables" ? nameOf(entry) || key : entryLabel(key)));
  return nameOf(value) || names.join(", ");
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

/** A layer's `type` is a choice among the table's variants. @param {OptionTable} table @param {Option} option @returns {Option} */
function withVariants({ variants }, option) {
  const choices = variants.map(({ names }) => names[0]);
  return option.name === "type" && choices.length > 0 ? { ...option, holds: "choice", choices } : option;
}

/** Whether a value that is left out might come from somewhere other than its default. @param {Surroundings} around @param {Path} path */
function mayInherit(around, path) {
  const owner = valueAt(around.settings?.values, path.slice(0, 2));
  return isSupplied(around, path) || owner?.extends !== undefined || owner?.from !== undefined;
}

/**
 * @param {object} props
 * @param {OptionTable} props.table
 * @param {Record<string, any>} props.values
 * @param {OnChange} props.onChange
 * @param {Surroundings} props.around
 * @param {Path} [props.path]
 * @param {string[]} [props.first]
 * @param {string[]} [props.omit]
 * @param {Record<string, any>} [props.defaults]
 */
export function Fields({ table, values, onChange, around, path, first, omit = [], defaults = {} }) {
  const declared = optionsOf(table, values.type);
  const options = declared.filter(({ name }) => !omit.includes(name));
  // A field stays where it was first seen, or setting it would take it from under the pointer.
  const seen = useRef({ subject: "", isUpFront: /** @type {Record<string, boolean>} */ ({}), folded: true });
  const subject = JSON.stringify([path, values.type]);
  if (seen.current.subject !== subject) {
    seen.current = { subject, isUpFront: {}, folded: true };
  }
  const { isUpFront } = seen.current;
  for (const { name } of options) {
    isUpFront[name] ||= !first || (seen.current.folded && valueAt(values, [name]) !== undefined);
  }

  /** @param {Option} declaration */
  function fieldFor(declaration) {
    const { name } = declaration;
    const option = { ...withVariants(table, declaration), fallback: shown(defaults[name] ?? declaration.fallback) };
    const inner = path && [...path, name];
    const value = valueAt(values, [name]);
    /** @type {OnChange} */
    const change = (rest, latest, finer) => {
      const isUsual = rest.length === 0 && String(latest) === option.fallback && !(inner && mayInherit(around, inner));
      // A ready-made text cannot be taken away, only overridden with a blank.
      const blank = option.form === "a text" && isSupplied(around, inner && [...inner, ...rest]) ? "" : undefined;
      const wanted = isUsual ? undefined : (latest ?? blank);
      return (wanted !== undefined || value !== undefined) && within(onChange, name)(rest, wanted, finer);
    };
    return (
      <OptionField
        key={name}
        option={option}
        label={labelOf(name)}
        value={value}
        onChange={change}
        around={around}
        path={inner}
      />
    );
  }

  /** @param {Option[]} some */
  const tablesLast = (some) => [...some.filter((one) => !holdsTables(one)), ...some.filter(holdsTables)].map(fieldFor);
  const leading = (first ?? []).flatMap((name) => options.filter((option) => option.name === name));
  const others = options.filter((option) => !leading.includes(option));
  const rest = others.filter(({ name }) => !isUpFront[name]);
  const extra = Object.entries(values).filter(([key]) => !declared.some(({ name }) => name === usualKey(key)));
  const anyTable = {
    name: "",
    form: "",
    holds: /** @type {const} */ ("table"),
    fallback: "",
    help: "",
    choices: [],
    table: null,
  };
  return (
    <div class="form-fields">
      {tablesLast([...leading, ...others.filter(({ name }) => isUpFront[name])])}
      {table.open && (
        <Entries
          option={anyTable}
          label=""
          value={Object.fromEntries(extra)}
          onChange={onChange}
          around={around}
          path={path}
        />
      )}
      {rest.length > 0 && (
        <Fold title={words.more}>
          <div class="form-fields" onFocusIn={() => (seen.current.folded = false)}>
            {tablesLast(rest)}
          </div>
        </Fold>
      )}
    </div>
  );
}
