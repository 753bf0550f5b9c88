"""Runs the built program, as a user does."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("PUNCHBOARD", ROOT / "build/punchboard")).resolve()
STOCK_FONTS = PROGRAM.parent / "share/punchboard/stock-fonts"


class Failure(Exception):
    """Something that a test needs has gone wrong, and the message says what."""


def run(*arguments: str | Path, folder: Path = ROOT) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        [PROGRAM, *arguments], cwd=folder, env=os.environ | {"LANGUAGE": "en"}, capture_output=True, encoding="utf-8"
    )


def output_of(*arguments: str | Path, folder: Path = ROOT) -> str:
    result = run(*arguments, folder=folder)
    if result.returncode != 0:
        command = " ".join(str(argument) for argument in arguments)
        raise Failure(f"punchboard {command} ended with status {result.returncode}:\n{result.stderr}")
    return result.stdout
