// A form that is made from the declarations of a table's options.
import { useFiles, useSettings } from "../core/answers.js";
import { edit, remove, set } from "../core/edits.js";
import { state } from "../core/live.js";
import { each } from "../core/paths.js";
import { Fields } from "./fields.jsx";
import { usePending } from "./pending.js";
import { useSides } from "./sides.js";
import "./forms.css";

/** @import {OptionTable, Path, Settings} from "../core/types.js" */
/** @import {OnChange} from "./types.js" */

/** An `onChange` for a form whose values are at this path of the settings. @param {Path} start @returns {OnChange} */
export function savingAt(start) {
  return (path, value, finer) => {
    const whole = value === undefined ? remove([...start, ...path]) : set([...start, ...path], value);
    return edit(finer ? { ...finer, path: [...start, ...finer.path] } : whole);
  };
}

/** The first is the game's usual one. @param {Settings} [settings] @returns {string[]} */
export function languagesOf(settings) {
  const named = each(settings?.values.languages).map(String);
  return named.length > 0 ? named : [state.value?.game?.language ?? "en"];
}

/**
 * A field for each option of a table.
 * @param {object} props
 * @param {OptionTable} props.table
 * @param {Record<string, any>} props.values As they are written. Their `type` chooses the table's variant.
 * @param {OnChange} props.onChange The path is within `values`. Undefined unsets, and so does choosing the default.
 * @param {string[]} [props.first] These options come first, and the unset rest fold away.
 * @param {string[]} [props.omit]
 * @param {string[]} [props.columns] Those that a value may be bound to, as "{column}".
 * @param {Path} [props.path] Of `values` in the settings, so that problems are marked on their fields.
 * @param {Record<string, string>} [props.labels] What options and their choices are called here, if not as usual.
 * @param {Record<string, any>} [props.defaults] What unset options are here, if not what they are declared to be.
 */
export function OptionForm({ values, onChange, columns = [], ...rest }) {
  const settings = useSettings();
  const around = { settings, files: useFiles(), languages: languagesOf(settings), sides: useSides(settings), columns };
  const [latest, change] = usePending(values, onChange, JSON.stringify(rest.path));
  return (
    <div class="form">
      <Fields {...rest} values={latest} onChange={change} around={around} />
    </div>
  );
}
