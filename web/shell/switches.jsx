// The switches that a game is seen through. None of them changes a file.
import { signal } from "@preact/signals";
import { languageName } from "../core/language.js";
import { go, routed } from "../core/route.js";
import { choiceLabel } from "../forms/labels.js";
import { Select } from "../kit/controls.jsx";
import { words } from "./words.js";

/** @import {State} from "../core/types.js" */

export const papers = {
  a4: "A4",
  a3: "A3",
  a5: "A5",
  letter: "Letter",
  legal: "Legal",
  tabloid: "Tabloid",
  fit: words.fitted,
};

const vision = signal("normal");
vision.subscribe((value) => (document.documentElement.dataset.vision = value));

/** The switches that the address sets to something that this game's bar does not offer, and so could not undo. @param {State} state */
export function straySwitches({ game, themes }) {
  // A game that names no languages takes any that is asked for, and lists just that one.
  const languages = game && (game.languages.length > 1 ? game.languages : []);
  const offered = { lang: languages, paper: Object.keys(papers), ink: Object.keys(words.inks), theme: game && themes };
  const keys = /** @type {(keyof offered)[]} */ (Object.keys(offered));
  return keys.filter((key) => routed(key) && offered[key]?.includes(routed(key)) === false);
}

/** @param {{name: string, label: string, choices: string[][], usual?: string}} props */
function Switch({ name, label, choices, usual = "" }) {
  return (
    <Select
      labelled
      label={label}
      choices={choices}
      value={routed(name) || usual}
      onChoose={(value) => go({ [name]: value })}
    />
  );
}

/** @param {{state?: State}} props */
export function Switches({ state }) {
  const own = ["", words.own];
  const game = state?.game;
  const hasMap = game?.components.some(({ kind }) => kind === "board");
  const codes = game?.languages.length ? game.languages : [game?.language ?? "en"];
  return (
    <div class="switches">
      <Switch
        name="lang"
        label={words.language}
        choices={codes.map((code) => [code, languageName(code)])}
        usual={game?.language}
      />
      <Switch name="paper" label={words.paper} choices={[own, ...Object.entries(papers)]} />
      <Switch name="ink" label={words.ink} choices={[own, ...Object.entries(words.inks)]} />
      {(hasMap || routed("theme")) && (
        <Switch
          name="theme"
          label={words.theme}
          choices={[own, ...(state?.themes ?? []).map((name) => [name, choiceLabel(name)])]}
        />
      )}
      <Select
        labelled
        label={words.vision}
        choices={Object.entries(words.visions)}
        value={vision.value}
        onChoose={(value) => (vision.value = value)}
      />
    </div>
  );
}
