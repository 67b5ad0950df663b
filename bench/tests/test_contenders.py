import unittest
from pathlib import Path
from unittest import mock

import support  # noqa: F401

from inlay_bench.contender import inlay_contender, parse_contender
from inlay_bench.errors import BenchError


class ContenderTest(unittest.TestCase):
    def test_bare_options_follow_stocks_arguments(self):
        command = parse_contender("small=-Os").command("c++", ["-O2"])
        self.assertEqual(command, ["clang++-22", "-O2", "-Os"])

    @mock.patch("shutil.which", lambda name: name)
    def test_the_cxx_driver_is_derived(self):
        twins = {
            "gcc-12": ("g++-12",),
            "/opt/clang/bin/clang": ("/opt/clang/bin/clang++",),
            "'/my tools/inlay' cc --inlay-policy=size": ("/my tools/inlay", "c++"),
        }
        for command, twin in twins.items():
            self.assertEqual(parse_contender(f"x={command}").cxx_driver, twin)

    def test_llvm_options_reach_an_lto_link(self):
        rival = parse_contender("t25=-mllvm -inline-threshold=25")
        forwarded = "--mllvm=-inline-threshold=25"
        self.assertIn(forwarded, rival.command("c", ["-flto=thin", "main.o"]))
        self.assertNotIn(forwarded, rival.command("c", ["-flto=thin", "-c", "main.c"]))
        self.assertNotIn(forwarded, rival.command("c", ["main.o"]))

    @mock.patch("shutil.which", lambda name: name)
    def test_gcc_links_with_lld_except_under_lto(self):
        gcc = parse_contender("gcc=gcc-12")
        self.assertEqual(gcc.command("c", ["-fuse-ld=lld"]), ["gcc-12", "-fuse-ld=lld"])
        self.assertEqual(gcc.command("c", ["-flto=thin", "-fuse-ld=lld"]), ["gcc-12", "-flto=1"])

    def test_malformed_contenders_are_errors(self):
        for text in ("gcc", "=gcc", "x=", "x='gcc", "x=absent-cc", "x=true"):
            with self.subTest(text):
                self.assertRaises(BenchError, parse_contender, text)

    def test_a_missing_inlay_says_what_to_do(self):
        self.assertRaisesRegex(BenchError, "build Inlay", inlay_contender, Path("/absent"), [])
