// Cells as text: tab-separated on the clipboard, and comma-separated in a file.

/** Spreadsheets quote a cell only if they must, so a quote elsewhere is the cell's own. */
const cellPattern = /(?:"((?:[^"]|"")*)"(?=[\t\n]|$)|([^\t\n]*))([\t\n]|$)/gy;

/** @param {string} text @returns {string[][]} */
export function cellsFromClipboard(text) {
  /** @type {string[][]} */
  const rows = [[]];
  for (const [, quoted, bare, end] of text.replace(/\r\n?/g, "\n").replace(/\n$/, "").matchAll(cellPattern)) {
    const neededQuotes = quoted !== undefined && /["\t\n]/.test(quoted);
    rows[rows.length - 1].push(neededQuotes ? quoted.replaceAll('""', '"') : (bare ?? `"${quoted}"`));
    if (end === "") {
      break;
    }
    if (end === "\n") {
      rows.push([]);
    }
  }
  return rows;
}

/** @param {string[][]} rows @param {string} separator @param {RegExp} special */
function separated(rows, separator, special) {
  const written = (/** @type {string} */ text) => (special.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return rows.map((cells) => cells.map(written).join(separator)).join("\n");
}

/** @param {string[][]} rows */
export const clipboardText = (rows) => separated(rows, "\t", /^"|[\t\n]/);

/** Without this mark, Excel takes a file for one in the computer's old encoding. */
const byteOrderMark = "\ufeff";

/** A table that is plain ASCII now may get its accents later. @param {string} text */
export const forExcel = (text) => byteOrderMark + text;

/** @param {string[][]} rows */
export const csvText = (rows) => forExcel(`${separated(rows, ",", /[",;\t\n]/)}\n`);
