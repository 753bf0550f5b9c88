"""The small games between them use every kind of thing that the program can draw."""

import json
import re
import tomllib
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pictures.builds import HERE, all_builds
from support.program import ROOT, output_of

Tree = dict[str, Any]
# A key, all the words that it takes, and one of them. Keys that are alike in the first two are drawn by the same code.
Choice = tuple[str, tuple[str, ...], str]

KEYS_THAT_DRAW_NOTHING = {"across", "grid", "web"}
STOCK = ROOT / "templates"


def read_toml(file: Path) -> Tree:
    return tomllib.loads(file.read_text(encoding="utf-8"))


def offered(rule: Any, key: str = "") -> Iterator[Choice]:
    """Every choice under a part of the schema."""
    if isinstance(rule, list):
        for part in rule:
            yield from offered(part, key)
    elif isinstance(rule, dict):
        yield from ((key, tuple(rule["enum"]), word) for word in rule.get("enum", []))
        for name, part in rule.get("properties", {}).items():
            yield from offered(part, name)
        yield from offered([part for keyword, part in rule.items() if keyword != "properties"], key)


def rules_for(value: Any, rule: Any, schema: Tree) -> Iterator[Tree]:
    """The rule, and those that it refers to and that apply to the value."""
    if not isinstance(rule, dict):
        return
    yield rule
    further = rule.get("anyOf", []) + rule.get("allOf", [])
    if "$ref" in rule:
        further.append(schema["definitions"][rule["$ref"].rpartition("/")[2]])
    if "if" in rule and all(value.get(key) == test["const"] for key, test in rule["if"]["properties"].items()):
        further.append(rule["then"])
    for part in further:
        yield from rules_for(value, part, schema)


def chosen(value: Any, rule: Any, schema: Tree, key: str = "") -> Iterator[Choice]:
    """Every choice that a part of a game makes."""
    for part in rules_for(value, rule, schema):
        if isinstance(value, dict):
            for name, member in value.items():
                member_rule = part.get("properties", {}).get(name, part.get("additionalProperties"))
                yield from chosen(member, member_rule, schema, name)
        elif isinstance(value, list):
            for item in value:
                yield from chosen(item, part.get("items"), schema, key)
        elif "enum" in part:
            yield key, tuple(part["enum"]), str(value).lower()


def values_of(key: str, tree: Any) -> Iterator[str]:
    """The texts that a key has, at any depth."""
    if isinstance(tree, dict):
        own = tree.get(key)
        yield from (text for text in (own if isinstance(own, list) else [own]) if isinstance(text, str))
        tree = list(tree.values())
    if isinstance(tree, list):
        for part in tree:
            yield from values_of(key, part)


def listed_in_manual(heading: str) -> list[str]:
    """The words of the row of docs/cards.md's table of counters that begins with this cell."""
    manual = (ROOT / "docs/cards.md").read_text(encoding="utf-8")
    (words,) = re.findall(rf"^\| {heading} \| ([^;|]+)", manual, re.MULTILINE)
    return [word.strip() for word in words.split(",")]


class Kinds(unittest.TestCase):
    builds = [build for build in all_builds() if build.game.is_relative_to(HERE)]
    games = [read_toml(build.game / "game.toml") for build in builds]

    def assert_drawn(self, kinds: set[Any], drawn: set[Any]) -> None:
        self.assertTrue(kinds)
        if missing := sorted(kinds - drawn):
            self.fail("\n".join(["No game of tests/pictures/games draws:", *map(str, missing)]))

    def test_every_choice_of_the_schema(self) -> None:
        schema = json.loads(output_of("schema"))
        inks = [build.flags[build.flags.index("--ink") + 1] for build in self.builds if "--ink" in build.flags]
        # The tests below show that all of these stock files are drawn.
        stock = [read_toml(file) for file in [STOCK / "terrain.toml", *STOCK.glob("themes/*.toml")]]
        trees = self.games + stock + [{"print": {"ink": ink}} for ink in inks]
        self.assert_drawn(
            {choice for choice in offered(schema) if choice[0] not in KEYS_THAT_DRAW_NOTHING},
            {choice for tree in trees for choice in chosen(tree, schema, schema)},
        )

    def test_every_stock_terrain(self) -> None:
        listings = [json.loads(output_of("list", "--json", build.game)) for build in self.builds]
        self.assert_drawn(set(read_toml(STOCK / "terrain.toml")["terrain"]), set(values_of("terrain", listings)))

    def test_every_stock_landmark(self) -> None:
        landmarks = [board.get("landmark") for game in self.games for board in game.get("board", {}).values()]
        self.assert_drawn(set(read_toml(STOCK / "terrain.toml")["landmark"]), set(values_of("type", landmarks)))

    def test_every_stock_theme(self) -> None:
        self.assert_drawn({file.stem for file in STOCK.glob("themes/*.toml")}, set(values_of("theme", self.games)))

    def test_every_stock_layout_of_a_document(self) -> None:
        layouts = read_toml(STOCK / "documents/layouts.toml")["layout"]
        self.assert_drawn(set(layouts), set(values_of("layout", self.games)))

    def test_every_unit_symbol_and_echelon(self) -> None:
        counters = read_toml(HERE / "games/symbols/game.toml")["counters"]
        self.assert_drawn(set(listed_in_manual("`type`, or `symbol`")), set(counters["symbols"]["combine"]["name"]))
        self.assert_drawn(set(listed_in_manual("`echelon`")), set(counters["echelons"]["combine"]["name"]))
