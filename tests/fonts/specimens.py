"""Tiny fonts of each kind, all of the family "Blocks". Its letters are blocks, so their ink can be measured."""

import io
from typing import Any

from fontTools.cffLib import FDArrayIndex, FDSelect, FontDict
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation

EM = 1000
HEIGHT = 700
WIDTHS = {"A": 200, "B": 400}
BOLD_GROWTH = 300
LETTERS = {ord(letter): letter for letter in WIDTHS}
GRINNING_FACE = 0x1F600


def block(pen: Any, width: int) -> Any:
    if width:
        pen.moveTo((0, 0))
        for corner in ((0, HEIGHT), (width, HEIGHT), (width, 0)):
            pen.lineTo(corner)
        pen.closePath()
    return pen


def started(names: list[str], characters: dict[int, str], truetype: bool) -> FontBuilder:
    font = FontBuilder(EM, isTTF=truetype)
    font.setupGlyphOrder(names)
    font.setupCharacterMap(characters)
    font.setupNameTable({"familyName": "Blocks", "styleName": "Regular", "psName": "Blocks-Regular"})
    return font


def finished(font: FontBuilder, permissions: int = 0) -> bytes:
    font.setupHorizontalMetrics({name: (EM, 0) for name in font.font.getGlyphOrder()})
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupOS2(fsType=permissions, usWeightClass=400)
    font.setupPost()
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()


def with_outlines(characters: dict[int, str] = LETTERS) -> FontBuilder:
    widths = {".notdef": 0, **WIDTHS, "face": 0}
    font = started(list(widths), characters, truetype=True)
    font.setupGlyf({name: block(TTGlyphPen(None), width).glyph() for name, width in widths.items()})
    return font


def plain(permissions: int = 0) -> bytes:
    return finished(with_outlines(), permissions)


def packed(flavour: str) -> bytes:
    font = with_outlines()
    font.font.flavor = flavour
    return finished(font)


def variable() -> bytes:
    font = with_outlines()
    styles = [{"stylename": name, "location": {"wght": weight}} for name, weight in (("Regular", 400), ("Bold", 700))]
    font.setupFvar([("wght", 400, 400, 700, "Weight")], styles)
    corners_and_margins = [(0, 0)] * 2 + [(BOLD_GROWTH, 0)] * 2 + [(0, 0)] * 4
    font.setupGvar({letter: [TupleVariation({"wght": (0, 1, 1)}, corners_and_margins)] for letter in WIDTHS})
    return finished(font)


def keyed_by_cid() -> bytes:
    """Its glyphs' keys are not their numbers, as in any subset of a Chinese or Japanese font."""
    widths = {".notdef": 0, "cid00500": WIDTHS["A"], "cid00900": WIDTHS["B"]}
    font = started(list(widths), dict(zip(LETTERS, list(widths)[1:])), truetype=False)
    programs = {name: block(T2CharStringPen(EM, None), width).getCharString() for name, width in widths.items()}
    font.setupCFF("Blocks-Regular", {}, programs, {})
    top = font.font["CFF "].cff.topDictIndex[0]
    subfont = FontDict()
    subfont.Private = top.Private
    del top.Private
    top.ROS = ("Adobe", "Identity", 0)
    top.FDArray = FDArrayIndex()
    top.FDArray.append(subfont)
    top.FDSelect = FDSelect(format=3)
    top.FDSelect.gidArray = [0] * len(widths)
    return finished(font)


def in_colour(gradient: bool) -> bytes:
    """Its only character is a grinning face, drawn as a red B."""
    font = with_outlines({GRINNING_FACE: "face"})
    stops = [{"StopOffset": end, "PaletteIndex": 0} for end in (0, 1)]
    ends = {"x0": 0, "y0": 0, "x1": EM, "y1": 0, "x2": 0, "y2": EM}
    painted = {"Format": 10, "Glyph": "B", "Paint": {"Format": 4, "ColorLine": {"ColorStop": stops}, **ends}}
    font.setupCPAL([[(1, 0, 0, 1)]])
    font.setupCOLR({"face": painted if gradient else [("B", 0)]})
    return finished(font)
