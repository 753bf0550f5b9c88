// Brings fonts into the game, which knows every file in its folder fonts/.
import { ask } from "../core/api.js";
import { upload } from "../core/edits.js";
import { portableName, stemOf } from "./pictures.js";

export const fontEndings = ".ttf,.otf,.ttc,.otc,.woff,.woff2";

/** @returns {Promise<string[]>} */
const families = () =>
  ask("state", { latest: true }).then(
    ({ fonts }) => fonts,
    () => [],
  );

/** @param {File} file @returns {Promise<string | undefined>} Its family if that is new, or else its name; unless it was refused. */
export async function addFont(file) {
  const known = await families();
  const name = await upload(file, `fonts/${portableName(file)}`);
  return name && ((await families()).find((family) => !known.includes(family)) ?? stemOf(file.name));
}
