// New layers, with values that make them show at once.
import { state } from "../core/live.js";
import { addLayer } from "./actions.js";
import { rounded } from "./lengths.js";
import { holdsLayers, spaceIn, spaceOn } from "./nodes.js";
import { boundsOf, through, within } from "./poses.js";
import { badge, centred } from "./starters.js";
import { words } from "./words.js";

/** @import {Pair} from "../core/types.js" */
/** @import {Bench} from "./actions.js" */
/** @import {Column} from "./columns.js" */
/** @import {Box, Layer, LayerNode} from "./types.js" */
/** @typedef {{shares: Pair, values: Layer}} Seed Its size is in shares of the room's shorter side. */

const paint = "#d9822b";
const heart = "M5 9C1 6 0 4.5 0 3 0 0 4 -1 5 2 6 -1 10 0 10 3 10 4.5 9 6 5 9z";
const badgeShare = 0.19;
const middleFirst = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9];

/** @param {number} across @param {number} down @param {Layer} values @returns {Seed} */
const seed = (across, down, values) => ({ shares: [across, down], values });

/** @param {Bench} bench @param {string} text */
function lettering({ design, size }, text, scale = 1) {
  const [, , width, height] = spaceOn(design, size).room;
  return {
    text,
    size: `${Math.round(scale * Math.min(18, Math.max(7, Math.min(width, height) / 4.5)))}pt`,
    ...centred,
  };
}

/** By type. One that shows another part of the game is missing if there is no such part. @param {Bench} bench @param {Column[]} columns */
export function seedsFor(bench, columns) {
  const others = (state.value?.game?.components ?? []).filter(({ name }) => name !== bench.component.name);
  const { odds = {}, terrain = {} } = bench.design.settings.values;
  const showing = (/** @type {string | undefined} */ from) => (from ? seed(0.7, 0.6, { from }) : undefined);
  const sample = { type: "text", ...lettering(bench, words.sampleText) };
  const column = columns.slice(0, 2).map(({ name }) => ({ title: name, text: `{${name}}` }));
  return /** @type {Record<string, Seed | undefined>} */ ({
    text: seed(0.7, 0.18, lettering(bench, words.sampleText)),
    image: seed(0.5, 0.5, {}),
    rect: seed(0.5, 0.3, { fill: paint }),
    ellipse: seed(0.3, 0.3, { fill: paint }),
    line: seed(0.7, 0.06, { stroke: paint, stroke_width: 0.5 }),
    polygon: seed(0.3, 0.3, { sides: 5, inner: 0.5, fill: paint }),
    path: seed(0.3, 0.27, { d: heart, view: [10, 9], fill: paint }),
    symbol: seed(0.36, 0.24, { symbol: "infantry" }),
    group: seed(0.6, 0.3, { fill: "#f3e3c3", layer: [sample] }),
    stack: seed(0.7, 0.4, { fill: "#f3e3c3", gap: 1, valign: "middle", layer: [sample, sample] }),
    table: column.length > 0 ? seed(0.8, 0.6, { from: bench.component.name, column }) : undefined,
    piece: showing(others.find(({ pieces, kind }) => pieces?.length && !["aid", "track", "net"].includes(kind))?.name),
    board: showing(others.find(({ kind }) => kind === "board")?.name),
    odds: showing(Object.keys(odds)[0]),
    terrain: seed(0.4, 0.4, { terrain: Object.keys(terrain)[1] ?? "river" }),
  });
}

/** @param {Box} one @param {Box} other */
function overlap(one, other) {
  const [across, down] = [0, 1].map(
    (axis) => Math.min(one[axis] + one[axis + 2], other[axis] + other[axis + 2]) - Math.max(one[axis], other[axis]),
  );
  return Math.max(0, across) * Math.max(0, down);
}

/** The point on the middle line where a box hides least. @param {Bench} bench @param {number[]} extent On the piece. */
function clearestPoint({ nodes, size }, [width, height]) {
  const taken = nodes.flatMap(({ shown, pose }) => (shown && pose ? [boundsOf(pose)] : []));
  const hidden = (/** @type {Pair} */ [x, y]) =>
    taken.reduce(
      (sum, box) => sum + overlap(box, [x - width / 2, y - height / 2, width, height]) / (box[2] * box[3] || 1),
      0,
    );
  const points = middleFirst.map((share) => within([0, 0, ...size], [0.5, share]));
  const inside = points.filter(([, y], n) => n === 0 || Math.min(y, size[1] - y) > height / 2 + size[1] / 20);
  return inside.sort((a, b) => rounded(hidden(a) - hidden(b)))[0];
}

/** Whether the picture on show is dark there, so that new letters must be light. @param {Bench} bench @param {Pair} point */
function isDarkAt({ size }, [x, y]) {
  const image = document.querySelector(".design-stage img");
  const pen = new OffscreenCanvas(...size).getContext("2d");
  if (!(image instanceof HTMLImageElement) || !image.naturalWidth || !pen) {
    return false;
  }
  pen.drawImage(image, 0, 0, ...size);
  const bytes = pen.getImageData(x - size[0] / 4, y, Math.max(1, size[0] / 2), 1).data.filter((_, n) => n % 4 === 1);
  return bytes.reduce((sum, green) => sum + green, 0) / bytes.length < 110;
}

/** @param {Bench} bench @param {string} type @param {Seed} from @param {{holder?: LayerNode, point?: Pair}} where */
function plant(bench, type, { shares, values }, { holder, point }) {
  const inner = holder && spaceIn(holder);
  const { room, matrix } = inner?.room.every(Number.isFinite) ? inner : spaceOn(bench.design, bench.size);
  const shorter = Math.min(room[2], room[3]);
  const tidy = (/** @type {number} */ length) => rounded(length, shorter > 30 ? 0 : 1);
  const [width, height] = shares.map((share) => tidy(share * shorter));
  const middle = holder && through(matrix, within(room, [0.5, 0.5]));
  const centre = point ?? middle ?? clearestPoint(bench, [width * matrix.a, height * matrix.a]);
  const [x, y] = through(matrix.inverse(), centre);
  const box = [rounded(x - room[0] - width / 2, 1), tidy(y - room[1] - height / 2), width, height];
  const inStack = holder?.layer.direction === "row" ? { width } : type !== "text" && { height };
  const light = type === "text" && isDarkAt(bench, centre) && { colour: "white" };
  const { name, ...rest } = values;
  addLayer(bench, { name, type, ...(holder?.layer.type === "stack" ? inStack : { box }), ...rest, ...light }, holder);
}

/** Inside the chosen group or stack, or else on top. @param {Bench} bench @param {string} type @param {Seed} from */
export function addSeed(bench, type, from) {
  plant(bench, type, from, { holder: bench.chosen && holdsLayers(bench.chosen.layer) ? bench.chosen : undefined });
}

/** @param {Bench} bench @param {string} file */
export const addPicture = (bench, file) => addSeed(bench, "image", seed(0.5, 0.5, { file }));

/** @param {Bench} bench @param {string} file @param {Pair} point */
export const addPictureAt = (bench, file, point) => plant(bench, "image", seed(0.5, 0.5, { file }), { point });

/** @param {Bench} bench @param {Column} column */
export function addColumn(bench, { name, holds }) {
  const field = `{${name}}`;
  const isCard = bench.component.kind === "cards";
  /** @type {Record<Column["holds"], [string, Seed]>} */
  const seeds = {
    picture: ["image", seed(0.6, 0.5, { name, file: field })],
    colour: ["rect", seed(0.5, 0.2, { name, fill: `{${name}|none}` })],
    number: isCard
      ? [
          "group",
          seed(badgeShare, badgeShare, { name, ...badge(name, Math.round(badgeShare * Math.min(...bench.size))) }),
        ]
      : ["text", seed(0.3, 0.22, { name, ...lettering(bench, field, 1.4), weight: "bold" })],
    words: ["text", seed(0.8, 0.18, { name, ...lettering(bench, field) })],
    prose: ["text", seed(0.8, 0.4, { name, ...lettering(bench, field, 0.8), markup: true })],
  };
  plant(bench, ...seeds[holds], {});
}
