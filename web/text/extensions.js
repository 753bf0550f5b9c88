// How CodeMirror behaves and colours each kind of file. Tab is not bound, so it leaves the editor.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { markdownKeymap, markdownLanguage } from "@codemirror/lang-markdown";
import { HighlightStyle, StreamLanguage, syntaxHighlighting, syntaxTree } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { lintGutter } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { bold, italic } from "./formatting.js";
import { words } from "./words.js";

/** @import {ViewUpdate} from "@codemirror/view" */

const colours = HighlightStyle.define([
  { tag: tags.heading1, fontWeight: "bold", fontSize: "1.45em" },
  { tag: tags.heading2, fontWeight: "bold", fontSize: "1.2em" },
  { tag: [tags.heading, tags.strong], fontWeight: "bold" },
  { tag: tags.emphasis, fontStyle: "italic" },
  { tag: [tags.processingInstruction, tags.comment], color: "var(--quiet)" },
  { tag: [tags.url, tags.atom, tags.number], color: "var(--accent)" },
  { tag: tags.string, color: "var(--text-string)" },
]);

/** @param {RegExp} regexp @param {Decoration} decoration */
function marking(regexp, decoration) {
  const matcher = new MatchDecorator({ regexp, decoration });
  return ViewPlugin.define(
    (view) => ({
      marks: matcher.createDeco(view),
      /** @param {ViewUpdate} update */
      update(update) {
        this.marks = matcher.updateDeco(update, this.marks);
      },
    }),
    { decorations: ({ marks }) => marks },
  );
}

/** As in a word processor, Enter starts a paragraph, which in Markdown takes a blank line. @param {EditorView} view */
function newParagraph(view) {
  const { state } = view;
  const { head } = state.selection.main;
  const block = syntaxTree(state).topNode.enter(head, -1);
  const isPlainText = block?.name === "Paragraph" && /^[\p{L}\p{N}*_„“"«]/u.test(state.sliceDoc(block.from, block.to));
  if (state.readOnly || !isPlainText) {
    return false;
  }
  view.dispatch(state.replaceSelection("\n\n"), { scrollIntoView: true, userEvent: "input" });
  return true;
}

const prose = [
  markdownLanguage,
  keymap.of([
    ...markdownKeymap,
    { key: "Enter", run: newParagraph },
    { key: "Mod-b", run: bold },
    { key: "Mod-i", run: italic },
  ]),
  marking(/(?<!\{)\{[^{}\n]+\}/g, Decoration.mark({ class: "text-live" })),
  marking(/^\|.*/g, Decoration.mark({ class: "text-table" })),
  EditorView.editorAttributes.of({ class: "text-prose" }),
];

/** @param {string} file */
function kindOf(file) {
  if (/\.(md|markdown|txt)$/i.test(file)) {
    return prose;
  }
  return [lineNumbers(), highlightActiveLine(), /\.toml$/i.test(file) ? StreamLanguage.define(toml) : []];
}

/** @param {string} file @param {boolean} readOnly */
export function extensionsFor(file, readOnly) {
  return [
    kindOf(file),
    history(),
    search({ top: true }),
    lintGutter(),
    keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
    syntaxHighlighting(colours),
    EditorView.lineWrapping,
    EditorState.readOnly.of(readOnly),
    EditorState.phrases.of(words.editorPhrases),
    EditorView.contentAttributes.of({ "aria-label": words.textOf(file), tabindex: "0" }),
    // A dropped file is for the view around the editor, which would paste its bytes.
    EditorView.domEventHandlers({ drop: (event) => event.dataTransfer?.types.includes("Files") }),
  ];
}
