// One option: its label, its control, its problems, and the buttons that bind and reset it.
import { useEffect, useRef } from "preact/hooks";
import { problems } from "../core/live.js";
import { isOwn, startsWith, valueAt } from "../core/paths.js";
import { routed } from "../core/route.js";
import { Icon, IconButton } from "../kit/controls.jsx";
import { wayOf } from "./controls.jsx";
import { Flag } from "./inputs.jsx";
import { isFormula, shown } from "./values.js";
import { words } from "./words.js";

/** @import {ComponentChildren} from "preact" */
/** @import {Path} from "../core/types.js" */
/** @import {ControlProps, Surroundings} from "./types.js" */

const longestBesideABox = 10; // letters, in half of a panel

/** @param {Path} [path] */
export const problemsIn = (path) => (path ? problems.value.filter((one) => startsWith(one.path, path)) : []);

/** Whether a ready-made file has it, so that it can be changed but not taken away. @param {Surroundings} around @param {Path} [path] */
export function isSupplied({ settings }, path) {
  const own = path && valueAt(settings?.own, path);
  return own !== undefined && !isOwn(own);
}

/** @param {{path?: Path}} props */
export function Faults({ path }) {
  return problemsIn(path).map(({ severity, message, hint }) => (
    <p class={`form-problem form-${severity}`}>{hint ? `${message} (${hint})` : message}</p>
  ));
}

/** A formula's start: what the field holds now, if that is a column or a number. @param {string} text @param {string[]} columns */
function asName(text, columns) {
  const column = columns.find((one) => text === `{${one}}`);
  if (column) {
    return /^[\p{L}_][\p{L}\d_]*$/u.test(column) ? column : `[${column}]`;
  }
  return /^-?[\d.]+$/.test(text) ? text : `"${text.replaceAll('"', '""')}"`;
}

/** @param {ControlProps} props */
function Bind({ option, label, value, onChange, around }) {
  return (
    <span class="form-bind" title={words.bind(label)}>
      <Icon name="link" />
      <select aria-label={words.bind(label)} value="" onChange={(event) => onChange([], event.currentTarget.value)}>
        <option value="" disabled>
          {words.fromColumn}
        </option>
        {around.columns.map((column) => (
          <option key={column} value={`{${column}}`}>
            {column}
          </option>
        ))}
        {!isFormula(value) && (
          <option value={`{= ${asName(shown(value ?? option.fallback), around.columns)}}`}>{words.formula}…</option>
        )}
      </select>
    </span>
  );
}

/** @param {ControlProps & {tools?: ComponentChildren, resetLabel?: string}} props */
export function Field({ tools, resetLabel, ...props }) {
  const { option, label, value, onChange, around, path } = props;
  const { Control, wide, ...how } = wayOf(option, value, around);
  const found = problemsIn(path);
  const field = useRef(/** @type {HTMLDivElement | null} */ (null));
  const control = () =>
    /** @type {HTMLElement | null | undefined} */ (
      field.current?.querySelector(":is(input, select, textarea)[data-option]")
    );
  const sought = found.some(({ at }) => at === routed("at"));
  useEffect(() => void (sought && control()?.focus()), [sought]);
  function reset() {
    control()?.focus();
    onChange([], undefined);
  }
  const classes = {
    "form-wide": wide || found.length > 0,
    "form-flag": Control === Flag,
    "form-long": Control === Flag && label.length > longestBesideABox,
    "form-set": value !== undefined,
    "form-faulty": found.length > 0,
  };
  return (
    <div
      ref={field}
      class={["form-field", ...Object.entries(classes).flatMap(([name, on]) => (on ? [name] : []))].join(" ")}
    >
      <span
        class="form-label"
        title={option.help.replaceAll("`", "")}
        onClick={() => control()?.[Control === Flag ? "click" : "focus"]()}
      >
        {label}
      </span>
      <Control {...props} {...how} />
      <span class="form-tools">
        {value !== undefined && !isSupplied(around, path) && (
          <IconButton icon="close" label={resetLabel ?? words.reset(label)} onClick={reset} />
        )}
        {tools}
        {around.columns.length > 0 && option.holds !== "list" && <Bind {...props} />}
      </span>
      <Faults path={path} />
    </div>
  );
}
