// For whom the game is printed, and how.
import { portableName } from "../assets/pictures.js";
import { useFiles, useSettings } from "../core/answers.js";
import { upload } from "../core/edits.js";
import { language, languageName } from "../core/language.js";
import { FileButton, Icon, Labelled, Section, Select } from "../kit/controls.jsx";
import { papers } from "../shell/switches.jsx";
import { words as shell } from "../shell/words.js";
import { choose, setValue, valueOf } from "./choice.js";
import { targets } from "./targets.js";
import { words } from "./words.js";

/** @import {Game} from "../core/types.js" */
/** @import {Order} from "./choice.js" */
/** @import {Setting} from "./targets.js" */

/** @type {Setting[]} */
const rarelyNeeded = ["cmyk", "format", "dpi", "transparent", "image-names", "strict"];
/** Those that are typed, each with an example. @type {Partial<Record<Setting, string>>} */
const examples = { "image-names": "{name}-{face}", "base-url": "https://example.org/my-game/" };
const mostSets = 1000;
const bleeds = [0, 1, 2, 3, 3.175, 5].map((mm) => [`${mm}mm`, `${mm.toLocaleString(language)} mm`]);
const resolutions = ["150", "300", "600", "1200"].map((dpi) => [dpi, `${dpi} dpi`]);

/** The first choice leaves it to the game, and says what that means. @param {Record<string, string>} names @param {unknown} own */
function afterOwn(names, own) {
  return [["", words.asInGame(names[String(own)] ?? String(own))], ...Object.entries(names)];
}

/** @param {Game} game @param {Record<string, unknown>} print The game's own settings. @returns {Partial<Record<Setting, string[][]>>} */
function choicesFor(game, print = {}) {
  return {
    paper: afterOwn(papers, print.paper ?? "a4"),
    ink: afterOwn(shell.inks, print.ink ?? "full"),
    duplex: afterOwn(words.duplexes, print.duplex ?? "long"),
    bleed: [["", words.usual], ...bleeds],
    lang: game.languages.map((code) => [code, languageName(code)]),
    preset: [
      ["", words.anyShop],
      ["tgc", "The Game Crafter"],
      ["mpc", "MakePlayingCards"],
    ],
    format: [
      ["", "PDF"],
      ["png", "PNG"],
      ["jpeg", "JPEG"],
      ["svg", "SVG"],
    ],
    punchboard: [
      ["", words.usual],
      ["none", words.onePerPage],
      ["a4", "A4"],
      ["a3", "A3"],
      ["letter", "Letter"],
      ["280x280", "280 × 280 mm"],
    ],
    dpi: [["", words.usual], ...resolutions],
  };
}

function Sets() {
  /** @param {HTMLInputElement} input */
  const take = (input) => input.validity.valid && setValue("sets", String(input.valueAsNumber));
  const sets = String(valueOf("sets") || 1);
  return (
    <Labelled label={words.settings.sets}>
      <input
        type="number"
        required
        min={1}
        max={mostSets}
        defaultValue={sets}
        onInput={(event) => take(event.currentTarget)}
        onBlur={(event) => (event.currentTarget.value = sets)}
      />
    </Labelled>
  );
}

/** One of the game's ICC files, or a new one. */
function Profile() {
  const names = useFiles().flatMap(({ name, kind }) => (kind === "profile" ? [name] : []));
  /** @param {File[]} files */
  const add = async ([file]) => setValue("cmyk", (await upload(file, portableName(file))) ?? "");
  return (
    <>
      <Select
        labelled
        label={words.settings.cmyk}
        choices={[["", "RGB"], ...names.map((name) => [name, `CMYK: ${name}`])]}
        value={String(valueOf("cmyk"))}
        onChoose={(to) => setValue("cmyk", to)}
      />
      <FileButton accept=".icc,.icm" onFiles={add}>
        {words.addProfile}
      </FileButton>
    </>
  );
}

/** @param {{setting: Setting, game: Game}} props */
function Field({ setting, game }) {
  const [label, value] = [words.settings[setting], valueOf(setting)];
  const choices = choicesFor(game, useSettings()?.values.print)[setting];
  if (choices) {
    const chosen = String(value || (setting === "lang" ? game.language : ""));
    return <Select labelled label={label} choices={choices} value={chosen} onChoose={(to) => setValue(setting, to)} />;
  }
  if (setting === "cmyk") {
    return <Profile />;
  }
  if (examples[setting]) {
    return (
      <Labelled label={label}>
        <input
          placeholder={examples[setting]}
          defaultValue={String(value)}
          onChange={(event) => setValue(setting, event.currentTarget.value.trim())}
        />
      </Labelled>
    );
  }
  return setting === "sets" ? (
    <Sets />
  ) : (
    <label class="row print-flag">
      <input type="checkbox" checked={!!value} onChange={() => setValue(setting, !value)} />
      {label}
    </label>
  );
}

/** @param {{game: Game, order: Order}} props */
export function Options({ game, order }) {
  /** @param {boolean} rare */
  const fields = (rare) => (
    <div class="print-fields">
      {order.settings
        .filter((setting) => rarelyNeeded.includes(setting) === rare)
        .map((setting) => (
          <Field key={setting} setting={setting} game={game} />
        ))}
    </div>
  );
  return (
    <Section title={words.how}>
      {fields(false)}
      {order.flags.since && <p class="hint">{words.lastTime}</p>}
      <details>
        <summary>{words.more}</summary>
        {fields(true)}
      </details>
    </Section>
  );
}

/** @param {{order: Order}} props */
export function Targets({ order }) {
  return (
    <Section title={words.forWhom}>
      <div class="print-targets" role="radiogroup" aria-label={words.forWhom}>
        {targets.map(({ name, icon }) => (
          <label key={name}>
            <input
              type="radio"
              name="target"
              checked={name === order.target.name}
              onChange={() => choose({ target: name })}
            />
            <Icon name={icon} />
            {words.targets[name].title}
          </label>
        ))}
      </div>
      <p class="hint">{words.targets[order.target.name].about}</p>
    </Section>
  );
}
