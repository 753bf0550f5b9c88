"""Holds the pages that pictures.toml names to their stored pictures."""

import shutil
import unittest

from PIL import Image

from pictures.builds import STORED, all_builds, draw_all
from pictures.comparison import change, difference
from support.program import PROGRAM

FAILURES = PROGRAM.parent / "changed-pictures"
ADVICE = f"Look at the pictures in {FAILURES}. If the new ones are right, run: ./run accept"
MOST_BYTES = 5_000_000


def fault_of(name: str, expected: Image.Image | None, new: Image.Image | None) -> str | None:
    """Says how a picture has changed, and writes what there is to see."""
    pictures = {"expected": expected, "new": new}
    if expected is None:
        fault = "it has no stored picture"
    elif new is None:
        fault = "it is no longer drawn"
    elif changed := change(expected, new):
        fault = changed
        pictures["difference"] = difference(expected, new)
    else:
        return None
    FAILURES.mkdir(exist_ok=True)
    for role, picture in pictures.items():
        if picture is not None:
            picture.save(FAILURES / f"{name}.{role}.png")
    return f"{name}: {fault}"


class Pages(unittest.TestCase):
    def test_every_page_is_as_stored(self) -> None:
        shutil.rmtree(FAILURES, ignore_errors=True)
        faults = []
        for build, drawn in draw_all(all_builds()):
            stored = build.stored()
            for file in sorted(stored.keys() | drawn.keys()):
                if fault := fault_of(f"{build.name}.{file.removesuffix('.png')}", stored.get(file), drawn.get(file)):
                    faults.append(fault)
        if faults:
            self.fail("\n".join([f"{len(faults)} pictures have changed:", *faults, ADVICE]))

    def test_every_stored_folder_is_of_a_build(self) -> None:
        self.assertEqual({folder.name for folder in STORED.iterdir()}, {build.name for build in all_builds()})

    def test_the_pictures_stay_small(self) -> None:
        self.assertLess(sum(file.stat().st_size for file in STORED.rglob("*.png")), MOST_BYTES)
