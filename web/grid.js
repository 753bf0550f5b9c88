// Where a board's cells lie in its picture.
import { svg } from "./dom.js";

/** @import {Cell, Component, Pair, Sheet} from "./types.js" */

export class Grid {
  /** @param {Component} board @param {Sheet} sheet */
  constructor(board, sheet) {
    this.board = board;
    this.sheet = sheet;
    this.cells = new Map(board.cells?.map((cell) => [cell.id, cell]));
    for (const [id, terrain] of Object.entries(sheet.repainted)) {
      const cell = this.cells.get(id);
      if (cell) {
        cell.terrain = terrain;
      }
    }
    /** The cells that can be pointed at: all but those that a crop leaves out. */
    this.shown = new Map(this.cells);
    sheet.hidden.forEach((id) => this.shown.delete(id));
  }

  /** @param {Cell} cell @returns {Pair} */
  centre(cell) {
    return [this.sheet.origin[0] + cell.x_mm, this.sheet.origin[1] + cell.y_mm];
  }

  /** @param {Cell} cell @param {string} kind Its class. */
  outline(cell, kind) {
    const [x, y] = this.centre(cell);
    return this.board.grid === "points"
      ? svg("circle", { class: kind, cx: x, cy: y, r: (this.board.cell_mm ?? 0) * 0.3 })
      : svg("polygon", { class: kind, points: this.sheet.corners.map(([dx, dy]) => [x + dx, y + dy]).join(" ") });
  }

  /** The cell that a point lies in. @param {Pair} point */
  at(point) {
    const cell = this.nearest(point);
    if (!cell) {
      return undefined;
    }
    const [x, y] = this.centre(cell);
    const inside = this.sheet.corners.every(([ax, ay], n, corners) => {
      const [bx, by] = corners[(n + 1) % corners.length];
      const [middleX, middleY] = [(ax + bx) / 2, (ay + by) / 2];
      return (point[0] - x) * middleX + (point[1] - y) * middleY <= middleX ** 2 + middleY ** 2 + 0.01;
    });
    return inside ? cell : undefined;
  }

  /** @param {Pair} point */
  nearest([x, y]) {
    return this.#cheapest((other) => Math.hypot(other[0] - x, other[1] - y));
  }

  /**
   * The next cell in a direction, or the same one at the edge. Where two hexes lie equally ahead, the one nearer
   * the middle of the row or column is taken, so that the cursor zigzags along it.
   * @param {Cell} cell @param {Pair} direction
   */
  step(cell, [across, down]) {
    const [x, y] = this.centre(cell);
    const sideways = (/** @type {Pair} */ point) => (across ? point[1] : point[0]);
    const size = this.board.cell_mm ?? 1;
    const lane = (Math.floor((sideways([cell.x_mm, cell.y_mm]) - size / 4) / size) + 0.75) * size;
    const next = this.#cheapest((other) => {
      const ahead = (other[0] - x) * across + (other[1] - y) * down;
      const aside = Math.abs(sideways(other) - sideways([x, y]));
      const offLane = Math.abs(sideways(other) - sideways(this.sheet.origin) - lane);
      return ahead > 0.1 ? ahead + aside + offLane / 100 : Infinity;
    });
    return next ?? cell;
  }

  /** @param {(centre: Pair) => number} costOf */
  #cheapest(costOf) {
    let best;
    let least = Infinity;
    for (const cell of this.shown.values()) {
      const cost = costOf(this.centre(cell));
      if (cost < least) {
        [best, least] = [cell, cost];
      }
    }
    return best;
  }
}
