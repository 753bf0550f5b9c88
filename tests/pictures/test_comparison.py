"""The comparison overlooks what differs between systems, and sees what a player would."""

import unittest

from PIL import Image, ImageDraw

from pictures.builds import OVERSAMPLING
from pictures.comparison import change, difference, rounded

PAPER = "#f7f1df"


def scene(*, shift: int = 0, paper: str = PAPER, lines: int = 8, ink: str = "black", speck: str = PAPER) -> Image.Image:
    """Hatching and a speck of one pixel, drawn large and averaged as pages are."""
    large = Image.new("RGB", (200, 120), paper)
    pen = ImageDraw.Draw(large)
    for line in range(lines):
        left = 20 + 11 * line + shift
        pen.rectangle((left, 20, left + 3, 100), ink)
    pen.rectangle((160, 60, 163, 63), speck)
    return large.reduce(OVERSAMPLING)


class Comparison(unittest.TestCase):
    stored = rounded(scene())

    def test_it_overlooks_rounding_and_an_edge_moved_by_a_quarter_of_a_pixel(self) -> None:
        self.assertIsNone(change(self.stored, scene()))
        self.assertIsNone(change(self.stored, scene(shift=1)))

    def test_it_sees_small_changes(self) -> None:
        changed = {
            "a tint": scene(paper="#f7f1d5"),
            "a missing line": scene(lines=7),
            "paler lines": scene(ink="#404040"),
            "a faint speck": scene(speck="#e8e2d0"),
            "a move of one pixel": scene(shift=OVERSAMPLING),
            "another size": scene().crop((0, 0, 49, 30)),
        }
        for name, picture in changed.items():
            with self.subTest(name):
                self.assertIsNotNone(change(self.stored, picture))

    def test_the_difference_marks_the_change_alone(self) -> None:
        marked = difference(self.stored, scene(speck="black"))
        self.assertEqual(marked.getpixel((40, 15)), (255, 0, 0))
        self.assertNotEqual(marked.getpixel((5, 15)), (255, 0, 0))
