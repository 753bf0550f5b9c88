import { edit, set } from "../core/edits.js";
import { language, languageName } from "../core/language.js";
import { labelOf } from "../forms/labels.js";
import { usePending } from "../forms/pending.js";
import { IconButton, Select } from "../kit/controls.jsx";
import { words } from "./words.js";

const offered = "en pl fr de es it cs sk lt nl pt ru sv uk".split(" ");

/** The game's languages, of which the first is its usual one. @param {{languages: string[]}} props */
export function Languages(props) {
  const [latest, change] = usePending(props, (path, value) => edit(set(path, value)), "languages");
  /** @type {string[]} */
  const codes = latest.languages;
  const save = (/** @type {string[]} */ list) => change(["languages"], list);
  const without = (/** @type {string} */ code) => codes.filter((one) => one !== code);
  const named = (/** @type {string[]} */ list) => list.map((code) => [code, languageName(code)]);
  const others = named(offered.filter((code) => !codes.includes(code))).sort((a, b) =>
    a[1].localeCompare(b[1], language),
  );
  return (
    <div class="settings-languages" role="group" aria-label={labelOf("languages")} data-option="languages">
      <small>{labelOf("languages")}</small>
      {codes.map((code, n) => (
        <span key={code} class="settings-chip">
          {languageName(code)}
          {n === 0 && codes.length > 1 && <small>{words.main}</small>}
          {n > 0 && (
            <IconButton
              icon="previous"
              label={words.makeMain(languageName(code))}
              onClick={() => save([code, ...without(code)])}
            />
          )}
          {codes.length > 1 && (
            <IconButton
              icon="close"
              label={words.dropLanguage(languageName(code))}
              onClick={() => save(without(code))}
            />
          )}
        </span>
      ))}
      <Select
        label={words.addLanguage}
        choices={[["", words.addLanguage], ...others]}
        value=""
        onChoose={(code) => save([...codes, code])}
      />
    </div>
  );
}
