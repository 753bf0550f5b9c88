// A document's text beside its pages.
import { useRef, useState } from "preact/hooks";
import { addPicture, hasEnding, isPicture } from "../assets/pictures.js";
import { useAnswer } from "../core/answers.js";
import { set } from "../core/edits.js";
import { languageName } from "../core/language.js";
import { problems } from "../core/live.js";
import { valueAt } from "../core/paths.js";
import { go, linkTo, routed, visit } from "../core/route.js";
import { toast } from "../core/toast.js";
import { Button, Empty, FileButton, Select, useDrop } from "../kit/controls.jsx";
import { PageList } from "../print/pages.jsx";
import { bringSource, NewSourceDialog, sourceEndings } from "./new-source.jsx";
import { NoText, SourcePane } from "./source-pane.jsx";
import { sourcesOf } from "./sources.js";
import { insertPicture, Toolbar } from "./toolbar.jsx";
import { words } from "./words.js";
import "./document.css";

/** @import {EditorView} from "@codemirror/view" */
/** @import {Settings, ViewProps} from "../core/types.js" */
/** @import {Source} from "./sources.js" */

const widestPage = 760;

/** The one that the address names, or that has its problem. @param {Source[]} sources @returns {Source | undefined} */
function chosenOf(sources) {
  const file = problems.value.find(({ at }) => at && at === routed("at"))?.source || routed("file");
  return sources.find(({ name }) => name === file) ?? sources.find(({ name }) => file.endsWith(`/${name}`));
}

/** @param {{sources: Source[], source?: Source, languages: string[], language: string, onFiles: (files: File[]) => unknown}} props */
function SourceBar({ sources, source, languages, language, onFiles }) {
  return (
    <div class="toolbar document-sources">
      {source && sources.length > 1 ? (
        <Select
          labelled
          label={words.part}
          choices={sources.map(({ name }, n) => [name, `${n + 1}/${sources.length} · ${name}`])}
          value={source.name}
          onChoose={(file) => go({ file, at: "" })}
        />
      ) : (
        <strong>{source?.name}</strong>
      )}
      {languages.length > 1 && (
        <Select
          label={words.textLanguage}
          choices={languages.map((code) => [code, languageName(code)])}
          value={language}
          onChoose={(lang) => go({ lang, at: "" })}
        />
      )}
      <FileButton accept={sourceEndings} onFiles={onFiles}>
        {words.fromFile}
      </FileButton>
    </div>
  );
}

/** @param {ViewProps & {settings: Settings}} props */
function Writing({ component: { name, title }, state: { game }, settings }) {
  const [view, setView] = useState(/** @type {EditorView | undefined} */ (undefined));
  const [offered, setOffered] = useState(/** @type {File | undefined} */ (undefined));
  const language = routed("lang") || game?.language || "en";
  const languages = game?.languages ?? [];
  const path = ["document", name, "source"];
  const sources = sourcesOf(valueAt(settings.values, path), path, language, languages);
  // The same part stays open when another language or an undo gives it another file.
  const part = useRef(0);
  const source = chosenOf(sources) ?? sources[part.current] ?? sources[0];
  part.current = Math.max(sources.indexOf(source), 0);

  /** @param {File[]} files */
  async function take([file]) {
    if (file && view && isPicture(file.name)) {
      const picture = await addPicture(file);
      return picture && insertPicture(view, picture);
    }
    if (!file || !hasEnding(file.name, sourceEndings)) {
      return file && toast(words.notText(file.name), { refused: true });
    }
    return source ? setOffered(file) : bringSource(file, (made) => set(path, made));
  }
  const { over, handlers } = useDrop(take);
  return (
    <div class={`view ${over ? "text-dropping" : ""}`} {...handlers}>
      <Toolbar
        view={view}
        facts={{
          components: game?.components ?? [],
          values: settings.values,
          own: settings.own,
          language,
          document: name,
        }}
      />
      <div class="document-halves">
        <div class="view text-sheet">
          <SourceBar sources={sources} source={source} languages={languages} language={language} onFiles={take} />
          {source ? (
            <SourcePane source={source} title={game?.title || title} language={language} onView={setView} />
          ) : (
            <NoText name={name} title={game?.title || title} path={path} />
          )}
        </div>
        <div class="view">
          <PageList name={name} width={widestPage} />
        </div>
      </div>
      {offered && source && <NewSourceDialog file={offered} source={source} onClose={() => setOffered(undefined)} />}
    </div>
  );
}

/** @param {ViewProps} props */
export function DocumentView(props) {
  const { answer, refusal } = useAnswer("settings");
  if (answer) {
    return <Writing {...props} settings={answer} />;
  }
  return refusal ? (
    <Empty icon="warning" title={words.unreadableGame}>
      <Button primary onClick={() => visit(linkTo({ page: "files" }))}>
        {words.toFiles}
      </Button>
    </Empty>
  ) : null;
}
