"""code_within.py PERCENT OBJECT BEST fails if OBJECT has more code than BEST plus PERCENT."""

import subprocess
import sys


def code_bytes(path):
    table = subprocess.check_output(["llvm-size", "-A", path], text=True)
    return sum(int(row.split()[1]) for row in table.splitlines() if row.startswith(".text"))


percent, ours, best = int(sys.argv[1]), code_bytes(sys.argv[2]), code_bytes(sys.argv[3])
print(f"{ours} bytes against {best}")
sys.exit(not 0 < ours * 100 <= best * (100 + percent))
