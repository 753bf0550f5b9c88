// Makes a Word or Markdown file from outside one of a document's files.
import { useState } from "preact/hooks";
import { portableName } from "../assets/pictures.js";
import { edit, set, upload } from "../core/edits.js";
import { amend } from "../core/route.js";
import { Dialog } from "../kit/controls.jsx";
import { addAfter } from "./sources.js";
import { words } from "./words.js";

/** @import {Change} from "../core/types.js" */
/** @import {Source} from "./sources.js" */

export const sourceEndings = ".docx,.md,.markdown,.txt";

/** @param {File} file @param {(name: string) => Change} point */
export async function bringSource(file, point) {
  const name = await upload(file, portableName(file));
  if (name && (await edit(point(name)))) {
    amend({ file: name });
  }
}

/** @param {{file: File, source: Source, onClose: () => void}} props */
export function NewSourceDialog({ file, source, onClose }) {
  const [replacing, setReplacing] = useState(true);
  const accept = () => {
    onClose();
    return bringSource(file, (name) => (replacing ? set(source.path, name) : addAfter(source, name)));
  };
  return (
    <Dialog title={words.useFile(file.name)} accept={words.use} onAccept={accept} onClose={onClose}>
      {[true, false].map((choice) => (
        <label class="row">
          <input type="radio" name="place" checked={replacing === choice} onChange={() => setReplacing(choice)} />
          {choice ? words.insteadOf(source.name) : words.after(source.name)}
        </label>
      ))}
      <p class="hint">{words.copiedIn}</p>
    </Dialog>
  );
}
