"""Stores the pictures that have changed: those of the builds named as arguments, or of all."""

import shutil
import sys

from pictures.builds import STORED, all_builds, draw_all
from pictures.comparison import change, rounded
from support.program import Failure


def accept(names: list[str]) -> None:
    builds = {build.name: build for build in all_builds()}
    if unknown := sorted(set(names) - builds.keys()):
        raise Failure(f"there is no build {unknown[0]}. Choose from: {', '.join(builds)}")
    for build, drawn in draw_all([builds[name] for name in names or builds]):
        folder = STORED / build.name
        folder.mkdir(parents=True, exist_ok=True)
        stored = build.stored()
        # A picture that passes is left alone, so that the history grows only by real changes.
        for file, picture in drawn.items():
            if file not in stored or change(stored[file], picture):
                rounded(picture).save(folder / file, optimize=True)
                print(f"stored {build.name}/{file}")
        for file in sorted(stored.keys() - drawn.keys()):
            (folder / file).unlink()
            print(f"removed {build.name}/{file}")
    for folder in sorted(STORED.iterdir()):
        if folder.name not in builds:
            shutil.rmtree(folder)
            print(f"removed {folder.name}")


if __name__ == "__main__":
    try:
        accept(sys.argv[1:])
    except Failure as failure:
        sys.exit(f"accept: {failure}")
