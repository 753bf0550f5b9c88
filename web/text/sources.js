// The files that a document is set from, and the changes that give it others.
import { stemOf } from "../assets/pictures.js";
import { add, set } from "../core/edits.js";
import { freeName } from "../core/language.js";

/** @import {Change, GameFile, Path} from "../core/types.js" */

/**
 * @typedef {object} Source
 * @property {string} name As the setting has it.
 * @property {Path} path Of that setting.
 * @property {string[]} languages Those that read it.
 */

/** @param {any} setting @param {Path} path @param {string} language @param {string[]} languages @returns {Source[]} */
export function sourcesOf(setting, path, language, languages) {
  if (Array.isArray(setting)) {
    return setting.flatMap((item, n) => sourcesOf(item, [...path, n + 1], language, languages));
  }
  if (setting && typeof setting === "object") {
    const standIn = languages.find((code) => code in setting) ?? Object.keys(setting)[0];
    const codeFor = (/** @type {string} */ code) => (code in setting ? code : standIn);
    const code = codeFor(language);
    return sourcesOf(
      setting[code],
      [...path, code],
      language,
      languages.filter((one) => codeFor(one) === code),
    );
  }
  return typeof setting === "string" && setting ? [{ name: setting, path, languages }] : [];
}

/** A name that no file has, in the folder `text` if the game keeps one. @param {string} like @param {GameFile[]} files */
export function newTextName(like, files) {
  const folder = files.some(({ name }) => name.startsWith("text/")) ? "text/" : "";
  const [stem, ...codes] = stemOf(like).split(".");
  const ending = [...codes, "md"].map((part) => `.${part}`).join("");
  const taken = files
    .map(({ name }) => name.toLowerCase())
    .filter((name) => name.startsWith(folder) && name.endsWith(ending.toLowerCase()))
    .map((name) => name.slice(folder.length, -ending.length));
  return folder + freeName(stem, taken) + ending;
}

/** Puts a file after a source. @param {Source} source @param {string} file @returns {Change} */
export function addAfter({ name, path }, file) {
  const inList = path.findLastIndex((step) => typeof step === "number");
  return inList < 0 ? set(path, [name, file]) : add([...path.slice(0, inList), Number(path[inList]) + 1], file);
}

/** Whether a language reads another's file, in a way that `giveOwnFile` can change. @param {Source} source @param {string} language */
export function isBorrowed({ path, languages }, language) {
  const codeAt = path.findIndex((step, n) => n > 2 && typeof step === "string");
  return (
    languages.length > 1 &&
    (codeAt < 0 ? language !== languages[0] : codeAt === path.length - 1 && path[codeAt] !== language)
  );
}

/** @param {Source} source @param {string} language @param {string} file @returns {Change} */
export function giveOwnFile({ name, path, languages }, language, file) {
  if (path.length > 3 && typeof path.at(-1) === "string") {
    return set([...path.slice(0, -1), language], file);
  }
  return set(path, Object.fromEntries(languages.map((code) => [code, code === language ? file : name])));
}
