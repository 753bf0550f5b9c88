#!/usr/bin/env python3
"""The benchmark: run.py PUNCHBOARD [TYPST]. docs/benchmark.md gives its method."""

import csv
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

BENCH = Path(__file__).resolve().parent
SCENARIOS = BENCH.parent / "scenarios"
SYSTEM_PYTHON = "/usr/bin/python3"
TYPST_FLAGS = ["--root", "/", "--ignore-system-fonts", "--font-path", "/usr/share/fonts/truetype/lato"]
RUNS = 5

Command = list[str | Path]


@dataclass
class Figures:
    seconds: float
    mebibytes: float
    kilobytes: float

    def __str__(self) -> str:
        written = f", {self.kilobytes:,.0f} kB" if self.kilobytes else ""
        return f"{self.seconds:.2f} s, {self.mebibytes:.0f} MiB{written}"


def run_once(command: Command, folder: Path) -> Figures:
    """Runs the command in an empty folder, and weighs what it writes there."""
    with tempfile.TemporaryDirectory(dir=folder) as out:
        start = time.perf_counter()
        process = subprocess.Popen(command, cwd=out, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = status
        if status != 0:
            sys.exit(f"failed: {' '.join(map(str, command))}")
        written = sum(file.stat().st_size for file in Path(out).rglob("*") if file.is_file())
        return Figures(seconds, usage.ru_maxrss / 1024, written / 1000)


def measure(title: str, commands: dict[str, Command], folder: Path) -> Figures:
    """Runs the commands in turns, prints their medians, and returns those of the first."""
    rounds = [[run_once(command, folder) for command in commands.values()] for _ in range(RUNS + 1)][1:]
    medians = [
        Figures(statistics.median(run.seconds for run in runs), max(run.mebibytes for run in runs), runs[0].kilobytes)
        for runs in zip(*rounds)
    ]
    ours = medians[0]
    print(f"{title}: {ours}", flush=True)
    for name, theirs in list(zip(commands, medians))[1:]:
        ratios = f"time {ours.seconds / theirs.seconds:.2f} ×, size {ours.kilobytes / theirs.kilobytes:.2f} ×"
        print(f"    {name}: {theirs}; ours: {ratios}", flush=True)
    return ours


def write_deck(cards: int, folder: Path) -> Path:
    game = folder / f"deck-{cards}"
    shutil.copytree(BENCH / "deck", game)
    with (game / "cards.csv").open("w") as table:
        subprocess.run([sys.executable, BENCH / "peers/make_deck.py", str(cards)], stdout=table, check=True)
    return game


def write_finished_deck(game: Path, cards: int, photos: int) -> Path:
    subprocess.run([SYSTEM_PYTHON, "-B", BENCH / "peers/make_finished_deck.py", game, str(cards), str(photos)],
                   check=True)
    return game


def write_game(game: Path, files: dict[str, str]) -> Path:
    game.mkdir()
    for name, text in files.items():
        (game / name).write_text(text)
    return game


def write_map(folder: Path) -> Path:
    """The woods are scattered hex by hex, which gives the most edges to draw."""
    rng = random.Random(1)
    rows = "\n".join("".join(rng.choice("w..") for _ in range(100)) for _ in range(100))
    game = f'include = ["terrain"]\nboard.map.terrain = """\n{rows}\n"""\n'
    return write_game(folder / "map", {"game.toml": game})


def write_book(folder: Path) -> Path:
    """Just over a hundred justified, hyphenated pages, of the words of the shipped games' documents."""
    rng = random.Random(1)
    texts = " ".join(file.read_text() for file in sorted(SCENARIOS.glob("*/**/*.pl.md")))
    words = [word for word in texts.split() if word.isalpha()]
    paragraphs = [" ".join(rng.choices(words, k=rng.randint(40, 120))) + "." for _ in range(1120)]
    text = "".join(f"## Rozdział {n}\n\n" * (n % 12 == 0) + f"{one}\n\n" for n, one in enumerate(paragraphs))
    game = 'languages = ["pl"]\ndocument.book.source = "book.md"\n'
    return write_game(folder / "book", {"game.toml": game, "book.md": text})


def compare_decks(program: Path, typst: Path | None, folder: Path) -> None:
    reportlab = subprocess.run([SYSTEM_PYTHON, "-c", "import reportlab"], capture_output=True).returncode == 0
    for name, present in (("Typst", typst), ("ReportLab", reportlab)):
        if not present:
            print(f"{name} could not be installed, so it is skipped.")
    seconds = {}
    for cards, kind in ((1000, "pdf"), (69, "pdf"), (200, "png"), (10_000, "pdf")):
        game = write_deck(cards, folder)
        commands: dict[str, Command] = {"ours": [program, "build", game, "--only", "cards", "--format", kind]}
        if typst and cards <= 1000:
            files: Command = ["--input", f"deck={game / 'cards.csv'}", BENCH / "peers/cards.typ"]
            target = "page-{p}.png" if kind == "png" else "cards.pdf"
            commands["Typst"] = [typst, "compile", *TYPST_FLAGS, "--ppi", "300", *files, target]
        if reportlab and cards == 1000:
            commands["ReportLab"] = [SYSTEM_PYTHON, BENCH / "peers/cards_reportlab.py", game / "cards.csv", "cards.pdf"]
        seconds[cards] = measure(f"{cards:,} cards to {kind.upper()}", commands, folder).seconds
    print(f"    {seconds[10_000] / seconds[1000]:.1f} × the time of 1,000")


def finished_deck_commands(game: Path, program: Path, typst: Path | None) -> dict[str, Command]:
    commands: dict[str, Command] = {"ours": [program, "build", game, "--only", "cards"]}
    if typst:
        files: Command = ["--input", f"deck={game}", BENCH / "peers/finished.typ", "cards.pdf"]
        commands["Typst"] = [typst, "compile", *TYPST_FLAGS, *files]
    return commands


def compare_finished_text(program: Path, typst: Path | None, folder: Path) -> None:
    game = write_finished_deck(folder / "finished", 1000, 0)
    plain = measure("1,000 cards of justified text with markup", finished_deck_commands(game, program, typst), folder)
    # At this size no card's text fits, so every one is shrunk.
    rules = game / "game.toml"
    rules.write_text(rules.read_text().replace('size = "9pt"', 'size = "18pt", fit = "shrink"'))
    shrunk = measure('The same with fit = "shrink"', finished_deck_commands(game, program, None), folder)
    print(f"    {shrunk.seconds / plain.seconds:.1f} × the time without")


def compare_formulas(program: Path, folder: Path) -> None:
    """The same cards twice: with values that the table holds, and with formulas that give them."""
    formulas = {"title": "upper(name)", "worth": "cost * 2 + len(name)", "id": 'pad(row.number, 4) & "/" & row.total',
                "band": 'if(cost > 4 and not cost = 7, "dear", "cheap")', "peers": "count(cards, cost = row.cost)"}
    with (folder / "deck-1000/cards.csv").open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    results = [{"title": row["name"].upper(), "worth": int(row["cost"]) * 2 + len(row["name"]), "id": f"{n:04}/1000",
                "band": "dear" if row["cost"] in "5689" else "cheap",
                "peers": sum(other["cost"] == row["cost"] for other in rows)} for n, row in enumerate(rows, 1)]
    commands: dict[str, Command] = {}
    for name, values in ("ours", [f"= {one}" for one in formulas.values()]), ("without", list(formulas)):
        game = folder / f"formulas-{name}"
        game.mkdir()
        table = rows if name == "ours" else [row | result for row, result in zip(rows, results)]
        with (game / "cards.csv").open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, list(table[0]))
            writer.writeheader()
            writer.writerows(table)
        title, *others = (f"{{{value}}}" for value in values)
        rules = (BENCH / "deck/game.toml").read_text().replace('"{name}"', f"'{title}'")
        (game / "game.toml").write_text(rules.replace('"{flavour}"', f"'{{flavour}} {' '.join(others)}'"))
        commands[name] = [program, "build", game, "--only", "cards"]
    measure("1,000 cards with five formulas each", commands, folder)


def compare_photographs(program: Path, typst: Path | None, folder: Path) -> None:
    game = write_finished_deck(folder / "photographs", 600, 60)
    table = game / "cards.csv"
    with table.open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    for n, row in enumerate(rows):  # equal files are packed once, so each ends in bytes of its own
        (game / f"art/card-{n}.jpg").write_bytes((game / row["art"]).read_bytes() + str(n).encode())
        row["art"] = f"art/card-{n}.jpg"

    def measure_first(cards: int, kind: str, peer: Path | None) -> float:
        with table.open("w", newline="", encoding="utf-8") as file:
            out = csv.DictWriter(file, rows[0].keys())
            out.writeheader()
            out.writerows(row | {"art": row["art"].replace("jpg", kind)} for row in rows[:cards])
        title = f"{cards} cards, each with its own {kind.upper()}"
        return measure(title, finished_deck_commands(game, program, peer), folder).seconds

    sixty = measure_first(60, "jpg", typst)
    print(f"    {measure_first(600, 'jpg', None) / sixty:.1f} × the time of 60")
    convert = "import sys, PIL.Image\nfor name in sys.argv[1:]: PIL.Image.open(name).save(name[:-3] + 'png')"
    subprocess.run([SYSTEM_PYTHON, "-c", convert, *(game / row["art"] for row in rows[:50])], check=True)
    as_jpeg = measure_first(50, "jpg", None)
    print(f"    {measure_first(50, 'png', None) / as_jpeg:.1f} × the time as JPEG")


def main() -> None:
    program = Path(sys.argv[1]).resolve()
    typst = Path(sys.argv[2]).resolve() if len(sys.argv) > 2 and Path(sys.argv[2]).exists() else None
    print(f"Medians of {RUNS} runs, on {len(os.sched_getaffinity(0))} cores.")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        compare_decks(program, typst, folder)
        compare_finished_text(program, typst, folder)
        compare_formulas(program, folder)
        compare_photographs(program, typst, folder)
        jobs: dict[str, Command] = {
            "A map of 100 × 100 hexes, a third wood": ["build", write_map(folder), "--only", "map"],
            "The Grochów map": ["build", SCENARIOS / "grochow-1831", "--only", "map"],
            "A document of over 100 pages": ["build", write_book(folder), "--only", "book"],
            "Checking every shipped game": ["check", "--strict", SCENARIOS],
            "1,000 games of Grochów": ["playtest", SCENARIOS / "grochow-1831"],
            "Building every shipped game": ["build", SCENARIOS],
        }
        for title, arguments in jobs.items():
            measure(title, {"ours": [program, *arguments]}, folder)


if __name__ == "__main__":
    main()
