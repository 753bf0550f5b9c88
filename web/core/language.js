// The page's own language. Each folder keeps its words in a words.js.
import { preference } from "./preferences.js";

export const languages = { en: "English", pl: "Polski", fr: "Français" };
export const language = /** @type {keyof languages} */ (
  Object.hasOwn(languages, preference("language")) ? preference("language") : "en"
);

/**
 * @template Words
 * @param {Words} en
 * @param {NoInfer<Words>} pl
 * @param {NoInfer<Words>} fr
 */
export function inLanguage(en, pl, fr) {
  return { en, pl, fr }[language];
}

/** @param {number} count @param {Partial<Record<Intl.LDMLPluralRule, string>> & {other: string}} forms */
export function counted(count, forms) {
  return `${count.toLocaleString(language)} ${forms[new Intl.PluralRules(language).select(count)] ?? forms.other}`;
}

/** @param {number[]} lengths */
export function millimetres(...lengths) {
  return `${lengths.map((length) => length.toLocaleString(language, { maximumFractionDigits: 1 })).join(" × ")} mm`;
}

/** @param {string} code */
export function languageName(code) {
  try {
    return new Intl.DisplayNames(language, { type: "language" }).of(code) ?? code;
  } catch {
    return code; // a game may call its languages anything
  }
}

/** Without case or accents, so that "zolnierz" finds "Żołnierz". @param {string} text */
export function plain(text) {
  return text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ł", "l");
}

/** A name for a file or a setting: "zubr-krol" for "Żubr Król". @param {string} text @param {string[]} taken */
export function freeName(text, taken = []) {
  const wanted =
    plain(text)
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? "new";
  let name = wanted;
  for (let n = 2; taken.some((other) => other.toLowerCase() === name); ++n) {
    name = `${wanted}-${n}`;
  }
  return name;
}
