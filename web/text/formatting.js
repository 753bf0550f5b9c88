// What the toolbar does to Markdown.

/** @import {EditorView} from "@codemirror/view" */

const lineMark = /^(#{1,6} |[-*] \[[ x]\] |[-*] |\d+\. )?/;

/** @param {EditorView} view @param {import("@codemirror/state").TransactionSpec} change */
function apply(view, change) {
  if (!view.state.readOnly) {
    view.dispatch({ ...change, scrollIntoView: true, userEvent: "input.format" });
  }
  view.focus();
  return true;
}

/** @param {EditorView} view */
export function selectedText({ state }) {
  return state.sliceDoc(state.selection.main.from, state.selection.main.to);
}

/** The selection without the spaces at its ends, or else the word at the cursor. @param {EditorView} view */
function chosenWords(view) {
  const { from, to, empty } = view.state.selection.main;
  const text = selectedText(view);
  if (empty || !text.trim()) {
    return view.state.wordAt(from) ?? { from, to: from };
  }
  return { from: to - text.trimStart().length, to: from + text.trimEnd().length };
}

/** @param {1 | 2} stars @returns {(view: EditorView) => boolean} */
const emphasis = (stars) => (view) => {
  const { from, to } = chosenWords(view);
  /** @param {number} count */
  const hasStars = (count) =>
    from >= count &&
    view.state.sliceDoc(from - count, from) + view.state.sliceDoc(to, to + count) === "**".repeat(count);
  const isOn = hasStars(3) || (hasStars(stars) && !hasStars(stars + 1));
  const insert = "*".repeat(stars);
  const changes = isOn
    ? [
        { from: from - stars, to: from },
        { from: to, to: to + stars },
      ]
    : [
        { from, insert },
        { from: to, insert },
      ];
  const shift = isOn ? -stars : stars;
  return apply(view, { changes, selection: { anchor: from + shift, head: to + shift } });
};

export const bold = emphasis(2);
export const italic = emphasis(1);

/** @param {EditorView} view */
function chosenLines({ state: { doc, selection } }) {
  const { from, to } = selection.main;
  const [first, last] = [doc.lineAt(from).number, doc.lineAt(Math.max(from, to - 1)).number];
  return Array.from({ length: last - first + 1 }, (_, n) => doc.line(first + n));
}

/** @param {EditorView} view @param {{from: number, to: number, insert: string}[]} marks */
function changeMarks(view, marks) {
  const changes = view.state.changes(marks);
  return apply(view, { changes, selection: view.state.selection.map(changes, 1) });
}

/** Starts the chosen lines with a mark, in place of any other, or takes it off again. @param {string} mark "1. " counts on. */
export const lineStyle = (mark) => (/** @type {EditorView} */ view) => {
  const lines = chosenLines(view).filter(({ text }, _, all) => text.trim() || all.length === 1);
  const olds = lines.map(({ from, text }) => {
    const depth = text.match(/^(> ?)*/)?.[0].length ?? 0;
    return { from: from + depth, old: text.slice(depth).match(lineMark)?.[0] ?? "" };
  });
  const isOn = olds.every(({ old }) => old.replace(/\d+/, "1") === mark);
  const marks = olds.map(({ from, old }, n) => ({
    from,
    to: from + old.length,
    insert: isOn ? "" : mark.replace("1", String(n + 1)),
  }));
  return changeMarks(view, marks);
};

/** @param {EditorView} view */
export function quote(view) {
  const lines = chosenLines(view);
  const isOn = lines.every(({ text }) => text.startsWith(">"));
  const marks = lines.map(({ from, text }) => {
    const mark = text || lines.length === 1 ? "> " : ">";
    return { from, to: from + (text.match(/^> ?/)?.[0].length ?? 0), insert: isOn ? "" : mark };
  });
  return changeMarks(view, marks);
}

/** @param {number} start @param {string} text @param {string} sample */
function selectionOf(start, text, sample) {
  const anchor = start + (sample ? text.indexOf(sample) : text.length);
  return { anchor, head: anchor + sample.length };
}

/** In place of the selection. @param {EditorView} view @param {string} text @param {string} sample The part to be typed over. */
export function insertWords(view, text, sample = "") {
  const { from, to } = view.state.selection.main;
  return apply(view, { changes: { from, to, insert: text }, selection: selectionOf(from, text, sample) });
}

/** @param {EditorView} view @param {{from: number, to: number}} range @param {string} text @param {string} sample */
function putParagraph(view, { from, to }, text, sample) {
  const [before, after] = [view.state.sliceDoc(0, from), view.state.sliceDoc(to)];
  const above = before ? "\n\n".slice(before.slice(-2).match(/\n*$/)?.[0].length) : "";
  const below = "\n\n".slice(after.slice(0, 2).match(/^\n*/)?.[0].length);
  const insert = above + text + (after.trim() ? below : "\n".slice(after.length));
  return apply(view, { changes: { from, to, insert }, selection: selectionOf(from + above.length, text, sample) });
}

/** After the paragraph that the cursor is in, or before it from its very start. @param {EditorView} view @param {string} text */
export function insertParagraph(view, text, sample = "") {
  const { doc, selection } = view.state;
  let line = doc.lineAt(selection.main.to);
  const atStart = selection.main.to === line.from && line.number > 1 && !doc.line(line.number - 1).text.trim();
  while (!atStart && line.text.trim() && line.number < doc.lines && doc.line(line.number + 1).text.trim()) {
    line = doc.line(line.number + 1);
  }
  const at = atStart ? line.from : line.to;
  return putParagraph(view, { from: at, to: at }, text, sample);
}

/** Puts the selected lines, or else a sample, into a frame. @param {EditorView} view @param {(text: string) => string} frame @param {string} sample */
export function enclose(view, frame, sample) {
  if (!selectedText(view).trim()) {
    return insertParagraph(view, frame(sample), sample);
  }
  const lines = chosenLines(view);
  const range = { from: lines[0].from, to: lines[lines.length - 1].to };
  return putParagraph(view, range, frame(view.state.sliceDoc(range.from, range.to)), "");
}

/** @param {string} name @param {string} caption @param {string[]} options */
export function figureCode(name, caption, options = []) {
  const target = /[\s()]/.test(name) ? `<${name}>` : name;
  return `![${caption.replace(/[[\]]/g, "\\$&")}](${target}${options.length > 0 ? ` "${options.join(" ")}"` : ""})`;
}
