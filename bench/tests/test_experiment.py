import contextlib
import io
from dataclasses import replace

from support import MANIFEST, SOURCE, TinyProgramTest

from inlay_bench.contender import parse_contender
from inlay_bench.errors import BenchError
from inlay_bench.experiment import Experiment, carry_out


class ExperimentTest(TinyProgramTest):
    def compare(self, options="-w", **changes):
        experiment = Experiment(
            programs=[self.load()],
            flag_sets=[("-O2",)],
            lto="none",
            profile=False,
            rivals=[parse_contender(f"rival={options}")],
            measures=["bytes"],
            runs=3,
            jobs=1,
            fresh=False,
        )
        with contextlib.redirect_stderr(io.StringIO()):
            [row] = carry_out(replace(experiment, **changes))
        return row.results["stock"], row.results["rival"]

    def test_equal_compilers_give_identical_executables(self):
        stock, rival = self.compare(flag_sets=[("-O2", "-g")], lto="thin", profile=True)
        self.assertEqual(stock.sha256, rival.sha256)

    def test_only_stock_is_cached_and_fresh_rebuilds_it(self):
        runs = [self.compare(), self.compare(), self.compare(fresh=True)]
        self.assertEqual([stock.cached for stock, _ in runs], [False, True, False])
        self.assertFalse(any(rival.cached for _, rival in runs))

    def test_every_measure_is_taken(self):
        stock, rival = self.compare(measures=["instructions", "time"])
        self.assertGreater(stock.instructions, 0)
        self.assertEqual(len(rival.wall_seconds), 3)
        self.assertEqual([step.output for step in rival.steps], ["0-main.o", "program"])

    def test_wrong_output_is_an_error(self):
        self.write("program.toml", MANIFEST.replace('output = "7"', 'output = "9"'))
        self.assertRaisesRegex(BenchError, "tiny: stock.* printed '7' instead of '9'", self.compare)

    def test_a_crash_is_an_error(self):
        self.write("main.c", "int main(void) { __builtin_trap(); }")
        self.assertRaisesRegex(BenchError, "tiny: stock.*killed by a signal", self.compare)

    def test_a_failed_build_quotes_the_compiler(self):
        self.write("main.c", SOURCE + "#ifdef BROKEN\n#error the reason\n#endif\n")
        with self.assertRaisesRegex(BenchError, "(?s)tiny: rival failed to build.*the reason"):
            self.compare("-DBROKEN")
