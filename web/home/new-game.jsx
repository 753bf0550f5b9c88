// Asks the little that a new game needs, and makes it.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { reasonOf } from "../core/api.js";
import { language, languages } from "../core/language.js";
import { words as general } from "../core/words.js";
import { Dialog, Labelled, Select } from "../kit/controls.jsx";
import { createGame, enter, folderFor } from "./create.js";
import { addCards, makeBattle } from "./spreadsheet.js";
import { words } from "./words.js";

/** @import {Forces} from "./spreadsheet.js" */

/**
 * @typedef {object} Start
 * @property {string} heading
 * @property {string} [title] A suggestion.
 * @property {string} [kind]
 * @property {File} [sheet]
 * @property {boolean} [multilingual] It can be had in each of the studio's languages.
 * @property {string} [note]
 */

/** Runs a dialog's work once at a time, and keeps the reason if it fails. */
function useAttempt() {
  const [{ busy, failure }, setAttempt] = useState({ busy: false, failure: "" });
  /** @param {() => Promise<unknown>} work */
  const attempt = async (work) => {
    setAttempt({ busy: true, failure: "" });
    try {
      await work();
    } catch (fault) {
      setAttempt({ busy: false, failure: general.failed(reasonOf(fault)) });
    }
  };
  const alert = failure && (
    <p class="home-failure" role="alert">
      {failure}
    </p>
  );
  return { busy, alert, attempt };
}

/** The cards are there already, so closing this leaves them. @param {{game: number, forces: Forces, onClose: () => void}} props */
function BattleOffer({ game, forces, onClose }) {
  const [wanted, setWanted] = useState("battle");
  const { busy, alert, attempt } = useAttempt();
  const accept = async () => {
    if (wanted === "battle") {
      await makeBattle(game, forces);
    }
    await enter(game, { component: wanted === "battle" ? "map" : "deck" });
  };
  return (
    <Dialog title={words.forces} accept={words.create} ready={!busy} onClose={onClose} onAccept={() => attempt(accept)}>
      {Object.entries(words.uses).map(([use, label]) => (
        <label key={use} class="row">
          <input type="radio" name="use" checked={use === wanted} onChange={() => setWanted(use)} />
          {label}
        </label>
      ))}
      {alert}
    </Dialog>
  );
}

/** @param {{start: Start, onClose: () => void}} props */
export function NewGame({ start: { heading, title: suggested = "", kind, sheet, multilingual, note }, onClose }) {
  const [typed, setTyped] = useState(suggested);
  const [lang, setLang] = useState(/** @type {string} */ (language));
  const [offer, setOffer] = useState(/** @type {{game: number, forces: Forces} | undefined} */ (undefined));
  const { busy, alert, attempt } = useAttempt();
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => input.current?.select(), []);
  const title = typed.trim();
  const create = async () => {
    const game = await createGame({ title, kind, lang });
    const forces = sheet && (await addCards(game, sheet, lang));
    return forces ? setOffer({ game, forces }) : enter(game);
  };
  if (offer) {
    return <BattleOffer {...offer} onClose={onClose} />;
  }
  return (
    <Dialog
      title={heading}
      accept={busy ? words.creating : words.create}
      ready={!!title && !busy}
      onClose={onClose}
      onAccept={() => attempt(create)}
    >
      <div class="home-fields">
        <Labelled label={words.title}>
          <input ref={input} value={typed} readOnly={busy} onInput={(event) => setTyped(event.currentTarget.value)} />
        </Labelled>
        {multilingual && (
          <Select labelled label={words.language} choices={Object.entries(languages)} value={lang} onChoose={setLang} />
        )}
      </div>
      {note && <p class="hint">{note}</p>}
      <p class="hint">{title && !busy ? words.keptIn(folderFor(title)) : words.changeLater}</p>
      {alert}
    </Dialog>
  );
}
