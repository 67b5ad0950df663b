# ruff: noqa: F821

import shlex
from pathlib import Path

inputs = Path(__file__).parent / "Inputs"

config.substitutions[:0] = [
    # A project in which the policy's guesses about other files are wrong.
    ("%enter-project", f"rm -rf %t && cp -r {shlex.quote(str(inputs))} %t && cd %t"),
    ("%files", "one.cpp two.cpp main.cpp"),
    # Builds `program` with the flags that follow, and runs it.
    ("%build", "sh build.sh %inlay"),
    # Fails unless the summary in the file that follows says that the plan gains.
    ("%gains", "awk -f gains.awk"),
]
