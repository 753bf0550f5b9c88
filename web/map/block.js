// A board's block of letters, one for each cell.

/** @typedef {string[][]} Letters */

/** @param {string} block @returns {Letters} */
export function lettersOf(block) {
  return block
    .split("\n")
    .map((line) => [...line.replace(/\s/g, "")])
    .filter((row) => row.length > 0);
}

/**
 * Typed as the block `like` is, and with the rows that sit further right indented.
 * @param {Letters} letters
 * @param {{like?: string, pointy: boolean, shifted?: string}} style
 */
export function blockOf(letters, { like = "", pointy, shifted }) {
  const lines = like.split("\n").filter((line) => line.trim());
  const gap = lines.some((line) => /\S\S/.test(line)) ? "" : " ";
  const margins = lines.map((line) => line.slice(0, line.search(/\S/)));
  const margin = margins.toSorted((a, b) => a.length - b.length)[0] ?? "";
  const indented = (/** @type {number} */ row) => pointy && gap && row % 2 === (shifted === "odd" ? 0 : 1);
  return letters.map((row, n) => `${margin}${indented(n) ? " " : ""}${row.join(gap)}\n`).join("");
}

/**
 * Grown or cut on the sides furthest from the corner that ids count from, so that cells keep their ids.
 * @param {Letters} letters
 * @param {{columns: number, rows: number, origin: string, ground: string}} size
 * @returns {Letters}
 */
export function resized(letters, { columns, rows, origin, ground }) {
  const spareRows = origin.includes("bottom") ? letters.length - rows : 0;
  return Array.from({ length: rows }, (_, row) => {
    const old = letters[row + spareRows] ?? [];
    const spareColumns = origin.includes("right") ? old.length - columns : 0;
    return [...Array(columns).keys()].map((column) => old[column + spareColumns] ?? ground);
  });
}
