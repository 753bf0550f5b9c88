"""PNG, JPEG and WebP: how they are read, and how a PDF holds them."""

import base64
import io
import random
import struct
import sys
import zlib

from PIL import Image, ImageChops, ImageOps

from images.decks import (BLACK, BLUE, RED, WHITE, DeckTest, encoded, photograph, profile_with_red_for_blue, quarters,
                          svg, tool)
from support.program import PROGRAM, run

KINDS = ("JPEG", "PNG", "WEBP")
# The last is a PDF whose pictures are decoded and reduced.
WAYS = (("png",), ("svg",), ("poppler",), ("poppler", "--dpi", "100"))


def png_of_any_rows(size: tuple[int, int], channels: int, extra: bytes = b"") -> bytes:
    """Any bytes are a picture, under any of the five filters."""
    rng = random.Random(channels)
    rows = b"".join(bytes([rng.randrange(5)]) + rng.randbytes(size[0] * channels) for _ in range(size[1]))
    header = struct.pack(">IIBBBBB", *size, 8, {3: 2, 4: 6}[channels], 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(rows + extra), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )


class Reading(DeckTest):
    def test_every_orientation_in_every_format(self) -> None:
        files: dict[str, bytes] = {}
        for number in range(1, 9):
            exif = Image.Exif()
            exif[0x0112] = {6: 8, 8: 6}.get(number, number)  # the others undo themselves
            stored = quarters((378, 528))
            stored.info["exif"] = exif.tobytes()
            stored = ImageOps.exif_transpose(stored)
            exif[0x0112] = number
            files |= {f"{number}.{kind}": encoded(stored, kind, exif=exif.tobytes(), quality=95) for kind in KINDS}
        self.deck(files)
        for way in WAYS:
            for name, face in zip(files, self.faces(*way), strict=True):
                with self.subTest(name, way=way):
                    self.assert_quarters(face)
                    self.assert_colour(face, (1, 1), RED)

    def test_a_colour_profile_is_honoured(self) -> None:
        blue = Image.new("RGB", (630, 880), BLUE)
        self.deck({f"a.{kind}": encoded(blue, kind, icc_profile=profile_with_red_for_blue()) for kind in KINDS})
        for way in WAYS:
            for kind, face in zip(KINDS, self.faces(*way), strict=True):
                with self.subTest(kind, way=way):
                    self.assert_colour(face, (30, 40), RED)

    def test_a_useless_profile_is_reported(self) -> None:
        self.deck({"a.jpg": encoded(quarters(), "JPEG", icc_profile=b"nonsense" * 40)})
        self.assertEqual([code for code, _ in self.problems()], ["image-detail"])
        self.assert_quarters(self.faces("poppler")[0])

    def test_grey_palette_and_progressive_files(self) -> None:
        grey = Image.new("L", (630, 880), 90)
        self.deck({
            "palette.png": encoded(quarters().quantize(4), "PNG"),
            "progressive.jpg": encoded(quarters(), "JPEG", progressive=True),
            "webp.png": encoded(quarters(), "WEBP", lossless=True),
            "grey.png": encoded(grey, "PNG"),
            "grey.jpg": encoded(grey, "JPEG"),
        })
        for way in WAYS:
            with self.subTest(way=way):
                faces = self.faces(*way)
                for face in faces[:3]:
                    self.assert_quarters(face)
                for face in faces[3:]:
                    self.assert_colour(face, (30, 40), (90, 90, 90))

    def test_both_readers_of_png_agree_with_pillow(self) -> None:
        """A file with bytes to spare is left to libpng."""
        files = {
            f"{channels}-{len(extra)}.png": png_of_any_rows((315, 440), channels, extra)
            for channels in (3, 4)
            for extra in (b"", b"spare")
        }
        self.deck(files)
        self.build("--for", "shop", "--bleed", "0", "--format", "png", "--dpi", "127")
        for page, (name, content) in enumerate(files.items(), 1):
            with self.subTest(name), Image.open(self.out / f"deck-{page}.png") as face:
                art = Image.open(io.BytesIO(content)).convert("RGBA")
                expected = Image.alpha_composite(Image.new("RGBA", art.size, "white"), art).convert("RGB")
                self.assertLessEqual(max(most for _, most in ImageChops.difference(face, expected).getextrema()), 1)

    def test_alpha_and_tint(self) -> None:
        picture = Image.new("RGBA", (630, 880), (0, 0, 0, 0))
        picture.paste((*BLUE, 255), (0, 0, 630, 300))
        picture.paste((*BLUE, 128), (0, 300, 630, 600))
        files = {"a.png": encoded(picture, "PNG"), "a.webp": encoded(picture, "WEBP", lossless=True)}
        for options, full, half in (("", BLUE, (142, 142, 237)), ("tint = '#000000'", BLACK, (127, 127, 127))):
            self.deck(files, options)
            for way in (*WAYS, ("mupdf",)):
                for name, face in zip(files, self.faces(*way), strict=True):
                    with self.subTest(name, way=way, options=options):
                        for down, colour in ((15, full), (45, half), (75, WHITE)):
                            self.assert_colour(face, (30, down), colour)

    def test_a_file_cut_short_is_an_error(self) -> None:
        picture = photograph((400, 560))
        for kind in KINDS:
            whole = encoded(picture, kind)
            for length in (20, len(whole) // 100, len(whole) // 2, len(whole) - 30):
                with self.subTest(kind, length=length):
                    self.deck({"a.art": whole[:length]})
                    self.assertEqual(self.problems(), [("bad-image", 'the image "a.art" is damaged or cut short')])

    def test_a_file_that_lacks_its_middle_is_an_error(self) -> None:
        for kind in KINDS:
            whole = encoded(photograph((400, 560)), kind)
            self.deck({"a.art": whole[:len(whole) // 3] + whole[-200:]})
            for flags in ((), ("--for", "shop"), ("--format", "png"), ("--format", "svg"), ("--ink", "mono")):
                with self.subTest(kind, flags=flags):
                    result = run("build", "game", *flags, folder=self.folder)
                    self.assertEqual(result.returncode, 1)
                    self.assertIn("damaged or cut short", result.stderr)
                    self.assertFalse(self.out.exists())
            self.assertEqual([code for code, _ in self.problems()], ["bad-image"])

    def test_a_huge_picture_that_must_be_held_whole_is_refused(self) -> None:
        huge = Image.new("L", (8100, 8100))
        address = "data:image/png;base64," + base64.b64encode(encoded(huge, "PNG")).decode()
        self.deck({"a.jpg": encoded(huge, "JPEG", progressive=True), "a.svg": svg(f"<image href='{address}'/>")})
        found = [(code, "64 megapixels" in words) for code, words in self.problems()]
        self.assertEqual(found, [("bad-image", True)] * 2)


class Storing(DeckTest):
    def test_fine_pictures_are_reduced_but_not_for_a_shop(self) -> None:
        self.deck({f"a.{kind}": encoded(photograph((1260, 1760)), kind) for kind in KINDS})
        for flags, dpi in (((), 300), (("--dpi", "150"), 150), (("--dpi", "900"), 508), (("--for", "shop"), 508),
                           (("--for", "shop", "--dpi", "200"), 200)):
            with self.subTest(flags=flags):
                self.build("--bleed", "0", *flags)
                self.assertEqual([image.dpi for image in self.stored()], [dpi] * 3)

    def test_a_shop_gets_jpegs_untouched(self) -> None:
        picture = photograph((1260, 1760))
        plain = encoded(picture, "JPEG")
        exif = Image.Exif()
        exif[0x0112] = 3
        files = {
            "plain.jpg": plain,
            "adobe.jpg": plain[:2] + b"\xff\xee\x00\x0eAdobe\x00\x64\x00\x00\x00\x00\x01" + plain[2:],
            "turned.jpg": encoded(picture, "JPEG", exif=exif.tobytes()),
            "profiled.jpg": encoded(picture, "JPEG", icc_profile=profile_with_red_for_blue()),
            "inks.jpg": encoded(picture.convert("CMYK"), "JPEG"),
        }
        self.deck(files)
        self.build("--for", "shop")
        pdf = (self.out / "deck.pdf").read_bytes()
        self.assertEqual([name for name, content in files.items() if content not in pdf], [])
        self.assertLess(len(pdf), 1.1 * sum(map(len, files.values())))

    def test_a_huge_picture_that_a_pdf_cannot_hold_is_reduced_even_for_a_shop(self) -> None:
        self.deck({"a.png": encoded(Image.new("1", (8100, 8100)), "PNG")}, "box = [5, 5, 25.4, 25.4]")
        self.build("--for", "shop")
        self.assertEqual([image.size for image in self.stored()], [(1200, 1200)])

    def test_inks_are_not_inverted(self) -> None:
        self.deck({"a.jpg": encoded(Image.new("CMYK", (630, 880), (0, 255, 255, 0)), "JPEG")})
        for way in (*WAYS, ("mupdf",)):
            with self.subTest(way=way):
                self.assert_colour(self.faces(*way)[0], (30, 40), (255, 0, 0), slack=45)

    def test_only_reduced_photographs_lose_anything(self) -> None:
        self.deck({
            "1-photograph.png": encoded(photograph((1260, 1760)), "PNG"),
            "2-line-art.png": encoded(quarters((1260, 1760)), "PNG"),
            "3-coarse.png": encoded(photograph((630, 880)), "PNG"),
        })
        self.build()
        self.assertEqual([image.encoding for image in self.stored()], ["jpeg", "image", "image"])
        self.build("--for", "shop")
        self.assertEqual({image.encoding for image in self.stored()}, {"image"})

    def test_a_picture_is_stored_once_for_its_largest_use(self) -> None:
        layers = "{ type = 'image', file = '{art}', box = [0, 0, 6.3, 8.8] }, { type = 'image', file = '{art}' }"
        self.deck({"a.jpg": encoded(photograph((1260, 1760)), "JPEG")}, layers=layers, copies=12)
        self.build()
        for name in ("deck", "kit"):
            self.assertEqual(len({image.number for image in self.stored(name)}), 1)
            self.assertEqual(self.stored(name)[0].size, (744, 1039))

    def test_a_shared_picture_is_dithered_once(self) -> None:
        self.deck({"a.jpg": encoded(photograph((1260, 1760)), "JPEG")}, copies=12)
        self.build("--ink", "mono")
        self.assertEqual(len(self.stored()), 12)
        self.assertEqual(len({(image.kind, image.number) for image in self.stored()}), 1)
        self.assertEqual(self.stored()[0].kind, "stencil")

    def peak_mebibytes(self, *flags: str) -> float:
        """Measured by a fresh Python, since a child's peak is never less than its parent's size."""
        script = ("import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True);"
                  "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)")
        said = tool(sys.executable, "-c", script, PROGRAM, "build", self.game, "-o", self.out.parent, *flags)
        return int(said.split()[-1]) / 1024

    def test_memory_does_not_grow_with_the_pictures(self) -> None:
        photo = encoded(photograph((630, 880), grain=1), "JPEG", quality=100, subsampling=0)
        peaks = []
        for count in (25, 75):
            # Equal files are stored once, so each ends in a byte of its own.
            self.deck({f"{n}.jpg": photo + bytes([n]) for n in range(count)})
            peaks.append(self.peak_mebibytes("--for", "shop", "--bleed", "0"))
        self.assertGreater(50 * len(photo), 80 << 20)
        self.assertLess(peaks[1] - peaks[0], 40)
        self.assertEqual((self.out / "deck.pdf").read_bytes().count(photo), 75)
