// Brings pictures into the game.
import { upload } from "../core/edits.js";
import { toast } from "../core/toast.js";
import { words } from "./words.js";

export const pictureEndings = ".png,.jpg,.jpeg,.webp,.svg";

/** @param {string} name @param {string} endings As a file input's `accept` has them. */
export const hasEnding = (name, endings) => endings.split(",").some((ending) => name.toLowerCase().endsWith(ending));

/** @param {string} name */
export const isPicture = (name) => hasEnding(name, pictureEndings);

/** "wolf" for "art/wolf.png". @param {string} file */
export const stemOf = (file) => file.replace(/^.*\//, "").replace(/\.\w+$/, "");

/** A file's name, less what some systems forbid. @param {{name: string}} file */
export const portableName = ({ name }) => name.replace(/[\\/:*?"<>|]/g, "-").replace(/^[.\s]+/, "");

/** @param {File} file @returns {Promise<string | undefined>} Its name in the game, unless it was refused. */
export async function addPicture(file) {
  if (!isPicture(file.name)) {
    toast(words.notPicture(file.name), { refused: true });
    return undefined;
  }
  return upload(file, `art/${portableName(file)}`);
}
