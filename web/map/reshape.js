// Adds, drags, changes and removes a map's features.
import { remove, set } from "../core/edits.js";
import { valueAt } from "../core/paths.js";
import { same } from "../forms/values.js";
import { arrows } from "../kit/controls.jsx";
import { courseOf, isCourse, isOnBody, isOnName, namePoint, pointOf, pointsOf, reach, refersTo } from "./features.js";
import { followsEdges, spotAt, spotsOf, withCourse, withSpots } from "./features.js";
import { between, cheapest, distance, distanceToLeg, minus, plus, times } from "./geometry.js";

/** @import {Pair, Path} from "../core/types.js" */
/** @import {Board} from "./board.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Feature, Gesture, Kind} from "./types.js" */

/** @param {Editor} editor @param {Kind} kind @param {Record<string, unknown>} values */
export function addFeature(editor, kind, values, fresh = false) {
  const { path, change } = editor.board.adding(kind, values);
  editor.change(change);
  editor.choice.value = { path, fresh };
}

/** Sets just the values that differ. @param {Feature} before @param {Feature} after */
export function differences(before, after) {
  return Object.entries(after.values)
    .filter(([key, value]) => !same(value, before.values[key]))
    .map(([key, value]) => set([...before.path, key], value));
}

/** Objectives follow an area's name. @param {Editor} editor @param {Feature} feature @param {Path} path @param {unknown} value */
export function changeOption(editor, feature, path, value) {
  if (value === undefined && valueAt(feature.values, path) === undefined) {
    return;
  }
  const change = value === undefined ? remove([...feature.path, ...path]) : set([...feature.path, ...path], value);
  const name = editor.board.after([change]).written([...feature.path, "name"]);
  const followers = path[0] === "name" ? editor.board.features.filter((one) => refersTo(one, feature)) : [];
  const following = name ? followers.map((one) => set([...one.path, "area"], name)) : detaching(editor.board, feature);
  editor.change(change, ...following, ...keepingCourse(editor.board, feature, path, value));
}

/** A line of another type stays where it is, and one that is moved to or from the edges gets new waypoints. @param {Board} board @param {Feature} feature @param {Path} path @param {unknown} value */
function keepingCourse(board, feature, [key], value) {
  const changed = { ...feature, values: { ...feature.values, [key]: value } };
  const edges = followsEdges(board, feature);
  if (edges === followsEdges(board, changed)) {
    return [];
  }
  if (key === "type") {
    return [set([...feature.path, "along"], edges ? "edges" : "centres")];
  }
  const spots = pointsOf(board, feature).map((point) => spotAt(board, changed, point));
  return differences(changed, withCourse(board, changed, spots));
}

/** Its teeth or hachures then point the other way, and a river flows back. @param {Editor} editor @param {Feature} feature */
export function reverseCourse(editor, feature) {
  editor.choice.value = { path: feature.path };
  editor.change(...differences(feature, withSpots(feature, spotsOf(feature).toReversed())));
}

/** The objectives that name an area keep its cells. @param {Board} board @param {Feature} area */
function detaching(board, area) {
  return board.features
    .filter((one) => refersTo(one, area))
    .flatMap(({ path }) => [set([...path, "at"], spotsOf(area)), remove([...path, "area"])]);
}

/** @param {Editor} editor @param {Feature} feature */
export function removeFeature(editor, feature) {
  editor.choice.value = undefined;
  editor.change(...detaching(editor.board, feature), editor.board.removing(feature));
}

/** A line keeps two points. @param {Editor} editor @param {Feature} feature @param {number} index */
export function removePoint(editor, feature, index) {
  const spots = spotsOf(feature).toSpliced(index, 1);
  editor.choice.value = { path: feature.path };
  if (spots.length > 1) {
    editor.change(...differences(feature, withSpots(feature, spots)));
  }
}

/** @param {Editor} editor @param {Feature} feature @param {Pair} point */
export function insertPoint(editor, feature, point) {
  const [points, spots] = [pointsOf(editor.board, feature), spotsOf(feature)];
  const index = cheapest(points.keys(), (n) => (n ? distanceToLeg(point, points[n - 1], points[n]) : Infinity)) ?? 1;
  const spot = spotAt(editor.board, feature, point, spots[index]);
  if (!spots.some((one) => same(one, spot))) {
    editor.change(...differences(feature, withSpots(feature, spots.toSpliced(index, 0, spot))));
  }
}

/** The index of the line's point that is here, or -1. @param {Board} board @param {Feature} feature @param {Pair} point */
export function pointIndex(board, feature, point) {
  const gaps = spotsOf(feature).map((spot) => distance(pointOf(board, feature, spot) ?? [Infinity, 0], point));
  const least = Math.min(...gaps);
  return isCourse(feature) && least <= reach * board.grid.size ? gaps.indexOf(least) : -1;
}

/** The handles that add a point, each before the point of its index plus one. @param {Board} board @param {Feature} feature */
export function halfwayPoints(board, feature) {
  const points = isCourse(feature) ? pointsOf(board, feature) : [];
  const onCourse = courseOf(board, feature).flatMap((to, n, all) => [to, between(all[n - 1] ?? to, to)]);
  return points.slice(1).map((to, n) => cheapest(onCourse, (one) => distance(one, between(points[n], to))) ?? to);
}

/** @param {Board} board @param {Feature} feature @param {Pair} point */
function withNameAt(board, feature, point) {
  const key = feature.kind === "label" ? "at" : "name_at";
  return { ...feature, values: { ...feature.values, [key]: board.grid.position(point) } };
}

/** @param {Board} board @param {Feature} feature @param {Pair} from @param {Pair} to */
function shifted(board, feature, from, to) {
  const { grid } = board;
  const [start, end] = [from, to].map((point) => grid.point(grid.nearest(point)?.id) ?? point);
  const way = minus(end, start);
  const spots = spotsOf(feature).map((spot) => {
    const point = pointOf(board, feature, spot);
    return point ? spotAt(board, feature, plus(point, way), spot) : spot;
  });
  const moved = withSpots(feature, feature.kind === "area" ? [...new Set(spots)] : spots);
  const name = grid.point(feature.values.name_at);
  return name && distance(start, end) > 0 ? withNameAt(board, moved, plus(name, way)) : moved;
}

/** What dragging from here makes of a feature. @param {Board} board @param {Feature} feature @param {Pair} from @returns {((to: Pair) => Feature) | undefined} */
function handleAt(board, feature, from) {
  const spots = spotsOf(feature);
  const index = pointIndex(board, feature, from);
  const half = halfwayPoints(board, feature).findIndex((one) => distance(one, from) <= (reach * board.grid.size) / 2);
  if (index >= 0) {
    return (to) => withSpots(feature, spots.with(index, spotAt(board, feature, to, spots[index])));
  }
  if (half >= 0) {
    return (to) => withSpots(feature, spots.toSpliced(half + 1, 0, spotAt(board, feature, to, spots[half])));
  }
  if (isOnName(board, feature, from)) {
    return (to) => withNameAt(board, feature, plus(namePoint(board, feature) ?? from, minus(to, from)));
  }
  const movable = feature.kind !== "place" && spots.length > 0 && isOnBody(board, feature, from);
  return movable ? (to) => shifted(board, feature, from, to) : undefined;
}

/** @param {Board} board @param {Feature} feature */
const withoutRepeats = (board, feature) => (isCourse(feature) ? withCourse(board, feature, spotsOf(feature)) : feature);

/** @param {Editor} editor @param {Feature | undefined} feature @param {Pair} from @returns {Gesture | undefined} */
export function dragFeature(editor, feature, from) {
  const reshaped = feature && handleAt(editor.board, feature, from);
  if (!feature || !reshaped) {
    return undefined;
  }
  return {
    move(to) {
      editor.choice.value = { path: feature.path, point: pointIndex(editor.board, feature, from) };
      editor.sketch.value = withoutRepeats(editor.board, reshaped(to));
    },
    end() {
      const result = editor.sketch.value;
      editor.sketch.value = undefined;
      if (result && (!isCourse(result) || spotsOf(result).length > 1)) {
        editor.change(...differences(feature, result));
      }
    },
  };
}

/** The keys that act on the chosen feature. @param {Editor} editor @param {KeyboardEvent} event */
export function featureKey(editor, event) {
  const { board, feature } = editor;
  const [arrow, point = -1, cursor] = [arrows[event.key], editor.choice.value?.point, editor.cursor.value];
  const name = feature && namePoint(board, feature);
  if (!feature) {
    return false;
  }
  if (arrow && name && (event.ctrlKey || event.metaKey)) {
    const nudge = 0.2; // cells
    const to = plus(name, times([arrow[0] * board.grid.pitch[0], arrow[1] * board.grid.pitch[1]], nudge));
    editor.change(...differences(feature, withNameAt(board, feature, to)));
  } else if (["Delete", "Backspace"].includes(event.key) && feature.kind !== "place") {
    editor.cancel();
    if (point >= 0) {
      removePoint(editor, feature, point);
    } else {
      removeFeature(editor, feature);
    }
  } else if (["Insert", "i"].includes(event.key) && cursor && isCourse(feature)) {
    insertPoint(editor, feature, cursor.point);
  } else {
    return false;
  }
  return true;
}
