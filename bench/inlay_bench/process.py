"""Runs a command and reports what it printed and what it cost."""

import os
import random
import shlex
import signal
import subprocess
import tempfile
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from .errors import BenchError

_QUOTED_LINES = 20


@dataclass(frozen=True)
class Finished:
    """A successful run. CPU and memory include the processes that it waited for."""

    output: str
    wall_seconds: float
    cpu_seconds: float
    peak_bytes: int


def run(
    command: Sequence[str | Path],
    purpose: str,
    *,
    folder: Path | None = None,
    environment: Mapping[str, str] | None = None,
    stdin: bytes = b"",
) -> Finished:
    """Runs `command`; a failure raises a BenchError that starts with `purpose`."""
    words = [str(word) for word in command]
    # Files, not pipes: nothing has to be pumped while the child is being timed.
    with (
        tempfile.TemporaryFile() as source,
        tempfile.TemporaryFile() as output,
        tempfile.TemporaryFile() as errors,
    ):
        source.write(stdin)
        source.seek(0)
        start = time.perf_counter()
        try:
            child = subprocess.Popen(
                words, cwd=folder, env=environment, stdin=source, stdout=output, stderr=errors
            )
        except OSError as error:
            raise BenchError(f"{purpose}: cannot run {words[0]}: {error.strerror}") from error
        _, status, usage = os.wait4(child.pid, 0)
        wall_seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)

        if child.returncode != 0:
            errors.seek(0)
            lines = errors.read().decode(errors="replace").splitlines()[-_QUOTED_LINES:]
            details = "".join(f"\n  {line}" for line in [f"$ {shlex.join(words)}", *lines])
            raise BenchError(f"{purpose}: {_describe_exit(child.returncode)}{details}")
        output.seek(0)
        return Finished(
            output=output.read().decode(errors="replace"),
            wall_seconds=wall_seconds,
            cpu_seconds=usage.ru_utime + usage.ru_stime,
            peak_bytes=usage.ru_maxrss * 1024,
        )


def cpu_side_by_side(commands: Sequence[Sequence[str | Path]], purpose: str) -> list[float]:
    """Runs all at once on one core, so that a busy host slows them alike."""
    pinned = ["taskset", "--cpu-list", str(random.choice(list(os.sched_getaffinity(0))))]
    with ThreadPoolExecutor(len(commands)) as pool:
        return list(pool.map(lambda c: run([*pinned, *c], purpose).cpu_seconds, commands))


def _describe_exit(code: int) -> str:
    return f"exit status {code}" if code > 0 else f"killed by a signal ({signal.strsignal(-code)})"
