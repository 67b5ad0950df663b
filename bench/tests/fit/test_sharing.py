import unittest

from inlay_bench.fit.sharing import Copy, Example, describe_calibration, fit_odds, label


def copies(*users, name="helper"):
    return [Copy(name, {}, frozenset(some)) for some in users]


def vanishing(*users):
    return [example.vanishes for example in label(copies(*users))]


class LabelTest(unittest.TestCase):
    def test_only_copy_vanishes(self):
        self.assertEqual(vanishing([""]), [True])

    def test_copies_vanish_when_all_files_reach_them_through_one_inline_caller(self):
        self.assertEqual(vanishing(["insert"], ["insert"]), [True, True])

    def test_copy_stays_for_another_files_own_caller(self):
        self.assertEqual(vanishing([""], [""]), [False, False])

    def test_copy_vanishes_only_in_the_file_that_sees_every_caller(self):
        self.assertEqual(vanishing(["insert", "erase"], ["insert"]), [True, False])

    def test_each_function_weighs_the_same(self):
        examples = label(copies([""], [""]) + copies([""], name="other"))
        self.assertEqual([example.weight for example in examples], [0.25, 0.25, 0.5])


def examples(hinted, vanish, stay):
    signs = {"Always": 1, "Hinted": hinted, "Unseen": 0}
    return [Example(signs, True, vanish), Example(signs, False, stay)]


class FitOddsTest(unittest.TestCase):
    def test_weights_are_doublings_of_the_odds(self):
        odds = fit_odds(examples(0, vanish=4, stay=2) + examples(1, vanish=2, stay=4))
        self.assertAlmostEqual(odds["Always"], 1, delta=0.2)
        self.assertAlmostEqual(odds["Hinted"], -2, delta=0.3)
        self.assertAlmostEqual(odds["Unseen"], 0, delta=0.01)

    def test_sign_that_is_never_wrong_gets_a_bounded_weight(self):
        self.assertTrue(3 < fit_odds(examples(0, vanish=1, stay=0))["Always"] < 10)

    def test_calibration_sets_what_was_said_beside_what_happened(self):
        text = describe_calibration({"Always": 2, "Hinted": 0, "Unseen": 0}, examples(0, 3, 1))
        self.assertEqual(text.strip(), "said 70% to 85%: 75% of 2 vanish")
