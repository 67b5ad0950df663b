import json
import random
import unittest

from inlay_bench.fit.prices import describe_errors, fit_prices
from inlay_bench.fit.probes import CODE, UNWIND, Kind, Sample, read_samples

TRUE_CODE = {"Arithmetic": 3, "Call": 5, "Load": 7}
NAMES = [*TRUE_CODE, "UnwindEntry", "AsmStatement", "Vector"]


def sample(parts, code, unwind=0, kind=Kind.FUNCTION):
    return Sample(kind, parts, {CODE: code, UNWIND: unwind}, sum(map(abs, parts.values())))


def exact_samples(prices=TRUE_CODE):
    dice = random.Random(1)
    samples = []
    for _ in range(300):
        parts = {name: dice.randrange(20) for name in prices}
        code = sum(prices[name] * count for name, count in parts.items())
        samples.append(sample(parts | {"UnwindEntry": 1}, code, 28))
    return samples


class FitPricesTest(unittest.TestCase):
    def assert_true_prices(self, fitted, delta):
        for name, price in TRUE_CODE.items():
            self.assertAlmostEqual(fitted[name], price, delta=delta, msg=name)

    def test_recovers_the_prices_of_exact_samples(self):
        fitted = fit_prices(NAMES, exact_samples())
        self.assert_true_prices(fitted, 0.05)
        self.assertAlmostEqual(fitted["UnwindEntry"], 28, delta=1)

    def test_outliers_move_the_prices_little(self):
        wild = [sample({"Load": 10}, 5000)] * 3
        self.assert_true_prices(fit_prices(NAMES, exact_samples() + wild), 0.3)

    def test_no_price_is_negative(self):
        self.assertEqual(fit_prices(NAMES, exact_samples(TRUE_CODE | {"Load": -2}))["Load"], 0)

    def test_part_that_no_sample_has_costs_like_an_instruction(self):
        fitted = fit_prices(NAMES, exact_samples())
        self.assertAlmostEqual(fitted["Vector"], 3, delta=1)
        self.assertEqual(fitted["AsmStatement"], fitted["Arithmetic"])

    def test_errors_are_described_for_each_kind(self):
        samples = [
            sample({"Call": 2}, 10 + error, kind=kind) for error, kind in enumerate(Kind, start=1)
        ]
        text = describe_errors({"Call": 5}, samples)
        for error, kind in enumerate(Kind, start=1):
            self.assertIn(f"{error}.0 for 1 {kind.value}", text)


def row(parts, name, without="", callee=""):
    return json.dumps({"parts": parts, "with": name, "without": without, "callee": callee})


class ReadSamplesTest(unittest.TestCase):
    MEASURED = "20 28 callee\n50 32 before\n62 36 after\n7 0 name with spaces"
    CALLEE = row({"Load": 3, "Function": 1}, "callee")
    INLINING = row({"Load": 3, "Call": -1}, "after", "before", "callee")

    def read(self, *rows):
        return read_samples("\n".join(rows), self.MEASURED)

    def test_whole_function_has_its_own_size(self):
        self.assertEqual(
            self.read(row({"Load": 2}, "name with spaces")), [sample({"Load": 2}, 7, 0)]
        )

    def test_inlining_has_the_growth_of_its_caller(self):
        self.assertEqual(
            self.read(self.INLINING), [sample({"Load": 3, "Call": -1}, 12, 4, Kind.COPY)]
        )

    def test_move_also_loses_the_callee(self):
        (moved,) = (s for s in self.read(self.CALLEE, self.INLINING) if s.kind is Kind.MOVE)
        self.assertEqual(moved.parts, {"Load": 0, "Call": -1, "Function": -1})
        self.assertEqual(moved.sizes, {CODE: -8, UNWIND: -24})

    def test_function_that_was_deleted_is_skipped(self):
        self.assertEqual(self.read(row({"Load": 1}, "gone")), [])
