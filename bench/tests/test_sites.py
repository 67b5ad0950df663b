import unittest

import support  # noqa: F401

from inlay_bench.oracle.sites import Answer, Difference, Site, differences, read_remarks

INLINED = (
    "a.c:3:10: remark: 'f' inlined into 'g' with (cost=-30, threshold=337) "
    "at callsite g:1:10; [-Rpass=inline]"
)
KEPT = (
    "a.c:3:10: remark: 'f' not inlined into 'g' because too costly to inline "
    "(cost=400, threshold=337) [-Rpass-missed=inline]"
)
SITE = Site("a.c:3:10", "g", "f", 1)
YES = Answer(True, "(cost=-30, threshold=337)")
NO = Answer(False, "(cost=400, threshold=337)")


class ReadRemarksTest(unittest.TestCase):
    def test_reads_both_decisions_from_clang(self):
        self.assertEqual(read_remarks(INLINED), {SITE: YES})
        self.assertEqual(read_remarks(KEPT), {SITE: NO})

    def test_reads_opts_form_and_keeps_the_reason(self):
        text = (
            "remark: <unknown>:0:0: 'f' not inlined into 'g' because it should never be inlined "
            "(cost=never): recursive"
        )
        expected = {Site("<unknown>:0:0", "g", "f", 1): Answer(False, "(cost=never): recursive")}
        self.assertEqual(read_remarks(text), expected)

    def test_drops_the_pair_that_stock_does_not_print(self):
        text = (
            "a.c:3:10: remark: 'f' inlined into 'g' with (cost=always): benefit over cost "
            "(size cost=1, cycle savings=9000) at callsite g:1:10 @ h:2:3; [-Rpass=inline]"
        )
        expected = Answer(True, "(cost=always): benefit over cost")
        self.assertEqual(read_remarks(text), {SITE: expected})

    def test_a_deferred_call_is_kept(self):
        text = (
            "a.c:3:10: remark: Not inlining. Cost of inlining 'f' increases the cost of "
            "inlining 'g' in other contexts [-Rpass-missed=inline]"
        )
        self.assertEqual(read_remarks(text), {SITE: Answer(False, "(deferred)")})

    def test_copies_of_a_call_are_numbered(self):
        second = Site("a.c:3:10", "g", "f", 2)
        self.assertEqual(read_remarks(f"{KEPT}\n{INLINED}"), {SITE: NO, second: YES})

    def test_paths_may_hold_spaces_and_colons(self):
        (site,) = read_remarks("my dir/x:y/" + INLINED)
        self.assertEqual(site.place, "my dir/x:y/a.c:3:10")

    def test_other_lines_are_skipped(self):
        lines = [
            "a.c:3:10: remark: 'f' will not be inlined into 'g' because its definition is "
            "unavailable [-Rpass-missed=inline]",
            "a.c:1:1: warning: unused variable 'x' [-Wunused-variable]",
            "    3 |   return f(x);",
        ]
        self.assertEqual(read_remarks("\n".join(lines)), {})


class DifferencesTest(unittest.TestCase):
    def test_equal_answers_are_left_out(self):
        self.assertEqual(differences({SITE: YES}, {SITE: YES}), [])

    def test_figures_can_differ_under_one_decision(self):
        (found,) = differences({SITE: YES}, {SITE: Answer(True, "(cost=0, threshold=337)")})
        self.assertTrue(found.same_decision)

    def test_decisions_can_differ(self):
        (found,) = differences({SITE: YES}, {SITE: NO})
        self.assertEqual(found, Difference(SITE, YES, NO))
        self.assertFalse(found.same_decision)

    def test_unpaired_sites_differ_and_stocks_come_first(self):
        earlier = Site("a.c:1:1", "g", "f", 1)
        found = differences({SITE: NO}, {earlier: NO})
        self.assertEqual(found, [Difference(SITE, NO, None), Difference(earlier, None, NO)])
        self.assertFalse(any(difference.same_decision for difference in found))
