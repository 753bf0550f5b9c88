"""Every kind of font prints, in two PDF readers that share no code for choosing a glyph, and in PNG and SVG."""

import io
import json
import subprocess
import tempfile
import unittest
from pathlib import Path

from PIL import Image, ImageStat

from fonts import specimens
from support.program import output_of, run

DPI = 127
PIXELS_PER_MM = DPI / 25.4
SIZE_MM = 16
BLOCKS = 'font = "Blocks"'


def said_by(*command: str | Path) -> bytes:
    return subprocess.run(command, capture_output=True, check=True).stdout


def ink_of(page: Image.Image) -> float:
    """In square millimetres, as if all of it were black."""
    grey = page.convert("L")
    darkness: float = 1 - ImageStat.Stat(grey).mean[0] / 255
    return float(darkness * grey.width * grey.height / PIXELS_PER_MM**2)


def ink_for(width: int) -> float:
    return width * specimens.HEIGHT * (SIZE_MM / specimens.EM) ** 2


def colours_in(page: Image.Image) -> list[tuple[int, int, int]]:
    return [colour for _, colour in page.getcolors(page.width * page.height) or []]


class Fonts(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.game = self.folder / "game"
        (self.game / "fonts").mkdir(parents=True)
        self.pdf = self.folder / "out/game/deck.pdf"

    def write(self, text: str, keys: str = "", font: bytes | None = None, name: str = "blocks.ttf") -> None:
        if font is not None:
            (self.game / "fonts" / name).write_bytes(font)
        layer = f'type = "text", inset = 5, text = "{text}", size = {SIZE_MM}, colour = "black"'
        (self.game / "game.toml").write_text(
            'cards.deck = { template = "t", size = "100x100" }\n'
            f"template.t.layer = [{{ {', '.join(filter(None, [layer, keys]))} }}]\n",
            encoding="utf-8",
        )

    def build(self, *flags: str) -> None:
        output_of("build", self.game, "--strict", "--for", "shop", "--bleed", "0", "-o", self.folder / "out", *flags)

    def pages(self) -> dict[str, Image.Image]:
        """The first page, as each reader shows it."""
        self.build("--format", "png", "--dpi", str(DPI))
        files = {"PNG": min(self.pdf.parent.rglob("*.png")).read_bytes()}
        self.build()
        files["Poppler"] = said_by("pdftoppm", "-r", str(DPI), "-l", "1", self.pdf)
        files["MuPDF"] = said_by("mutool", "draw", "-q", "-r", str(DPI), "-F", "ppm", "-o", "-", self.pdf, "1")
        pages = {}
        for reader, file in files.items():
            page = Image.open(io.BytesIO(file)).convert("RGBA")
            pages[reader] = Image.alpha_composite(Image.new("RGBA", page.size, "white"), page).convert("RGB")
        return pages

    def assert_ink(self, expected: float) -> None:
        for reader, page in self.pages().items():
            self.assertAlmostEqual(ink_of(page), expected, delta=expected * 0.04, msg=reader)

    def embedded(self) -> list[str]:
        return [line.split()[0].split("+")[1] for line in said_by("pdffonts", self.pdf).decode().splitlines()[2:]]

    def found_text(self) -> str:
        return "".join(said_by("pdftotext", self.pdf, "-").decode().split())

    def problems(self) -> list[tuple[str, str]]:
        found = json.loads(run("check", self.game, "--json").stdout)["problems"]
        return sorted((problem["code"], Path(problem["file"]).name) for problem in found)

    def test_every_kind_of_outline_is_embedded_once_and_can_be_searched(self) -> None:
        kinds = {
            "plain.ttf": specimens.plain(),
            "keyed.otf": specimens.keyed_by_cid(),
            "variable.ttf": specimens.variable(),
            "packed.woff": specimens.packed("woff"),
            "packed.woff2": specimens.packed("woff2"),
        }
        for name, font in kinds.items():
            with self.subTest(name):
                self.setUp()
                self.write("ABB\\nBA", BLOCKS, font, name)
                self.assert_ink(ink_for(2 * specimens.WIDTHS["A"] + 3 * specimens.WIDTHS["B"]))
                self.assertEqual(self.embedded(), ["Blocks-Regular"])
                self.assertEqual(self.found_text(), "ABBBA")
                self.build("--format", "svg")
                self.assertIn("<use", min(self.pdf.parent.rglob("*.svg")).read_text(encoding="utf-8"))

    def test_a_variable_font_prints_in_the_weight_that_is_asked_for(self) -> None:
        self.write("A\\nA", f'{BLOCKS}, weight = "bold"', specimens.variable())
        self.assert_ink(2 * ink_for(specimens.WIDTHS["A"] + specimens.BOLD_GROWTH))
        self.assertEqual(len(self.embedded()), 1)

    def test_a_link_in_a_variable_font_can_be_followed(self) -> None:
        self.write("", font=specimens.variable())
        (self.game / "game.toml").write_text(f'document.deck = {{ source = "a.md", {BLOCKS} }}')
        (self.game / "a.md").write_text("**[AB](https://example.org/rules)**")
        self.build()
        self.assertIn(b"https://example.org/rules", said_by("pdfinfo", "-url", self.pdf))

    def test_a_family_without_a_bold_is_thickened(self) -> None:
        thickening = 35
        for text, keys in (("B", 'weight = "bold"'), ("**B**", "markup = true")):
            self.write(text, f"{BLOCKS}, {keys}", specimens.plain())
            self.assert_ink(ink_for(specimens.WIDTHS["B"] + thickening) * (1 + thickening / specimens.HEIGHT))
            self.assertEqual(self.found_text(), "B")

    def test_signs_and_scripts_print_with_no_set_up(self) -> None:
        for text in ("♠♥♦♣", "⚀⚅★☆", "✓✗⚔☐", "←↺⬡🂡", "ΩЖя", "火球ダメ", "카드"):
            with self.subTest(text):
                self.write(text)
                inks = [ink_of(page) for page in self.pages().values()]
                self.assertGreater(min(inks), 40)
                self.assertLess(max(inks), min(inks) * 1.15)
                self.assertEqual(self.found_text(), text)

    def test_a_game_in_latin_letters_gets_no_fallback_font(self) -> None:
        self.write("Żółw é")
        self.build()
        self.assertEqual(self.embedded(), ["Lato-Regular"])

    def test_emoji_print_in_colour(self) -> None:
        for text in ("❤️", "🍎", "🇵🇱"):
            self.write(text)
            for reader, page in self.pages().items():
                self.assertTrue(any(red > 200 and green < 80 for red, green, _ in colours_in(page)), (text, reader))

    def test_a_games_own_colour_font_prints_its_layers(self) -> None:
        self.write("😀", font=specimens.in_colour(gradient=False))
        darkness_of_red = 1 - 76 / 255
        self.assert_ink(ink_for(specimens.WIDTHS["B"]) * darkness_of_red)

    def test_a_font_of_gradients_is_named_and_loses_no_character(self) -> None:
        self.write("😀", font=specimens.in_colour(gradient=True))
        self.assertEqual(self.problems(), [("colour-font", "blocks.ttf")])
        output_of("build", self.game, "-o", self.folder / "out")
        self.assertIn(b"image", said_by("pdfimages", "-list", self.pdf))

    def test_a_font_that_forbids_embedding_is_named(self) -> None:
        restricted, for_printing = 2, 4
        self.write("A", BLOCKS, specimens.plain(restricted))
        self.assertEqual(self.problems(), [("font-licence", "blocks.ttf")])
        self.write("A", BLOCKS, specimens.plain(for_printing))
        self.assertEqual(self.problems(), [])

    def test_a_font_that_is_cut_short_is_named(self) -> None:
        for name, font in (("a.ttf", specimens.plain()), ("a.woff2", specimens.packed("woff2"))):
            for length in range(0, len(font) - 4, len(font) // 5):
                self.setUp()
                self.write("A", BLOCKS, font[:length], name)
                self.assertEqual(self.problems(), [("bad-font", name), ("unknown-font", "game.toml")])
