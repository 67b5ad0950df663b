"""Describes the machine that the figures come from."""

import os
import platform
import re
from pathlib import Path


def cpu_name() -> str:
    model = re.search(r"^model name\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    return model[1] if model else platform.machine()


def usable_cores() -> int:
    return len(os.sched_getaffinity(0))
