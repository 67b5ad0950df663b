"""Tells the user on standard error what is being done."""

import shutil
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import TypeVar

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

_CLEAR_LINE = "\r\x1b[K"


def work_through(
    items: Sequence[Item], work: Callable[[Item], Outcome], label: Callable[[Item], str], jobs: int
) -> list[Outcome]:
    """Applies `work` to the items, `jobs` at a time. A failure cancels those that still wait."""

    def start(position: int, item: Item) -> Outcome:
        _show(f"[{position}/{len(items)}] {label(item)}")
        return work(item)

    pool = ThreadPoolExecutor(jobs)
    try:
        futures = [pool.submit(start, position, item) for position, item in enumerate(items, 1)]
        for future in as_completed(futures):
            future.result()
        return [future.result() for future in futures]
    finally:
        pool.shutdown(cancel_futures=True)
        _show("")


def _show(line: str) -> None:
    """A terminal keeps one line up to date, and a log gets them all."""
    if sys.stderr.isatty():
        sys.stderr.write(_CLEAR_LINE + line[: shutil.get_terminal_size().columns - 1])
    elif line:
        sys.stderr.write(line + "\n")
    sys.stderr.flush()
