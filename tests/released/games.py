"""Takes the games of the released commit from Git's history, and asks the program about them."""

import json
import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from support.program import ROOT, Failure, output_of

RELEASED = "9c3d1ed68f465377a0e1760f6b71e7d8cc3569f8"
ANSWERS = Path(__file__).with_name("answers.json.xz")

FENCED_BLOCK = re.compile(r"^```(?P<language>\w*) ?(?P<file>\S*)\n(?P<text>.*?)^```$", re.MULTILINE | re.DOTALL)
# Each of these names its files in its own way. The starters are enough to show how.
OTHER_OUTPUTS = ["--format svg", "--format png --dpi 30", "--for shop", "--for tts --dpi 30"]


def git(*arguments: str) -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(
        ["git", "-C", ROOT, *arguments], env=os.environ | {"GIT_TERMINAL_PROMPT": "0"}, capture_output=True
    )


def released_files() -> bytes:
    """As a tar archive."""
    archive = ["archive", RELEASED, "docs", "scenarios", "templates/starters"]
    result = git(*archive)
    if result.returncode != 0 and git("rev-parse", "--is-shallow-repository").stdout.strip() == b"true":
        git("fetch", "--depth=1", "origin", RELEASED)
        result = git(*archive)
    if result.returncode != 0:
        raise Failure(
            f"This test needs commit {RELEASED} from the project's history. Run it in a Git clone, after "
            f"`git fetch --unshallow` if the clone is shallow. Git said: {result.stderr.decode(errors='replace')}"
        )
    return result.stdout


def write_examples(page: Path, folder: Path) -> None:
    """A ```toml block is a whole game, and a block such as ```csv cards.csv is a file of the game above it."""
    games: list[dict[str, str]] = []
    for block in FENCED_BLOCK.finditer(page.read_text(encoding="utf-8")):
        if block["language"] == "toml" and not block["file"]:
            games.append({"game.toml": block["text"]})
        elif block["file"] and games:
            games[-1][block["file"]] = block["text"]
    for number, files in enumerate(games, start=1):
        for name, text in files.items():
            file = folder / f"{page.stem}-{number}" / name
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, encoding="utf-8")


def unpack(folder: Path) -> list[str]:
    """Writes the released games, without the stock files of their day, and returns their paths from the folder."""
    subprocess.run(["tar", "-x", "-C", folder], input=released_files(), check=True)
    (folder / "templates/starters").rename(folder / "starters")
    for page in folder.glob("docs/*.md"):
        write_examples(page, folder / "manual")
    return sorted(file.parent.relative_to(folder).as_posix() for file in folder.glob("*/*/game.toml"))


def files_built(arguments: list[str], folder: Path) -> list[str]:
    with tempfile.TemporaryDirectory() as out:
        output_of("build", *arguments, "-o", out, folder=folder)
        shown = Path(out).rglob("[!.]*")  # without the build's hidden record
        return sorted(file.relative_to(out).as_posix() for file in shown if file.is_file())


def questions(game: str, folder: Path) -> Iterator[str]:
    (listed,) = json.loads(output_of("list", game, "--json", folder=folder))["games"]
    for language in ["", *(f" --lang {code}" for code in listed["languages"][1:])]:
        yield from (f"{command} {game} --json{language}" for command in ("list", "check", "odds"))
        yield f"build {game} --strict{language}"
    if game.startswith("starters/"):
        yield from (f"build {game} {flags}" for flags in OTHER_OUTPUTS)


def answer(question: str, folder: Path) -> object:
    """The JSON that a command line prints, or the names of the files that it builds."""
    command, *arguments = question.split()
    if command == "build":
        return files_built(arguments, folder)
    return json.loads(output_of(command, *arguments, folder=folder))


def answers_to(asked: list[str], folder: Path) -> dict[str, object]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return dict(zip(asked, pool.map(lambda question: answer(question, folder), asked)))
