import json
import unittest
from pathlib import Path

import support  # noqa: F401

from inlay_bench import document, results, table
from inlay_bench.build import Cost
from inlay_bench.contender import Contender
from inlay_bench.experiment import Experiment
from inlay_bench.program import load_programs


def result(loaded_bytes):
    steps = (Cost("main.o", 12.0, 900 << 20), Cost("program", 0.5, 100 << 20))
    return results.Result(Path("exe"), "", False, loaded_bytes, steps, 399_000_000, (0.1, 0.2))


def rows(**ratios):
    return [
        results.Row(p, ("-O2",), {"stock": result(10**6), "inlay": result(10**6 * ratios[p.name])})
        for p in load_programs(list(ratios))
    ]


def experiment(measured):
    programs, rivals = [row.program for row in measured], [Contender("inlay", (), ())]
    return Experiment(programs, [("-O2",)], "none", False, rivals, results.MEASURES, 2, 1, False)


class StatisticsTest(unittest.TestCase):
    def test_means_are_geometric_and_by_group(self):
        summary = results.summarize(rows(zlib=0.5, demangler=8, fmt=0.25), "inlay", results.BYTES)
        for group, mean in {"all": 1, "check": 8, "C": 2, "C++": 0.25}.items():
            self.assertAlmostEqual(summary.means[group], mean)
        self.assertEqual((summary.worst_program, summary.worst_ratio), ("demangler", 8))

    def test_an_empty_group_has_no_mean(self):
        summary = results.summarize(rows(zlib=1), "inlay", results.BYTES)
        self.assertEqual(set(summary.means), {"all", "C"})

    def test_spread_ignores_an_outlier(self):
        self.assertAlmostEqual(results.spread([8, 9, 10, 11, 500]), 0.1)

    def test_compile_cpu_adds_up_and_memory_peaks(self):
        self.assertEqual(results.COMPILE_CPU.read(result(1)), 12.5)
        self.assertEqual(results.COMPILE_PEAK.read(result(1)), 900 << 20)


class OutputTest(unittest.TestCase):
    rows = rows(**{program.name: 0.9 for program in load_programs()})

    def test_the_full_table_fits_in_100_columns(self):
        lines = table.render(experiment(self.rows), self.rows).splitlines()
        self.assertLessEqual(max(map(len, lines)), 100)

    def test_json_keeps_the_raw_figures(self):
        report = json.loads(json.dumps(document.describe_results(experiment(self.rows), self.rows)))
        self.assertEqual(report["results"][0]["contenders"]["stock"]["wall_seconds"], [0.1, 0.2])
        self.assertAlmostEqual(report["summaries"][0]["ratios"]["loaded_bytes"]["means"]["C"], 0.9)
