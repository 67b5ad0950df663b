"""The arguments that compile and link a program, without the compiler in front.

Sources are absolute and outputs are relative, so the commands run in any empty folder and
that folder's name does not reach the executable.
"""

from dataclasses import dataclass
from pathlib import Path

from . import firmware, layout
from .program import Program
from .targets import THUMBV7M

LTO_FLAGS = {"none": (), "thin": ("-flto=thin",), "full": ("-flto",)}
EXECUTABLE = "program"

_STANDARDS = {"c": "-std=gnu17", "c++": "-std=c++20"}
_SECTIONS = ("-ffunction-sections", "-fdata-sections")


@dataclass(frozen=True)
class Configuration:
    """How every contender builds a program. `profile` comes from `training.trained_profile`."""

    flags: tuple[str, ...] = ("-O2",)
    lto: str = "none"
    profile: Path | None = None


def source_arguments(program: Program) -> list[str]:
    """What it takes to parse any of the program's sources."""
    target = program.target
    return [
        *target.flags,
        *(target.cxx_flags if program.language == "c++" else ()),
        _STANDARDS[program.language],
        "-DNDEBUG",
        *(f"-D{define}" for define in program.defines),
        f"-I{layout.COMMON}",
        *(f"-isystem{folder}" for folder in program.include_dirs),
        *program.flags,
    ]


def compile_arguments(program: Program, configuration: Configuration) -> list[list[str]]:
    """One argument list per source, each ending in `-c SOURCE -o OBJECT`."""
    shared = [
        *source_arguments(program),
        # Otherwise __FILE__ would make loaded bytes depend on where the checkout is.
        f"-ffile-prefix-map={layout.PROGRAMS}=programs",
        f"-ffile-prefix-map={program.work}=work",
        *_code_arguments(configuration),
    ]
    return [
        [*shared, "-c", str(source), "-o", name]
        for source, name in zip(program.sources, object_names(program), strict=True)
    ]


def link_arguments(program: Program, configuration: Configuration) -> list[str]:
    return [
        *_code_arguments(configuration),
        "-fuse-ld=lld",
        "-Wl,--gc-sections",
        # One thread keeps a link within its job, and ThinLTO's peak memory repeatable.
        "-Wl,--threads=1",
        *object_names(program),
        *(f"-l{lib}" for lib in program.libs),
        *(_firmware_arguments(program) if program.target == THUMBV7M else ()),
        "-o",
        EXECUTABLE,
    ]


def object_names(program: Program) -> list[str]:
    return [f"{index}-{source.stem}.o" for index, source in enumerate(program.sources)]


def _firmware_arguments(program: Program) -> list[str]:
    return firmware.link_arguments(
        program.work,
        program.language,
        exceptions=program.exceptions,
        integer_printf=program.integer_printf,
    )


def _code_arguments(configuration: Configuration) -> list[str]:
    profile = [f"-fprofile-use={configuration.profile}"] if configuration.profile else []
    return [*_SECTIONS, *LTO_FLAGS[configuration.lto], *profile, *configuration.flags]
