import contextlib
import io
import struct
import unittest
from pathlib import Path

from support import MANIFEST, TinyProgramTest

from inlay_bench import board, cli, commands, packages
from inlay_bench.contender import parse_contender
from inlay_bench.errors import BenchError
from inlay_bench.experiment import Experiment, carry_out
from inlay_bench.targets import THUMBV7M

CXX_MANIFEST = MANIFEST.replace('"c"', '"c++"').replace("main.c", "main.cpp")

COUNTDOWN = r"""
int puts(const char *);
int main(int argc, char **argv) {
  volatile int turns = TURNS;
  int left = turns;
  __asm__ volatile("1: subs %0, #1\n bne 1b" : "+r"(left) : : "cc");
  return puts(argv[1]) < 0;
}
"""

THROWER = """
#include <cstdio>
#include <stdexcept>
static struct Early { int ran = std::printf("%s", "") + 1; } early;
int main(int, char **argv) {
  try { throw std::runtime_error(argv[1]); }
  catch (const std::exception &error) { std::puts(error.what()); }
  return !early.ran;
}
"""


def is_installed(names):
    try:
        packages.require(names, "")
    except BenchError:
        return False
    return True


class ManifestTest(TinyProgramTest):
    def test_the_firmware_table_applies_to_firmware_alone(self):
        table = '[firmware]\ndefines = ["SMALL"]\nmeasure = { output = "9" }'
        self.write("program.toml", MANIFEST + table)
        native, firmware = self.load(), self.load(THUMBV7M)
        self.assertEqual((native.defines, native.measure.output), ((), "7"))
        self.assertIn("SMALL", firmware.defines)
        self.assertEqual((firmware.measure.arguments, firmware.measure.output), (("7",), "9"))

    def test_cxx_has_exceptions_only_on_request(self):
        self.write("program.toml", CXX_MANIFEST)
        self.assertIn("-fno-exceptions", commands.source_arguments(self.load(THUMBV7M)))
        self.write("program.toml", CXX_MANIFEST + "firmware.exceptions = true")
        self.assertNotIn("-fno-exceptions", commands.source_arguments(self.load(THUMBV7M)))

    def test_a_misspelt_key_is_an_error_on_any_target(self):
        self.write("program.toml", MANIFEST + "firmware.define = []")
        self.assertRaisesRegex(BenchError, "unknown key 'define'", self.load)

    def test_a_program_that_is_left_out_is_skipped_unless_named(self):
        kept = self.load(THUMBV7M)
        self.write("program.toml", MANIFEST + 'firmware.left-out = "it forks"')
        both = [kept, self.load(THUMBV7M)]
        with contextlib.redirect_stderr(io.StringIO()):
            self.assertEqual(cli._runnable(both, named=False), [kept])
        self.assertRaisesRegex(BenchError, "it forks", cli._runnable, both, named=True)


class BoardTest(unittest.TestCase):
    def test_the_clocks_give_exact_counts_even_after_wrapping(self):
        for start in (0, 2**32 * 40 // 64 - 5, 10**10):
            for count in range(start, start + 10):
                clocks = struct.pack("<II", count * 64 // 40 % 2**32, count * 64 // 10**9)
                self.assertEqual(board.instructions(clocks), count)

    def test_an_argument_cannot_hold_a_space(self):
        self.assertRaises(BenchError, board.command, Path("image"), ["two words"])


@unittest.skipUnless(is_installed([*THUMBV7M.packages, *board.PACKAGES]), "needs qemu and picolibc")
class ImageTest(TinyProgramTest):
    def compare(self, options="-w", flags=(), lto="none"):
        rivals = [parse_contender(f"rival={options}")]
        programs, flag_sets = [self.load(THUMBV7M)], [("-Oz", *flags)]
        experiment = Experiment(
            programs, flag_sets, lto, False, rivals, ["instructions"], 2, 1, False
        )
        with contextlib.redirect_stderr(io.StringIO()):
            [row] = carry_out(experiment)
        return row.results["stock"], row.results["rival"]

    def test_instructions_are_counted_exactly(self):
        self.write("main.c", COUNTDOWN)
        stock, rival = self.compare("-UTURNS -DTURNS=1234568", ["-DTURNS=1000001"])
        self.assertEqual(rival.instructions - stock.instructions, 2 * 234567)

    def test_constructors_and_exceptions_work_under_lto(self):
        self.write("program.toml", CXX_MANIFEST + "firmware.exceptions = true")
        self.write("main.cpp", THROWER)
        stock, rival = self.compare(lto="thin")
        self.assertEqual(stock.sha256, rival.sha256)

    def test_a_fault_is_an_error(self):
        self.write("main.c", "int main(void) { __builtin_trap(); }")
        self.assertRaisesRegex(BenchError, "(?s)tiny: stock.*processor faulted", self.compare)
