// The small games that the tests write.

export const battle = `title = "Skirmish" # żółć
include = ["terrain"]

[lookup.side]
blue = { colour = "#24508f", name = "Blue" }
red = { colour = "#b02a22", name = "Red" }

[counters.units]
rows = [
  { name = "Foot", side = "blue", type = "infantry", attack = 4, move = 3, defence = 8, count = 2 },
  { name = "Horse", side = "red", type = "cavalry", attack = 5, move = 4, defence = 7 },
]

[board.map]
terrain = """
. . . . h
.  . . . .\t
. . . m .
"""

[[board.map.place]]
from = "units"
where = { side = "blue" }
at = ["0101"]
`;

/** Open ground, seven hexes by six. */
export const plain = `include = ["terrain"]

[board.map]
terrain = """
${". . . . . . .\n".repeat(6)}"""
`;

/** The board `map` shows the middle of another. */
export const cropped = `${plain.replace("board.map", "board.whole")}
[board.map]
from = "whole"
crop = ["0302", "0604"]
`;

export const deck = `title = "Deck"
languages = ["en", "pl"]

[cards.deck]
title = { en = "Orders", pl = "Rozkazy" }
data = "cards.csv"
template = "front"
back = "back"

[[template.front.layer]]
type = "rect"
fill = "{colour}"

[[template.front.layer]]
type = "text"
box = [5, 5, 53, 30]
text = "{name}"
size = "12pt"

[[template.back.layer]]
type = "rect"
fill = "#24508f"
`;

/** The deck, with cards of these names, of the suits `even` and `odd` in turn. */
export function deckOf(names) {
  const rows = names.map((name, n) => `"${name}",${n % 2 ? "odd" : "even"},#f0d9a0\n`);
  return { "game.toml": deck, "cards.csv": `name,suit,colour\n${rows.join("")}` };
}

export const numbered = (count) => Array.from({ length: count }, (_, n) => `Card ${n + 1}`);
