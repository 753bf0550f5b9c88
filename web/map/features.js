// Where a map's lines, arrows, areas, landmarks, objectives and names lie.
import { each } from "../core/paths.js";
import { routed } from "../core/route.js";
import { distance, distanceToLeg, middleOf, plus } from "./geometry.js";
import { centreOf } from "./grid.js";
import { words } from "./words.js";

/** @import {Pair} from "../core/types.js" */
/** @import {Board} from "./board.js" */
/** @import {Feature, Kind} from "./types.js" */

/** @type {Record<Kind, string>} */
const spotKeys = {
  line: "through",
  arrow: "through",
  area: "cells",
  landmark: "at",
  objective: "at",
  label: "at",
  place: "at",
};

/** How near a point must be to something to pick it, in cells. */
export const reach = 0.3;

/** @param {Feature} feature */
export const isCourse = ({ kind }) => kind === "line" || kind === "arrow";

/** Its places as they are written: ids, corners or [column, row]. @param {Feature} feature @returns {any[]} */
export function spotsOf({ kind, values }) {
  const written = values[spotKeys[kind]];
  return typeof written?.[0] === "number" ? [written] : each(written);
}

/** A lone place stays a lone one. @param {Feature} feature @param {unknown[]} spots @returns {Feature} */
export function withSpots(feature, spots) {
  const key = spotKeys[feature.kind];
  const lone = spots.length === 1 && (feature.kind === "label" || typeof feature.values[key] === "string");
  return { ...feature, values: { ...feature.values, [key]: lone ? spots[0] : spots } };
}

/** Whether it is a line along the cells' sides. @param {Board} board @param {Feature} feature */
export function followsEdges(board, { kind, values }) {
  return kind === "line" && (values.along ? values.along === "edges" : !!board.ownLine(values.type)?.edges);
}

/** @param {Board} board @param {Feature} feature @param {unknown} spot */
export function pointOf(board, feature, spot) {
  return followsEdges(board, feature) ? board.grid.corner(spot) : board.grid.point(spot);
}

/** One corner has a name in each of its cells. @param {Board} board @param {Feature} feature @param {unknown} a @param {unknown} b */
export function isSameSpot(board, feature, a, b) {
  const [first, second] = [a, b].map((spot) => pointOf(board, feature, spot));
  return first && second ? distance(first, second) < board.grid.size / 100 : a === b;
}

/** With no place twice running. @param {Board} board @param {Feature} feature @param {unknown[]} spots */
export function withCourse(board, feature, spots) {
  return withSpots(
    feature,
    spots.filter((spot, n) => n === 0 || !isSameSpot(board, feature, spot, spots[n - 1])),
  );
}

/** How a point is written: in the same way as the place `like`. @param {Board} board @param {Feature} feature @param {Pair} point @param {unknown} [like] */
export function spotAt(board, feature, point, like) {
  const { grid } = board;
  if (followsEdges(board, feature)) {
    return grid.cornerNear(point);
  }
  return feature.kind === "label" || Array.isArray(like) ? grid.position(point) : grid.nearest(point)?.id;
}

/** @param {unknown} text It may be in several languages. */
const allWordings = (text) => (text && typeof text === "object" ? Object.values(text) : each(text));

/** @param {Feature} objective @param {Feature} area */
export function refersTo(objective, area) {
  const names = allWordings(area.values.name);
  return area.kind === "area" && allWordings(objective.values.area).some((name) => names.includes(name));
}

/** @param {Board} board @param {Feature} feature */
export function pointsOf(board, feature) {
  const holder = board.features.find((area) => refersTo(feature, area)) ?? feature;
  return spotsOf(holder)
    .map((spot) => pointOf(board, holder, spot))
    .filter((point) => point !== undefined);
}

/** A line goes from cell to cell between its points. @param {Board} board @param {Feature} feature */
export function courseOf(board, feature) {
  const points = pointsOf(board, feature);
  if (feature.kind !== "line" || followsEdges(board, feature)) {
    return points;
  }
  const ids = spotsOf(feature);
  const { lines = [] } = /** @type {{lines?: {cells: string[]}[]}} */ (board.component);
  const drawn = lines.find(
    ({ cells }) =>
      String(cells.filter((id) => ids.includes(id))) === String(ids) &&
      cells[0] === ids[0] &&
      cells.at(-1) === ids.at(-1),
  );
  if (drawn) {
    return drawn.cells.map((id) => board.grid.point(id)).filter((point) => point !== undefined);
  }
  return points.flatMap((point, n) => board.grid.along(points[n - 1] ?? point, point).map(centreOf));
}

/** What is printed beside it. @param {Board} board @param {Feature} feature */
export function nameOf(board, { kind, values }) {
  const text = kind === "label" ? values.text : values.name;
  return String(text?.[routed("lang") || board.reading.game.language] ?? allWordings(text)[0] ?? "");
}

/** @param {Board} board @param {Feature} feature */
export function kindName(board, { kind, values }) {
  const type = values.type ?? { line: "road", arrow: "attack" }[String(kind)];
  return (kind === "line" && board.ownLine(type)?.name) || (words.types[type] ?? words.kinds[kind]);
}

/** Where its name is, or roughly so if the map finds room for that by itself. @param {Board} board @param {Feature} feature */
export function namePoint(board, feature) {
  const points = pointsOf(board, feature);
  if (!nameOf(board, feature) || points.length === 0) {
    return undefined;
  }
  if (feature.kind === "label") {
    return points[0];
  }
  const anchor = isCourse(feature)
    ? points[points.length >> 1]
    : middleOf(feature.kind === "area" ? points : [points[0]]);
  const [across, down] = nameReach(board, feature).map((half) => half + 0.4 * board.grid.size);
  const [first, last] = [points[0], points[points.length - 1]];
  const upright = isCourse(feature) && Math.abs(last[1] - first[1]) > Math.abs(last[0] - first[0]);
  return board.grid.point(feature.values.name_at) ?? plus(anchor, upright ? [across, 0] : [0, down]);
}

/** Half the width and height of the handle on a name. @param {Board} board @param {Feature} feature @returns {Pair} */
export function nameReach(board, feature) {
  const letter = 0.07; // cells
  return [(0.2 + letter * nameOf(board, feature).length) * board.grid.size, 0.2 * board.grid.size];
}

/** @param {Board} board @param {Feature} feature @param {Pair} point */
export function isOnName(board, feature, point) {
  const [middle, half] = [namePoint(board, feature), nameReach(board, feature)];
  return !!middle && half.every((length, axis) => Math.abs(point[axis] - middle[axis]) <= length);
}

/** @param {Board} board @param {Feature} feature @param {Pair} point */
export function isOnBody(board, feature, point) {
  const { grid } = board;
  if (isCourse(feature)) {
    const course = courseOf(board, feature);
    return course.some((to, n) => distanceToLeg(point, course[n - 1] ?? to, to) <= reach * grid.size);
  }
  const cell = grid.at(point);
  return !!cell && pointsOf(board, feature).some((one) => distance(one, centreOf(cell)) < grid.size / 2);
}

/** All that lie under a point, the smallest first. @param {Board} board @param {Pair} point */
export function featuresAt(board, point) {
  const named = board.features.filter(
    (one) => (one.kind === "label" || one.values.name_at) && isOnName(board, one, point),
  );
  return [...new Set([...named, ...board.features.filter((one) => isOnBody(board, one, point))])];
}
