// How each type of layer appears in the designer.
import { choiceLabel } from "../forms/labels.js";

/** @import {Layer} from "./types.js" */

const paint = ["fill", "stroke", "stroke_width"];

/** Each type's icon, and its most useful options. @type {Record<string, {icon: string, first: string[]}>} */
const looks = {
  text: { icon: "text", first: ["text", "font", "size", "colour", "weight", "align", "valign", "italic", "fit"] },
  image: { icon: "picture", first: ["file", "fit", "tint", "radius"] },
  rect: { icon: "M4 6h16v12H4z", first: [...paint, "radius"] },
  ellipse: { icon: "M12 4a8 8 0 100 16 8 8 0 000-16z", first: paint },
  line: { icon: "M5 19L19 5", first: ["stroke", "stroke_width", "dash"] },
  polygon: {
    icon: "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4L12 17l-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
    first: ["sides", "inner", ...paint, "repeat"],
  },
  path: { icon: "M4 18C6 2 12 6 12 12s6 10 8-6", first: [...paint, "d"] },
  symbol: { icon: "M3 6h18v12H3zM3 6l18 12M21 6L3 18", first: ["symbol", "echelon", "fill", "stroke"] },
  group: { icon: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M9 9h6v6H9z", first: [...paint, "radius", "padding"] },
  stack: { icon: "M5 4h14v4H5zM5 10h14v4H5zM5 16h14v4H5z", first: ["direction", "gap", "align", "valign", "fill"] },
  table: { icon: "aid", first: ["from", "column", "size", "colour"] },
  piece: { icon: "cards", first: ["from", "where", "face"] },
  board: { icon: "board", first: ["from", "legend", "setup"] },
  odds: { icon: "M5 20v-6M10 20V6M15 20v-9M20 20v-4", first: ["from", "size", "colour"] },
  terrain: { icon: "tiles", first: ["terrain", "board"] },
};

/** @param {string} type */
export const lookOf = (type) => looks[type] ?? { icon: "document", first: [] };

/** Its name, or else what it shows. @param {Layer} layer */
export function titleOf(layer) {
  const text = typeof layer.text === "object" ? Object.values(layer.text)[0] : layer.text;
  return String(layer.name || text || layer.file || layer.template || choiceLabel(String(layer.type ?? "?")));
}
