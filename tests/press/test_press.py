"""Files for a press, read back by Ghostscript, MuPDF, Poppler and Pillow."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from PIL import Image
from support.program import ROOT, output_of, run

PROFILES = Path("/usr/share/color/icc/ghostscript")
CMYK = PROFILES / "default_cmyk.icc"
FILTERED = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">
<filter id="f"><feGaussianBlur stdDeviation="1"/></filter>
<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue" stop-opacity=".5"/></linearGradient>
<circle cx="9" cy="9" r="5" fill="green" filter="url(#f)"/><rect width="9" height="4" fill="url(#g)"/>
<path d="M1 19h9" stroke="orange"/><text y="15" font-size="5" fill="navy">Hi</text></svg>"""
EVERYTHING = """
  { type = "rect", fill = { colours = ["#b02a22", "#24508f"] } },
  { type = "rect", box = [4, 4, 20, 9], fill = { colours = ["red", "#0000ff80"] } },
  { type = "image", box = [4, 15, 20, 20], file = "photo.jpg" },
  { type = "image", box = [30, 15, 20, 20], file = "photo.png", opacity = 0.5 },
  { type = "image", box = [4, 40, 20, 20], file = "photo.png", tint = "gold" },
  { type = "image", box = [30, 40, 20, 20], file = "filtered.svg" },
  { type = "text", box = [4, 65, 50, 15], text = "Hello 🔥", size = "20pt", colour = "white", shadow = true },
"""


def tool(*command: str | Path) -> str:
    return subprocess.run(command, check=True, capture_output=True, encoding="latin-1").stdout


class Press(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.game = self.folder / "game"
        self.game.mkdir()

    def write(self, layers: str, component: str = "[cards.a]") -> None:
        game = f'{component}\ntemplate = "t"\nrows = [{{}}]\n[template.t]\nlayer = [{layers}]'
        (self.game / "game.toml").write_text(game, encoding="utf-8")

    def build(self, *flags: str | Path) -> Path:
        output_of("build", "game", "--for", "shop", *flags, folder=self.folder)
        return self.folder / "out/game/a.pdf"

    def unpacked(self, pdf: Path) -> str:
        tool("mutool", "clean", "-d", "-i", "-f", pdf, self.folder / "plain.pdf")
        return (self.folder / "plain.pdf").read_text("latin-1")

    def inks(self, pdf: Path) -> list[float]:
        """The share of the first page that each of the four inks covers."""
        return [float(share) for share in tool("gs", "-q", "-o", "-", "-sDEVICE=inkcov", pdf).split()[:4]]

    def test_the_file_is_pdf_x_4_with_no_device_rgb(self) -> None:
        Image.new("RGB", (300, 300), "teal").save(self.game / "photo.jpg")
        Image.new("RGBA", (300, 300), (200, 30, 30, 200)).save(self.game / "photo.png")
        (self.game / "filtered.svg").write_text(FILTERED)
        self.write(EVERYTHING)
        tool("pdftoppm", "-r", "40", "-png", "-singlefile", self.build(), self.folder / "rgb")
        pdf = self.build("--cmyk", CMYK)
        first = pdf.read_bytes()
        self.assertEqual(self.build("--cmyk", CMYK).read_bytes(), first)

        text = self.unpacked(pdf)
        self.assertTrue(text.startswith("%PDF-1.6"))
        self.assertNotIn("DeviceRGB", text)
        self.assertNotIn('colorspace="DeviceRGB"', tool("mutool", "trace", pdf))
        intent = "trailer/Root/OutputIntents/1"
        self.assertIn("/GTS_PDFX", tool("mutool", "show", pdf, intent))
        tool("mutool", "show", "-b", "-o", self.folder / "intent.icc", pdf, f"{intent}/DestOutputProfile")
        self.assertEqual((self.folder / "intent.icc").read_bytes(), CMYK.read_bytes())
        xmp = ElementTree.fromstring(tool("pdfinfo", "-meta", pdf).encode("latin-1"))
        self.assertEqual(xmp.findtext(".//{http://www.npes.org/pdfx/ns/id/}GTS_PDFXVersion"), "PDF/X-4")
        boxes = tool("pdfinfo", "-box", pdf)
        self.assertRegex(boxes, r"TrimBox: +8.50 +8.50 +187.09 +257.95")
        self.assertRegex(boxes, r"BleedBox: +0.00 +0.00 +195.59 +266.46")
        fonts = tool("pdffonts", pdf).splitlines()[2:]
        self.assertTrue(fonts and all(line.split()[-5] == "yes" for line in fonts), fonts)
        self.assertGreaterEqual(tool("pdfimages", "-list", pdf).count(" cmyk "), 3)

        tool("pdftoppm", "-r", "40", "-png", "-singlefile", pdf, self.folder / "cmyk")
        with Image.open(self.folder / "rgb.png") as before, Image.open(self.folder / "cmyk.png") as after:
            apart = [abs(a - b) for a, b in zip(before.tobytes(), after.tobytes())]
        self.assertLess(sum(apart) / len(apart), 12)

    def test_black_text_and_thin_lines_take_black_ink_alone(self) -> None:
        self.write(
            """{ type = "text", box = [5, 5, 50, 20], text = "The usual near-black", shadow = true },
            { type = "text", box = [5, 30, 50, 20], text = "Black", colour = "black", size = "30pt" },
            { type = "line", from = [5, 70], to = [50, 70], stroke = "#55524d" }"""
        )
        pdf = self.build("--cmyk", CMYK)
        *colours, black = self.inks(pdf)
        self.assertEqual(colours, [0, 0, 0])
        self.assertGreater(black, 0.01)
        self.assertIn("0 0 0 1 k", self.unpacked(pdf))

    def test_a_colour_given_in_inks_stays_so_and_is_held_to_the_limit(self) -> None:
        self.write('{ type = "rect", fill = "cmyk(0, 100%, 80, 5)" }')
        self.assertIn("0 1 .8 .05 k", self.unpacked(self.build("--cmyk", CMYK, "--strict")).replace(" 0.", " ."))
        self.write('{ type = "rect", fill = "cmyk(90, 90, 90, 90)" }')
        said = run("build", "game", "--for", "shop", "--cmyk", CMYK, folder=self.folder).stderr
        self.assertRegex(said, r"game.toml:5:.*360% of ink in all, and the limit is 300%")
        self.write('{ type = "rect", fill = "#100818" }')
        text = self.unpacked(self.build("--cmyk", CMYK, "--set", "print.ink_limit=220"))
        totals = [sum(map(float, inks.split())) for inks in re.findall(r"((?:[\d.]+ ){4})k\n", text)]
        self.assertTrue(2.1 < max(totals) <= 2.2, totals)

    def test_a_profile_that_is_not_cmyk_is_refused(self) -> None:
        self.write("")
        for file, reason in (
            (PROFILES / "srgb.icc", "is not a CMYK one"),
            (ROOT / "README.md", "is not an ICC colour profile"),
            (self.folder / "none.icc", "cannot be read"),
        ):
            result = run("build", "game", "--for", "shop", "--cmyk", file, folder=self.folder)
            self.assertEqual(result.returncode, 1)
            self.assertIn(reason, result.stderr)
        self.assertFalse((self.folder / "out").exists())

    def test_tokens_go_as_a_punchboard_with_a_die_line_on_its_own_plate(self) -> None:
        self.write('{ type = "rect", fill = "cmyk(100, 0, 0, 0)" }', '[tokens.a]\ncount = 60\nback = "t"')
        pdf = self.build("--cmyk", CMYK, "--punchboard", "a4")
        self.assertRegex(tool("pdfinfo", pdf), r"Pages: +2\n")
        tool("gs", "-q", "-r150", "-o", self.folder / "plate%d.tif", "-sDEVICE=tiffsep", pdf)

        def plate(name: str) -> list[int]:
            with Image.open(self.folder / name) as image:
                return list(image.convert("L").tobytes())

        die, cyan = plate("plate1(Die).tif"), plate("plate1(Cyan).tif")
        under_the_die = [ink for ink, line in zip(cyan, die) if line < 128]
        self.assertGreater(len(under_the_die), 60 * 300)
        self.assertEqual(max(under_the_die), 0)
        self.assertEqual(min(plate("plate1(Magenta).tif")), 255)

    def test_a_transparent_png_is_clear_beyond_its_piece(self) -> None:
        self.write('{ type = "rect", fill = "#ff000080" }', '[cards.a]\nshape = "rounded"\nradius = 8')
        self.build("--format", "png", "--transparent", "--dpi", "100")
        with Image.open(self.folder / "out/game/a-1.png") as image:
            self.assertEqual(image.size, (248, 346))
            self.assertEqual(image.getchannel("A").getpixel((2, 2)), 0)
            self.assertEqual(image.getpixel((100, 100)), (255, 0, 0, 128))
