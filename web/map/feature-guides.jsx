// The handles on the chosen feature.
import { courseOf, isCourse, nameOf, namePoint, nameReach, pointsOf } from "./features.js";
import { halfwayPoints } from "./reshape.js";

/** @import {Feature, ToolProps} from "./types.js" */

const handlePixels = 6;

/** @param {ToolProps & {feature: Feature}} props */
function Course({ editor, board, feature }) {
  const radius = handlePixels / editor.camera.scale.value;
  const course = courseOf(board, feature).join(" ");
  const drawing = feature.path.length === 0;
  const points = pointsOf(board, feature);
  const ahead = drawing && editor.cursor.value?.point;
  return (
    <>
      <polyline class="map-halo" points={course} />
      <polyline class="map-course" points={course} />
      {ahead && <polyline class="map-course map-ahead" points={`${points.at(-1)} ${ahead}`} />}
      {(drawing ? [] : halfwayPoints(board, feature)).map(([x, y], n) => (
        <circle key={n} class="map-halfway" cx={x} cy={y} r={radius * 0.7} />
      ))}
      {points.map(([x, y], n) => (
        <circle key={n} class="map-handle" data-chosen={n === editor.choice.value?.point} cx={x} cy={y} r={radius} />
      ))}
    </>
  );
}

/** A name that the map places by itself may be printed elsewhere, so its handle spells it. @param {ToolProps & {feature: Feature}} props */
function NameHandle({ editor, board, feature }) {
  const middle = namePoint(board, feature);
  const [across, down] = nameReach(board, feature);
  const spelt = editor.sketch.value || !(feature.values.name_at || feature.kind === "label");
  return middle ? (
    <g class={spelt ? "map-name map-spelt" : "map-name"} transform={`translate(${middle})`}>
      <rect x={-across} y={-down} width={2 * across} height={2 * down} rx={down / 2} />
      {spelt && <text font-size={1.3 * down}>{nameOf(board, feature)}</text>}
    </g>
  ) : null;
}

/** @param {ToolProps} props */
export function FeatureGuides({ editor, board }) {
  const feature = editor.sketch.value ?? editor.feature;
  if (!feature) {
    return null;
  }
  const cells = feature.kind === "label" ? [] : pointsOf(board, feature).map((point) => board.grid.at(point));
  return (
    <>
      {isCourse(feature) ? (
        <Course editor={editor} board={board} feature={feature} />
      ) : (
        <path class="map-chosen" d={board.grid.outline(cells)} />
      )}
      <NameHandle editor={editor} board={board} feature={feature} />
    </>
  );
}
