// What is being looked at. It is kept in the address, so Back, reload and bookmarks work.

/** @typedef {"game" | "component" | "tab" | "row" | "lang" | "paper" | "ink" | "theme"} Key */
/** @typedef {Partial<Record<Key, string | number>>} Changes */

const current = () => new URLSearchParams(location.hash.slice(1));

/** @param {Key} key */
export function routed(key) {
  return current().get(key) ?? "";
}

/** The present address with some changes. A blank removes its key. @param {Changes} changes */
export function link(changes) {
  const route = current();
  for (const [key, value] of Object.entries(changes)) {
    if (value === "") {
      route.delete(key);
    } else {
      route.set(key, String(value));
    }
  }
  return `#${route}`;
}

/** @param {Changes} changes */
export function go(changes) {
  location.hash = link(changes);
}

/** Mends the address, with no new step for Back and no `hashchange`. @param {Changes} changes */
export function amend(changes) {
  history.replaceState(null, "", link(changes));
}

/** The switches that the game is seen through. */
export function switches() {
  return { lang: routed("lang"), paper: routed("paper"), ink: routed("ink"), theme: routed("theme") };
}
