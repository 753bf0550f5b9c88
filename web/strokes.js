// Painting that is not yet saved, with its undo and redo.

export class Strokes {
  /** Each painted cell's id, and its new terrain. @type {Map<string, string>} */
  cells = new Map();
  /** @type {Map<string, string>[]} */
  past = [];
  /** @type {Map<string, string>[]} */
  future = [];
  #fresh = true;

  /** What is painted from now on is undone together. */
  begin() {
    this.#fresh = true;
  }

  /** @param {string} id @param {string} terrain @param {string} saved The cell's terrain in the file. */
  paint(id, terrain, saved) {
    if ((this.cells.get(id) ?? saved) === terrain) {
      return;
    }
    if (this.#fresh) {
      this.#remember();
    }
    if (terrain === saved) {
      this.cells.delete(id);
    } else {
      this.cells.set(id, terrain);
    }
  }

  /** It can be undone. */
  discard() {
    this.#remember();
    this.cells.clear();
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** As the server reads them. */
  toString() {
    return [...this.cells].map(([id, terrain]) => `${id} ${terrain}\n`).join("");
  }

  #remember() {
    this.past.push(new Map(this.cells));
    this.future = [];
    this.#fresh = false;
  }

  /** @param {Map<string, string>[]} from @param {Map<string, string>[]} to */
  #travel(from, to) {
    const cells = from.pop();
    if (cells) {
      to.push(this.cells);
      this.cells = cells;
    }
  }
}
