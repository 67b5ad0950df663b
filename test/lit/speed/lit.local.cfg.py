# ruff: noqa: F821

import shlex
import sys

# First, because they expand to names that the suite defines.
config.substitutions[:0] = [
    # With -DRIGHT, a test makes the best decisions by hand. Stock must miss them and we must not.
    (
        "%runs-like-right",
        "%clang -O2 %s -o %t.right -DRIGHT && %clang -O2 %s -o %t.stock && %inlay cc -O2 %s -o %t"
        " && not %work-within 10 %t.stock %t.right && %work-within 10 %t %t.right",
    ),
    ("%work-within", f"{shlex.quote(sys.executable)} %S/Inputs/work_within.py"),
]
