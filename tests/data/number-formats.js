// Writes number-formats.tsv: format codes, values, and what the library numfmt shows for them.
// Run it as: node tests/data/number-formats.js > tests/data/number-formats.tsv
import { format } from "numfmt";

let seed = 1831;
/** @returns {number} from 0 to 1, the same in every run */
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
/**
 * @template T
 * @param {T[]} choices
 * @returns {T}
 */
const pick = (choices) => choices[Math.floor(random() * choices.length)];

/** @returns {string} one section of a number's code */
function numberSection() {
  const digits = pick([
    () => pick(["0", "#", "000", "#,##0", "#,###", "0,000", "??0"]) + pick(["", "", ".0", ".00", ".##", ".0#", ".0??"]),
    () => pick(["0%", "0.0%", "#,##0.00%", "#,##0,", "0.0,,", "000-000", '00" "00', "General"]),
    () => pick(["0.00E+00", "0E+0", "##0.0E+0", "0.0#E-00"]),
    () => pick(["# ?/?", "# ??/??", "# ???/???", "# ?/4", "# ??/16", "0 ?/?"]),
  ])();
  // numfmt takes its separators from a currency's country, which a spreadsheet does not.
  const before = pick(["", "", "", "+", "$", '"Lv "', "[Red]", "[$£-809] ", "_(", "\\x", "_-* "]);
  return before + digits + pick(["", "", "", '" zł"', '"%"', "\\%", " _€", "_z_ł", "_)", '" m/s"', "\\ \\h"]);
}

/** @returns {string} */
function numberCode() {
  const [a, b, c] = [numberSection(), numberSection(), numberSection()];
  // numfmt drops any word before a fraction that has no whole part, so that stands alone.
  return pick(["?/?", a, a, a, `${a};(${b})`, `${a};-${b};"none"`, `${a};${b};${c};@`, `[>=100]${a};[<=-100]${b};${c}`, `[=1]"one";${a}`]);
}

/** @returns {string} */
function dateCode() {
  const day = pick(["d", "dd", "ddd d", "dddd, d"]) + pick([".", "/", "-", " "]) + pick(["m", "mm", "mmm", "mmmm", "mmmmm"]);
  const date = day + pick(["", " yy", "/yyyy", '" of "yyyy']);
  const time = pick(["h:mm", "hh:mm:ss", "h:mm AM/PM", "h A/P", "mm:ss", "mm:ss.0", "h:mm:ss.000"]);
  return pick([date, date.toUpperCase(), `[$-409]${date};@`, time, `${date} ${time}`, pick(["[h]:mm", "[mm]:ss", "[s]"])]);
}

/** @returns {number} */
function numberValue() {
  const any = Number((random() * 10 ** Math.floor(random() * 11 - 3)).toPrecision(1 + Math.floor(random() * 12)));
  return pick([any, any, any, -any, -any, pick([0, 1, 0.5, 1.005, 2.5, 99.995, 999.5, 1 / 3, 2500, 0.1 + 0.2])]);
}

/** @returns {number} from March 1900, before which spreadsheets disagree */
const dateValue = () => 61 + Math.floor(random() * 60000) + pick([0, 0.5, 0.75, (Math.floor(random() * 864000) + 0.2) / 864000]);

for (let n = 0; n < 2000; n++) {
  const [code, value] = n % 4 === 0 ? [dateCode(), dateValue()] : [numberCode(), numberValue()];
  console.log([code, value, format(code, value, { nbsp: false }).trim().replace(/ +/g, " ")].join("\t"));
}
