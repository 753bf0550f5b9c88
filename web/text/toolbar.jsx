// Writes Markdown for those who do not know it.
import { useState } from "preact/hooks";
import { PicturePicker } from "../assets/picture-picker.jsx";
import { Button, IconButton } from "../kit/controls.jsx";
import { FigurePicker } from "./figure-picker.jsx";
import {
  bold,
  enclose,
  figureCode,
  insertParagraph,
  insertWords,
  italic,
  lineStyle,
  quote,
  selectedText,
} from "./formatting.js";
import { words } from "./toolbar-words.js";
import { ValuePicker } from "./value-picker.jsx";

/** @import {EditorView} from "@codemirror/view" */
/** @import {Facts} from "./live-parts.js" */
/** @typedef {[name: keyof typeof words.tools, icon: string, run: (view: EditorView) => unknown]} Tool */

const { samples } = words;
const sampleAddress = "https://example.org";
const sampleTable = `| ${samples.column} 1 | ${samples.column} 2 |\n| --- | --- |\n| … | … |\n| … | … |`;
const letterH = "M3 6v12M11 6v12M3 12h8";

/** @param {string} text */
const sideBox = (text) => `> ### ${samples.boxTitle}\n${text.replace(/^/gm, "> ").replace(/ $/gm, "")}`;

/** @param {EditorView} view */
const link = (view) => insertWords(view, `[${selectedText(view) || samples.link}](${sampleAddress})`, sampleAddress);

/** @type {Tool[][]} */
const toolGroups = [
  [
    ["title", `${letterH}M16 11l3-2v9`, lineStyle("# ")],
    ["heading", `${letterH}M15.5 11c1-3 5-2.5 5 0 0 2.5-5 4-5 7H21`, lineStyle("## ")],
    ["smallHeading", `${letterH}M16 9h5l-3 3.5c4 0 4 7-2.5 5`, lineStyle("### ")],
  ],
  [
    ["bold", "M7 5h6a3.5 3.5 0 010 7H7zM7 12h7a3.5 3.5 0 010 7H7zM8 5v14", bold],
    ["italic", "M10 5h8M6 19h8M14 5l-4 14", italic],
    ["link", "link", link],
  ],
  [
    ["bullets", "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5", lineStyle("- ")],
    ["numbers", "M11 6h9M11 12h9M11 18h9M4 5l2-1v6M4 15c1-2 3-1 3 0l-3 5h3", lineStyle("1. ")],
    ["quote", "M10 12H4V6h6v7c0 3-2 5-5 5M20 12h-6V6h6v7c0 3-2 5-5 5", quote],
    ["sideBox", "M4 4h16v16H4zM4 9h16M8 13h8M8 16h5", (view) => enclose(view, sideBox, samples.text)],
    [
      "table",
      "M4 5h16v14H4zM4 10h16M4 14.5h16M12 5v14",
      (view) => insertParagraph(view, sampleTable, `${samples.column} 1`),
    ],
  ],
  [
    [
      "question",
      "M8 8c0-5 8-5 8 0 0 3-4 3-4 6M12 17v.3M4 21h16",
      (view) => enclose(view, (text) => `${text}\n\n{answer 3} ${samples.answer}`, samples.question),
    ],
    ["tickBoxes", "M4 4h16v16H4zM8 12l3 3 5-6", lineStyle("- [ ] ")],
  ],
  [
    ["pageBreak", "M6 3v5h12V3M6 21v-5h12v5M3 12h3M10 12h4M18 12h3", (view) => insertParagraph(view, "{page}")],
    ["columnBreak", "M3 6h5v12H3M21 6h-5v12h5M12 3v3M12 10v4M12 18v3", (view) => insertParagraph(view, "{column}")],
  ],
];

/** @param {EditorView} view @param {string} file */
export const insertPicture = (view, file) => insertParagraph(view, figureCode(file, samples.caption), samples.caption);

/** @param {EditorView} view @param {string} value @param {boolean} asCondition */
function insertValue(view, value, asCondition) {
  return asCondition
    ? enclose(view, (text) => `{if ${value}}\n\n${text}\n\n{end}`, samples.text)
    : insertWords(view, `{${value}}`);
}

/** @param {{view?: EditorView, facts: Facts}} props With no text to type in, it is greyed out. */
export function Toolbar({ view, facts }) {
  const [picking, setPicking] = useState("");
  const close = () => setPicking("");
  /** A dialog hands the focus back to its button, so the text takes it afterwards. @param {(view: EditorView) => unknown} insert */
  const finish = (insert) => {
    close();
    if (view) {
      insert(view);
      setTimeout(() => view.focus());
    }
  };
  return (
    <div class="toolbar document-tools" role="group" aria-label={words.toolbar}>
      {toolGroups.map((tools) => (
        <div class="document-group">
          {tools.map(([name, icon, run]) => (
            <IconButton icon={icon} label={words.tools[name]} disabled={!view} onClick={() => view && run(view)} />
          ))}
        </div>
      ))}
      <Button icon="picture" disabled={!view} onClick={() => setPicking("picture")}>
        {words.picture}
      </Button>
      <Button icon="board" title={words.figureHint} disabled={!view} onClick={() => setPicking("figure")}>
        {words.figure}
      </Button>
      <Button
        icon="M9 4L7 20M17 4l-2 16M4 9h17M3 15h17"
        title={words.valueHint}
        disabled={!view}
        onClick={() => setPicking("value")}
      >
        {words.value}
      </Button>
      {picking === "picture" && (
        <PicturePicker onPick={(file) => finish((one) => insertPicture(one, file))} onClose={close} />
      )}
      {picking === "figure" && (
        <FigurePicker facts={facts} onPick={(code) => finish((one) => insertParagraph(one, code))} onClose={close} />
      )}
      {picking === "value" && (
        <ValuePicker
          facts={facts}
          onPick={(value, asCondition) => finish((one) => insertValue(one, value, asCondition))}
          onClose={close}
        />
      )}
    </div>
  );
}
