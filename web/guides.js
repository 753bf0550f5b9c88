// The cut, bleed and safe lines of a piece.
import { svg } from "./dom.js";

/** @import {Pair, Shape} from "./types.js" */

/** The piece's own, or else the 3 mm that print shops ask for, less on a small one. @param {Shape} shape @param {Pair} size */
export function bleedFor(shape, size) {
  return shape.bleed || Math.min(3, Math.round(Math.min(...size) / 5) / 2);
}

/** A piece's outline, grown on every side. @param {Shape} shape @param {Pair} size @param {number} by */
function outline(shape, [width, height], by) {
  const [cx, cy] = [width / 2, height / 2];
  if (shape.outline === "round") {
    return svg("ellipse", { cx, cy, rx: Math.max(0, cx + by), ry: Math.max(0, cy + by) });
  }
  if (shape.outline === "hexagon") {
    const radius = (Math.min(cx, cy) + by) / Math.cos(Math.PI / 6);
    const angles = [0, 1, 2, 3, 4, 5].map((n) => ((n + (width > height ? 0 : 0.5)) * Math.PI) / 3);
    const points = angles.map((angle) => [cx + radius * Math.cos(angle), cy + radius * Math.sin(angle)]);
    return svg("polygon", { points: points.join(" ") });
  }
  const rx = shape.outline === "rounded" ? Math.max(0, shape.radius + by) : 0;
  return svg("rect", { x: -by, y: -by, width: Math.max(0, width + 2 * by), height: Math.max(0, height + 2 * by), rx });
}

/** @param {Shape} shape @param {Pair} size */
export function guideLines(shape, size) {
  return Object.entries({ bleed: bleedFor(shape, size), cut: 0, safe: -shape.safe }).map(([kind, by]) =>
    // The first outline is a pale edge, which keeps the second visible on any colour.
    svg("g", { class: `guide ${kind}` }, outline(shape, size, by), outline(shape, size, by)),
  );
}
