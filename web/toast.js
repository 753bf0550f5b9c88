// Says briefly what has just happened.
import { byId } from "./dom.js";
import { words } from "./words.js";

let timer = 0;

/** @param {string} message */
export function toast(message) {
  const element = byId("toast");
  element.textContent = message;
  element.classList.add("shown");
  clearTimeout(timer);
  timer = setTimeout(() => element.classList.remove("shown"), 2500);
}

/** @param {string} text @param {string} what How the toast names it. */
export function copy(text, what = text) {
  return navigator.clipboard.writeText(text).then(
    () => toast(words.copied(what)),
    () => toast(words.notCopied),
  );
}
