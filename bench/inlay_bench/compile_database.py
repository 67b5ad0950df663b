"""A compilation database of our drivers, for clang-tidy and editors."""

from collections.abc import Sequence

from . import commands, prepare
from .contender import STOCK
from .program import Program


def driver_entries(programs: Sequence[Program]) -> list[dict[str, object]]:
    entries: list[dict[str, object]] = []
    for program in programs:
        prepare.prepare(program)
        shared = [*commands.source_arguments(program), "-Wall", "-Wextra"]
        entries.extend(
            {
                "directory": str(program.folder),
                "file": str(driver),
                "arguments": STOCK.command(program.language, [*shared, "-c", str(driver)]),
            }
            for driver in program.drivers
        )
    return entries
