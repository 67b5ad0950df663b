"""Runs a command on a terminal 50 columns wide, and prints what it shows, with escapes spelt."""

import os
import pty
import re
import sys

os.environ.update(TERM="xterm", COLUMNS="50")
shown = bytearray()


def keep(terminal: int) -> bytes:
    piece = os.read(terminal, 4096)
    shown.extend(piece)
    return b"\0" * len(piece[:1])


status = pty.spawn(sys.argv[1:], keep)
lines = re.split(r"[\r\n]+", shown.decode())
print("\n" + "\n".join(lines).replace("\x1b", "ESC"))
print("widest:", max(len(re.sub(r"\x1b\[\d*[mK]", "", line)) for line in lines))
sys.exit(os.waitstatus_to_exitcode(status))
