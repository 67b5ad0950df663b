"""The machines that programs are compiled for."""

from dataclasses import dataclass

from . import layout


@dataclass(frozen=True)
class Target:
    """`flags` compile any source, and C++ adds `cxx_flags`.

    On a `firmware` target, the `[firmware]` table of a program's manifest applies.
    """

    name: str
    packages: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    cxx_flags: tuple[str, ...] = ()
    firmware: bool = False


def _headers(libc: str) -> tuple[str, ...]:
    """The programs' libraries are in /usr/include, so it must come after the target's libc."""
    return ("-nostdlibinc", f"-idirafter{libc}", "-idirafter/usr/include")


THUMBV7M_FLAG = "--target=thumbv7m-none-eabi"
GCC_VERSION = "12.2.1"
CORTEX_M3 = "thumb/v7-m/nofp"
_LIBSTDCXX = f"/usr/include/newlib/c++/{GCC_VERSION}"
_BARE_METAL_CXX = (
    f"-isystem{_LIBSTDCXX}",
    f"-isystem{_LIBSTDCXX}/arm-none-eabi/{CORTEX_M3}",
    # Firmware has one thread and never exits.
    "-fno-threadsafe-statics",
    "-fno-c++-static-destructors",
)

NATIVE = Target("native")

AARCH64 = Target("aarch64", ("libstdc++-12-dev-arm64-cross",), ("--target=aarch64-linux-gnu",))

THUMBV7M = Target(
    "thumbv7m",
    packages=(
        "gcc-arm-none-eabi",
        "libstdc++-arm-none-eabi-dev",
        "libstdc++-arm-none-eabi-picolibc",
        "picolibc-arm-none-eabi",
    ),
    flags=(
        THUMBV7M_FLAG,
        "-mcpu=cortex-m3",
        # The prebuilt libraries have gcc's layout of enumerations.
        "-fshort-enums",
        # Clang keeps a frame pointer on bare-metal Arm even when it optimizes.
        "-fomit-frame-pointer",
        *_headers("/usr/lib/picolibc/arm-none-eabi/include"),
    ),
    cxx_flags=_BARE_METAL_CXX,
    firmware=True,
)

_RISCV32 = Target(
    "riscv32",
    # Debian has no C++ library for bare-metal RISC-V. Arm's headers do, as nothing is linked.
    packages=("picolibc-riscv64-unknown-elf", "libstdc++-arm-none-eabi-dev"),
    flags=(
        "--target=riscv32-unknown-elf",
        "-march=rv32imac",
        "-mabi=ilp32",
        *_headers("/usr/lib/picolibc/riscv64-unknown-elf/include"),
    ),
    cxx_flags=_BARE_METAL_CXX,
    firmware=True,
)

_WASM32 = Target(
    "wasm32",
    packages=("wasi-libc", "libc++-22-dev-wasm32", "libc++abi-22-dev-wasm32"),
    flags=(
        "--target=wasm32-wasip1",
        f"-I{layout.FIRMWARE / 'wasm32'}",
        *_headers("/usr/include/wasm32-wasi"),
    ),
    cxx_flags=("-isystem/usr/lib/llvm-22/include/wasm32-wasi/c++/v1",),
    firmware=True,
)

TARGETS = {target.name: target for target in (NATIVE, AARCH64, THUMBV7M, _RISCV32, _WASM32)}
# The others are only compiled for.
RUNNABLE = (NATIVE.name, THUMBV7M.name)
