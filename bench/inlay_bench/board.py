"""Runs an image on qemu's model of Arm's MPS2, a Cortex-M3 board.

The image gets its arguments and standard streams through semihosting. Under `-icount`, qemu's
clock advances by a fixed step for each instruction. The board's counter ticks faster than that,
so the reading that an image leaves on exit gives the exact number of instructions since reset.
"""

import shutil
import struct
from collections.abc import Sequence
from pathlib import Path

from .errors import BenchError

PACKAGES = ("qemu-system-arm",)
CLOCKS = "clocks"

_SHIFT = 6
_NANOSECONDS_PER_INSTRUCTION = 1 << _SHIFT
_NANOSECONDS_PER_TICK = 40
_TICKS_PER_SECOND = 10**9 // _NANOSECONDS_PER_TICK
_COUNTER_RANGE = 1 << 32
_READING = struct.Struct("<II")  # ticks, seconds


def command(image: Path, arguments: Sequence[str]) -> list[str]:
    """Runs `image`, which leaves the file `CLOCKS` in the current folder."""
    if any(not argument or " " in argument for argument in arguments):
        raise BenchError(f"an image's arguments must be single words, unlike {list(arguments)}")
    words = (f"arg={word.replace(',', ',,')}" for word in ("program", *arguments))
    return [
        shutil.which("qemu-system-arm") or "qemu-system-arm",
        *("-machine", "mps2-an385", "-nodefaults", "-nic", "none", "-display", "none"),
        *("-icount", f"shift={_SHIFT},sleep=off"),
        *("-semihosting-config", ",".join(["enable=on", "target=native", *words])),
        *("-kernel", str(image)),
    ]


def instructions(clocks: bytes) -> int:
    """The count that the contents of `CLOCKS` stand for."""
    ticks, seconds = _READING.unpack(clocks)
    # The ticks wrap around every 172 seconds.
    ticks += round((seconds * _TICKS_PER_SECOND - ticks) / _COUNTER_RANGE) * _COUNTER_RANGE
    # The counter rounds down, so round up.
    return int(-(-ticks * _NANOSECONDS_PER_TICK // _NANOSECONDS_PER_INSTRUCTION))
