// The signs by which the palettes show the stock terrains, lines, arrows and landmarks.

/** @type {Record<string, {colour?: string, icon?: string} | undefined>} */
export const looks = {
  clear: { colour: "#f7f1df" },
  wood: { colour: "#a9c47f", icon: "M12 21v-6M8 15a4 4 0 01-.5-7.5 4.5 4.5 0 019 0A4 4 0 0116 15z" },
  hill: { colour: "#e6cf94", icon: "M3 17c4 0 5-8 9-8s5 8 9 8" },
  "high-hill": { colour: "#cfae6b", icon: "M2 19L10 5l4 7 2-3 6 10z" },
  "wooded-hill": { colour: "#b9bb72", icon: "M2 21c5-6 15-6 20 0M12 16v-5M12 3a4 4 0 100 8 4 4 0 000-8z" },
  marsh: { colour: "#c3dccb", icon: "M4 16h16M8 20h8M12 16V6M8 16L6 9M16 16l2-7" },
  field: { colour: "#efdf9c", icon: "M4 12l8-8M4 20L20 4M12 20l8-8" },
  village: { colour: "#edcfae", icon: "M6 12l6-6 6 6v7H6z" },
  town: { colour: "#dba486", icon: "M3 20v-8l4-4 4 4v8zM11 20h10V9l-4-5-4 5v11" },
  water: { colour: "#9ccbe0", icon: "M3 9c3-4 6 4 9 0s6 4 9 0M3 16c3-4 6 4 9 0s6 4 9 0" },
  river: { colour: "#9ccbe0", icon: "M3 14c6-12 10 4 18-9M3 20c6-12 10 4 18-9" },
  stream: { colour: "#cfe6f0", icon: "M3 17c6-12 10 4 18-9" },
  road: { colour: "#f3dc9c", icon: "M3 16L19 4M5 20L21 8" },
  track: { icon: "M3 19l4-3M10 13.5l4-3M17 8l4-3" },
  railway: { icon: "M2 12h20M6 8v8M12 8v8M18 8v8" },
  attack: { icon: "M3 10h10V6l8 6-8 6v-4H3z" },
  retreat: { icon: "M21 12h-3M14 12h-3M7 12H3M8 7l-5 5 5 5" },
  front: { icon: "M2 15h20M5 15l2.5-6 2.5 6M14 15l2.5-6 2.5 6" },
  church: { icon: "M12 2v6M9 5h6M7 21v-8l5-5 5 5v8z" },
  inn: { icon: "M6 6h9v14H6zM15 9h4v7h-4" },
  mill: { icon: "M6 3l12 12M18 3L6 15M9 21l3-12 3 12z" },
  ruin: { icon: "M4 20V6h4v5l4 2v3l4-3h4v7z" },
  manor: { icon: "M3 20v-9l3-4h12l3 4v9zM3 11h18M12 20v-5" },
};
