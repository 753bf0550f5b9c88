// Brings fonts into the game, which knows every file in its folder fonts/.
import { upload } from "../core/edits.js";
import { portableName, stemOf } from "./pictures.js";

export const fontEndings = ".ttf,.otf,.ttc";

// Of OpenType's table directory and its table "name".
const collectionTag = 0x74746366;
const nameTag = 0x6e616d65;
const windowsPlatform = 3;
const [typographicFamilyId, familyId] = [16, 1];

/** @param {number} first @param {number} count @param {number} size */
const recordsFrom = (first, count, size) => Array.from({ length: count }, (_, n) => first + n * size);

/** @param {DataView} font */
function familyIn(font) {
  const face = font.getUint32(0) === collectionTag ? font.getUint32(12) : 0;
  const entry = recordsFrom(face + 12, font.getUint16(face + 4), 16).find((at) => font.getUint32(at) === nameTag);
  const table = font.getUint32((entry ?? font.byteLength) + 8);
  const names = recordsFrom(table + 6, font.getUint16(table + 2), 12);
  const withId = (/** @type {number} */ id) =>
    names.find((at) => font.getUint16(at) === windowsPlatform && font.getUint16(at + 6) === id);
  const name = withId(typographicFamilyId) ?? withId(familyId) ?? font.byteLength;
  const start = table + font.getUint16(table + 4) + font.getUint16(name + 10);
  return new TextDecoder("utf-16be").decode(new DataView(font.buffer, start, font.getUint16(name + 8)));
}

/** @param {File} file @returns {Promise<string | undefined>} The family by which a design names it, unless it was refused. */
export async function addFont(file) {
  if (!(await upload(file, `fonts/${portableName(file)}`))) {
    return undefined;
  }
  try {
    return familyIn(new DataView(await file.arrayBuffer()));
  } catch {
    return stemOf(file.name); // if it is damaged, the game's problems say so
  }
}
