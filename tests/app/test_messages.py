"""The program's own words, in each language that it speaks."""

import gettext
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Callable, cast

import polib  # type: ignore[import]

from support.program import PROGRAM, ROOT, output_of, run

CATALOGUES = {file.stem: polib.pofile(str(file)) for file in (ROOT / "po").glob("*.po")}
ADVICE = "run scripts/gather-messages, and translate what it adds to po/"


def slots(sentence: str) -> set[str]:
    return set(re.findall(r"\{[0-9n]\}", sentence))


def plural_rule(language: str) -> Callable[[int], int]:
    rule = CATALOGUES[language].metadata["Plural-Forms"].split("plural=")[1].rstrip(";")
    return cast(Callable[[int], int], gettext.c2py(rule))  # type: ignore[attr-defined]


class Catalogues(unittest.TestCase):
    def test_every_sentence_is_translated_and_no_other(self) -> None:
        listed = subprocess.run([ROOT / "scripts/gather-messages", "--list"], capture_output=True, encoding="utf-8",
                                check=True)
        said = {(entry.msgid, entry.msgid_plural) for entry in polib.pofile(listed.stdout)}
        self.assertGreater(len(said), 500)
        self.assertEqual(CATALOGUES.keys(), {"pl", "fr"})
        for catalogue in CATALOGUES.values():
            self.assertEqual({(entry.msgid, entry.msgid_plural) for entry in catalogue.translated_entries()}, said,
                             ADVICE)

    def test_every_translation_has_its_slots_and_its_plurals(self) -> None:
        for language, catalogue in CATALOGUES.items():
            plurals = set(map(plural_rule(language), range(200)))
            for entry in catalogue:
                self.assertEqual(set(entry.msgstr_plural), plurals if entry.msgid_plural else set(), entry.msgid)
                for form in entry.msgstr_plural.values() or [entry.msgstr]:
                    self.assertEqual(slots(form), slots(entry.msgid_plural or entry.msgid), form)


class Speaking(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, game: str) -> None:
        (self.folder / "game.toml").write_text(game, encoding="utf-8")

    def on_system(self, system: dict[str, str], *arguments: str) -> str:
        others = {name: value for name, value in os.environ.items() if not name.startswith(("LANG", "LC_"))}
        result = subprocess.run([PROGRAM, *arguments], cwd=self.folder, env=others | system, capture_output=True,
                                encoding="utf-8")
        return result.stdout + result.stderr

    def test_the_flag_wins_over_the_system_and_json_is_english_without_it(self) -> None:
        self.write('titel = "x"\ncards.deck.rows = [{ name = "a" }]')
        polish = {"LANG": "pl_PL.UTF-8"}
        self.assertRegex(self.on_system(polish, "check"), 'błąd: nieznane ustawienie "titel"(?s:.*)rada: czy chodziło')
        self.assertIn("erreur : réglage inconnu", self.on_system(polish, "check", "--messages", "fr"))
        self.assertIn("error: unknown setting", self.on_system(polish, "--messages=en", "check"))
        self.assertIn("error: unknown setting", self.on_system({"LANG": "de_DE.UTF-8"}, "check"))
        self.assertIn("erreur", self.on_system({"LANGUAGE": "de:fr_CA"}, "check"))
        for flags, message in (("", "unknown setting"), ("--messages pl", "nieznane ustawienie")):
            problem = json.loads(self.on_system(polish, "check", "--json", *flags.split()))["problems"][0]
            self.assertEqual((problem["severity"], problem["message"]), ("error", f'{message} "titel"'))

    def test_pages_do_not_follow_the_system(self) -> None:
        self.write('cards.deck.rows = [{ name = "a", cost = 1.5 }]')
        for language in ("en_GB", "pl_PL"):
            self.on_system({"LC_ALL": f"{language}.UTF-8"}, "build", "-o", language)
        english, polish = (file.read_bytes() for file in self.folder.glob("*/*/kit.pdf"))
        self.assertEqual(english, polish)

    def test_plurals_follow_each_catalogues_own_rule(self) -> None:
        counts = (1, 2, 4, 5, 11, 12, 14, 21, 22, 25, 101, 102, 112)
        self.write("".join(f"board.b{count} = {{ columns = {count}, rows = 1 }}\n" for count in counts))
        for language, catalogue in CATALOGUES.items():
            forms, rule = catalogue.find("{n} cell").msgstr_plural, plural_rule(language)
            self.assertEqual(re.findall("board, (.*)", output_of("list", "--messages", language, folder=self.folder)),
                             [forms[rule(count)].replace("{n}", str(count)) for count in counts])

    def test_no_line_of_help_or_of_odds_stays_in_english(self) -> None:
        commands = re.findall(r"^  ([a-z]+) ", output_of("--help"), re.MULTILINE)
        self.assertIn("build", commands)
        jobs = [["--help"], *([command, "--help"] for command in commands)]
        jobs += [["odds", f"scenarios/{game}"] for game in ("grochow-1831", "dzikie-pola")]
        for job in jobs:
            english = set(output_of(*job).splitlines())
            for language in CATALOGUES:
                same = english.intersection(output_of(*job, "--messages", language).splitlines())
                titles = {line for line in same if job[0] == "odds" and not line.startswith(" ")}  # the game's own
                bare_flags = {line for line in same if re.fullmatch(r"(  --\S+ \S+)?", line)}
                self.assertEqual(same - titles - bare_flags, set())

    def test_a_wrong_command_is_told_in_the_language(self) -> None:
        for command, told in {
            "biuld": 'czy chodziło o "build"?',
            "build --strcit": 'czy chodziło o "--strict"?',
            "build --ink grey": '--ink nie może mieć wartości "grey"',
            "build --sets 0": "wpisz liczbę całkowitą od 1 do 1000",
            "build --ink low --ink mono": "--ink podano więcej niż raz",
            "build --paper": "po --paper trzeba podać wartość",
            "new cards": "brakuje FOLDER",
        }.items():
            result = run("--messages", "pl", *command.split(), folder=self.folder)
            self.assertEqual(result.returncode, 2)
            self.assertIn(told, result.stderr)
