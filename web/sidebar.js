// The games and their components, and the page's own settings.
import { groupOf } from "./catalogue.js";
import { icon } from "./controls.js";
import { fill, html, offer } from "./dom.js";
import { prefer, preference } from "./preferences.js";
import { go, link } from "./route.js";
import { language, words } from "./words.js";

/** @import {Component} from "./types.js" */

function settings() {
  const languages = html("select", { "aria-label": words.pageLanguage, title: words.pageLanguage });
  offer(languages, Object.entries({ en: "English", pl: "Polski" }), language);
  languages.addEventListener("change", () => {
    prefer("language", languages.value);
    location.reload();
  });

  const schemes = html("select", { "aria-label": words.scheme, title: words.scheme });
  offer(schemes, Object.entries(words.schemes), preference("scheme"));
  schemes.addEventListener("change", () => {
    prefer("scheme", schemes.value);
    document.documentElement.dataset.scheme = schemes.value;
  });
  document.documentElement.dataset.scheme = schemes.value;
  return html("div", { class: "settings" }, languages, schemes);
}

/** @param {Component} component @param {boolean} current */
function entry(component, current) {
  return html(
    "a",
    { href: link({ component: component.name, tab: "", row: "" }), "aria-current": current && "page" },
    icon(component.kind),
    html("span", { title: component.title }, component.title),
    component.count > 1 ? html("small", {}, String(component.count)) : "",
  );
}

/** @param {string[]} games */
export function sidebar(games) {
  const chooser = html("select", { class: "games", "aria-label": words.game });
  chooser.addEventListener("change", () => go({ game: chooser.value, component: "", tab: "", row: "", theme: "" }));
  const list = html("nav", { "aria-label": words.components });
  const choices = games.map((name) => [name, name]);

  return {
    elements: [chooser, list, settings()],
    /** @param {string} game @param {Component[]} components @param {Component} [current] */
    update(game, components, current) {
      offer(chooser, choices, game);
      const groups = Object.entries(words.groups).flatMap(([group, title]) => {
        const members = components.filter((component) => groupOf(component) === group);
        return members.length ? [html("h2", {}, title), ...members.map((one) => entry(one, one === current))] : [];
      });
      fill(list, groups);
    },
  };
}
