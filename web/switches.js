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
