// The template of the face on show, with the changes that are still on their way to the server.
import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { ask } from "../core/api.js";
import { edit, editInTurn, isOvertaken, readingMark } from "../core/edits.js";
import { revision } from "../core/live.js";
import { isOwn, valueAt } from "../core/paths.js";
import { nothingLeft, pathNow, rebased } from "../core/rebase.js";
import { abandonedLists } from "./colour-lists.js";
import { pathOf, withPlaces } from "./nodes.js";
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

/** @param {Design} design @param {Change[]} wanted To the flattened template. */
function outcomeOf(design, wanted) {
  const { changes, ...template } = planned(design, wanted);
  const abandoned = abandonedLists(design.settings, template.name, design.flat, template.flat);
  return { design: { ...design, ...template }, changes: [...changes, ...abandoned] };
}

export class Draft {
  design = signal(/** @type {Design | undefined} */ (undefined));
  /** The id of the chosen layer. */
  chosen = signal("");
  row = 0;
  #setting;
  #saving = 0;
  #readings = 0;
  #mark = readingMark();

  /** @param {Path} setting */
  constructor(setting) {
    this.#setting = setting;
  }

  get isSaving() {
    return this.#saving > 0;
  }

  async read() {
    const reading = ++this.#readings;
    const mark = readingMark();
    const design = !this.isSaving && (await readDesign(this.#setting, this.row).catch(() => undefined));
    if (design && reading === this.#readings) {
      this.#mark = mark;
      this.design.value = design;
    }
  }

  /** @param {Change[] | (() => Promise<Change[]>)} changes To the game; or their plan, to be asked in its turn. */
  async save(changes) {
    this.#readings += 1;
    this.#saving += 1;
    await (Array.isArray(changes) ? edit(...changes) : editInTurn(changes));
    this.#saving -= 1;
    await this.read();
  }

  /** @param {Change[]} wanted To the flattened template. @param {number[]} [place] Of the layer to choose then. @param {Change[]} [besides] To the game, in the same step. */
  change(wanted, place, besides = []) {
    const design = this.design.value;
    if (design && wanted.length > 0) {
      const foreseen = outcomeOf(design, wanted);
      this.design.value = foreseen.design;
      this.chosen.value = place?.join(".") ?? this.chosen.value;
      const replan = () => this.#replanned(design, foreseen.design, wanted, besides);
      this.save(isOvertaken(this.#mark) ? replan : [...besides, ...foreseen.changes]);
    }
  }

  /** For the design as an undo has left it. @param {Design} seen @param {Design} foreseen @param {Change[]} wanted @param {Change[]} besides */
  async #replanned(seen, foreseen, wanted, besides) {
    const now = await readDesign(this.#setting, this.row);
    const aimed = now.flat ? rebased(seen.flat, now.flat, wanted) : nothingLeft();
    if (aimed.length === 0) {
      return [];
    }
    const { design, changes } = outcomeOf(now, aimed);
    // Until the last of several is saved, the layers on show keep their old numbers.
    if (this.chosen.value && this.#saving === 1) {
      const path = pathNow(foreseen.flat, design.flat, pathOf(this.chosen.value.split(".").map(Number)));
      this.chosen.value = path?.filter((step) => step !== "layer").join(".") ?? "";
      this.design.value = design;
    }
    return [...besides, ...changes];
  }
}

/** @param {Component} component @param {number} row @param {boolean} back */
export function useDraft({ kind, name }, row, back) {
  const draft = useMemo(() => new Draft([kind, name, back ? "back" : "template"]), [kind, name, back]);
  draft.row = row;
  useEffect(() => void draft.read(), [draft, row, revision.value]);
  return draft;
}
