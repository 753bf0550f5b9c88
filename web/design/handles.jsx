// What is drawn over the piece: outlines, handles and snap lines.
import { corners, cornersOf, pointOf, through, turnedMatrix } from "./poses.js";

/** @import {Pair} from "../core/types.js" */
/** @import {Pose} from "./types.js" */

const handlePixels = 9;
const stalkPixels = 24;
const cursors = ["ew-resize", "nwse-resize", "ns-resize", "nesw-resize"];

/** @type {Pair[]} */
const sides = [
  [0.5, 0],
  [1, 0.5],
  [0.5, 1],
  [0, 0.5],
];

/** @param {{pose: Pose, kind: string}} props */
export function Frame({ pose, kind }) {
  return <polygon class={`design-frame design-${kind}`} points={cornersOf(pose).join(" ")} />;
}

/** @param {{pose: Pose, pixel: number}} props A pixel's length on the piece. */
export function Handles({ pose, pixel }) {
  const matrix = turnedMatrix(pose);
  const angle = Math.atan2(matrix.b, matrix.a);
  const side = handlePixels * pixel;
  const scale = Math.hypot(matrix.a, matrix.b);
  const top = pointOf(pose, [0.5, 0]);
  const knob = through(matrix, [pose.box[0] + pose.box[2] / 2, pose.box[1] - (stalkPixels * pixel) / scale]);
  // On a short side, a handle would leave nothing to take hold of.
  const roomy = sides.filter(([across]) => Math.min(pose.box[2], pose.box[across === 0.5 ? 3 : 2]) * scale > 2 * side);
  return (
    <g class="design-handles">
      <polyline points={[top, knob].join(" ")} />
      <circle data-handle="turn" cx={knob[0]} cy={knob[1]} r={side * 0.6} />
      {[...roomy, ...corners].map((shares) => {
        const [x, y] = pointOf(pose, shares);
        const eighths = Math.round((4 * (angle + Math.atan2(shares[1] - 0.5, shares[0] - 0.5))) / Math.PI);
        const place = { x: x - side / 2, y: y - side / 2, width: side, height: side, rx: side / 5 };
        return <rect key={String(shares)} data-handle={String(shares)} {...place} cursor={cursors.at(eighths % 4)} />;
      })}
    </g>
  );
}

/** @param {{lines: number[][], size: Pair, pixel: number}} props */
export function SnapLines({ lines: [xs, ys], size: [width, height], pixel }) {
  const beyond = 20 * pixel;
  const paths = [
    ...xs.map((x) => `M${x} ${-beyond}V${height + beyond}`),
    ...ys.map((y) => `M${-beyond} ${y}H${width + beyond}`),
  ];
  return paths.map((path) => <path key={path} class="design-snap" d={path} />);
}
