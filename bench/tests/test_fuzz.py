import subprocess
import tempfile
import unittest
from pathlib import Path

import support  # noqa: F401

from inlay_bench import layout
from inlay_bench.fuzz import generator, plans, recipe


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

    def test_random_plans_decide_calls(self):
        (self.kept / "a.c").write_text(
            "static int twice(int n) { return 2 * n; }\n"
            f"int main(int n, char **words) {{ return {' + '.join(['twice(n)'] * 30)}; }}\n"
        )

        def compile_with(*flags):
            command = [layout.INLAY, "cc", "-S", "-emit-llvm", "a.c", "-o", "-", *flags]
            return subprocess.run(command, cwd=self.kept, capture_output=True, text=True)

        (self.kept / "plan").write_text(plans.random_plan(1, {"a.c": compile_with().stdout}))
        remarks = compile_with("-O2", "--inlay-plan=plan", "-Rpass-missed=inline").stderr
        self.assertRegex(remarks, "'twice' not inlined into 'main'.* plan")
        self.assertNotIn("no longer matches", remarks)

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
