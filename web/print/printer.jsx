// The sheet that measures a printer, and the numbers that are read from it.
import { useRef, useState } from "preact/hooks";
import { useSettings } from "../core/answers.js";
import { ask } from "../core/api.js";
import { edit, remove, set } from "../core/edits.js";
import { language } from "../core/language.js";
import { isOwn, valueAt } from "../core/paths.js";
import { Labelled } from "../kit/controls.jsx";
import { flagsOf } from "./choice.js";
import { pressFor } from "./jobs.js";
import { Press } from "./press.jsx";
import { words } from "./report-words.js";
import { Report } from "./reports.jsx";

/** @import {Settings} from "../core/types.js" */

const sheets = pressFor("calibrate", { readsGame: false });

/** In the order of the sheet's letters, A to D. */
const readings = [
  { path: ["scale_x"], usual: 1, least: 0.9, most: 1.1 },
  { path: ["scale_y"], usual: 1, least: 0.9, most: 1.1 },
  { path: ["back_offset", 1], usual: 0, least: -5, most: 5 },
  { path: ["back_offset", 2], usual: 0, least: -5, most: 5 },
];

/** @param {Settings} settings */
function numbersIn({ values }) {
  return readings.map(({ path, usual }) => parseFloat(valueAt(values, ["print", ...path])) || usual);
}

/** @param {number[]} numbers @returns {Record<string, number | number[]>} */
const asSettings = ([across, down, ...offset]) => ({ scale_x: across, scale_y: down, back_offset: offset });

/** A usual value is not written, and neither is an empty heading. @param {Settings} settings @param {string} key @param {number[]} numbers */
function changeOf({ own }, key, numbers) {
  const value = asSettings(numbers)[key];
  const isUsual = String(value) === String(asSettings(readings.map(({ usual }) => usual))[key]);
  if (!isUsual || !isOwn(own.print?.[key])) {
    return set(["print", key], value);
  }
  return remove(Object.keys(own.print).length > 1 ? ["print", key] : ["print"]);
}

/** @param {{index: number, number: number, onChange: (number: number) => void}} props */
function Reading({ index, number, onChange }) {
  const { usual, least, most } = readings[index];
  const [typed, setTyped] = useState(/** @type {string | undefined} */ (undefined));
  const [refused, setRefused] = useState(false);
  /** @param {string} text */
  const take = (text) => {
    const read = text.trim() ? Number(text.replace(",", ".").replace("−", "-")) : usual;
    const fits = read >= least && read <= most;
    setRefused(!fits);
    if (fits) {
      setTyped(undefined);
      onChange(read);
    }
  };
  const local = (/** @type {number} */ one) => one.toLocaleString(language, { maximumFractionDigits: 5 });
  return (
    <div>
      <Labelled label={words.readings[index]}>
        <input
          inputMode="decimal"
          value={typed ?? local(number)}
          aria-invalid={refused}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onChange={(event) => take(event.currentTarget.value)}
        />
      </Labelled>
      {refused && (
        <p class="print-obstacle" role="alert">
          {words.between(local(least), local(most))}
        </p>
      )}
    </div>
  );
}

/** What was entered stays on show until all of it is saved. @param {Settings} settings */
function useNumbers(settings) {
  const [entered, setEntered] = useState(/** @type {{numbers: number[], after?: number} | undefined} */ (undefined));
  const saving = useRef(Promise.resolve());
  const numbers = entered && settings.edition <= (entered.after ?? Infinity) ? entered.numbers : numbersIn(settings);
  /** @param {number} index @param {number[]} next */
  const save = async (index, next) => {
    // Which change is needed depends on what those before it have left.
    const before = await ask("settings").catch(() => settings);
    const saved = await edit(changeOf(before, String(readings[index].path[0]), next));
    setEntered((last) => (last?.numbers === next ? { numbers: next, after: saved ? before.edition : -1 } : last));
  };
  /** @param {number} index @param {number} number */
  const change = (index, number) => {
    if (number !== numbers[index]) {
      const next = numbers.with(index, number);
      setEntered({ numbers: next });
      saving.current = saving.current.then(() => save(index, next));
    }
  };
  return { numbers, change };
}

/** @param {{settings: Settings}} props */
function Steps({ settings }) {
  const { numbers, change } = useNumbers(settings);
  const [trial, setTrial] = useState(false);
  const corrections = Object.entries(asSettings(numbers)).map(([key, to]) => `print.${key}=${JSON.stringify(to)}`);
  return (
    <ol class="print-steps">
      <li>
        <h3>{words.printSheet}</h3>
        <label class="row">
          <input type="checkbox" checked={trial} onChange={() => setTrial(!trial)} />
          {words.trial}
        </label>
        <Press
          press={sheets}
          flags={{ ...flagsOf(["paper"]), lang: language, set: trial ? corrections : [] }}
          label={words.makeSheet}
          isMain={() => true}
          advice={words.sheetAdvice}
        />
      </li>
      <li>
        <h3>{words.enterNumbers}</h3>
        <div class="print-fields">
          {numbers.map((number, index) => (
            <Reading key={index} index={index} number={number} onChange={(to) => change(index, to)} />
          ))}
        </div>
        <p class="hint">{words.aboutNumbers}</p>
      </li>
    </ol>
  );
}

export function PrinterSheet() {
  const settings = useSettings();
  return (
    <Report title={words.printer} about={words.aboutPrinter}>
      {settings && <Steps settings={settings} />}
    </Report>
  );
}
