// Fields for values with a few parts: a text's languages, and a box's or a point's lengths.
import { languageName } from "../core/language.js";
import { labelOf } from "./labels.js";
import { Typed } from "./typed.jsx";
import { asNumber, asText, isTable, shown, withValue } from "./values.js";

/** @import {ControlProps} from "./types.js" */

/** A text that is not yet translated counts as being in the game's first language. @param {ControlProps} props */
export function Prose({ option, label, value, onChange, around: { languages } }) {
  const [first] = languages;
  const texts = isTable(value) ? value : withValue({}, [first], value);
  // Ready-made parts have texts in languages that the game does not use.
  const codes = first in texts ? languages : [...new Set([...languages, ...Object.keys(texts)])];
  /** @param {string} code @param {string} text */
  function commit(code, text) {
    const after = withValue(texts, [code], asText(text));
    if (Object.keys(after).every((one) => one === first)) {
      return onChange([], after[first]);
    }
    return isTable(value) ? onChange([code], asText(text)) : onChange([], after);
  }
  return (
    <div class="form-stack">
      {codes.map((code) => (
        <Typed
          key={code}
          lines
          name={code === first ? option.name : `${option.name}.${code}`}
          label={codes.length > 1 ? `${label} (${languageName(code)})` : label}
          tag={codes.length > 1 ? code.toUpperCase() : undefined}
          text={shown(texts[code])}
          placeholder={shown(texts[first] ?? value) || option.fallback}
          onCommit={(text) => commit(code, text)}
        />
      ))}
    </div>
  );
}

/** The form, such as "[x, y]", names the parts. @param {ControlProps} props */
export function Parts({ option, label, value, onChange }) {
  const names = option.form.slice(1, -1).split(", ");
  const parts = Array.isArray(value) ? value : [];
  /** @param {string} name */
  const usual = (name) => (["width", "height"].includes(name) ? "100%" : 0);
  /** @param {number} index @param {string} text */
  function commit(index, text) {
    const after = names.map((_, n) => (n === index ? asNumber(text) : parts[n]));
    const whole = after.map((part, n) => part ?? usual(names[n]));
    return onChange([], after.some((part) => part !== undefined) ? whole : undefined);
  }
  return (
    <div class="form-parts" data-option={option.name}>
      {names.map((name, n) => (
        <div key={name}>
          <Typed
            name={`${option.name}.${name}`}
            label={`${label}: ${labelOf(name)}`}
            text={shown(parts[n])}
            placeholder={String(usual(name))}
            onCommit={(text) => commit(n, text)}
          />
          <small aria-hidden="true">{labelOf(name)}</small>
        </div>
      ))}
    </div>
  );
}
