// What the game calls things that the server gives only by their ids.
import { valueAt } from "../core/paths.js";

/** @import {Path, Settings} from "../core/types.js" */

/** @param {Settings | undefined} settings @param {Path} path @param {string} code A language. @param {string} id */
export function textAt(settings, path, code, id) {
  const text = valueAt(settings?.values, path);
  const found = text && typeof text === "object" ? (text[code] ?? Object.values(text)[0]) : text;
  return found ? String(found) : id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");
}
