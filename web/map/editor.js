// What is going on in a map's view, and the saving of its changes.
import { batch, signal } from "@preact/signals";
import { allWritten, edit, history, isOvertaken, readingMark, set } from "../core/edits.js";
import { pathNow, rebased } from "../core/rebase.js";
import { Camera } from "../kit/camera.js";
import { readBoard } from "./board.js";
import { minus, plus } from "./geometry.js";
import { centreOf } from "./grid.js";

/** @import {Cell, Change, Pair, Path} from "../core/types.js" */
/** @import {Board} from "./board.js" */
/** @import {Feature, Gesture, Measures, Piece} from "./types.js" */

export class Editor {
  camera = new Camera();
  /** With the changes that are still on their way. Null if it cannot be read. */
  shown = signal(/** @type {Board | null | undefined} */ (undefined));
  /** Of the picture on show. Terrain and the set-up change its legend, and so these. */
  measures = signal(/** @type {Measures | undefined} */ (undefined));
  unsaved = signal(0);
  tool = signal("select");
  /** What each tool lays down, by the tool's name. */
  choices = signal(/** @type {Record<string, string | undefined>} */ ({}));
  cursor = signal(/** @type {{point: Pair, byKey: boolean} | undefined} */ (undefined));
  /** The chosen feature, and perhaps one of its points. A `fresh` one is waiting for its name. */
  choice = signal(/** @type {{path: Path, point?: number, fresh?: boolean} | undefined} */ (undefined));
  /** A feature as it is being drawn or dragged. */
  sketch = signal(/** @type {Feature | undefined} */ (undefined));
  /** Terrain that the picture does not show yet, by cell. */
  wetPaint = signal(/** @type {Record<string, string>} */ ({}));
  /** The piece in the hand. One from the box has a blank cell. */
  held = signal(/** @type {{piece: Piece, point?: Pair} | undefined} */ (undefined));
  /** The scan's settings while it is dragged. */
  looseScan = signal(/** @type {Record<string, unknown> | undefined} */ (undefined));
  /** A gesture that goes on with no button held, until a click or Enter. */
  carried = signal(/** @type {Gesture | undefined} */ (undefined));
  dragging = signal(false);
  /** @type {Board | undefined} */
  #saved;
  /** Each write, such as an undo, replaces this. */
  #historyRead = history.peek();
  /** Of the latest reading, and of the one on show. */
  #marks = { saved: readingMark(), shown: readingMark() };
  #queue = Promise.resolve();

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /** For the tools, which run only while there is one. */
  get board() {
    return /** @type {Board} */ (this.shown.value);
  }

  get origin() {
    return (this.measures.value ?? this.board.reading.sheet).origin;
  }

  get cell() {
    return this.cursor.value && this.board.grid.at(this.cursor.value.point);
  }

  get feature() {
    const path = String(this.choice.value?.path);
    return this.board.features.find((one) => String(one.path) === path);
  }

  /** @param {MouseEvent} event */
  pointAt(event) {
    return minus(this.camera.pointAt(event), this.origin);
  }

  get middleCell() {
    return this.board.grid.nearest(minus(this.camera.centre.value, this.origin));
  }

  /** @param {Pair} point */
  pointTo(point, byKey = false) {
    this.cursor.value = { point, byKey };
    this.carried.value?.move(point);
  }

  /** @param {Cell} [cell] */
  goTo(cell) {
    if (cell) {
      this.pointTo(centreOf(cell), true);
      this.camera.reveal(plus(centreOf(cell), this.origin));
    }
  }

  focus() {
    this.camera.surface?.focus({ preventScroll: true });
  }

  /** Drops whatever is half done. */
  cancel() {
    batch(() => {
      this.carried.value = this.sketch.value = this.held.value = this.looseScan.value = undefined;
    });
  }

  /** @param {string} tool */
  use(tool) {
    this.cancel();
    this.choice.value = tool === "select" ? this.choice.value : undefined;
    this.tool.value = tool;
  }

  /** @param {number} edition Of the game's latest reading. */
  follow(edition) {
    this.#queue = this.#queue.then(async () => {
      if (this.#saved?.reading.settings.edition !== edition) {
        await this.#read();
        this.#show();
      }
    });
  }

  /** @param {Change[]} changes */
  change(...changes) {
    if (changes.length > 0) {
      const [seen, foreseen] = [this.board, this.board.after(changes)];
      const overtaken = isOvertaken(this.#marks.shown);
      this.save(foreseen, (saved) => (overtaken ? this.#replanned(seen, foreseen, saved, changes) : changes));
    }
  }

  /** For the board as an undo has left it. @param {Board} seen @param {Board} foreseen @param {Board} saved @param {Change[]} changes */
  #replanned(seen, foreseen, saved, changes) {
    const aimed = rebased(seen.written([]), saved.written([]), changes).map((change) => {
      const list = change.verb === "add" && change.path?.slice(0, -1);
      return list && saved.written(list) === undefined ? set(list, [change.value]) : change;
    });
    const choice = this.choice.value;
    // Until the last of several is saved, the parts on show keep their old numbers.
    if (choice && this.unsaved.value === 1) {
      const board = saved.after(aimed);
      const path = pathNow(foreseen.written([]), board.written([]), choice.path);
      batch(() => {
        this.shown.value = board;
        this.choice.value = path && { ...choice, path };
      });
    }
    return aimed;
  }

  /**
   * @param {Board} foreseen It is shown until the answer has come.
   * @param {(saved: Board) => Change[]} plan It is asked once all earlier changes have been saved and read back.
   */
  save(foreseen, plan) {
    this.unsaved.value += 1;
    this.shown.value = foreseen;
    this.#queue = this.#queue.then(async () => {
      await allWritten();
      if (this.#historyRead !== history.peek()) {
        await this.#read();
      }
      await edit(...plan(this.#saved ?? foreseen));
      await this.#read();
      batch(() => {
        this.unsaved.value -= 1;
        this.#show();
      });
    });
  }

  /** A board that can no longer be read stays as it last was. */
  async #read() {
    this.#historyRead = history.peek();
    this.#marks.saved = readingMark();
    this.#saved = await readBoard(this.name).catch(() => this.#saved);
  }

  #show() {
    if (this.unsaved.value === 0) {
      this.#marks.shown = this.#marks.saved;
      this.shown.value = this.#saved ?? null;
    }
  }
}
