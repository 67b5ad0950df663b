"""Where the benchmark's files are, and which tools it takes as stock."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = ROOT / "bench" / "programs"
COMMON = PROGRAMS / "common"
FIRMWARE = ROOT / "bench" / "firmware"
WORK = ROOT / "build" / "bench"
INLAY = ROOT / "build" / "release" / "bin" / "inlay"

CLANG = "clang-22"
CLANGXX = "clang++-22"
PROFDATA = "llvm-profdata-22"
OBJCOPY = "llvm-objcopy-22"
