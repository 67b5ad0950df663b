import subprocess
import tempfile
import unittest
from pathlib import Path

import support  # noqa: F401

from inlay_bench import layout
from inlay_bench.fuzz import generator, recipe


class FuzzTest(unittest.TestCase):
    def setUp(self):
        self.kept = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def fuzz(self, *arguments):
        command = [layout.ROOT / "bench" / "fuzz", "--keep", self.kept, *arguments]
        return subprocess.run(command, capture_output=True, text=True)

    def test_a_seed_fixes_the_program_and_its_recipe(self):
        self.assertEqual(generator.generate(5), generator.generate(5))
        self.assertNotEqual(generator.generate(5), generator.generate(6))
        self.assertEqual(recipe.choose(5, True), recipe.choose(5, True))

    def test_programs_rich_in_calls_run_as_at_o0(self):
        self.assertEqual(self.fuzz("--count", "40").stdout, "40 clean\n")

    def test_csmith_programs_run_as_at_o0(self):
        self.assertEqual(self.fuzz("--count", "8", "--generator", "csmith").stdout, "8 clean\n")

    def test_other_output_fails_and_the_program_is_kept(self):
        header = self.kept / "spoil.h"
        header.write_text('#include <stdio.h>\n#define printf(...) puts("wrong")\n')
        done = self.fuzz("--count", "1", f"--inlay-flags=-include '{header}'")
        self.assertEqual(done.returncode, 1)
        self.assertIn(r"printed 'wrong\n' instead of", done.stdout)
        self.assertTrue((self.kept / "calls-native-1" / "shared.h").is_file())
