// Shows a file's problems in its editor, and goes to the one that was clicked.
import { setDiagnostics } from "@codemirror/lint";
import { EditorView } from "@codemirror/view";
import { useEffect } from "preact/hooks";
import { problems } from "../core/live.js";
import { amend, routed } from "../core/route.js";

/** @import {Text} from "@codemirror/state" */
/** @import {Problem} from "../core/types.js" */

/** The word that it points at, or else its line. @param {Text} doc @param {Problem} problem */
function rangeOf(doc, { line, column }) {
  const { from, to, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  const start = [...text].slice(0, Math.max(column - 1, 0)).join("").length;
  const word = column > 0 ? text.slice(start).match(/^(\{[^}]*\}|!\[.*|"[^"]*"|[^\s,;]+)/)?.[0] : undefined;
  return word ? { from: from + start, to: from + start + word.length } : { from, to };
}

/** @param {EditorView | undefined} view @param {string} file @param {() => boolean} isAhead Of the text that was checked. */
export function useProblemMarks(view, file, isAhead) {
  const own = problems.value.filter(({ source }) => source === file);
  useEffect(() => {
    if (view && !isAhead()) {
      const marks = own.map((problem) => ({
        ...rangeOf(view.state.doc, problem),
        severity: problem.severity,
        message: [problem.message, problem.hint].filter(Boolean).join("\n"),
      }));
      view.dispatch(setDiagnostics(view.state, marks));
    }
  }, [view, problems.value]);

  const asked = routed("at") ? own.find(({ at }) => at === routed("at")) : undefined;
  useEffect(() => {
    if (view && asked) {
      const anchor = rangeOf(view.state.doc, asked).from;
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
      view.focus();
      amend({ file, at: "" }); // so that another click on it leads here again
    }
  }, [view, asked?.at]);
}
