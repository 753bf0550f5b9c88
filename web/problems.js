// The status line, and the list of problems that it opens.
import { hint } from "./controls.js";
import { assign, fill, html } from "./dom.js";
import { link } from "./route.js";
import { words } from "./words.js";

/** @import {Problem} from "./types.js" */

/** @param {Problem} problem */
function entry({ severity, file, line, message, hint: advice, component, row }) {
  const target = link({ component, tab: row === undefined ? "" : "piece", row: row ?? "" });
  const show = html("a", { href: target }, words.show);
  return html(
    "li",
    { class: severity },
    html("strong", {}, words.severities[severity]),
    html("code", {}, line > 0 ? `${file}:${line}` : file),
    html("div", {}, message, advice ? hint(advice) : ""),
    component === undefined ? "" : show,
  );
}

export function problemsPanel() {
  const items = html("ul");
  const note = hint("");
  const title = html("header", {}, html("h2", {}, words.problems), note);
  const panel = html("section", { id: "problems", "aria-label": words.problems, hidden: true }, title, items);
  const status = html("button", { id: "status", type: "button", "aria-controls": "problems", "aria-live": "polite" });
  status.addEventListener("click", () => open(panel.hidden));

  /** @param {boolean} wanted */
  function open(wanted) {
    panel.hidden = !wanted || items.children.length === 0;
    assign(status, { "aria-expanded": String(!panel.hidden) });
  }

  /** @param {string} kind @param {string} text */
  function say(kind, text) {
    status.dataset.kind = kind;
    status.textContent = text;
  }

  return {
    panel,
    status,
    checking: () => say("checking", words.checking),
    offline: () => say("offline", words.offline),
    /** @param {Problem[]} problems @param {boolean} picturesAreGood */
    list(problems, picturesAreGood) {
      const errors = problems.filter(({ severity }) => severity === "error");
      const warnings = problems.filter(({ severity }) => severity !== "error");
      const counts = [
        errors.length && `${words.errors}: ${errors.length}`,
        warnings.length && `${words.warnings}: ${warnings.length}`,
      ];
      const more = problems.length > items.children.length;
      say(
        errors.length ? "error" : warnings.length ? "warning" : "clean",
        counts.filter(Boolean).join(" · ") || words.clean,
      );
      fill(items, [...errors, ...warnings].map(entry));
      note.textContent = picturesAreGood ? words.lastGood : words.noneGood;
      note.hidden = errors.length === 0;
      open(errors.length > 0 || more || !panel.hidden);
    },
  };
}
