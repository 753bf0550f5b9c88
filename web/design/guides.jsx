// The cut, bleed and safe lines of a piece.
import { millimetres } from "../core/language.js";
import { words } from "./words.js";

/** @import {Pair, Shape} from "../core/types.js" */

/** The piece's own, or else the 3 mm that print shops ask for, less on a small one. @param {Shape} shape @param {Pair} size */
export function bleedFor(shape, size) {
  return shape.bleed || Math.min(3, Math.round(Math.min(...size) / 5) / 2);
}

/** A piece's outline, grown on every side. @param {{shape: Shape, size: Pair, by: number}} props */
function Outline({ shape, size: [width, height], by }) {
  const [cx, cy] = [width / 2, height / 2];
  if (shape.outline === "round") {
    return <ellipse cx={cx} cy={cy} rx={Math.max(0, cx + by)} ry={Math.max(0, cy + by)} />;
  }
  if (shape.outline === "hexagon") {
    const radius = (Math.min(cx, cy) + by) / Math.cos(Math.PI / 6);
    const angles = [0, 1, 2, 3, 4, 5].map((n) => ((n + (width > height ? 0 : 0.5)) * Math.PI) / 3);
    const points = angles.map((angle) => [cx + radius * Math.cos(angle), cy + radius * Math.sin(angle)]);
    return <polygon points={points.join(" ")} />;
  }
  const rx = shape.outline === "rounded" ? Math.max(0, shape.radius + by) : 0;
  return <rect x={-by} y={-by} width={Math.max(0, width + 2 * by)} height={Math.max(0, height + 2 * by)} rx={rx} />;
}

/** The first outline of each is a pale edge, which keeps the second visible on any colour. @param {{shape: Shape, size: Pair}} props */
export function Guides({ shape, size }) {
  return Object.entries({ bleed: bleedFor(shape, size), cut: 0, safe: -shape.safe }).map(([kind, by]) => (
    <g key={kind} class={`design-guide design-${kind}`}>
      <Outline shape={shape} size={size} by={by} />
      <Outline shape={shape} size={size} by={by} />
    </g>
  ));
}

/** @param {{shape: Shape, size: Pair}} props */
export function GuideKey({ shape, size }) {
  return (
    <div class="design-key">
      <span class="design-bleed">{`${words.bleed} ${millimetres(bleedFor(shape, size))}`}</span>
      <span class="design-cut">{words.cut}</span>
      <span class="design-safe">{`${words.safe} ${millimetres(shape.safe)}`}</span>
    </div>
  );
}
