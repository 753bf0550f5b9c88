// The switches that a game is seen through. None of them changes a file.
import { labelled } from "./controls.js";
import { html, offer } from "./dom.js";
import { go, routed } from "./route.js";
import { language, words } from "./words.js";

/** @import {Key} from "./route.js" */
/** @import {State} from "./types.js" */

const papers = {
  a4: "A4",
  a3: "A3",
  a5: "A5",
  letter: "Letter",
  legal: "Legal",
  tabloid: "Tabloid",
  fit: words.fitted,
};

/** @param {string} code */
function languageName(code) {
  try {
    return new Intl.DisplayNames(language, { type: "language" }).of(code) ?? code;
  } catch {
    return code; // a game may call its languages anything
  }
}

/** @param {Key} key */
function routedSelect(key) {
  const select = html("select");
  select.addEventListener("change", () => go({ [key]: select.value }));
  return select;
}

/**
 * The switches that the address sets to something that this game's bar does not offer, and so could not undo.
 * @param {State} state
 * @returns {Key[]}
 */
export function straySwitches({ game, themes }) {
  // A game that names no languages takes any that is asked for, and lists just that one.
  const languages = game && (game.languages.length > 1 ? game.languages : []);
  const offered = { lang: languages, paper: Object.keys(papers), ink: Object.keys(words.inks), theme: game && themes };
  const keys = /** @type {(keyof offered)[]} */ (Object.keys(offered));
  return keys.filter((key) => routed(key) && offered[key]?.includes(routed(key)) === false);
}

export function switchBar() {
  const [languages, paper, ink, theme] = /** @type {Key[]} */ (["lang", "paper", "ink", "theme"]).map(routedSelect);
  const vision = html("select");
  vision.addEventListener("change", () => (document.documentElement.dataset.vision = vision.value));
  offer(vision, Object.entries(words.visions));

  return {
    element: html(
      "div",
      { class: "switches" },
      labelled(words.language, languages),
      labelled(words.paper, paper),
      labelled(words.ink, ink),
      labelled(words.theme, theme),
      labelled(words.vision, vision),
    ),
    /** @param {State} [state] */
    update(state) {
      const own = ["", words.own];
      const codes = state?.game?.languages.length ? state.game.languages : [state?.game?.language ?? ""];
      const named = codes.map((code) => [code, languageName(code)]);
      offer(languages, named, routed("lang") || state?.game?.language);
      offer(paper, [own, ...Object.entries(papers)], routed("paper"));
      offer(ink, [own, ...Object.entries(words.inks)], routed("ink"));
      offer(theme, [own, ...(state?.themes ?? []).map((name) => [name, name])], routed("theme"));
    },
  };
}
