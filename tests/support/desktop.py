"""Follows a studio that was opened from the desktop."""

import json
import time
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Any

from support.program import Failure

PATIENCE = 60


def wait_until(is_so: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not is_so():
        if time.monotonic() > deadline:
            raise Failure(f"it did not happen in {PATIENCE} s")
        time.sleep(0.05)


def lines_of(file: Path, count: int) -> list[str]:
    """Once it has so many."""
    wait_until(lambda: len(file.read_text().splitlines()) >= count)
    return file.read_text().splitlines()


def home_of(address: str) -> Any:
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{address}api/home") as answer:
        return json.load(answer)
