"""How the time and memory of a tuning grow with the number of files, on those of binutils."""

import argparse
import os
import random
import re
import subprocess
import tempfile
import time
from pathlib import Path

from .. import layout, prepare, process
from ..errors import BenchError
from ..oracle import units
from ..program import load_programs
from ..progress import work_through
from .subject import print_row, write_database

_DEFAULT_ROUNDS = 4
_FILES = 128
_MEBIBYTE = 1 << 20


def _lines(flags: tuple[str, ...]) -> list[list[str]]:
    """The sources of libiberty and the generic ones of bfd, in a random order."""
    prepare.prepare(load_programs(["opcodes"])[0])
    tree = layout.WORK / "binutils"
    generic = re.search(
        r"^BFD32_LIBS_CFILES =((.*\\\n)*.*)", (tree / "bfd/Makefile.am").read_text(), re.M
    )
    names = re.findall(r"\S+\.c", generic[1] if generic else "")
    sources = sorted([*tree.glob("libiberty/*.c"), *(tree / "bfd" / name for name in names)])
    random.Random(0).shuffle(sources)
    shared = [layout.CLANG, *flags, "-w", "-DHAVE_CONFIG_H", "-D_GNU_SOURCE", f"-I{tree}/include"]
    return [[*shared, f"-I{s.parent}", "-c", str(s), "-o", os.devnull] for s in sources]


def _seconds_to_compile(line: list[str]) -> float | None:
    """None for a source that is meant for another system."""
    try:
        return process.run(line, "compiling").cpu_seconds
    except BenchError:
        return None


def _tune(command: list[str]) -> tuple[float, float, int, int]:
    """The CPU time and the peak memory, of all processes and of the tuner's own."""
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    own_peak = 0
    while not os.waitid(os.P_PID, child.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT):
        peaks = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{child.pid}/status").read_text())
        own_peak = max([own_peak, *(int(peak) * 1024 for peak in peaks)])
        time.sleep(0.05)
    ticks = Path(f"/proc/{child.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    _, status, usage = os.wait4(child.pid, 0)
    child.returncode = os.waitstatus_to_exitcode(status)
    if child.returncode:
        raise BenchError(f"tuning binutils: exit status {child.returncode}")
    own = sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")
    return usage.ru_utime + usage.ru_stime, own, usage.ru_maxrss * 1024, own_peak


def measure(options: argparse.Namespace) -> None:
    rounds = _DEFAULT_ROUNDS if options.rounds is None else options.rounds
    titles = "build CPU s", "tune CPU s", "builds", "own CPU s", "peak MiB", "own MiB"
    for flags in units.flag_sets(options):
        lines = _lines(flags)
        costs = work_through(lines, _seconds_to_compile, lambda line: line[-3], options.jobs)
        usable = [(line, cost) for line, cost in zip(lines, costs, strict=True) if cost]
        print_row(f"{rounds} rounds", *titles)
        for count in (_FILES // 4, _FILES // 2, _FILES):
            chosen = usable[:count]
            with tempfile.TemporaryDirectory() as folder:
                write_database(Path(folder), [line for line, _ in chosen])
                tune = [str(options.inlay), "tune", "-p", folder, "-o", f"{folder}/plan"]
                total, own, *peaks = _tune([*tune, f"--rounds={rounds}", f"-j{options.jobs}"])
            build = sum(cost for _, cost in chosen)
            seconds = (f"{number:.1f}" for number in (build, total, total / build, own))
            print_row(f"{len(chosen)} files", *seconds, *(peak // _MEBIBYTE for peak in peaks))
