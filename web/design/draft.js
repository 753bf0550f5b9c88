// The template of the face on show, with the changes that are still on their way to the server.
import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { ask } from "../core/api.js";
import { edit } from "../core/edits.js";
import { revision } from "../core/live.js";
import { isOwn, valueAt } from "../core/paths.js";
import { abandonedLists } from "./colour-lists.js";
import { withPlaces } from "./nodes.js";
import { namedAt, planned } from "./plan.js";

/** @import {Change, Component, Path} from "../core/types.js" */
/** @import {Design} from "./types.js" */

/** Both are asked at once, since an `at` holds for one reading only. @param {Path} setting @param {number} row @returns {Promise<Design>} */
async function readDesign(setting, row) {
  const query = { name: setting[1], row, back: setting[2] === "back", latest: true };
  const [settings, face] = await Promise.all([ask("settings"), ask("face", query).catch(() => undefined)]);
  const name = face?.template || namedAt(settings, setting);
  const template = valueAt(settings.templates, [name]);
  const own = valueAt(settings.own, ["template", name]);
  return {
    name,
    flat: template && withPlaces(template.flat, template.places),
    written: isOwn(own?.layer ?? own) ? valueAt(settings.values, ["template", name]) : undefined,
    marks: face?.layers ?? [],
    settings,
    setting,
  };
}

export class Draft {
  design = signal(/** @type {Design | undefined} */ (undefined));
  /** The id of the chosen layer. */
  chosen = signal("");
  row = 0;
  #setting;
  #saving = 0;
  #readings = 0;

  /** @param {Path} setting */
  constructor(setting) {
    this.#setting = setting;
  }

  get isSaving() {
    return this.#saving > 0;
  }

  async read() {
    const reading = ++this.#readings;
    const design = !this.isSaving && (await readDesign(this.#setting, this.row).catch(() => undefined));
    if (design && reading === this.#readings) {
      this.design.value = design;
    }
  }

  /** @param {Change[]} changes To the game. */
  async save(changes) {
    this.#readings += 1;
    this.#saving += 1;
    await edit(...changes);
    this.#saving -= 1;
    await this.read();
  }

  /** @param {Change[]} wanted To the flattened template. @param {number[]} [place] Of the layer to choose then. @param {Change[]} [besides] To the game, in the same step. */
  change(wanted, place, besides = []) {
    const design = this.design.value;
    if (design && wanted.length > 0) {
      const { changes, ...template } = planned(design, wanted);
      this.design.value = { ...design, ...template };
      this.chosen.value = place?.join(".") ?? this.chosen.value;
      const abandoned = abandonedLists(design.settings, template.name, design.flat, template.flat);
      this.save([...besides, ...changes, ...abandoned]);
    }
  }
}

/** @param {Component} component @param {number} row @param {boolean} back */
export function useDraft({ kind, name }, row, back) {
  const draft = useMemo(() => new Draft([kind, name, back ? "back" : "template"]), [kind, name, back]);
  draft.row = row;
  useEffect(() => void draft.read(), [draft, row, revision.value]);
  return draft;
}
