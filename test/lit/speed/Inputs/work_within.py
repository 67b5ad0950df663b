"""work_within.py PERCENT PROGRAM BEST fails if PROGRAM prints something else than BEST, or runs
more instructions than BEST plus PERCENT."""

import re
import subprocess
import sys


def run(path):
    options = ["--tool=cachegrind", "--cache-sim=no", "--cachegrind-out-file=/dev/null"]
    done = subprocess.run(["valgrind", *options, path], capture_output=True, text=True, check=True)
    return done.stdout, int(re.search(r"I +refs: +([\d,]+)", done.stderr)[1].replace(",", ""))


percent, (printed, ours), (expected, best) = int(sys.argv[1]), run(sys.argv[2]), run(sys.argv[3])
print(f"{ours} instructions against {best}")
sys.exit(printed != expected or ours * 100 > best * (100 + percent))
