// Offers to finish what a table has begun: icons for its words, and colours for its new kinds.
import { useState } from "preact/hooks";
import { addIcons, fetchIconSet, matching } from "../assets/icon-set.js";
import { useSettings } from "../core/answers.js";
import { edit } from "../core/edits.js";
import { tellOf, toast } from "../core/toast.js";
import { listOf, newColours, paintsBy, uncoloured } from "../design/colour-lists.js";
import { Button } from "../kit/controls.jsx";
import { Notice } from "./notices.jsx";
import { iconWords } from "./pictures.js";
import { words } from "./words.js";

/** @import {Model} from "./model.js" */

/** @param {Model} model */
async function findIcons(model) {
  const iconSet = await fetchIconSet();
  const names = Object.keys(iconSet.icons);
  const wanted = [...new Set(iconWords(model.sheet).map(({ text }) => text))];
  const found = wanted.filter((text) => matching(names, text).length > 0);
  const files = await addIcons(
    iconSet,
    found.map((text) => matching(names, text)[0]),
  );
  const entries = iconWords(model.sheet).map((entry) => ({
    ...entry,
    text: files[found.indexOf(entry.text)] ?? entry.text,
  }));
  await model.write(entries);
  if (found.length < wanted.length) {
    toast(words.noIcons(wanted.filter((text) => !found.includes(text)).join(", ")), { refused: true });
  }
}

/** @param {{model: Model}} props */
export function IconOffer({ model }) {
  const [busy, setBusy] = useState(false);
  const [first] = model.component.kind === "cards" ? iconWords(model.sheet) : [];
  async function find() {
    setBusy(true);
    await findIcons(model).catch(tellOf);
    setBusy(false);
  }
  return first ? (
    <Notice icon="picture" text={words.onlyWords(model.sheet.columns[first.column], first.text)}>
      <Button icon="search" disabled={busy} onClick={find}>
        {words.findIcons}
      </Button>
    </Notice>
  ) : null;
}

/** @param {{model: Model}} props */
export function ColourOffer({ model: { sheet, component } }) {
  const settings = useSettings();
  const own = settings?.values[component.kind]?.[component.name];
  const faces = [own?.template, own?.back].map((name) => settings?.templates[name]?.flat);
  const offers = sheet.columns.flatMap((column, n) => {
    const texts = sheet.rows.map(({ cells }) => cells[n]);
    const paints = settings && listOf(settings, column) && paintsBy(faces, column);
    const missing = paints ? uncoloured(settings, column, texts) : [];
    return paints && missing.length > 0 ? [{ missing, changes: newColours(settings, column, texts) }] : [];
  });
  return offers.length > 0 ? (
    <Notice icon="pencil" text={words.noColourFor(offers.flatMap(({ missing }) => missing).join(", "))}>
      <Button onClick={() => edit(...offers.flatMap(({ changes }) => changes))}>{words.giveColour}</Button>
    </Notice>
  ) : null;
}
