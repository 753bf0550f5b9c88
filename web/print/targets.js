// For whom a game can be printed. Each has its words under the same name in words.js.

/** @typedef {"paper" | "ink" | "duplex" | "bleed" | "lang" | "sets" | "preset" | "format" | "dpi" | "strict" | "since" | "cmyk" | "punchboard" | "transparent" | "image-names" | "base-url"} Setting */

/**
 * @typedef {object} Target
 * @property {keyof typeof import("./words.js").words.targets} name The value of `--for`.
 * @property {string} icon
 * @property {Setting[]} settings Those that mean something for it.
 * @property {boolean} parts Whether it can take less than the whole game.
 * @property {boolean} [sheets] Whether it sets pieces on sheets.
 * @property {string} [kit] The name of its file with everything. A scenario's has a hyphen and the scenario after that.
 * @property {RegExp} [main] Its main file, if that is no kit.
 */

/** @type {Target[]} */
export const targets = [
  {
    name: "home",
    icon: "kit",
    settings: ["paper", "ink", "duplex", "bleed", "lang", "sets", "since", "format", "dpi", "transparent", "strict"],
    parts: true,
    sheets: true,
    kit: "kit",
  },
  {
    name: "class",
    icon: "M2 9l10-5 10 5-10 5zM6 11v5c3 3 9 3 12 0v-5",
    settings: ["paper", "ink", "duplex", "bleed", "lang", "sets", "dpi", "strict"],
    parts: true,
    sheets: true,
    kit: "class",
  },
  {
    name: "shop",
    icon: "M3 10l2-6h14l2 6zM5 10v10h14V10M10 20v-6h4v6",
    settings: [
      "preset",
      "ink",
      "bleed",
      "lang",
      "sets",
      "punchboard",
      "cmyk",
      "format",
      "dpi",
      "transparent",
      "image-names",
      "strict",
    ],
    parts: true,
  },
  {
    name: "cutter",
    icon: "M6 9a3 3 0 100-6 3 3 0 000 6zM6 21a3 3 0 100-6 3 3 0 000 6zM8 8l13 11M8 16L21 5",
    settings: ["paper", "ink", "duplex", "bleed", "lang", "sets", "dpi", "strict"],
    parts: true,
    sheets: true,
    main: /\.pdf$/,
  },
  {
    name: "tts",
    icon: "M3 5h18v11H3zM9 20h6M12 16v4",
    settings: ["lang", "base-url", "strict"],
    parts: true,
    main: /\.json$/,
  },
  {
    name: "web",
    icon: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
    settings: ["paper", "ink", "duplex", "lang", "sets", "strict"],
    parts: false,
    main: /\/index\.html$/,
  },
];
