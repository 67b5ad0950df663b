"""A compilation database of our drivers, for clang-tidy and editors."""

from collections.abc import Sequence

from . import commands, firmware, prepare
from .contender import STOCK
from .program import Program
from .targets import THUMBV7M

_WARNINGS = ("-Wall", "-Wextra")


def driver_entries(programs: Sequence[Program]) -> list[dict[str, object]]:
    entries: list[dict[str, object]] = []
    for program in programs:
        prepare.prepare(program)
        shared = [*commands.source_arguments(program), *_WARNINGS]
        entries.extend(
            {
                "directory": str(program.folder),
                "file": str(driver),
                "arguments": STOCK.command(program.language, [*shared, "-c", str(driver)]),
            }
            for driver in program.drivers
        )
    if any(program.target == THUMBV7M for program in programs):
        entries.extend(
            {
                "directory": str(source.parent),
                "file": str(source),
                "arguments": [*command, *_WARNINGS],
            }
            for source, command in firmware.runtime_commands().items()
        )
    return entries
