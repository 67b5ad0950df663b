"""The parts of the tuner's benchmark that make up its baselines."""

import re
import unittest

from inlay_bench.tuning import modules, plans

_PLAN = """version: 1
---
file: a.c
policy: classic
callers:
  - caller: _Z1fv  # f
    never:
      - _Z1gv#1/2  # g
    always:
      - h > _Z1gv#2/2  # g
---
file: b.c
"""


class TuningTest(unittest.TestCase):
    def test_sections_are_read_and_written(self) -> None:
        first, second = plans.sections_of(_PLAN)
        self.assertEqual(
            first.text(),
            "---\nfile: a.c\npolicy: classic\ncallers:\n"
            "  - {caller: _Z1fv, never: [_Z1gv#1/2]}\n"
            "  - {caller: _Z1fv, always: [h > _Z1gv#2/2]}\n",
        )
        self.assertEqual((second.file, second.decisions), ("b.c", {}))

    def test_a_module_has_the_calls_that_were_asked_for(self) -> None:
        for calls in range(6, 15):
            uses = re.findall(r"f\d+_copy\((?!int)", modules.module(calls, calls))
            self.assertEqual(len(uses), calls)
