// An option's field, or the fold for the tables that it holds.
import { each } from "../core/paths.js";
import { IconButton } from "../kit/controls.jsx";
import { Entries } from "./entries.jsx";
import { Faults, Field, isSupplied, problemsIn } from "./field.jsx";
import { Fields } from "./fields.jsx";
import { Fold } from "./fold.jsx";
import { Plain } from "./inputs.jsx";
import { Items } from "./items.jsx";
import { entryLabel } from "./labels.js";
import { optionTables } from "./options.js";
import { asText, isBound, isFormula, isTable, shown, withValue } from "./values.js";
import { words } from "./words.js";

/** @import {Option} from "../core/types.js" */
/** @import {ControlProps, OnChange} from "./types.js" */

const gradientIcon = "M4 4h16v16H4zM4 14L14 4M4 20L20 4M10 20L20 10";

/** @param {Option} option */
export const holdsTables = ({ holds }) => holds.includes("table") || ["lookups", "test"].includes(holds);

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
  if (isFormula(value)) {
    return String(value);
  }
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

/** Conditions on columns, or else one formula. @param {ControlProps} props */
function Test(props) {
  const { option, value, onChange, path } = props;
  /** @param {string} text */
  const read = (text) => (isFormula(text) ? text.trim() : asText(text) && `{= ${text.trim().replace(/^= */, "")}}`);
  return (
    <>
      {!isFormula(value) && <Entries {...props} onChange={tidily(onChange, value)} />}
      {!isTable(value) && (
        <div class="form-field form-wide">
          <span class="form-label">{words.formula}</span>
          <Plain
            {...props}
            option={{ ...option, name: `${option.name}.formula` }}
            label={words.formula}
            read={read}
            example="{= cost > 2}"
          />
          <Faults path={path} />
        </div>
      )}
    </>
  );
}

/** @param {ControlProps} props */
function TableBody(props) {
  const { option, value, onChange, around, path } = props;
  const table = optionTables[option.table ?? -1];
  if (option.holds === "tables") {
    return <Items {...props} />;
  }
  if (option.holds === "test") {
    return <Test {...props} />;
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

/** A box that turns it on, and then its settings. `true` and a colour are short for tables. @param {ControlProps} props */
function Effect(props) {
  const { option, label, value, onChange } = props;
  const isOn = ![undefined, false].includes(value);
  const settings = isTable(value) ? value : withValue({}, ["colour"], value === true ? undefined : value);
  /** @type {OnChange} */
  function change(path, latest, finer) {
    const after = withValue(settings, path, latest);
    if (Object.keys(after).length === 0) {
      return onChange([], true);
    }
    return isTable(value) ? onChange(path, latest, finer) : onChange([], after);
  }
  return (
    <>
      <Field
        {...props}
        option={{ ...option, holds: "flag", fallback: "false" }}
        value={isOn || undefined}
        onChange={(_, on) => onChange([], on || undefined)}
      />
      {isOn && (
        <div class="form-wide" role="group" aria-label={label}>
          <Fields
            table={optionTables[option.table ?? -1]}
            values={settings}
            onChange={change}
            around={props.around}
            path={props.path}
          />
        </div>
      )}
    </>
  );
}

/** @param {ControlProps & {resetLabel?: string}} props */
export function OptionField(props) {
  const { option, label, value, onChange, around, path } = props;
  const mayBeTable = option.holds === "various" && option.table !== null;
  const isEffect = mayBeTable && option.form.startsWith("true, ");
  if (isEffect) {
    return <Effect {...props} />;
  }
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
