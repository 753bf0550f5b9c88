// What the forms call the setting that a problem lies in.
import { each, valueAt } from "../core/paths.js";
import { entryLabel, labelOf } from "../forms/labels.js";
import { isTable, isTranslated } from "../forms/values.js";

/** @import {Problem, Settings} from "../core/types.js" */

const openTables = ["fields", "lookup", "terrain"];

/** Blank unless it lies in one value that has a field. @param {Problem} problem @param {Settings} [settings] */
export function settingOf({ path, code }, settings) {
  if (!path || !settings || code === "unknown-key") {
    return "";
  }
  const languages = each(settings.values.languages);
  const isText = (/** @type {string[]} */ to) => isTranslated(valueAt(settings.values, to), languages);
  const own = isText(path.slice(0, -1)) ? path.slice(0, -1) : path;
  const key = own.findLast((step) => !/^\d+$/.test(step));
  if (!key || (isTable(valueAt(settings.values, own)) && !isText(own))) {
    return "";
  }
  return openTables.includes(path[0]) ? entryLabel(key) : labelOf(key);
}
