// Bundles web/ into the folder that the program serves, with the licences of the packages in it.
import fs from "node:fs";
import path from "node:path";
import { build } from "esbuild";

const root = path.resolve(path.dirname(process.argv[1]), "..");
const target = path.resolve(process.argv[2]);
const icons = "node_modules/@iconify-json/game-icons";

/** @param {string} file */
const read = (file) => fs.readFileSync(path.join(root, file), "utf8");

/** @param {string} folder */
function licenceOf(folder) {
  const { name, version, license } = JSON.parse(read(`${folder}/package.json`));
  const file = fs.readdirSync(path.join(root, folder)).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) {
    throw new Error(`${name} comes with no licence to ship`);
  }
  return `${name} ${version} (${license})\n\n${read(`${folder}/${file}`)}`;
}

// CC BY asks for the artists, and the package names none. These are from license.txt in game-icons/icons at d19934a,
// and the last six from other projects' copies of a later version.
const artists = `Lorc, Delapouite, John Colburn, Felbrigg, John Redman, Carl Olsen, Sbed, PriorBlue, Willdabeast,
Viscious Speed (CC0), Lord Berandas, Irongamer, HeavenlyDog, Lucas, Faithtoken, Skoll, Andy Meneely, Cathelineau,
Kier Heyl, Aussiesim, Sparker, Zeromancer (CC0), Rihlsul, Quoting, Guard13007, DarkZaitzev, SpencerDub, GeneralAce135,
Zajkonur, Catsu, Starseeker, Pepijn Poolman, Pierre Leducq, Caro Asercion, SeregaCthtuf`;

function licenceOfIcons() {
  const { name, author, license } = JSON.parse(read(`${icons}/info.json`));
  return `${name}, by ${author.name} (${author.url})

Icons made by ${artists},
and any later contributors to https://game-icons.net.
The licence below lists the artists, and the repository above has a folder of each one's icons.

${license.title}: ${license.url}
`;
}

const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: ["web/main.jsx"],
  outdir: target,
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  legalComments: "none",
  metafile: true,
  logLevel: "warning",
});
const packages = Object.keys(metafile.inputs).flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
const licences = [...[...new Set(packages)].sort().map(licenceOf), licenceOfIcons()];
fs.writeFileSync(path.join(target, "licences.txt"), licences.join(`\n${"-".repeat(80)}\n`));
fs.writeFileSync(path.join(target, "index.html"), read("web/index.html"));
fs.writeFileSync(path.join(target, "icons.json"), read(`${icons}/icons.json`));
fs.writeFileSync(path.join(target, "icons-info.json"), read(`${icons}/info.json`));
