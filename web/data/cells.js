// What a cell shows, and how much room that needs.
import { isPicture } from "../assets/pictures.js";
import { addressOf } from "../core/api.js";

/** @import {Sheet} from "./sheet.js" */

// A cell shows two lines.
const lettersOnOneLine = 20;
const shareOfLongerLine = 0.6;

// In pixels.
const widths = { letter: 7, padding: 24, least: 56, blank: 130, most: 240 };

/** Tabulator would take a string for HTML. @param {string} textContent @param {string} [className] */
export const textElement = (textContent, className = "") =>
  Object.assign(document.createElement("span"), { textContent, className });

/** A colour or a picture shows beside its name. @param {string} text */
function sampleOf(text) {
  if (isPicture(text)) {
    const image = Object.assign(new Image(), { alt: "", className: "data-sample", draggable: false, loading: "lazy" });
    return Object.assign(image, { src: addressOf("art", { file: text }), onerror: () => image.remove() });
  }
  if (/^#([\da-f]{3}){1,2}$/i.test(text)) {
    const swatch = textElement("", "data-sample data-swatch");
    swatch.style.background = text;
    return swatch;
  }
  return "";
}

/** @param {Sheet} sheet @param {number} column */
export function fittingWidth({ columns, rows }, column) {
  const lettersIn = (/** @type {string} */ text) => text.length + (isPicture(text) || text.startsWith("#") ? 5 : 0);
  const longest = rows.reduce((most, { cells }) => Math.max(most, lettersIn(cells[column] ?? "")), 0);
  const perLine = Math.min(longest, Math.max(lettersOnOneLine, longest * shareOfLongerLine));
  const wanted = Math.max(perLine, columns[column].length) * widths.letter + widths.padding;
  return Math.min(Math.max(wanted, longest > 0 ? widths.least : widths.blank), widths.most);
}

/** @param {string} text */
export function contentOf(text) {
  const content = textElement("", "data-content");
  content.append(sampleOf(text), textElement(text, "data-text"));
  return content;
}
