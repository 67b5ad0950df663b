"""Links a program as an image for the board of `board.py`.

An image is the program, picolibc, libstdc++, libgcc and the runtime in bench/firmware/mps2. Stock
compiles the runtime once, so that it is the same for every contender, like the other libraries.
"""

from pathlib import Path

from . import cache, layout, process
from .contender import STOCK
from .targets import CORTEX_M3, GCC_VERSION, THUMBV7M

RUNTIME = "firmware"

_FOLDER = layout.FIRMWARE / "mps2"
_LIBRARY_DIRS = (
    f"/usr/lib/picolibc/arm-none-eabi/lib/{CORTEX_M3}",
    f"/usr/lib/gcc/arm-none-eabi/{GCC_VERSION}/{CORTEX_M3}",
)
# Where nothing throws, the landing pads in libstdc++ would still keep the unwinder in the image.
_UNWINDING = (
    "_Unwind_Resume",
    *(f"__aeabi_unwind_cpp_pr{index}" for index in range(3)),
    "__cxa_allocate_exception",
    "__cxa_begin_catch",
    "__cxa_call_unexpected",
    "__cxa_end_catch",
    "__cxa_end_cleanup",
    "__cxa_free_exception",
    "__cxa_rethrow",
    "__cxa_throw",
    "__gxx_personality_v0",
)


def runtime_commands() -> dict[Path, list[str]]:
    """For each source of the runtime, the command that parses it."""
    cxx_flags = (*THUMBV7M.cxx_flags, "-fno-exceptions")
    return {
        source: STOCK.command(language, [*THUMBV7M.flags, *flags, "-c", str(source)])
        for pattern, language, flags in (("*.c", "c", ()), ("*.cpp", "c++", cxx_flags))
        for source in sorted(_FOLDER.glob(pattern))
    }


def runtime_key() -> str:
    return cache.key([(cache.digest(path), words) for path, words in runtime_commands().items()])


def compile_runtime(folder: Path) -> None:
    for source, command in runtime_commands().items():
        options = ["-Oz", "-ffunction-sections", "-fdata-sections"]
        process.run([*command, *options], f"compiling the firmware's {source.name}", folder=folder)


def link_arguments(
    work: Path, language: str, *, exceptions: bool = True, integer_printf: bool = False
) -> list[str]:
    """What follows the program's own objects and libraries. The runtime is under `work`."""
    runtime, libraries = (
        ["start", "console", "abort", "no_clock", "no_files"],
        ["m", "c", "semihost", "gcc"],
    )
    aliases = {"vfprintf": "__i_vfprintf"} if integer_printf else {}
    if language == "c++":
        runtime.append("terminate")
        libraries.insert(0, "stdc++")
        if not exceptions:
            runtime.append("no_exceptions")
            aliases |= dict.fromkeys(_UNWINDING, "abort")
    return [
        *(flag for flag in THUMBV7M.flags if flag.startswith(("--target=", "-m"))),
        "-nostdlib",
        f"-Wl,--script={_FOLDER / 'image.ld'}",
        # As gcc's libraries expect of the types in exception tables.
        "-Wl,--target2=rel",
        *(f"-Wl,--defsym={name}={meaning}" for name, meaning in aliases.items()),
        *(str(work / RUNTIME / f"{name}.o") for name in runtime),
        *(f"-L{folder}" for folder in _LIBRARY_DIRS),
        "-Wl,--start-group",
        *(f"-l{library}" for library in libraries),
        "-Wl,--end-group",
    ]
