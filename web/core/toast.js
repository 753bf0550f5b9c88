// Says briefly what has just happened.
import { signal } from "@preact/signals";
import { reasonOf } from "./api.js";
import { words } from "./words.js";

export const lastToast = signal({ message: "", refused: false, shown: false });
let timer = 0;

/** @param {string} message */
export function toast(message, { refused = false } = {}) {
  lastToast.value = { message, refused, shown: true };
  clearTimeout(timer);
  timer = setTimeout(() => (lastToast.value = { message, refused, shown: false }), refused ? 8000 : 2500);
}

/** Of a request that failed. @param {unknown} fault */
export const tellOf = (fault) => toast(words.failed(reasonOf(fault)), { refused: true });

/** @param {string} text */
export function copy(text) {
  return navigator.clipboard.writeText(text).then(
    () => toast(words.copied(text)),
    () => toast(words.notCopied, { refused: true }),
  );
}
