// Shows a form's changes at once, until the server's answer has them too.
import { useRef, useState } from "preact/hooks";
import { useSettings } from "../core/answers.js";
import { savedEdition } from "../core/edits.js";
import { valueAt } from "../core/paths.js";
import { same, withValue } from "./values.js";

/** @import {Change, Path} from "../core/types.js" */
/** @import {OnChange} from "./types.js" */
/** @typedef {{subject: string, path: Path, value: unknown, before: unknown, savedIn: number}} Pending */

const patience = 4000; // milliseconds, for a change that is saved but leaves the values as they were

/**
 * @param {Record<string, any>} values
 * @param {OnChange} onChange
 * @param {string} subject Changes to another subject are not shown.
 * @returns {[Record<string, any>, OnChange]}
 */
export function usePending(values, onChange, subject) {
  const pending = useRef(/** @type {Pending[]} */ ([]));
  const [, redraw] = useState({});
  const edition = useSettings()?.edition ?? 0;
  // Older values may equal the change by chance, while those of the change before it are still on their way.
  /** @param {Pending} one */
  const hasArrived = ({ path, value, before, savedIn }) =>
    edition >= savedIn && (same(valueAt(values, path), value) || !same(valueAt(values, path), before));
  pending.current = pending.current.filter((one) => one.subject === subject && !hasArrived(one));

  /** @param {Pending} one */
  function forget(one) {
    pending.current = pending.current.filter((other) => other !== one);
    redraw({});
  }

  /** @param {Path} path @param {unknown} value @param {Change} [finer] */
  async function change(path, value, finer) {
    const one = { subject, path, value, before: valueAt(values, path), savedIn: Infinity };
    pending.current = [...pending.current.filter((other) => !same(other.path, path)), one];
    redraw({});
    const saved = (await onChange(path, value, finer)) !== false;
    one.savedIn = savedEdition();
    redraw({});
    setTimeout(() => forget(one), saved ? patience : 0);
  }

  return [pending.current.reduce((tree, { path, value }) => withValue(tree, path, value), values), change];
}
