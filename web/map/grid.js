// Where a board's cells lie, and how places on it are written.
import { between, cheapest, distance, dot, minus, plus, toTenths } from "./geometry.js";

/** @import {Cell, Component, Pair} from "../core/types.js" */
/** @import {Sheet} from "./types.js" */

const compass = ["e", "se", "s", "sw", "w", "nw", "n", "ne"];

/** @param {Cell} cell @returns {Pair} */
export const centreOf = (cell) => [cell.x_mm, cell.y_mm];

export class Grid {
  /** @param {Component} component @param {Sheet} sheet */
  constructor(component, sheet) {
    const hidden = new Set(sheet.hidden);
    this.size = component.cell_mm ?? 1;
    this.corners = sheet.corners;
    this.ofPoints = component.grid === "points";
    this.cells = new Map(component.cells?.map((cell) => [cell.id.toLowerCase(), cell]));
    /** The cells that can be pointed at: all but those that a crop leaves out. */
    this.shown = new Set([...this.cells.values()].filter(({ id }) => !hidden.has(id)));
    /** The centre of the top left cell, were it not shifted. */
    this.first = /** @type {Pair} */ ([0, 1].map((axis) => Math.max(...this.corners.map((corner) => corner[axis]))));
    this.pitch = /** @type {Pair} */ (
      this.first.map((half) => (half > 0.51 * this.size ? (this.size * Math.sqrt(3)) / 2 : this.size))
    );
  }

  /** @param {unknown} id Of a cell, or of its corner. */
  cell(id) {
    const text = String(id).toLowerCase();
    return this.cells.get(text) ?? this.cells.get(text.split(" ")[0]);
  }

  /** Column and row, from 0. @param {Cell} cell @returns {Pair} */
  indexOf(cell) {
    const [x, y] = minus(centreOf(cell), this.first);
    return [Math.floor(x / this.pitch[0] + 0.25), Math.floor(y / this.pitch[1] + 0.25)];
  }

  /** The point that a cell's id, a corner or [column, row] means. @param {unknown} written @returns {Pair | undefined} */
  point(written) {
    if (!Array.isArray(written)) {
      const cell = this.cells.get(String(written).toLowerCase());
      return cell ? centreOf(cell) : this.corner(written);
    }
    const point = plus(this.first, [(written[0] - 1) * this.pitch[0], (written[1] - 1) * this.pitch[1]]);
    return point.every(Number.isFinite) ? point : undefined;
  }

  /** As [column, row]. @param {Pair} point */
  position(point) {
    return minus(point, this.first).map((length, axis) => toTenths(length / this.pitch[axis] + 1));
  }

  /** The point that a waypoint such as "0401 ne" means. @param {unknown} written @returns {Pair | undefined} */
  corner(written) {
    const cell = this.cell(written);
    const centre = cell && centreOf(cell);
    const way = compass.indexOf(String(written).toLowerCase().split(/ +/)[1] ?? "se");
    const tieBreak = 1; // degrees
    const angle = ((45 * way + tieBreak) * Math.PI) / 180;
    const corner = cheapest(this.corners, (one) => -dot(one, [Math.cos(angle), Math.sin(angle)]));
    return centre && corner && plus(centre, corner);
  }

  /** The waypoint of the nearest corner. @param {Pair} point */
  cornerNear(point) {
    const id = this.nearest(point)?.id;
    const ways = ["se", "sw", "nw", "ne", "e", "s", "w", "n"].map((way) => `${id} ${way}`);
    return cheapest(ways, (way) => distance(this.corner(way) ?? point, point));
  }

  /** The cell that a point lies in. @param {Pair} point */
  at(point) {
    const cell = this.nearest(point);
    const offset = cell && minus(point, centreOf(cell));
    const inside = this.corners.every((corner, n, all) => {
      const edge = between(corner, all[(n + 1) % all.length]);
      return offset && dot(offset, edge) <= dot(edge, edge) + 0.01;
    });
    return inside ? cell : undefined;
  }

  /** @param {Pair} point */
  nearest(point) {
    return cheapest(this.shown, (cell) => distance(centreOf(cell), point));
  }

  /** The cells that a straight line crosses. @param {Pair} from @param {Pair} to */
  along(from, to) {
    const steps = Math.ceil((4 * distance(from, to)) / this.size) || 1;
    const cells = Array.from({ length: steps + 1 }, (_, n) => this.at(between(from, to, n / steps)));
    return [...new Set(cells)].filter((cell) => cell !== undefined);
  }

  /**
   * The next cell in a direction, or the same one at the edge. Where two hexes lie equally ahead, the one nearer
   * the middle of the row or column is taken, so that the cursor zigzags along it.
   * @param {Cell} cell @param {Pair} direction
   */
  step(cell, direction) {
    const side = direction[0] ? 1 : 0;
    const lane = (Math.floor((centreOf(cell)[side] - this.size / 4) / this.size) + 0.75) * this.size;
    const next = cheapest(this.shown, (other) => {
      const way = minus(centreOf(other), centreOf(cell));
      const ahead = dot(way, direction);
      return ahead > 0.1 ? ahead + Math.abs(way[side]) + Math.abs(centreOf(other)[side] - lane) / 100 : Infinity;
    });
    return next ?? cell;
  }

  /** As an SVG path. @param {Iterable<Cell | undefined>} cells */
  outline(cells) {
    const rings = [...cells].map((cell) => cell && this.corners.map((corner) => plus(centreOf(cell), corner)));
    return rings.map((ring) => (ring ? `M${ring.join("L")}Z` : "")).join("");
  }
}
