"""Reads pictures.toml, and draws the pages that it names."""

import io
import os
import re
import subprocess
import tempfile
import tomllib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from support.program import ROOT, Failure, output_of

HERE = Path(__file__).resolve().parent
STORED = HERE / "stored"

# Pages are drawn this much larger and then averaged, so that a glyph or line that snaps to the next pixel moves little.
OVERSAMPLING = 4


@dataclass(frozen=True)
class Build:
    name: str
    game: Path
    flags: list[str]
    dpi: int
    pages: list[str]

    def stored(self) -> dict[str, Image.Image]:
        files = sorted((STORED / self.name).glob("*.png"))
        return {file.name: Image.open(io.BytesIO(file.read_bytes())).convert("RGB") for file in files}


def all_builds() -> list[Build]:
    tables = tomllib.loads((HERE / "pictures.toml").read_text(encoding="utf-8"))
    return [
        Build(
            name=name,
            game=ROOT / table["game"] if "game" in table else HERE / "games" / name,
            flags=table.get("flags", "").split(),
            dpi=table["dpi"],
            pages=table.get("pages", []),
        )
        for name, table in tables.items()
    ]


def poppler(*command: str | Path) -> bytes:
    result = subprocess.run(command, capture_output=True)
    # Poppler draws what it can of a broken file, and only complains.
    if result.returncode != 0 or result.stderr:
        raise Failure(f"{command[0]} cannot read {command[-1]}:\n{result.stderr.decode(errors='replace')}")
    return result.stdout


def pages_in(folder: Path) -> Iterator[str]:
    for pdf in sorted(folder.glob("*.pdf")):
        (count,) = re.findall(rb"^Pages: +(\d+)$", poppler("pdfinfo", pdf), re.MULTILINE)
        yield from (f"{pdf.stem}:{number}" for number in range(1, int(count) + 1))


def render(pdf: Path, page: str, dpi: int) -> Image.Image:
    pixels = poppler("pdftoppm", "-r", str(dpi * OVERSAMPLING), "-f", page, "-l", page, pdf)
    return Image.open(io.BytesIO(pixels)).reduce(OVERSAMPLING)


def draw(build: Build) -> dict[str, Image.Image]:
    """The build's pictures, by the names of their files."""
    with tempfile.TemporaryDirectory() as scratch:
        output_of("build", build.game, "--strict", "-o", scratch, *build.flags)
        folder = Path(scratch) / build.game.name
        pages = [page.split(":") for page in build.pages or pages_in(folder)]
        if not pages:
            raise Failure(f"{build.name} has no pages")
        return {f"{file}-{page}.png": render(folder / f"{file}.pdf", page, build.dpi) for file, page in pages}


def draw_all(builds: list[Build]) -> Iterator[tuple[Build, dict[str, Image.Image]]]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        yield from zip(builds, pool.map(draw, builds))
