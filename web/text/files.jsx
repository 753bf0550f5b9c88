// The game's files. It needs no reading of the game, since this is where one that cannot be read is mended.
import { useLayoutEffect } from "preact/hooks";
import { addPicture, hasEnding, isPicture, portableName } from "../assets/pictures.js";
import { useAnswer } from "../core/answers.js";
import { addressOf } from "../core/api.js";
import { upload } from "../core/edits.js";
import { problems, revision } from "../core/live.js";
import { amend, go, linkTo, routed } from "../core/route.js";
import { Empty, FileButton, Icon, useDrop } from "../kit/controls.jsx";
import { isHeldUp } from "./drafts.js";
import { ReadOnlyText, TextEditor } from "./editor.jsx";
import { OpenButton } from "./open.jsx";
import { words } from "./words.js";
import "./files.css";

/** @import {GameFile, State} from "../core/types.js" */

const iconOfKind = {
  text: "document",
  picture: "picture",
  font: "text",
  workbook: "aid",
  word: "document",
  profile: "settings",
};

/** @param {GameFile} file */
function iconOf({ name, kind }) {
  if (hasEnding(name, ".toml")) {
    return "settings";
  }
  return hasEnding(name, ".csv,.tsv") ? "aid" : iconOfKind[kind];
}

/** @param {File[]} files */
async function addFiles(files) {
  for (const file of files) {
    const name = await (isPicture(file.name) ? addPicture(file) : upload(file, portableName(file)));
    if (name) {
      go({ file: name, at: "" });
    }
  }
}

/** @param {{file: GameFile, current: boolean}} props */
function Entry({ file, current }) {
  const own = problems.value.filter(({ source }) => source === file.name);
  const severity = own.some((one) => one.severity === "error") ? "error" : "warning";
  return (
    <li>
      <a href={linkTo({ page: "files", file: file.name })} title={file.name} aria-current={current || undefined}>
        <Icon name={iconOf(file)} />
        <span>{file.name.replace(/^.*\//, "")}</span>
        {isHeldUp(file.name) && <small class="files-error">{words.notSaved}</small>}
        {own.length > 0 && (
          <small class={`files-${severity}`} role="img" aria-label={words.problemCount(own.length)}>
            <Icon name="warning" />
            {own.length}
          </small>
        )}
      </a>
    </li>
  );
}

/** @param {{files: GameFile[], chosen: string}} props */
function FileList({ files, chosen }) {
  const folders = [...Map.groupBy(files, ({ name }) => name.replace(/\/?[^/]*$/, ""))];
  return (
    <nav class="files-list" aria-label={words.files}>
      {folders
        .sort(([one], [other]) => one.localeCompare(other))
        .map(([folder, inside]) => (
          <div key={folder}>
            {folder && <h2>{folder}</h2>}
            <ul>
              {inside.map((file) => (
                <Entry key={file.name} file={file} current={file.name === chosen} />
              ))}
            </ul>
          </div>
        ))}
    </nav>
  );
}

/** @param {{name: string, kind?: GameFile["kind"]}} props A file that is not listed has no kind. */
function Contents({ name, kind = "text" }) {
  const { answer, refusal } = useAnswer("text", kind === "text" ? { file: name } : null);
  if (kind === "picture") {
    return (
      <div class="files-picture">
        <img src={addressOf("art", { file: name, revision: revision.value })} alt={name} />
      </div>
    );
  }
  if (kind !== "text") {
    return (
      <Empty icon={iconOfKind[kind]} title={words.kinds[kind]}>
        {kind !== "profile" && <p>{kind === "font" ? words.fontHint : words.followed}</p>}
        {(kind === "word" || kind === "workbook") && <OpenButton file={name} />}
      </Empty>
    );
  }
  if (answer?.kind !== "text") {
    return refusal ? (
      <Empty icon="warning" title={words.unreadable}>
        <p>{refusal.message}</p>
      </Empty>
    ) : null;
  }
  return answer.editable ? (
    <TextEditor file={name} version={answer} />
  ) : (
    <ReadOnlyText file={name} text={answer.text} />
  );
}

/** The one with an error, or else the game's own. @param {GameFile[]} files */
function firstToShow(files) {
  const faulty = problems.value.find(({ severity, source }) => severity === "error" && source)?.source;
  return (files.find(({ name }) => name === faulty) ?? files.find(({ name }) => name === "game.toml") ?? files[0])
    ?.name;
}

/** @param {{state: State}} _props */
export function FilesPage(_props) {
  /** @type {GameFile[]} */
  const files = useAnswer("files").answer ?? [];
  const name = routed("file") || firstToShow(files) || "";
  // Once shown it stays, though the error be mended or another appear.
  useLayoutEffect(() => void (routed("page") === "files" && !routed("file") && name && amend({ file: name })));
  const kind = files.find((file) => file.name === name)?.kind;
  const { over, handlers } = useDrop(addFiles);
  return (
    <div class={`view split ${over ? "text-dropping" : ""}`} {...handlers}>
      <div class="panel files-panel">
        <FileList files={files} chosen={name} />
        <div class="files-actions">
          <FileButton multiple onFiles={addFiles}>
            {words.addFiles}
          </FileButton>
          <OpenButton />
          <p class="hint">{words.dropFiles}</p>
        </div>
      </div>
      <div class="view text-sheet">
        <div class="toolbar">
          <strong>{name}</strong>
        </div>
        {name && files.length > 0 && <Contents key={name} name={name} kind={kind} />}
      </div>
    </div>
  );
}
