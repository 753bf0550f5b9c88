// Brings fonts into the game, which knows every file in its folder fonts/.
import { upload } from "../core/edits.js";
import { portableName, stemOf } from "./pictures.js";

export const fontEndings = ".ttf,.otf,.ttc";

// Of OpenType's table directory and its table "name".
const collectionTag = 0x74746366;
const nameTag = 0x6e616d65;
const windowsPlatform = 3;
/** The newer of each pair comes first. */
const nameIds = { family: [16, 1], style: [17, 2] };

/** @param {number} first @param {number} count @param {number} size */
const recordsFrom = (first, count, size) => Array.from({ length: count }, (_, n) => first + n * size);

/** @param {DataView} font @param {number[]} ids @throws {RangeError} If the font has no such name. */
function nameIn(font, ids) {
  const face = font.getUint32(0) === collectionTag ? font.getUint32(12) : 0;
  const entry = recordsFrom(face + 12, font.getUint16(face + 4), 16).find((at) => font.getUint32(at) === nameTag);
  const table = font.getUint32((entry ?? font.byteLength) + 8);
  const names = recordsFrom(table + 6, font.getUint16(table + 2), 12).filter(
    (at) => font.getUint16(at) === windowsPlatform,
  );
  const [name = font.byteLength] = ids.flatMap((id) => names.filter((at) => font.getUint16(at + 6) === id));
  const start = table + font.getUint16(table + 4) + font.getUint16(name + 10);
  return new TextDecoder("utf-16be").decode(new DataView(font.buffer, start, font.getUint16(name + 8)));
}

/** The file is named after its family, since that is how the lists of fonts learn of it. @param {File} file */
async function namesOf(file) {
  const font = new DataView(await file.arrayBuffer());
  try {
    const family = nameIn(font, nameIds.family);
    const stem = `${family}-${nameIn(font, nameIds.style)}`.replaceAll(" ", "_");
    return { family, name: stem + file.name.slice(file.name.lastIndexOf(".")) };
  } catch {
    return { family: stemOf(file.name), name: file.name }; // if it is damaged, the game's problems say so
  }
}

/** @param {File} file @returns {Promise<string | undefined>} The family by which a design names it, unless it was refused. */
export async function addFont(file) {
  const { family, name } = await namesOf(file);
  return (await upload(file, `fonts/${portableName({ name })}`)) && family;
}
