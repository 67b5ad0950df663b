from dataclasses import replace
from unittest import mock

from support import SOURCE, TinyProgramTest

from inlay_bench import build, packages
from inlay_bench.commands import Configuration
from inlay_bench.execute import workload_key


class KeyTest(TinyProgramTest):
    def key(self, **configuration):
        return build.stock_key(self.load(), Configuration(**configuration))

    def test_is_stable(self):
        self.assertEqual(self.key(), self.key())

    def test_follows_flags_and_lto(self):
        keys = {self.key(), self.key(flags=("-Oz",)), self.key(lto="thin"), self.key(lto="full")}
        self.assertEqual(len(keys), 4)

    def test_follows_sources_and_headers(self):
        for name in ("main.c", "shared.h"):
            before = self.key()
            self.write(name, SOURCE + "int added;")
            self.assertNotEqual(self.key(), before, name)

    def test_follows_the_contents_of_the_profile(self):
        self.write("profile", "old")
        before = self.key(profile=self.folder / "profile")
        self.write("profile", "new")
        self.assertNotEqual(self.key(profile=self.folder / "profile"), before)

    def test_follows_the_compiler_and_the_packages(self):
        before = self.key()
        with mock.patch.object(build, "version", return_value="clang 99"):
            self.assertNotEqual(self.key(), before)
        with mock.patch.object(packages, "require", return_value={"clang-22": "99"}):
            self.assertNotEqual(self.key(), before)

    def test_a_workload_follows_the_contents_of_its_inputs(self):
        workload = replace(self.load().measure, inputs=(self.folder / "main.c",))
        before = workload_key(workload)
        self.write("main.c", "")
        self.assertNotEqual(workload_key(workload), before)
