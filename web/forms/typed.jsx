import { useRef, useState } from "preact/hooks";
import { isBound } from "./values.js";

/** @import {JSX} from "preact" */

/**
 * Keeps what is being typed, whatever arrives meanwhile, until Enter or leaving commits it. Escape drops it.
 * @param {object} props
 * @param {string} props.text
 * @param {string} props.label
 * @param {(text: string) => unknown} props.onCommit
 * @param {string} [props.name] Of its option.
 * @param {string} [props.placeholder]
 * @param {boolean} [props.lines] Shift and Enter start a new one.
 * @param {string} [props.tag] A few letters at its end: a unit or a language.
 * @param {string} [props.list] The id of its suggestions.
 */
export function Typed({ text, label, onCommit, name, placeholder, lines, tag, list }) {
  const [draft, setDraft] = useState(/** @type {string | undefined} */ (undefined));
  const typed = useRef(draft);
  /** @param {string | undefined} latest */
  const keep = (latest) => setDraft((typed.current = latest));
  function commit() {
    const latest = typed.current;
    keep(undefined);
    return latest !== undefined && latest !== text && onCommit(latest);
  }
  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.key === "Enter" && !event.shiftKey && !event.isComposing) {
      event.preventDefault();
      commit();
    } else if (event.key === "Escape" && typed.current !== undefined) {
      event.preventDefault();
      keep(undefined);
    }
  }
  const shared = {
    "aria-label": label,
    "data-option": name,
    placeholder,
    value: draft ?? text,
    onInput: (/** @type {JSX.TargetedEvent<HTMLInputElement | HTMLTextAreaElement>} */ event) =>
      keep(event.currentTarget.value),
    onChange: commit,
    onBlur: commit,
    onKeyDown: press,
  };
  return (
    <span class={`form-typed ${isBound(text) ? "form-bound" : ""} ${tag ? "form-tagged" : ""}`}>
      {lines ? <textarea rows={1} {...shared} /> : <input spellcheck={false} list={list} {...shared} />}
      {tag && <small aria-hidden="true">{tag}</small>}
    </span>
  );
}
