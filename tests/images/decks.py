"""Decks of cards with pictures, built by the program and read back."""

import io
import json
import random
import subprocess
import tempfile
import unittest
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageCms

from support.program import output_of, run

Colour = tuple[int, int, int]
RED, GREEN, BLUE, YELLOW = (220, 30, 30), (30, 170, 60), (30, 30, 220), (240, 220, 40)
WHITE, BLACK = (255, 255, 255), (0, 0, 0)
PIXELS_PER_MM = 5
DPI = "127"


def quarters(size: tuple[int, int] = (630, 880)) -> Image.Image:
    picture = Image.new("RGB", (2, 2))
    picture.putdata([RED, GREEN, BLUE, YELLOW])
    return picture.resize(size, Image.NEAREST)


def photograph(size: tuple[int, int], seed: int = 1, grain: int = 20) -> Image.Image:
    coarse = (size[0] // grain, size[1] // grain)
    noise = random.Random(seed).randbytes(coarse[0] * coarse[1] * 3)
    return Image.frombytes("RGB", coarse, noise).resize(size, Image.BICUBIC)


def encoded(picture: Image.Image, kind: str, **options: object) -> bytes:
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def profile_with_red_for_blue() -> bytes:
    srgb: bytes = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return srgb.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")


def svg(body: str, box: str = "0 0 63 88") -> bytes:
    spaces = "xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink'"
    return f"<svg {spaces} viewBox='{box}'>{body}</svg>".encode()


def tool(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


@dataclass(frozen=True)
class Stored:
    """A use of an image in a PDF, as pdfimages lists it."""

    kind: str
    size: tuple[int, int]
    colours: str
    encoding: str
    number: int
    dpi: int


class DeckTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.game = self.folder / "game"
        self.out = self.folder / "out/game"
        self.game.mkdir()

    def deck(self, files: dict[str, bytes], options: str = "", layers: str = "", copies: int = 1) -> None:
        """`copies` rows for each file, which fills the card unless there are other `layers`."""
        for name, content in files.items():
            (self.game / name).write_bytes(content)
        rows = ", ".join(f"{{ art = '{name}' }}" for name in files for _ in range(copies))
        layers = layers or f"{{ type = 'image', file = '{{art}}'{options and ', '}{options} }}"
        text = f"cards.deck = {{ template = 'face', rows = [{rows}] }}\ntemplate.face.layer = [{layers}]\n"
        (self.game / "game.toml").write_text(text)

    def build(self, *flags: str) -> None:
        output_of("build", "game", *flags, folder=self.folder)

    def problems(self) -> list[tuple[str, str]]:
        """The code and message of each, once build is seen to agree with check."""
        checked = run("check", "game", "--json", "--strict", folder=self.folder)
        built = run("build", "game", "--strict", folder=self.folder)
        self.assertEqual(checked.returncode, built.returncode, built.stderr)
        return [(problem["code"], problem["message"]) for problem in json.loads(checked.stdout)["problems"]]

    def faces(self, form: str, *flags: str, bleed: int = 0) -> list[Image.Image]:
        """Each card on a page of its own, as our PNG, as librsvg shows our SVG, or as a reader shows our PDF."""
        flags = ("--for", "shop", "--bleed", str(bleed), *flags)
        for old in self.out.glob("*"):
            old.unlink()
        if form == "png":
            self.build(*flags, "--format", "png", "--dpi", DPI)
        elif form == "svg":
            self.build(*flags, "--format", "svg")
            for page in self.out.glob("*.svg"):
                tool("rsvg-convert", "-b", "white", "-d", DPI, "-p", DPI, "-o", page.with_suffix(".png"), page)
        elif form == "mupdf":
            self.build(*flags)
            tool("mutool", "draw", "-q", "-r", DPI, "-o", self.out / "deck-%d.png", self.out / "deck.pdf")
        else:
            self.build(*flags)
            tool("pdftoppm", "-png", "-r", DPI, self.out / "deck.pdf", self.out / "deck")
        pages = sorted(self.out.glob("deck-*.png"), key=lambda page: int(page.stem.split("-")[1]))
        self.assertTrue(pages)
        return [Image.open(io.BytesIO(page.read_bytes())).convert("RGB") for page in pages]

    def stored(self, name: str = "deck") -> list[Stored]:
        rows = [line.split() for line in tool("pdfimages", "-list", self.out / f"{name}.pdf").splitlines()[2:]]
        return [Stored(row[2], (int(row[3]), int(row[4])), row[5], row[8], int(row[10]), int(row[12])) for row in rows]

    def assert_colour(self, face: Image.Image, mm: tuple[float, float], expected: Colour, slack: int = 6) -> None:
        seen = face.getpixel((int(mm[0] * PIXELS_PER_MM), int(mm[1] * PIXELS_PER_MM)))
        self.assertLessEqual(max(abs(a - b) for a, b in zip(seen, expected)), slack, f"{seen} at {mm}, not {expected}")

    def assert_quarters(self, face: Image.Image, colours: tuple[Colour, ...] = (RED, GREEN, BLUE, YELLOW)) -> None:
        for place, colour in zip(((15, 20), (48, 20), (15, 68), (48, 68)), colours):
            self.assert_colour(face, place, colour)
