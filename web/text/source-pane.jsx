// One of a document's files: to be typed in, or else with the way to make it so.
import { stemOf } from "../assets/pictures.js";
import { useAnswer, useFiles } from "../core/answers.js";
import { edit, set } from "../core/edits.js";
import { languageName } from "../core/language.js";
import { amend } from "../core/route.js";
import { Button, Empty } from "../kit/controls.jsx";
import { ReadOnlyText, TextEditor } from "./editor.jsx";
import { OpenButton } from "./open.jsx";
import { giveOwnFile, isBorrowed, newTextName } from "./sources.js";
import { words } from "./words.js";

/** @import {EditorView} from "@codemirror/view" */
/** @import {Change, Path} from "../core/types.js" */
/** @import {Source} from "./sources.js" */

/** The file that a button has just made, which is to be typed in at once. */
let awaited = "";

/** @param {string} file @param {EditorView} [view] */
function welcome(file, view) {
  if (view && file === awaited) {
    awaited = "";
    const isBlank = view.state.doc.lines <= firstText("").split("\n").length;
    view.dispatch({ selection: { anchor: isBlank ? view.state.doc.length : 0 } });
    view.focus();
  }
}

/** @param {string} title */
const firstText = (title) => `# ${title}\n\n`;

/**
 * The new file has `text`, or that of the Word file which the setting `fromWord` names.
 * @param {{like: string, text?: string, fromWord?: Path, point: (file: string) => Change, primary?: boolean,
 *   children: string}} props
 */
function NewFileButton({ like, text, fromWord, point, primary, children }) {
  const file = newTextName(like, useFiles());
  async function make() {
    awaited = file;
    return (await edit({ file, text, from_word: fromWord }, point(file))) && amend({ file });
  }
  return (
    <Button icon="pencil" primary={primary} onClick={make}>
      {children}
    </Button>
  );
}

/** @param {{name: string, title: string, path: Path, reason?: string}} props */
export function NoText({ name, title, path, reason }) {
  return (
    <Empty icon="document" title={words.noText}>
      <p>{reason ?? words.noTextHint}</p>
      <NewFileButton primary like={name} text={firstText(title)} point={(file) => set(path, file)}>
        {words.startWriting}
      </NewFileButton>
    </Empty>
  );
}

/** @param {{source: Source, file: string, title: string}} props */
function WordFile({ source: { name, path }, file, title }) {
  return (
    <Empty icon="document" title={words.kinds.word}>
      <p>{words.followed}</p>
      {file && <OpenButton file={file} />}
      <p class="hint text-aside">{words.writeHereHint}</p>
      <NewFileButton like={name} fromWord={path} point={(made) => set(path, made)}>
        {words.editableCopy}
      </NewFileButton>
      <NewFileButton like={name} text={firstText(title)} point={(made) => set(path, made)}>
        {words.writeHere}
      </NewFileButton>
    </Empty>
  );
}

/** @param {{source: Source, title: string, language: string, onView: (view?: EditorView) => void}} props */
export function SourcePane({ source, title, language, onView }) {
  const { name, path } = source;
  const { answer, refusal } = useAnswer("text", { path: JSON.stringify(path), source: name });
  if (!answer) {
    return refusal ? <NoText name={name} title={title} path={path} reason={`${name}: ${refusal.message}`} /> : null;
  }
  if (answer.kind !== "text") {
    return <WordFile source={source} file={answer.file} title={title} />;
  }
  if (!answer.editable) {
    return (
      <>
        <div class="text-notice">
          <p>{words.readyMade}</p>
          <NewFileButton primary like={name} text={answer.text} point={(file) => set(path, file)}>
            {words.ownCopy}
          </NewFileButton>
        </div>
        <ReadOnlyText key={name} file={name} text={answer.text} />
      </>
    );
  }
  return (
    <>
      {isBorrowed(source, language) && (
        <div class="text-notice">
          <p>{words.sharedText(source.languages.map(languageName).join(", "))}</p>
          <NewFileButton
            like={`${stemOf(name).split(".")[0]}.${language}.md`}
            text={answer.text}
            point={(file) => giveOwnFile(source, language, file)}
          >
            {words.translate}
          </NewFileButton>
        </div>
      )}
      <TextEditor
        key={answer.file}
        file={answer.file}
        version={answer}
        onView={(view) => (onView(view), welcome(name, view))}
      />
    </>
  );
}
