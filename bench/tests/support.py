"""Puts the benchmark on the import path, and provides a tiny program to run it on."""

import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from inlay_bench.program import load_program
from inlay_bench.targets import NATIVE

MANIFEST = """
description = "Prints its argument"
language = "c"
set = "fit"
packages = ["clang-22"]
sources = ["main.c"]
measure = { arguments = ["7"], output = "7" }
train = { arguments = ["8"], output = "8" }
"""

SOURCE = """
int puts(const char *);
int main(int argc, char **argv) { return argc != 2 || puts(argv[1]) < 0; }
"""


class TinyProgramTest(unittest.TestCase):
    """Every path has a space in it."""

    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="inlay bench ")))
        self.folder = self.root / "tiny"
        self.folder.mkdir()
        self.write("program.toml", MANIFEST)
        self.write("main.c", SOURCE)

    def write(self, name, text):
        (self.folder / name).write_text(text)

    def load(self, target=NATIVE):
        return load_program(self.folder, self.root / "work", target)
