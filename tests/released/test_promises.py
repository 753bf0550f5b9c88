"""What was released keeps working: its games still open, and its commands give the same files and JSON."""

import json
import lzma
import tempfile
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from released.games import ANSWERS, answers_to, unpack

# A problem is known by its code. Its words may improve.
WORDING = {"message", "hint"}

# Where the released program was wrong: the line that this test prints, and why the new value is right.
CORRECTIONS: dict[str, str] = {}


def breaks(was: Any, now: Any, path: str) -> Iterator[str]:
    """How an answer has changed, other than by new keys."""
    if isinstance(was, dict) and isinstance(now, dict):
        for key, value in was.items():
            if key not in now:
                yield f"{path}.{key} is gone"
            elif not (key in WORDING and "severity" in was):
                yield from breaks(value, now[key], f"{path}.{key}")
    elif isinstance(was, list) and isinstance(now, list) and len(was) == len(now):
        for index, (old, new) in enumerate(zip(was, now)):
            yield from breaks(old, new, f"{path}[{index}]")
    elif isinstance(was, list) and isinstance(now, list):
        gone, added = [item for item in was if item not in now], [item for item in now if item not in was]
        yield f"{path} had {len(was)} items and has {len(now)}: without {gone!s:.200}, with {added!s:.200}"
    elif was != now or isinstance(was, bool) != isinstance(now, bool):
        yield f"{path} was {was!r:.200} and is {now!r:.200}"


class Promises(unittest.TestCase):
    def test_the_released_games_give_the_released_answers(self) -> None:
        released = json.loads(lzma.decompress(ANSWERS.read_bytes()))
        with tempfile.TemporaryDirectory() as scratch:
            games = unpack(Path(scratch))
            self.assertEqual(set(games), {question.split()[1] for question in released})
            today = answers_to(list(released), Path(scratch))
        found = [line for question, was in released.items() for line in breaks(was, today[question], f"{question}: ")]
        if broken := [line for line in found if line not in CORRECTIONS]:
            self.fail("\n".join([f"{len(broken)} answers have changed:", *broken[:50]]))
        self.assertEqual(CORRECTIONS.keys() - found, set(), "these corrections have been undone")

    def test_only_a_new_key_is_no_break(self) -> None:
        was = {"rows": [{"count": 1}]}
        self.assertEqual(list(breaks(was, {"rows": [{"count": 1, "new": 2}], "more": 3}, "")), [])
        for rows in ([], [{}], [{"count": 2}], [{"count": "1"}], [{"count": True}], [{"count": 1}] * 2, None):
            with self.subTest(rows):
                self.assertEqual(len(list(breaks(was, {"rows": rows}, ""))), 1)
