// The changes that rename or copy a component.
import { ask } from "../core/api.js";
import { edit, remove, set } from "../core/edits.js";
import { freeName } from "../core/language.js";
import { pause, state } from "../core/live.js";
import { linkTo, visit } from "../core/route.js";
import { isTable } from "../forms/values.js";
import { freeFile } from "./recipes.js";
import { escaped, namesIn, referencesTo, renamedIn } from "./references.js";
import { words } from "./words.js";

/** @import {Change, Component} from "../core/types.js" */
/** @typedef {{values: Record<string, any>, files: string[]}} Holdings */

const patience = 5000; // milliseconds; a component with an error may never be read

/** Makes some changes, and opens a component once it has been read. @param {{changes: Change[], component: string, tab: string}} plan */
export async function carryOut({ changes, component, tab }) {
  if (!(await edit(...changes))) {
    return;
  }
  let stop = () => {};
  const read = new Promise((resolve) => {
    stop = state.subscribe(
      (latest) => latest?.game?.components.some(({ name }) => name === component) && resolve(true),
    );
  });
  await Promise.race([read, pause(patience)]);
  stop();
  visit(linkTo({ component, tab }));
}

/** Those that the studio may write. @param {string[]} files @returns {Promise<{file: string, text: string, stamp: string}[]>} */
async function textsOf(files) {
  const read = await Promise.all(files.map((file) => ask("text", { file }).catch(() => ({}))));
  return read.filter(({ editable }) => editable).map(({ file, text, stamp }) => ({ file, text, stamp }));
}

/** @param {unknown} value @returns {string[]} */
const textsIn = (value) =>
  value && typeof value === "object" ? Object.values(value).flatMap(textsIn) : [String(value)];

/** @param {any} value @param {(text: string) => string} change @returns {unknown} */
function mapTexts(value, change) {
  if (Array.isArray(value)) {
    return value.map((item) => mapTexts(item, change));
  }
  return isTable(value)
    ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapTexts(item, change)]))
    : change(String(value));
}

/** Changing just its headings keeps a component's comments and its place. @param {Component} component @param {string} name @param {Holdings} game */
async function moved({ kind, name: old }, name, { values, files }) {
  const start = `^[ \\t]*\\[{0,2}[ \\t]*${kind}\\.`;
  const heading = new RegExp(`(?<=${start})("?)${escaped(old)}\\1(?=[ \\t]*[.\\]=])`, "gm");
  const texts = (await textsOf(files.filter((file) => /^[^/]+\.toml$/.test(file)))).filter(({ text }) =>
    text.match(heading),
  );
  if (texts.length !== 1) {
    return [set([kind, name], values[kind][old]), remove([kind, old])];
  }
  return [{ ...texts[0], text: texts[0].text.replace(heading, /^[\w-]+$/.test(name) ? name : `"${name}"`) }];
}

/** @param {Component} component @param {string} title @param {Record<string, any>} values */
export function nameFor(component, title, values) {
  return freeName(
    title,
    namesIn(values).filter((name) => name !== component.name),
  );
}

/** @param {Component} component @param {string} title @param {string} language That of the title. @param {Holdings} game */
export async function renaming(component, title, language, game) {
  const { kind, name: old } = component;
  const { values, files } = game;
  const name = nameFor(component, title, values);
  const retitled = set([kind, name, "title", ...(isTable(values[kind][old].title) ? [language] : [])], title);
  if (name === old) {
    return { changes: [retitled], component: name, tab: "settings" };
  }
  const sources = Object.values(values.document ?? {}).flatMap(({ source }) => textsIn(source));
  const documents = (await textsOf(files.filter((file) => sources.includes(file)))).flatMap((one) => {
    const text = renamedIn(one.text, old, name);
    return text === one.text ? [] : [{ ...one, text }];
  });
  const references = referencesTo(values, old, name).map(({ path, value }) =>
    set(path[0] === kind && path[1] === old ? path.with(1, name) : path, value),
  );
  return {
    changes: [...(await moved(component, name, game)), ...references, ...documents, retitled],
    component: name,
    tab: "settings",
  };
}

/** The copy gets its own table or text, or editing it would change the original. @param {Component} component @param {Holdings} game */
export async function copying({ kind, name: old, title }, { values, files }) {
  const name = freeName(old, namesIn(values));
  const copy = { ...values[kind][old], title: mapTexts(values[kind][old].title ?? title, words.copyOf) };
  const option = kind === "document" ? "source" : "data";
  const used = textsIn(copy[option]);
  /** @type {Map<string, {file: string, text: string}>} */
  const copies = new Map();
  for (const { file, text } of await textsOf(files.filter((one) => used.includes(one)))) {
    const [, folder, stem, ending] = /^(.*\/|)(.*?)(\.\w+|)$/.exec(file) ?? [];
    const taken = [...files, ...[...copies.values()].map((one) => one.file)].map((one) => one.replace(folder, ""));
    copies.set(file, { file: folder + freeFile(stem, ending, taken), text });
  }
  if (copies.size > 0) {
    copy[option] = mapTexts(copy[option], (file) => copies.get(file)?.file ?? file);
  }
  return { changes: [...copies.values(), set([kind, name], copy)], component: name, tab: "settings" };
}
