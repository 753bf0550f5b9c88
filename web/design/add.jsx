// The buttons that add layers.
import { useState } from "preact/hooks";
import { PicturePicker } from "../assets/picture-picker.jsx";
import { choiceLabel } from "../forms/labels.js";
import { Button, Dialog, IconButton, Section } from "../kit/controls.jsx";
import { addColumn, addPicture, addSeed, seedsFor } from "./adding.js";
import { lookOf } from "./looks.js";
import { words } from "./words.js";

/** @import {Bench} from "./actions.js" */
/** @import {Column} from "./columns.js" */

const usualTypes = ["text", "image", "rect", "ellipse"];

/** @param {{bench: Bench, columns: Column[]}} props */
export function AddLayer({ bench, columns }) {
  const [dialog, setDialog] = useState("");
  const seeds = seedsFor(bench, columns);
  const close = () => setDialog("");
  /** @param {string} type */
  function add(type) {
    const seed = seeds[type];
    setDialog(type === "image" ? "picture" : "");
    return type !== "image" && seed && addSeed(bench, type, seed);
  }
  return (
    <Section title={words.add}>
      <div class="design-add">
        {usualTypes.map((type) => (
          <IconButton
            key={type}
            icon={lookOf(type).icon}
            label={words.addType(choiceLabel(type))}
            onClick={() => add(type)}
          />
        ))}
        <IconButton icon="plus" label={words.otherLayers} onClick={() => setDialog("types")} />
      </div>
      {columns.length > 0 && <p class="hint">{words.showColumn}</p>}
      <div class="design-columns">
        {columns.map((column) => (
          <Button
            key={column.name}
            icon={column.holds === "picture" ? "picture" : undefined}
            aria-label={words.showThis(column.name)}
            onClick={() => addColumn(bench, column)}
          >
            {column.name}
          </Button>
        ))}
      </div>
      {dialog === "picture" && <PicturePicker onClose={close} onPick={(file) => (close(), addPicture(bench, file))} />}
      {dialog === "types" && (
        <Dialog title={words.addLayer} width={640} onClose={close}>
          <div class="design-types">
            {Object.entries(seeds).map(([type, seed]) => (
              <Button key={type} data-type={type} icon={lookOf(type).icon} disabled={!seed} onClick={() => add(type)}>
                {choiceLabel(type)}
              </Button>
            ))}
          </div>
          <p class="hint">{words.typesHint}</p>
        </Dialog>
      )}
    </Section>
  );
}
