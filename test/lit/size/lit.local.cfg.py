# ruff: noqa: F821

import shlex
import sys

# Prices are fitted, so these tests check decisions that are far from a tie, and the signs of
# a ledger's entries.
object_for_x86 = "--target=x86_64-linux-gnu -nostdlibinc -c"

# First, because they expand to names that the suite defines.
config.substitutions[:0] = [
    # With -DRIGHT, a test pins the best decisions by hand. Stock must miss them and we must not.
    (
        "%matches-right",
        f"%clang {object_for_x86} -Oz %s -o %t.right.o -DRIGHT"
        f" && %clang {object_for_x86} -Oz %s -o %t.stock.o"
        f" && %inlay cc {object_for_x86} -Oz %s -o %t.o"
        " && not %code-within 10 %t.stock.o %t.right.o && %code-within 10 %t.o %t.right.o",
    ),
    ("%code-within", f"{shlex.quote(sys.executable)} %S/Inputs/code_within.py"),
    # Every decision about IR, from the inliner alone.
    (
        "%ir-decisions",
        "%inlay-opt -mtriple=x86_64-linux-gnu -passes='require<profile-summary>,inliner-wrapper'"
        " -pass-remarks=inline -pass-remarks-missed=inline -disable-output %s 2>&1",
    ),
]
