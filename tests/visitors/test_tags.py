"""A document's structure, as Poppler and MuPDF read it back. scripts/check-pdf-ua holds it to the standard."""

import subprocess
import tempfile
import unittest
from dataclasses import dataclass, field
from pathlib import Path

from support.program import output_of

GAME = Path(__file__).parent / "game"


def said_by(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout


@dataclass
class Element:
    role: str
    kids: list["Element | str"] = field(default_factory=list)

    def text(self) -> str:
        return " ".join(self.letters().split())

    def letters(self) -> str:
        return "".join(kid if isinstance(kid, str) else kid.letters() for kid in self.kids)

    def children(self) -> list["Element"]:
        return [kid for kid in self.kids if isinstance(kid, Element)]

    def all(self, *roles: str) -> list["Element"]:
        below = [found for child in self.children() for found in child.all(*roles)]
        return [self, *below] if self.role in roles else below


def structure_of(file: Path) -> Element:
    path = [Element("root")]
    for line in said_by("pdfinfo", "-struct-text", file).splitlines():
        words = line.lstrip()
        depth = (len(line) - len(words)) // 2
        if words.startswith('"'):
            path[depth].kids.append(words[1:-1])
        elif not words.startswith(("/", "Object")):
            path[depth + 1:] = [Element(words.split()[0].rstrip(":"))]
            path[depth].kids.append(path[-1])
    return path[0]


def objects_of(file: Path) -> str:
    return said_by("mutool", "show", file, "grep")


class Tags(unittest.TestCase):
    out: Path
    rules: Element

    @classmethod
    def setUpClass(cls) -> None:
        cls.out = Path(cls.enterClassContext(tempfile.TemporaryDirectory())) / "game"
        output_of("build", GAME, "-o", cls.out.parent)
        cls.rules = structure_of(cls.out / "rules.pdf")

    def test_headings_skip_no_level(self) -> None:
        self.assertEqual(
            [(heading.role, heading.text()) for heading in self.rules.all("H1", "H2", "H3")],
            [("H1", "Crossing"), ("H2", "Too deep a heading"), ("H2", "Steps"), ("H3", "Did you know?")],
        )

    def test_a_paragraph_is_read_as_it_was_written(self) -> None:
        written = " ".join((GAME / "rules.md").read_text(encoding="utf-8").split("\n\n")[3].split())
        self.assertIn("-\n", said_by("pdftotext", "-raw", self.out / "rules.pdf", "-"))
        self.assertIn(written, [paragraph.text() for paragraph in self.rules.all("P")])

    def test_lists_have_labels_and_nest(self) -> None:
        steps, nested, *_, timeline = self.rules.all("L")
        self.assertEqual([label.text() for label in steps.all("Lbl")], ["3.", "•", "4."])
        self.assertEqual(steps.children()[0].all("L"), [nested])
        self.assertEqual([item.text() for item in timeline.children()], ["1 May They march.", "2 May They cross."])

    def test_a_table_keeps_its_empty_cell(self) -> None:
        self.assertEqual(
            [[(cell.role, cell.text()) for cell in row.children()] for row in self.rules.all("TR")],
            [[("TH", "Unit"), ("TH", "Range")], [("TD", "Foot"), ("TD", "2")], [("TD", "Horse"), ("TD", "")]],
        )

    def test_only_an_address_on_the_web_is_a_link(self) -> None:
        (link,) = self.rules.all("Link")
        self.assertTrue(link.text().startswith("the whole story"))
        self.assertNotIn("javascript", objects_of(self.out / "rules.pdf"))

    def test_every_figure_has_its_text(self) -> None:
        objects = objects_of(self.out / "rules.pdf")
        self.assertEqual(objects.count("/Alt"), len(self.rules.all("Figure")))
        for text in ["sword", "The field. It shows: Zalesie", 'A straight "sword"', "Infantry", "Logo"]:
            self.assertIn(f"/Alt({text})", objects)
        self.assertIn("/Alt(QR code: https://example.org/ford)", objects)

    def test_copied_text_lacks_the_maps_letters(self) -> None:
        for command in [("pdftotext", "FILE", "-"), ("mutool", "draw", "-F", "text", "FILE")]:
            rules, board = (
                said_by(*(word.replace("FILE", str(self.out / name)) for word in command))
                for name in ["rules.pdf", "map.pdf"]
            )
            self.assertIn("The field", rules)
            for letters in ["Zalesie", "0101"]:
                self.assertIn(letters, board)
                self.assertNotIn(letters, rules)

    def test_a_booklet_is_read_in_order_and_without_what_is_repeated(self) -> None:
        booklet = structure_of(self.out / "booklet.pdf")
        self.assertEqual([one.text() for one in booklet.all("H2")], ["Contents", "First", "Second", "Third"])
        self.assertEqual([one.text() for one in booklet.all("TOCI")], ["First 1", "Second 2", "Third 3"])
        rows = ["Name Square"] + [f"row {n} {n * n}" for n in range(1, 46)]
        self.assertEqual([row.text() for row in booklet.all("TR")], rows)
        self.assertEqual(said_by("pdftotext", self.out / "booklet.pdf", "-").count("Square"), 2)
        self.assertEqual(booklet.text().count("Tables"), 1)

    def test_the_language_is_the_builds_for_a_shop_and_in_black_too(self) -> None:
        folder = self.out.parent / "shop"
        output_of("build", GAME, "--lang", "pl", "--for", "shop", "--ink", "mono", "--only", "rules", "-o", folder)
        self.assertIn("/Lang(pl)", objects_of(folder / "game/rules.pdf"))
        self.assertEqual(structure_of(folder / "game/rules.pdf").all("Table"), self.rules.all("Table"))

    def test_pieces_and_kits_are_not_tagged(self) -> None:
        for name, tagged in [("rules", "yes"), ("units", "no"), ("kit", "no")]:
            self.assertRegex(said_by("pdfinfo", self.out / f"{name}.pdf"), f"Tagged: +{tagged}")
