// A text file in CodeMirror.
import { Annotation, Transaction } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../kit/controls.jsx";
import { differences } from "./differences.js";
import { useDraft } from "./drafts.js";
import { extensionsFor } from "./extensions.js";
import { useProblemMarks } from "./marks.js";
import { words } from "./words.js";
import "./editor.css";

/** @import {Extension} from "@codemirror/state" */
/** @import {Draft, Version} from "./draft.js" */

const fromElsewhere = Annotation.define();

/** @param {EditorView} view @param {string} text @param {Annotation<any>[]} annotations */
function show(view, text, annotations = [fromElsewhere.of(true), Transaction.addToHistory.of(false)]) {
  const changes = view.state.changes(differences(view.state.doc.toString(), text));
  if (!changes.empty) {
    view.dispatch({ changes, annotations, effects: view.scrollSnapshot().map(changes) });
  }
}

/** Both are read just once. @param {string} doc @param {() => Extension} extensions */
function useCodeMirror(doc, extensions) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  const [view, setView] = useState(/** @type {EditorView | undefined} */ (undefined));
  useLayoutEffect(() => {
    const made = new EditorView({ doc, extensions: extensions(), parent: holder.current ?? undefined });
    setView(made);
    return () => made.destroy();
  }, []);
  return { holder, view };
}

/** @param {{file: string, text: string}} props */
export function ReadOnlyText({ file, text }) {
  const { holder, view } = useCodeMirror(text, () => extensionsFor(file, true));
  useLayoutEffect(() => view && show(view, text), [view, text]);
  return <div ref={holder} class="text-editor text-locked" />;
}

/** @param {Draft} draft */
function saving(draft) {
  return [
    EditorView.updateListener.of(({ transactions, state }) => {
      if (transactions.some((one) => one.docChanged && !one.annotation(fromElsewhere))) {
        draft.type(state.doc.toString());
      }
    }),
    EditorView.domEventObservers({ blur: () => void draft.save() }),
    keymap.of([{ key: "Mod-s", run: () => !!draft.save() }]),
  ];
}

/** @param {{draft: Draft, rival: Version, view: EditorView}} props */
function Conflict({ draft, rival, view }) {
  /** It is typed in, so that the editor's undo brings the user's own text back. @param {string} text */
  const keep = (text) => {
    show(view, text, []);
    draft.settle(text);
    view.focus();
  };
  const gone = rival.stamp === undefined;
  return (
    <div class="text-conflict">
      <div class="text-notice" role="alert">
        <p>{gone ? words.removedElsewhere : words.changedElsewhere}</p>
        <Button primary onClick={() => keep(draft.text.peek())}>
          {words.keepMine}
        </Button>
        {!gone && <Button onClick={() => keep(rival.text)}>{words.takeTheirs}</Button>}
      </div>
      {!gone && <RivalText mine={draft.text.value} theirs={rival.text} />}
    </div>
  );
}

/** With what it has that the user's text has not marked. @param {{mine: string, theirs: string}} props */
function RivalText({ mine, theirs }) {
  const box = useRef(/** @type {HTMLPreElement | null} */ (null));
  useLayoutEffect(() => box.current?.querySelector("mark")?.scrollIntoView({ block: "nearest" }), [theirs]);
  const myLines = new Set(mine.split("\n"));
  return (
    <pre ref={box} tabIndex={0} role="group" aria-label={words.theirs}>
      {theirs.split(/(?<=\n)/).map((line) => (myLines.has(line.replace("\n", "")) ? line : <mark>{line}</mark>))}
    </pre>
  );
}

/** @param {{draft: Draft}} props */
function Standing({ draft }) {
  const heldUp = draft.failed.value || draft.rival.value;
  const usual = draft.unsaved.value ? words.saving : words.saved;
  return (
    <div class={`text-standing ${heldUp ? "text-held-up" : ""}`}>
      {heldUp ? words.notSaved : usual}
      {draft.failed.value && <Button onClick={() => draft.save()}>{words.tryAgain}</Button>}
    </div>
  );
}

/** Another file needs another `key`. @param {{file: string, version: Version, onView?: (view?: EditorView) => void}} props */
export function TextEditor({ file, version, onView }) {
  const draft = useDraft(file, version);
  const { holder, view } = useCodeMirror(draft.text.peek(), () => [extensionsFor(file, false), saving(draft)]);
  useLayoutEffect(() => {
    onView?.(view);
    const unsubscribe = draft.text.subscribe((text) => view && show(view, text));
    return () => {
      unsubscribe();
      onView?.(undefined);
    };
  }, [view]);
  useProblemMarks(view, file, () => draft.unsaved.peek());
  const rival = draft.rival.value;
  return (
    <>
      <div ref={holder} class="text-editor" />
      {rival && view && <Conflict draft={draft} rival={rival} view={view} />}
      <Standing draft={draft} />
    </>
  );
}
