import subprocess

from support import TinyProgramTest

from inlay_bench import layout
from inlay_bench.elf import loaded_bytes
from inlay_bench.errors import BenchError

SECTIONS = """
.text
.fill 100
.section .rodata
.fill 20
.data
.fill 3
.bss
.fill 5000
.section .unloaded, ""
.fill 70000
"""


class LoadedBytesTest(TinyProgramTest):
    def assemble(self, *flags):
        self.write("sections.s", SECTIONS)
        subprocess.run([layout.CLANG, *flags, "-c", "sections.s"], cwd=self.folder, check=True)
        return self.folder / "sections.o"

    def test_counts_allocated_sections_with_contents(self):
        self.assertEqual(loaded_bytes(self.assemble()), 123)

    def test_reads_32_bit_files(self):
        self.assertEqual(loaded_bytes(self.assemble("--target=thumbv7m-none-eabi")), 123)

    def test_rejects_a_truncated_file(self):
        path = self.assemble()
        path.write_bytes(path.read_bytes()[:200])
        self.assertRaisesRegex(BenchError, "truncated", loaded_bytes, path)

    def test_rejects_other_files(self):
        self.assertRaisesRegex(
            BenchError, "not a little-endian", loaded_bytes, self.folder / "main.c"
        )
