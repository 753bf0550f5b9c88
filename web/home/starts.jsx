// The ways to start a game.
import { useState } from "preact/hooks";
import { shelf } from "../core/api.js";
import { language } from "../core/language.js";
import { spreadsheetEndings } from "../data/source.js";
import { Button, Dialog, FileButton } from "../kit/controls.jsx";
import { Cover, useCover } from "./cover.jsx";
import { words } from "./words.js";

/** @import {Start} from "./new-game.jsx" */
/** @typedef {{kind: string, onStart: (start: Start) => void}} KindProps */

/** @type {Record<string, {title: string, about: string} | undefined>} */
const starters = words.starters;

/** @param {KindProps} props */
function Starter({ kind, onStart }) {
  const multilingual = shelf.value.kinds.some((one) => one.kind === kind && one.translated);
  const cover = useCover({ kind, lang: multilingual && language }, kind);
  const { title, about } = starters[kind] ?? { title: kind, about: "" };
  const note = multilingual ? words.madeUp : words.inEnglish;
  return (
    <li>
      <button type="button" class="home-starter" onClick={() => onStart({ heading: title, kind, multilingual, note })}>
        <Cover {...cover} />
        <span>
          <strong>{title}</strong>
          <small>{about}</small>
        </span>
      </button>
    </li>
  );
}

/** @param {KindProps} props */
function Shipped({ kind, onStart }) {
  const cover = useCover({ kind, lang: language }, kind);
  const title = cover.found?.title || kind;
  return (
    <li>
      <button type="button" class="home-game" onClick={() => onStart({ heading: words.copyOf(title), title, kind })}>
        <Cover {...cover} />
        <strong>{title}</strong>
      </button>
    </li>
  );
}

/** @param {{kinds: string[], onStart: (start: Start) => void, onClose: () => void}} props */
function ShippedGames({ kinds, onStart, onClose }) {
  /** @param {Start} start */
  const pick = (start) => {
    onClose();
    onStart(start);
  };
  return (
    <Dialog title={words.copyShipped} width={1000} onClose={onClose}>
      <p class="hint">{words.aboutShipped}</p>
      <ul class="home-games small">
        {kinds.map((kind) => (
          <Shipped key={kind} kind={kind} onStart={pick} />
        ))}
      </ul>
    </Dialog>
  );
}

/** @param {{onStart: (start: Start) => void, onFiles: (files: File[]) => void}} props */
export function Starts({ onStart, onFiles }) {
  const [browsing, setBrowsing] = useState(false);
  /** @param {boolean} wanted */
  const kinds = (wanted) => shelf.value.kinds.filter(({ starter }) => starter === wanted).map(({ kind }) => kind);
  const inOrder = new Set([...Object.keys(starters).filter((kind) => kinds(true).includes(kind)), ...kinds(true)]);
  return (
    <section class="home-starts" aria-label={words.start}>
      <h2>{words.start}</h2>
      <ul>
        {[...inOrder].map((kind) => (
          <Starter key={kind} kind={kind} onStart={onStart} />
        ))}
      </ul>
      <div class="home-others">
        <Button icon="plus" onClick={() => onStart({ heading: words.blank, multilingual: true })}>
          {words.blank}
        </Button>
        {kinds(false).length > 0 && (
          <Button icon="copy" onClick={() => setBrowsing(true)}>
            {words.copyShipped}
          </Button>
        )}
        <div class="home-sheet">
          <FileButton accept={spreadsheetEndings} onFiles={onFiles}>
            {words.chooseSheet}
          </FileButton>
          <small>{words.dropSheet}</small>
        </div>
      </div>
      {browsing && <ShippedGames kinds={kinds(false)} onStart={onStart} onClose={() => setBrowsing(false)} />}
    </section>
  );
}
