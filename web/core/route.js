// What is being looked at. It is kept in the address, so Back, reload and bookmarks work.
import { signal } from "@preact/signals";

/** @typedef {Record<string, string | number | undefined>} Changes */

const read = () => new URLSearchParams(location.hash.slice(1));
const current = signal(read());
addEventListener("hashchange", () => (current.value = read()));

const switchKeys = ["lang", "paper", "ink", "theme"];

/** @param {string} key */
export function routed(key) {
  return current.value.get(key) ?? "";
}

/** @param {URLSearchParams} route @param {Changes} changes */
function changed(route, changes) {
  for (const [key, value = ""] of Object.entries(changes)) {
    if (value === "") {
      route.delete(key);
    } else {
      route.set(key, String(value));
    }
  }
  return `#${route}`;
}

/** Another part of the same game, through the same switches. @param {Changes} place */
export function linkTo(place) {
  return changed(new URLSearchParams(), { game: routed("game"), ...switches(), ...place });
}

/** @param {string} address */
export function visit(address) {
  location.hash = address;
  current.value = read();
}

/** To the present address with some changes. A blank removes its key. @param {Changes} changes */
export function go(changes) {
  visit(changed(new URLSearchParams(current.value), changes));
}

/** Mends the address, with no new step for Back. @param {Changes} changes */
export function amend(changes) {
  history.replaceState(null, "", changed(read(), changes)); // a click may have changed it, and not yet been heard of
  current.value = read();
}

/** The switches that the game is seen through. */
export function switches() {
  return Object.fromEntries(switchKeys.map((key) => [key, routed(key)]));
}
