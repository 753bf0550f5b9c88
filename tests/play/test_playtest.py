"""`punchboard playtest`, as a user runs it."""

import copy
import json
import math
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from play.rulebooks import Battles, DzikiePola, Illegal, Json
from support.program import PROGRAM, ROOT, output_of, run

GROCHOW = "scenarios/grochow-1831"
DZIKIE_POLA = "scenarios/dzikie-pola"
FIRST_SIDES = {
    GROCHOW: "russians",
    "scenarios/iganie-1831": "poles",
    "scenarios/krzywoploty-1914": "russians",
    "scenarios/ostroleka-1831": "russians",
    "scenarios/stoczek-1831": "russians",
}
SHIPPED = [*FIRST_SIDES, DZIKIE_POLA]

DUEL = """
include = ["battles"]
languages = ["en"]
fields = { turns = 1, first = "poles" }
counters.units.rows = [
  { side = "poles", type = "infantry", move = 0 },
  { side = "russians", type = "infantry", move = 0, range = 0 },
]
[board.map]
terrain = ". . ."
place = [
  { from = "units", where.side = "poles", at = ["0101"] },
  { from = "units", where.side = "russians", at = ["0301"] },
]
"""


def battles(game: str | Path, *flags: str) -> list[Json]:
    return list(json.loads(output_of("playtest", game, "--json", *flags))["battles"])


def boards(game: str) -> dict[str, Json]:
    return {part["name"]: part for part in json.loads(output_of("list", game, "--json"))["games"][0]["components"]}


def text_of(pdf: Path) -> str:
    return " ".join(subprocess.check_output(["pdftotext", pdf, "-"], encoding="utf-8").split())


def records(game: str) -> list[Json]:
    skills = ["random", "random", "usual", "strong"]
    return [
        battle
        for seed, skill in enumerate(skills)
        for battle in battles(game, "--games=1", "--record", f"--seed={seed}", f"--skill={skill}")
    ]


def wins_against(game: str, skill: str, rival: str, games: int) -> dict[str, float]:
    """For each battle, the share of games that `skill` wins, playing each side in turn. A draw is half a win."""
    shares: dict[str, float] = {}
    for side in {side for battle in battles(game, "--games=1") for side in battle["wins"]}:
        for battle in battles(game, f"--games={games}", f"--skill={rival}", f"--skill={side}={skill}"):
            if side in battle["wins"]:
                draws = 0 if rival == "random" else battle["draws"] / 2
                name = f"{battle['game']} {battle['scenario']}"
                shares[name] = shares.get(name, 0) + (battle["wins"][side] + draws) / games / 2
    return shares


class Rules(unittest.TestCase):
    def test_every_move_of_a_battle_is_legal(self) -> None:
        for game, first in FIRST_SIDES.items():
            board = boards(game)["map"]
            for battle in records(game):
                with self.subTest(game=game, seed=battle["seed"]):
                    table = Battles(board, battle["record"], first)
                    table.replay()
                    if "ostroleka" not in game:  # whose town is scored at noon
                        self.assertEqual(battle["record"]["winner"], table.winner())

    def test_every_move_of_dzikie_pola_is_legal(self) -> None:
        maps = boards(DZIKIE_POLA)
        played = records(DZIKIE_POLA)
        self.assertEqual(len({battle["scenario"] for battle in played}), 4)
        for battle in played:
            with self.subTest(scenario=battle["scenario"], seed=battle["seed"]):
                DzikiePola(maps[battle["board"]], battle["record"], "").replay()

    def test_the_relief_arrives_in_its_turn(self) -> None:
        (hamlet,) = (one["record"] for one in battles(DZIKIE_POLA, "--games=1", "--record") if "-2" in one["scenario"])
        late = [one for one in hamlet["events"] if one["from"] is None and one["turn"] > 1]
        self.assertEqual([(hamlet["units"][one["unit"]]["name"], one["turn"]) for one in late], [("Husaria I", 4)])

    def test_the_second_reading_refuses_a_move_that_is_too_long(self) -> None:
        record = copy.deepcopy(battles(GROCHOW, "--games=1", "--record")[0]["record"])
        next(event for event in record["events"] if event["from"] and not event["attack"])["to"] = "0112"
        with self.assertRaisesRegex(Illegal, "pays for each hex"):
            Battles(boards(GROCHOW)["map"], record, "russians").replay()


class Players(unittest.TestCase):
    def test_the_usual_player_beats_a_random_one(self) -> None:
        for game in SHIPPED:
            for name, share in wins_against(game, "usual", "random", 100).items():
                with self.subTest(name):
                    self.assertGreaterEqual(share, 0.95)

    def test_the_stronger_player_beats_the_usual_one(self) -> None:
        for game in SHIPPED:
            shares = wins_against(game, "strong", "usual", 150).values()
            with self.subTest(game):
                self.assertGreater(sum(shares) / len(shares), 0.5)


class OwnGames(unittest.TestCase):
    def game(self, text: str) -> Path:
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (folder / "game.toml").write_text(text)
        return folder

    def assert_chance(self, count: int, games: int, chance: float) -> None:
        self.assertAlmostEqual(count / games, chance, delta=4 * math.sqrt(chance * (1 - chance) / games))

    def test_duels_have_their_exact_odds(self) -> None:
        # Attack 4 against 8 destroys on a 5 or 6, and on a 4 too, since the target cannot retreat.
        for terrain, turns, chance in [(".", 1, 1 / 2), ("w", 1, 1 / 3), ("t", 1, 1 / 6), (".", 3, 7 / 8)]:
            game = self.game(DUEL.replace(". . .", f". . {terrain}").replace("turns = 1", f"turns = {turns}"))
            (battle,) = battles(game, "--games=6000")
            self.assert_chance(battle["wins"]["poles"], 6000, chance)
            self.assertEqual(battle["wins"]["poles"] + battle["draws"], 6000)

    def test_the_side_that_fires_first_has_the_exact_advantage(self) -> None:
        (battle,) = battles(self.game(DUEL.replace(", range = 0", "")), "--games=6000")
        self.assert_chance(battle["wins"]["poles"], 6000, 1 / 2)
        self.assert_chance(battle["wins"]["russians"], 6000, 1 / 4)

    def test_a_duel_of_sub_units_has_its_exact_odds(self) -> None:
        game = self.game(
            DUEL.replace("move = 0", "move = 0, men = 2")
            + '[play]\nsteps = "men"\n[odds.fire]\nmechanic = "window"\ndice = "{men}"\nsides = 20\nstrength = "13"'
        )
        (battle,) = battles(game, "--games=6000")
        self.assert_chance(battle["wins"]["poles"], 6000, ((13 - 8) / 20) ** 2)

    def test_the_report_gives_the_time_and_what_never_happens(self) -> None:
        game = self.game(DUEL + 'objective = [{ at = "0201", points = 1, text = "Well" }]')
        report = output_of("playtest", game, "--set", "fields.special=**Fog.** Nobody sees.")
        for line in [
            "5 min to set up, 20 s for a move and 30 s for an attack",
            "Infantry (Russians, 0301) never moves or attacks",
            "is never reached",
            "leaves out this rule: Fog. Nobody sees.",
            "the computer's play, not people's: 1000 games",
        ]:
            self.assertIn(line, report)
        self.assertEqual(battles(game)[0]["minutes"], 5.5)
        self.assertIn("too few games", output_of("playtest", game, "--games=5"))
        self.assertIn("To gra komputera", output_of("playtest", game, "--messages=pl"))
        self.assertIn("Tours joués", output_of("playtest", game, "--messages=fr"))

    def test_units_that_are_not_on_the_map_are_counted(self) -> None:
        self.assertNotIn("not played", output_of("playtest", self.game(DUEL)))
        game = self.game(DUEL.replace("move = 0 }", "move = 0, count = 3 }"))
        self.assertIn("Poles: 2 units are not on the map, and are not played.", output_of("playtest", game))
        self.assertEqual(battles(game)[0]["unplaced"], {"poles": 2, "russians": 0})
        flags = self.game(DUEL + '[tokens.flags]\nrows = [{ name = "Flag", side = "poles", count = 2 }]')
        self.assertEqual(battles(flags)[0]["unplaced"], {"poles": 0, "russians": 0})

    def test_a_mistyped_field_is_told(self) -> None:
        result = run("playtest", self.game(DUEL), "--set", "fields.tury=12")
        self.assertEqual(result.returncode, 0)
        self.assertRegex(result.stdout, "nothing reads .tury.")
        self.assertNotIn("nothing reads", output_of("playtest", self.game(DUEL), "--set", "fields.turns=12"))

    def test_the_json_gives_the_balance(self) -> None:
        self.assertEqual(battles(self.game(DUEL), "--games=99")[0]["balance"], "unknown")
        self.assertEqual(battles(self.game(DUEL), "--set=fields.turns=4")[0]["balance"], "one_sided")
        self.assertEqual(battles(self.game(DUEL.replace(". . .", ". . t")))[0]["balance"], "drawish")

    def test_the_new_battle_is_fair_as_the_manual_says(self) -> None:
        folder = self.game("") / "new"
        output_of("new", "battle", folder, "--lang", "en")
        (battle,) = battles(folder)
        self.assertEqual((battle["balance"], battle["unplaced"]), ("fair", {"swedes": 0, "poles": 0}))
        shares = " | ".join(str(int(games / 10 + 0.5)) for games in [*battle["wins"].values(), battle["draws"]])
        self.assertIn(f"| none | {shares} |", (ROOT / "docs/playtest.md").read_text(encoding="utf-8"))

    def test_a_new_battle_can_be_played_in_each_language(self) -> None:
        for language in ("en", "pl", "fr"):
            folder = self.game("") / "new"
            output_of("new", "battle", folder, "--lang", language)
            (battle,) = battles(folder, "--games=50")
            self.assertGreater(min(battle["wins"].values()), 0)
            self.assertEqual(len(battle["left_out"]), 1)

    def test_a_battle_without_poles_starts_with_its_first_row(self) -> None:
        game = self.game(DUEL.replace(', first = "poles"', "").replace("poles", "swedes"))
        self.assertEqual(list(battles(game, "--games=1")[0]["wins"]), ["swedes", "russians"])

    def test_a_game_with_no_battle_is_skipped(self) -> None:
        result = run("playtest", "scenarios/gobbo-soccer", "--json")
        self.assertEqual((result.returncode, json.loads(result.stdout)), (0, {"battles": []}))
        self.assertIn("gobbo-soccer: skipped", result.stderr)

    def test_a_wrong_rule_is_told_at_its_place(self) -> None:
        for rule, message in [
            ('attack.fire.odds = "fyre"', "there are no odds named"),
            ('blocking = "opaque"', "no terrain has the trait"),
            ('starter = "turks"', "no unit belongs to the side"),
            ('win = [{ side = "poles" }]', "asks for nothing"),
            ('steps = "men"', "men"),
        ]:
            result = run("playtest", self.game(f"play.{rule}\n{DUEL}"))
            self.assertEqual((result.returncode, result.stdout), (1, ""))
            self.assertRegex(result.stderr, f"game.toml:1:.*{message}")

    def test_a_wrong_flag_is_refused(self) -> None:
        for flag, message in [("--games=0", "--games"), ("--skill=best", "no skill"), ("--skill=pols=strong", "poles")]:
            result = run("playtest", self.game(DUEL), flag)
            self.assertNotEqual(result.returncode, 0)
            self.assertIn(message, result.stderr)

    def test_a_seed_gives_the_same_report_on_one_core(self) -> None:
        arguments = ["playtest", GROCHOW, "--json", "--games=90", "--seed=7"]
        core = str(min(os.sched_getaffinity(0)))
        alone = subprocess.check_output(["taskset", "-c", core, PROGRAM, *arguments], cwd=ROOT, encoding="utf-8")
        self.assertEqual(alone, output_of(*arguments))
        self.assertNotEqual(json.loads(alone)["battles"][0]["fighting"], battles(GROCHOW, "--games=90")[0]["fighting"])

    def test_a_document_and_the_teachers_page_give_what_the_command_does(self) -> None:
        game = self.game(DUEL.replace("turns = 1", "turns = 4") + '[document.notes]\nsource = "notes.md"')
        (game / "notes.md").write_text("# Notes\n\n![](map/verdict)\n\n![](map/fighting)\n")
        (battle,) = battles(game, "--games=200")
        time = f"about {round(battle['minutes'])} minutes, and nine in ten end within {battle['most_minutes']}"
        output_of("build", game, "--only", "notes", "-o", game / "out")
        notes = text_of(game / "out" / game.name / "notes.pdf")
        for words in ["favours one side: Poles", f"{int(battle['wins']['poles'] / 2 + 0.5)}% ±", time, "the circle"]:
            self.assertIn(words, notes)
        output_of("build", game, "--for", "class", "-o", game / "out")
        self.assertIn(time, text_of(game / "out" / game.name / "class.pdf"))

        result = run("check", game, "--set", "play.board=")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, "notes.md:3:.*no battle to play")


class ShippedBattles(unittest.TestCase):
    def test_each_is_fair_at_both_skills_and_its_objectives_are_fought_over(self) -> None:
        for skill in ("usual", "strong"):
            played = battles("scenarios", "--games=500", f"--skill={skill}")
            self.assertEqual(len(played), 9)
            for battle in played:
                with self.subTest(game=battle["game"], scenario=battle["scenario"], skill=skill):
                    self.assertLessEqual(max(battle["wins"].values()) / sum(battle["wins"].values()), 0.65)
                    self.assertLess(battle["draws"], battle["played"] / 4)
                    self.assertGreater(min(one["fought_over"] for one in battle["objectives"]), battle["played"] / 5)
                    self.assertEqual(battle["balance"], "fair")
                    self.assertEqual(battle["idle"], [])
                    spare = 1 if battle["game"] == "grochow-1831" else 0  # the cuirassiers of its special rule
                    self.assertEqual(sum(battle["unplaced"].values()), spare)

    def test_a_game_of_scenarios_has_the_time_of_each_for_the_teacher(self) -> None:
        with tempfile.TemporaryDirectory() as out:
            output_of("build", DZIKIE_POLA, "--for", "class", "--lang", "en", "-o", out)
            self.assertEqual(text_of(Path(out, "dzikie-pola/class.pdf")).count("A game takes about"), 4)
            self.assertEqual(text_of(Path(out, "dzikie-pola/class-campaign-2.pdf")).count("A game takes about"), 1)
