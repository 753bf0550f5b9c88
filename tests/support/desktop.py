"""Follows a studio that was opened from the desktop."""

import json
import re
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


def answer_to(request: str | urllib.request.Request) -> str:
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=PATIENCE) as answer:
        return str(answer.read(), "utf-8")


def home_of(address: str) -> Any:
    return json.loads(answer_to(f"{address}api/home"))


def open_manual(address: str) -> None:
    (token,) = re.findall(r'name="token" content="(\d+)"', answer_to(address))
    answer_to(urllib.request.Request(f"{address}api/manual", b"", {"X-Token": token}))
