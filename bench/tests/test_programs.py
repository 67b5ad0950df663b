import unittest

from support import MANIFEST, TinyProgramTest

from inlay_bench import layout
from inlay_bench.errors import BenchError
from inlay_bench.prepare import prepare
from inlay_bench.program import load_programs
from inlay_bench.targets import TARGETS


class SuiteTest(unittest.TestCase):
    programs = load_programs()
    cxx = tuple(program for program in programs if program.language == "c++")

    def test_a_dozen_programs_are_about_half_cxx(self):
        self.assertGreaterEqual(len(self.programs), 12)
        self.assertAlmostEqual(len(self.cxx) / len(self.programs), 0.5, delta=0.1)

    def test_a_third_are_checks_in_both_languages(self):
        checks = load_programs(subset="check")
        self.assertGreaterEqual(3 * len(checks), len(self.programs))
        self.assertEqual({program.language for program in checks}, {"c", "c++"})

    def test_cxx_programs_have_three_files(self):
        for program in self.cxx:
            self.assertGreaterEqual(len(program.sources), 3, program.name)

    def test_training_differs_from_measuring(self):
        for program in self.programs:
            self.assertNotEqual(program.train.output, program.measure.output, program.name)

    def test_every_driver_is_built(self):
        for program in self.programs:
            present = {*program.folder.glob("*.c"), *program.folder.glob("*.cpp")}
            self.assertEqual(set(program.drivers), present)

    def test_every_package_is_listed(self):
        listed = set((layout.ROOT / "bench" / "packages.txt").read_text().split())
        for program in self.programs:
            self.assertLessEqual(set(program.packages), listed)
        for target in TARGETS.values():
            self.assertLessEqual(set(target.packages), listed)

    def test_an_unknown_name_lists_the_choices(self):
        self.assertRaisesRegex(BenchError, "'duct'.*duktape", load_programs, ["duct"])

    def test_an_empty_selection_is_an_error(self):
        self.assertRaises(BenchError, load_programs, ["duktape"], "check")


class ManifestTest(TinyProgramTest):
    def test_a_misspelt_key_is_an_error(self):
        self.write("program.toml", MANIFEST + "define = []")
        self.assertRaisesRegex(BenchError, "program.toml: unknown key 'define'", self.load)

    def test_a_missing_package_is_one_line(self):
        self.write("program.toml", MANIFEST.replace("clang-22", "libabsent-dev"))
        with self.assertRaisesRegex(BenchError, r"^tiny .*apt-get install libabsent-dev$"):
            prepare(self.load())
