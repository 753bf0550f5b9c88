"""What an SVG is warned of, what is refused, and the fonts of its text."""

import base64
import gzip

from PIL import Image, ImageChops, ImageStat

from images.decks import RED, DeckTest, encoded, profile_with_red_for_blue, quarters, svg
from support.program import STOCK_FONTS

DISC = f"<circle cx='30' cy='40' r='25' fill='rgb{RED}'/>"
BLUR = "<filter id='f'><feGaussianBlur stdDeviation='1'/></filter>"
MASK = "<mask id='m'><rect width='30' height='30' fill='white'/></mask>"
FLOWED = "<flowRoot><flowRegion><rect width='50' height='50'/></flowRegion><flowPara>{}</flowPara></flowRoot>"
PNG = encoded(quarters((20, 20)), "PNG")


def embedded(content: bytes) -> str:
    return f"<image width='9' height='9' xlink:href='data:image/png;base64,{base64.b64encode(content).decode()}'/>"


class Warnings(DeckTest):
    def test_what_will_not_print_is_named(self) -> None:
        for body, words in (
            (FLOWED.format("Words"), "<flowRoot>"),
            ("<path id='p' d='M0 9h60'/><text><textPath href='#p'>Words</textPath></text>", "<textPath>"),
            ("<foreignObject><p>Words</p></foreignObject>", "<foreignObject>"),
            (BLUR + "<rect width='9' height='9' filter='url(#f)'/>", "a filter"),
            (MASK + "<style>.a { mask: url(#m) }</style><rect class='a' width='9' height='9'/>", "a mask"),
            (embedded(PNG) + "<image width='9' height='9' href='other.png'/>", "another file"),
            ("<use href='other.svg#a'/>", "another file"),
            (embedded(PNG[:50]), "cannot be read"),
            ("<meshgradient id='g'/><rect width='9' height='9' style='fill:url(#g)'/>", "<meshgradient>"),
            ("<text y='20' font-family='No Such Face'>Words</text>", "No Such Face"),
            ("<style>rect { fill: var(--none) }</style><rect width='9' height='9'/>", "var(--none)"),
            ("<rect width='9' height='9' style='clip-path: circle(40%)'/>", "clip-path"),
            ("<text y='20' rotate='30'>Words</text>", "rotate"),
            ("<text y='20' x='1 9 30'>Words</text>", "1 9 30"),
            ("<text y='20' style='inline-size: 20px'>Many words</text>", "inline-size"),
            ("<text y='20'>\U00013000</text>", "\U00013000"),
        ):
            with self.subTest(body):
                self.deck({"a.svg": svg(DISC + body)})
                problems = self.problems()
                self.assertEqual([code for code, _ in problems], ["image-detail"])
                self.assertIn(words, problems[0][1])

    def test_what_will_print_is_not(self) -> None:
        bodies = (
            f"<defs>{BLUR}{MASK}</defs>",
            BLUR + "<g style='display:none'><rect width='9' height='9' filter='url(#f)'/></g>",
            "<!-- <image href='other.png'/> <filter> -->",
            FLOWED.format(""),
            "<rect width='9' height='9' style='fill:hsl(9,90%,50%);vector-effect:none;dominant-baseline:central'/>",
            "<text style='inline-size:20px;text-transform:none'><tspan x='0' y='9' rotate='0 0'>Words</tspan></text>",
            f"<rect width='63' height='88' style='fill:rgb{RED} icc-color(press, 0, 1, 1, 0)'/>",
            embedded(PNG),
            "<text y='12'>\u2685 \u9f8d</text>",
            "<switch><foreignObject><p>Words</p></foreignObject><text y='9'>Words</text></switch>",
            "<text y='9' font-family=\"'No Such Face', Lato\">Words</text><text font-family='serif'>Words</text>",
        )
        files = {f"{n}.svg": svg(DISC + body) for n, body in enumerate(bodies)}
        self.deck(files | {"packed.svgz": gzip.compress(svg(DISC))})
        self.assertEqual(self.problems(), [])
        for face in self.faces("poppler"):
            self.assert_colour(face, (30, 40), RED)


class Pictures(DeckTest):
    def test_an_embedded_photograph_prints_as_its_own_file_does(self) -> None:
        turned = Image.Exif()
        turned[0x0112] = 3
        files = {"turned.jpg": encoded(quarters(), "JPEG", exif=turned),
                 "profiled.png": encoded(quarters(), "PNG", icc_profile=profile_with_red_for_blue())}
        whole = "width='63' height='88'"
        self.deck(files | {f"{name}.svg": svg(embedded(file).replace("width='9' height='9'", whole))
                           for name, file in files.items()})
        faces = self.faces("png")
        for own, inside in zip(faces[:2], faces[2:], strict=True):
            # Each version of librsvg smooths the edges in its own way.
            self.assertLess(max(ImageStat.Stat(ImageChops.difference(own, inside)).mean[:3]), 4)


class Limits(DeckTest):
    def test_endless_work_is_refused(self) -> None:
        levels = "".join(f"<g id='a{n + 1}'>" + f"<use href='#a{n}'/>" * 10 + "</g>" for n in range(7))
        noise = "<filter id='f'><feTurbulence numOctaves='100000' baseFrequency='1'/></filter>"
        for body in (
            f"<defs><rect id='a0' width='1' height='1'/>{levels}</defs><use href='#a7'/>",
            noise + "<rect width='60' height='60' filter='url(#f)'/>",
            BLUR + "<rect width='60' height='60' filter='url(#f)'/>" * 1000,
        ):
            with self.subTest(body[:60]):
                self.deck({"a.svg": svg(body)})
                problems = self.problems()
                self.assertEqual([code for code, _ in problems], ["bad-image"])
                self.assertIn("limit", problems[0][1])


class Text(DeckTest):
    def test_it_is_set_in_the_fonts_of_the_game(self) -> None:
        """The game's font is a stock one under a name that no system has, and that CSS would want in quotes."""
        (self.game / "fonts").mkdir()
        (stock,) = STOCK_FONTS.glob("RobotoSlab-Regular.*")
        font = stock.read_bytes()
        for encoding in ("utf-16-be", "ascii"):
            font = font.replace("Roboto".encode(encoding), "Rab 12".encode(encoding))
        (self.game / "fonts" / f"own{stock.suffix}").write_bytes(font)
        words = "<text x='2' y='40' font-size='14' {}>Hamburg</text>"
        for beside in ("", embedded(PNG)):
            families = ("font-family='Rab 12 Slab'", "style='font-family: No 1,Rab 12 Slab'",
                        "font-family='Roboto Slab'", "font-family='Lato'")
            self.deck({f"{n}.svg": svg(words.format(family) + beside) for n, family in enumerate(families)})
            self.assertEqual(self.problems(), [])
            for form in ("png", "poppler"):
                with self.subTest(form, plain=not beside):
                    own, styled, same, other = self.faces(form)
                    self.assertLess(ImageStat.Stat(ImageChops.difference(own, same)).mean[0], 0.1)
                    self.assertEqual(own, styled)
                    self.assertGreater(ImageStat.Stat(ImageChops.difference(own, other)).mean[0], 2)
