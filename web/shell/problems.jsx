// The status line, and the list of problems that it opens.
import { useLayoutEffect, useState } from "preact/hooks";
import { useSettings } from "../core/answers.js";
import { picturesAreGood, problems, status } from "../core/live.js";
import { problemLink } from "./problem-link.js";
import { settingOf } from "./problem-setting.js";
import { words } from "./words.js";

/** @import {ComponentChildren} from "preact" */
/** @import {Component, Problem} from "../core/types.js" */

/** @param {{problem: Problem, setting: string, href?: string}} props */
function Entry({ problem: { severity, file, line, message, hint }, setting, href }) {
  return (
    <li class={severity}>
      <strong>{words.severities[severity]}</strong>
      <code>{line > 0 ? `${file}:${line}` : file}</code>
      <div>
        {setting && <b>{words.inSetting(setting)} </b>}
        {message}
        {hint && <p class="hint">{hint}</p>}
      </div>
      {href && <a href={href}>{words.show}</a>}
    </li>
  );
}

/** @param {number} errors @param {number} warnings @returns {[string, string]} Its kind, and its words. */
function standing(errors, warnings) {
  if (status.value !== "checked") {
    return [status.value, words[status.value]];
  }
  const counts = [errors && `${words.errors}: ${errors}`, warnings && `${words.warnings}: ${warnings}`];
  const kind = errors ? "error" : "warning";
  return errors + warnings > 0 ? [kind, counts.filter(Boolean).join(" · ")] : ["clean", words.clean];
}

/**
 * @param {object} props
 * @param {Component[]} props.components
 * @param {boolean} props.showsLatest Whether the open view draws the game as it now is, errors and all.
 * @param {ComponentChildren} props.children They stand beside the status.
 */
export function Problems({ components, showsLatest, children }) {
  // A game with nothing in it yet is a beginning, not a fault.
  const all = problems.value.filter(({ code }) => code !== "empty-game" || components.length > 0);
  const errors = all.filter(({ severity }) => severity === "error");
  const warnings = all.filter(({ severity }) => severity !== "error");
  const settings = useSettings();
  const [wanted, setWanted] = useState(false);
  // A warning leaves the list as it is, which would otherwise move the picture that is being worked on.
  useLayoutEffect(() => setWanted(errors.length > 0), [errors.map(({ message }) => message).join()]);
  const open = wanted && all.length > 0;
  const [kind, text] = standing(errors.length, warnings.length);
  return (
    <>
      <section id="problems" aria-label={words.problems} tabIndex={0} hidden={!open}>
        <header>
          <h2>{words.problems}</h2>
          {errors.length > 0 && !showsLatest && (
            <p class="hint">{picturesAreGood.value ? words.lastGood : words.noneGood}</p>
          )}
        </header>
        <ul>
          {[...errors, ...warnings].map((problem) => (
            <Entry
              problem={problem}
              setting={settingOf(problem, settings)}
              href={problemLink(problem, components, settings)}
            />
          ))}
        </ul>
      </section>
      <footer id="footer">
        <button
          id="status"
          type="button"
          data-kind={kind}
          aria-controls="problems"
          aria-expanded={open}
          aria-live="polite"
          onClick={() => setWanted(!open)}
        >
          {text}
        </button>
        {children}
      </footer>
    </>
  );
}
