// The panel of the feature tools: which type of line, arrow or landmark comes next.
import { language } from "../core/language.js";
import { Button, Section } from "../kit/controls.jsx";
import { Clearing } from "./clearing.jsx";
import { FeatureList, Properties } from "./feature-panel.jsx";
import { including } from "./including.js";
import { chosenOf, Palette } from "./palette.jsx";
import { looks } from "./swatches.js";
import { words } from "./words.js";

/** @import {Board} from "./board.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Kind, ToolProps} from "./types.js" */

/** @param {Board} board @param {string} kind */
export function typesOf(board, kind) {
  const landmarks = board.written(["landmark"]) ?? {};
  const ids = {
    line: ["river", "stream", "road", "track", "railway"],
    arrow: ["attack", "retreat", "front"],
    landmark: Object.keys(landmarks),
  }[kind];
  const ownName = (/** @type {string} */ id) => landmarks[id]?.name?.[language] ?? landmarks[id]?.name;
  const stock = (ids ?? []).map((id) => {
    const name = [words.types[id], ownName(id)].find((text) => typeof text === "string") ?? id;
    return { id, name, ...looks[id] };
  });
  const ownLines = board.reading.sheet.terrains.filter(({ line }) => line && kind === "line");
  return [...stock, ...ownLines.map(({ id, name }) => ({ id, name, ...(looks[id] ?? looks.line) }))];
}

/** @param {Editor} editor @param {string} kind */
export const chosenType = (editor, kind) => chosenOf(editor, kind, typesOf(editor.board, kind));

const courses = /** @type {const} */ (["centres", "edges"]).map((id) => ({ id, name: words.along[id], ...looks[id] }));

/** Where the chosen type of line usually runs, and where it is to. Each type has a choice of its own. @param {Editor} editor */
export function chosenCourse(editor) {
  const type = chosenType(editor, "line");
  const [group, usual] = [`along-${type}`, editor.board.ownLine(type)?.edges ? "edges" : "centres"];
  return { group, usual, along: chosenOf(editor, group, courses, usual) };
}

/** @param {ToolProps} props */
function LineChoices({ editor, board }) {
  const { group, along } = chosenCourse(editor);
  return (
    <>
      <h3 class="map-subheading">{words.along.label}</h3>
      <Palette editor={editor} group={group} label={words.along.label} swatches={courses} chosen={along} />
      {!board.reading.sheet.terrains.some(({ line }) => line) && (
        <Button onClick={() => editor.save(board, (saved) => [including(saved, "lines")])}>{words.addLines}</Button>
      )}
    </>
  );
}

/** @param {ToolProps} props */
export function Panel({ editor, board }) {
  const tool = /** @type {Exclude<Kind, "place"> | "select"} */ (editor.tool.value);
  const swatches = typesOf(board, tool);
  return (
    <>
      <Section title={words.tools[tool]}>
        <p class="hint">{words.hints[tool]}</p>
        {swatches.length > 0 && (
          <Palette
            editor={editor}
            group={tool}
            label={words.tools[tool]}
            swatches={swatches}
            chosen={chosenType(editor, tool)}
          />
        )}
        {tool === "line" && <LineChoices editor={editor} board={board} />}
      </Section>
      <Properties editor={editor} board={board} />
      <FeatureList editor={editor} board={board} kind={tool === "select" ? undefined : tool} />
      {tool === "select" && !editor.feature && <Clearing editor={editor} board={board} />}
    </>
  );
}
