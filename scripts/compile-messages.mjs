// Turns a PO file into the JSON that the program reads: the forms of each sentence, by its English.
import fs from "node:fs";
import PO from "pofile";

const [source, target] = process.argv.slice(2);
const translated = PO.parse(fs.readFileSync(source, "utf8")).items.filter(
  ({ msgstr, flags, obsolete }) => msgstr[0] && !flags.fuzzy && !obsolete,
);
fs.writeFileSync(target, JSON.stringify(Object.fromEntries(translated.map(({ msgid, msgstr }) => [msgid, msgstr]))));
