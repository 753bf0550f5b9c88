// First designs, made from the table's columns. Every layer has a box of its own, so that it can be dragged.
import { rolesOf } from "./columns.js";
import { rounded } from "./lengths.js";
import { words } from "./words.js";

/** @import {Pair} from "../core/types.js" */
/** @import {Column} from "./columns.js" */
/** @import {Layer} from "./types.js" */

const [night, paper, gold, ink] = ["#1f3a4d", "#fbf6e9", "#d9b25f", "#2b2620"];
const poker = [63, 88];
const leastCard = 35; // mm; a smaller piece has room for one thing
export const centred = { align: "centre", valign: "middle", fit: "shrink" };
const rays = { sides: 8, inner: 0.45, fill: gold };
const heading = { font: "Vollkorn", weight: "bold", line_height: 1 };

/** Lengths are given for a poker card, and fitted to the piece. @param {Pair} size */
function measuresFor(size) {
  const [across, down] = size.map((length, axis) => length / poker[axis]);
  const least = Math.min(across, down);
  return {
    box: (/** @type {number[]} */ ...box) => box.map((length, n) => rounded(length * (n % 2 ? down : across), 1)),
    mm: (/** @type {number} */ length) => rounded(length * least, 1),
    pt: (/** @type {number} */ points) => `${Math.max(6, Math.round(points * least))}pt`,
  };
}

/** A row of values along the foot, each over its column's name. @param {string[]} names @param {Pair} size */
function valueLayers(names, size) {
  const { box, mm, pt } = measuresFor(size);
  const width = Math.min(17, 50 / names.length);
  return names.map((name, n) => ({
    name,
    type: "group",
    box: box(32 + width * (n - names.length / 2), 70.5, width - 1, 11),
    when: { [name]: { not: "" } },
    fill: "#eee2c2",
    radius: mm(1.5),
    layer: [
      {
        type: "text",
        text: `{${name}}`,
        box: [0, 0, "100%", "66%"],
        size: pt(15),
        ...heading,
        colour: ink,
        ...centred,
      },
      { type: "text", text: name, box: [0, "62%", "100%", "34%"], size: pt(7), colour: ink, ...centred },
    ],
  }));
}

/** A column's number on a disc. @param {string} name @param {number} diameter @returns {Layer} */
export function badge(name, diameter) {
  const size = `${Math.max(6, Math.round(diameter * 1.5))}pt`;
  return {
    when: { [name]: { not: "" } },
    fill: gold,
    radius: rounded(diameter / 2, 1),
    layer: [{ type: "text", text: `{${name}}`, size, weight: "bold", colour: ink, ...centred }],
  };
}

/** @param {Column[]} columns @param {Pair} size @param {string} [kinds] The column whose values have colours. @returns {Layer} */
export function ownFront(columns, size, kinds) {
  const { image, name, type, texts, cost, details, ...roles } = rolesOf(columns);
  const colour = kinds ? `${kinds}.colour` : roles.colour;
  const numbers = roles.numbers.filter((one) => one !== cost);
  const { box, mm, pt } = measuresFor(size);
  const ground = colour ? `{${colour}|${night}}` : night;
  const title = name ? `{${name}}` : words.sampleText;
  const light = colour ? `{${colour}.ink|${paper}}` : paper;
  if (Math.min(...size) < leastCard) {
    const label = {
      type: "text",
      text: name ? title : `{${type ?? "game.title"}}`,
      inset: "15%",
      size: pt(36),
      ...heading,
      colour: light,
      ...centred,
    };
    return {
      layer: [
        { name: words.parts.ground, type: "rect", fill: ground },
        { name: words.parts.title, ...label },
      ],
    };
  }
  const lines = [...texts.map((one) => `{${one}}`), ...details.map((one) => `**${one}:** {${one}}`)];
  const pictureHeight = (lines.length > 0 ? 27 : 43) + (numbers.length > 0 ? 0 : 6);
  const typeTop = image ? 20 + pictureHeight : 19;
  const textTop = typeTop + (type ? 6.5 : 0.5);
  const textBox = box(7.5, textTop, 48, (numbers.length > 0 ? 69.5 : 81) - textTop);
  const ribbon = { size: pt(8), weight: "bold", case: "upper", letter_spacing: 0.3, colour: "#7a5a17" };
  const layer = [
    { name: words.parts.ground, type: "rect", fill: ground },
    { name: words.parts.panel, type: "rect", box: box(4, 16, 55, 68), fill: paper, stroke: gold, radius: mm(2) },
    {
      name: name ?? words.parts.title,
      type: "text",
      text: title,
      box: cost ? box(16, 4, 43, 11) : box(5, 4, 53, 11),
      size: pt(17),
      ...heading,
      colour: light,
      ...centred,
    },
    image && { name: image, type: "image", file: `{${image}}`, box: box(6.5, 18.5, 50, pictureHeight) },
    type && { name: type, type: "text", text: `{${type}}`, box: box(7.5, typeTop, 48, 5), ...ribbon, ...centred },
    type && { name: words.parts.rule, type: "line", box: box(19.5, typeTop + 4.5, 24, 2), stroke: gold },
    lines.length > 0 && {
      name: texts[0] ?? details[0],
      type: "text",
      text: lines.join("\n"),
      box: textBox,
      size: pt(image ? 10 : 12),
      colour: ink,
      markup: true,
      ...centred,
    },
    ...valueLayers(numbers, size),
    cost && { name: cost, type: "group", box: [...box(4, 4), mm(10.5), mm(10.5)], ...badge(cost, mm(10.5)) },
  ];
  return { layer: layer.filter(Boolean) };
}

/** @param {Pair} size @returns {Layer} */
export function ownBack(size) {
  const { box, mm, pt } = measuresFor(size);
  if (Math.min(...size) < leastCard) {
    return {
      layer: [
        { name: words.parts.ground, type: "rect", fill: night },
        { name: words.parts.star, type: "polygon", inset: "22%", ...rays },
      ],
    };
  }
  const star = [size[0] / 2 - mm(9), size[1] * 0.37 - mm(9), mm(18), mm(18)].map((length) => rounded(length, 1));
  return {
    layer: [
      { name: words.parts.ground, type: "rect", fill: night },
      { name: words.parts.frame, type: "rect", inset: mm(4.5), stroke: gold, stroke_width: 0.5, radius: mm(2) },
      { name: words.parts.star, type: "polygon", box: star, ...rays },
      {
        name: words.parts.title,
        type: "text",
        text: "{game.title}",
        box: box(8, 45, 47, 20),
        size: pt(20),
        ...heading,
        colour: paper,
        ...centred,
      },
    ],
  };
}

/** What the ready-made fronts call each column, where the table calls it otherwise. @param {Column[]} columns */
export function stockFields(columns) {
  const { image, colour, name, type, texts, numbers } = rolesOf(columns);
  const wanted = { name, text: texts[0], image, type, value: numbers[0], colour };
  return Object.entries(wanted)
    .filter(([field, column]) => column && !columns.some((one) => one.name.toLowerCase() === field))
    .map(([field, column]) => [field, `{${column}}`]);
}
