// The text of a file as it is being typed. It outlives its editor until all of it has been saved.
import { batch, computed, signal } from "@preact/signals";
import { addressOf, ask, fetchOrRefuse, openGame, Refusal, shelf } from "../core/api.js";
import { edit } from "../core/edits.js";

/** @typedef {{text: string, stamp?: string}} Version What a file holds. One that is gone has no stamp. */

const pauseBeforeSaving = 600;
/** Browsers send 64 KiB for a page that is closing. */
const mostPartingBytes = 60_000;

/** The server joins accents to their letters. @param {string} one @param {string} other */
export const alike = (one, other) => one.normalize() === other.normalize();

export class Draft {
  text = signal("");
  /** What the file has become elsewhere while this had unsaved text. Nothing is saved until the user has chosen. */
  rival = signal(/** @type {Version | undefined} */ (undefined));
  failed = signal(false);
  /** What the text was typed over. */
  #base = signal("");
  unsaved = computed(() => this.text.value !== this.#base.value || !!this.rival.value);
  /** Of the base. After a save it is unknown until the file has been read. @type {{stamp?: string} | undefined} */
  #known;
  /** The last text to be sent, which may have been saved even if no answer came. @type {string | undefined} */
  #sent;
  /** @type {Promise<void> | undefined} */
  #working;
  #wantsReading = false;
  #wantsSaving = false;
  #timer = 0;

  /**
   * @param {string} game Its name.
   * @param {string} file
   * @param {Version} version
   * @param {string} leftover What was typed in a page that has been closed.
   */
  constructor(game, file, version, leftover = version.text) {
    this.game = game;
    this.file = file;
    this.#adopt(version, version.text);
    if (!alike(leftover, version.text)) {
      this.text.value = leftover;
      this.rival.value = version;
    }
  }

  /** @param {string} text */
  type(text) {
    this.text.value = text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), pauseBeforeSaving);
  }

  save() {
    clearTimeout(this.#timer);
    this.#wantsSaving = true;
    return this.#work();
  }

  /** Looks whether the file has changed elsewhere. */
  refresh() {
    this.#wantsReading = true;
    return this.#work();
  }

  /** Ends a conflict, with the text that is to stay. @param {string} text */
  settle(text) {
    const rival = this.rival.peek();
    if (rival) {
      this.#adopt(rival, text);
    }
    return this.save();
  }

  /** Saves for a page that is closing, and so cannot wait for an answer. @returns {boolean} Whether that can be trusted. */
  saveInParting() {
    const body = JSON.stringify([this.#change()]);
    const inDoubt = !this.#known || this.#sent !== undefined || this.rival.peek() || this.failed.peek();
    if (inDoubt || new Blob([body]).size > mostPartingBytes) {
      this.save();
      return false;
    }
    this.#sent = this.text.peek();
    this.#known = undefined;
    this.#post(body, { keepalive: true });
    return true;
  }

  /** One request at a time, so that a reading is never older than a save. */
  #work() {
    this.#working ??= this.#doWhatIsWanted().finally(() => {
      this.#working = undefined;
      return (this.#wantsSaving || this.#wantsReading) && this.#work();
    });
    return this.#working;
  }

  async #doWhatIsWanted() {
    const [saving, reading] = [this.#wantsSaving, this.#wantsReading];
    this.#wantsSaving = this.#wantsReading = false;
    if (reading || !this.#known) {
      await this.#read();
    }
    if (!saving || !this.unsaved.peek() || this.rival.peek()) {
      return;
    }
    const saved = this.#known !== undefined && (await this.#write());
    await this.#read();
    this.failed.value = !saved && this.unsaved.peek() && !this.rival.peek();
  }

  #change() {
    return { file: this.file, text: this.text.peek(), ...this.#known };
  }

  /** The game may have been left by now. */
  get #address() {
    return { game: shelf.peek().games.find(({ name }) => name === this.game)?.index ?? -1 };
  }

  /** @param {string} body @param {{keepalive?: boolean}} options */
  #post(body, options = {}) {
    return fetchOrRefuse(addressOf("edit", this.#address), { body, ...options }).then(
      () => true,
      () => false,
    );
  }

  async #write() {
    const change = this.#change();
    this.#sent = change.text;
    const saved = await (openGame.peek()?.name === this.game ? edit(change) : this.#post(JSON.stringify([change])));
    this.#known = undefined;
    if (saved) {
      this.#base.value = change.text;
      this.#sent = undefined;
    }
    return saved;
  }

  async #read() {
    try {
      const { text, stamp } = await ask("text", { ...this.#address, file: this.file });
      this.#meet({ text, stamp });
    } catch (fault) {
      if (fault instanceof Refusal && fault.status === 404 && this.unsaved.peek()) {
        this.rival.value = { text: "" };
      }
    }
  }

  /** @param {Version} version */
  #meet(version) {
    const text = this.text.peek();
    const base = this.rival.peek() ? undefined : this.#base.peek();
    const ours = [base, this.#sent, text].find((one) => one !== undefined && alike(one, version.text));
    if (ours !== undefined) {
      this.#adopt({ ...version, text: ours }, text);
    } else if (this.unsaved.peek()) {
      this.rival.value = version;
    } else {
      this.#adopt(version, version.text);
    }
  }

  /** @param {Version} version @param {string} text */
  #adopt(version, text) {
    this.#known = { stamp: version.stamp };
    this.#sent = undefined;
    batch(() => {
      this.#base.value = version.text;
      this.text.value = text;
      this.rival.value = undefined;
      this.failed.value &&= text !== version.text;
    });
  }
}
