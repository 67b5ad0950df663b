"""Builds and runs one random program, at -O0 and by its recipe."""

import enum
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import board, firmware, layout, process
from ..contender import Contender
from ..errors import BenchError
from ..targets import AARCH64, NATIVE, THUMBV7M, Target
from . import generator, plans, recipe

GENERATORS = ("calls", "csmith")
TARGETS = (NATIVE, AARCH64, THUMBV7M)
PACKAGES = {
    "csmith": ("csmith", "libcsmith-dev"),
    AARCH64.name: ("qemu-user",),
    THUMBV7M.name: board.PACKAGES,
}

_SECONDS_AT_O0 = 2
_SECONDS_TO_RUN = 60
_SECONDS_TO_BUILD = 600
_CSMITH = ("csmith", "--no-argc", "--inline-function", "--max-funcs", "8", "--max-block-depth", "3")


class Ending(enum.Enum):
    CLEAN = "clean"
    ENDLESS = "skipped, as they run too long at -O0"
    STOCK_FAILS = "skipped, as stock fails too"
    FAILED = "failed"


@dataclass(frozen=True)
class Outcome:
    ending: Ending
    details: str = ""


def tools_of(inlay: Contender) -> Path:
    """The folder of the clang that `inlay` runs."""
    asked = process.run([*inlay.c_driver, "-print-prog-name=clang"], "asking Inlay for its clang")
    return Path(asked.output.strip()).resolve().parent


@dataclass(frozen=True)
class Trial:
    seed: int
    generator: str
    target: Target
    tools: Path
    folder: Path

    @property
    def stock(self) -> Contender:
        return Contender("stock", (str(self.tools / "clang"),), (str(self.tools / "clang++"),))

    @property
    def language(self) -> str:
        return "c" if self.generator == "csmith" else "c++"

    def carry_out(self, inlay: Contender) -> Outcome:
        """Leaves the sources in `folder`."""
        self._write_sources()
        self._build(self.stock, ["-O0"])
        try:
            expected = self._run(_SECONDS_AT_O0 if self.generator == "csmith" else _SECONDS_TO_RUN)
        except BenchError:
            # Csmith does not promise that its programs end.
            if self.generator == "csmith":
                return Outcome(Ending.ENDLESS)
            raise

        how = recipe.choose(self.seed, can_profile=self.target == NATIVE)
        flags = [*how.flags, *(self._train(how.flags) if how.profile else ())]
        own = [*flags, *how.inlay_flags, *(self._plan() if how.plan else ())]
        if not (fault := self._fault(inlay, own, expected)):
            if "-flto=thin" in flags and self._depends_on_threads(inlay, own):
                return Outcome(Ending.FAILED, f"{how}: four threads link another program than one")
            return Outcome(Ending.CLEAN)
        ending = Ending.STOCK_FAILS if self._fault(self.stock, flags, expected) else Ending.FAILED
        return Outcome(ending, f"{how}: {fault}")

    def _write_sources(self) -> None:
        if self.generator == "csmith":
            command = [*_CSMITH, "--seed", str(self.seed), "--output", "file0.c"]
            process.run(command, "running csmith", folder=self.folder)
            return
        for name, text in generator.generate(self.seed).items():
            (self.folder / name).write_text(text)

    def _fault(self, compiler: Contender, flags: Sequence[str], expected: str) -> str:
        try:
            self._build(compiler, flags)
            output = self._run(_SECONDS_TO_RUN)
        except BenchError as error:
            return str(error)
        return "" if output == expected else f"printed {output!r} instead of {expected!r}"

    def _depends_on_threads(self, inlay: Contender, flags: Sequence[str]) -> bool:
        alone = (self.folder / "program").read_bytes()
        self._build(inlay, [*flags, "-Wl,--thinlto-jobs=4"])
        return (self.folder / "program").read_bytes() != alone

    def _plan(self) -> list[str]:
        self._compile(self.stock, ["-O0", "-S", "-emit-llvm"])
        modules = {name: (self.folder / name).with_suffix(".ll") for name in self._sources()}
        text = plans.random_plan(self.seed, {name: ll.read_text() for name, ll in modules.items()})
        (self.folder / "random.plan").write_text(text)
        return ["--inlay-plan=random.plan"]

    def _train(self, flags: Sequence[str]) -> list[str]:
        raw = self.folder / "raw"
        self._build(self.stock, [*flags, f"-fprofile-generate={raw}"])
        self._run(_SECONDS_TO_RUN)
        profile = self.folder / "trained.profdata"
        process.run(
            [self.tools / "llvm-profdata", "merge", raw, "-o", profile], "merging the profile"
        )
        return [f"-fprofile-use={profile}"]

    def _sources(self) -> list[str]:
        return sorted(path.name for path in self.folder.glob("file*.c*"))

    def _build(self, compiler: Contender, flags: Sequence[str]) -> None:
        link = ["-fuse-ld=lld", "-Wl,--threads=1", "-Wl,--gc-sections", "-o", "program"]
        if self.target == THUMBV7M:
            link += firmware.link_arguments(layout.WORK, self.language)
        elif self.target == AARCH64:
            link.append("-static")
        self._compile(compiler, flags, link)

    def _compile(self, compiler: Contender, flags: Sequence[str], link: Sequence[str] = ()) -> None:
        is_cxx = self.language == "c++"
        arguments = [
            *self.target.flags,
            *((*self.target.cxx_flags, "-std=c++20") if is_cxx else ("-I/usr/include/csmith",)),
            *flags,
            "-w",
            *self._sources(),
            *link,
        ]
        command = compiler.command(self.language, arguments)
        self._within(_SECONDS_TO_BUILD, command, f"{compiler.name} failed to build it")

    def _run(self, seconds: int) -> str:
        program = self.folder / "program"
        if self.target == THUMBV7M:
            command = board.command(program, [])
        else:
            command = [*["qemu-aarch64"] * (self.target == AARCH64), str(program)]
        return self._within(seconds, command, "it failed to run")

    def _within(self, seconds: int, command: Sequence[str], purpose: str) -> str:
        return process.run(["timeout", str(seconds), *command], purpose, folder=self.folder).output
