"""The folder that `--for web` writes. tests/browser/site.test.js looks at its page."""

import re
import tempfile
import unittest
from pathlib import Path

from fonts import specimens
from support.program import STOCK_FONTS, output_of, run
from visitors.test_tags import GAME, said_by


def files_in(folder: Path) -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.name != ".punchboard"}


class Site(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.game = self.folder / "game"
        self.site = self.folder / "out/game"
        (self.game / "fonts").mkdir(parents=True)

    def build(self, game: Path, *flags: str) -> str:
        output_of("build", game, "--for", "web", *flags, folder=self.folder)
        return (self.site / "index.html").read_text(encoding="utf-8")

    def write(self, keys: str) -> None:
        (self.game / "game.toml").write_text(f'title = "Ab"\n{keys}\n[cards.deck]\nrows = [{{ name = "One" }}]\n')

    def test_it_has_every_language_on_both_papers_and_nothing_unused(self) -> None:
        self.assertIn('<html lang="pl">', self.build(GAME, "--lang", "pl"))
        files = files_in(self.site)
        pages = (files["index.html"] + files["index-en.html"]).decode()
        self.assertEqual(set(re.findall(r'(?:href="|src="|url\()([a-z0-9.-]+)[")]', pages)), set(files))
        for language, title in [("pl", "Bród i prom"), ("en", "Ford & <b>Ferry</b>")]:
            for paper in ["a4", "letter"]:
                about = said_by("pdfinfo", self.site / f"kit-{language}-{paper}.pdf")
                self.assertIn(f"({paper})", about.lower())
                self.assertIn(title, about)
        self.assertRegex(said_by("pdfinfo", self.site / "cwiczenia-1-100-pl-a4.pdf"), "Tagged: +yes")
        self.assertNotIn("northerners", pages)
        self.assertFalse([name for name in files if name.startswith("answers")])
        self.build(GAME, "--lang", "pl")
        self.assertEqual(files_in(self.site), files)

    def test_a_document_is_published_as_it_says(self) -> None:
        page = self.build(GAME, "--set", "document.answers.web=open", "--set", "document.rules.web=none")
        self.assertIn("northerners", page)
        self.assertNotIn("Crossing", page)

    def test_a_scenarios_part_is_shown_as_in_its_scenario(self) -> None:
        self.write(
            '[scenario.raid]\ntitle = "Raid"\nfields.foe = "Tatars"\n'
            '[template.foe]\nlayer = [{ type = "text", text = "{foe}", inset = 3 }]\n'
            '[tokens.foes]\nscenario = "raid"\nkit = true\ntemplate = "foe"\nrows = [{ name = "Horde" }]'
        )
        self.assertIn('alt="Foes: Horde"', self.build(self.game))
        self.assertTrue((self.site / "kit-raid-en-letter.pdf").exists())

    def test_an_open_font_goes_whole_with_its_licence(self) -> None:
        self.write('[cover]\nfont = "Vollkorn"')
        self.build(self.game)
        (font,), (notice,) = self.site.glob("*.ttf"), self.site.glob("font-licence-*.txt")
        self.assertIn(font.read_bytes(), [file.read_bytes() for file in STOCK_FONTS.iterdir()])
        self.assertIn("Open Font License", notice.read_text(encoding="utf-8"))

    def test_any_other_font_stays_at_home(self) -> None:
        (self.game / "fonts/blocks.ttf").write_bytes(specimens.plain())
        self.write('[cover]\nfont = "Blocks"')
        self.assertRegex(self.build(self.game, "--set", "title=AB"), '<h1><img src="[^"]+" alt="AB"')
        self.assertFalse(list(self.site.glob("font*")))

    def test_one_paper_may_be_asked_for_and_stale_files_go(self) -> None:
        self.write("")
        self.build(self.game)
        self.build(self.game, "--paper", "a3")
        self.assertEqual([file.name for file in self.site.glob("*.pdf")], ["kit-en-a3.pdf"])

    def test_an_error_in_any_language_writes_nothing(self) -> None:
        self.write('languages = ["en", "pl"]\n[document.rules]\nsource = { en = "en.md", pl = "pl.md" }')
        (self.game / "en.md").write_text("Fine.")
        (self.game / "pl.md").write_text("![](nothing)")
        result = run("build", self.game, "--for", "web", folder=self.folder)
        self.assertEqual((result.returncode, result.stderr.count("pl.md:1")), (1, 1))
        self.assertFalse(self.site.exists())

    def test_a_part_of_a_game_is_refused(self) -> None:
        result = run("build", GAME, "--for", "web", "--only", "rules", folder=self.folder)
        self.assertEqual(result.returncode, 2)
        self.assertIn("--only", result.stderr)
