// What this browser remembers about the person and the screen.

const defaults = {
  language: navigator.language.slice(0, 2),
  scheme: "system",
  pixelsPerMm: String(96 / 25.4),
};

/** @param {keyof defaults} name */
export function preference(name) {
  return localStorage.getItem(name) ?? defaults[name];
}

/** @param {keyof defaults} name @param {string} value */
export function prefer(name, value) {
  localStorage.setItem(name, value);
}
