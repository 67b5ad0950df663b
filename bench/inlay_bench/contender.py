"""The compilers that are compared."""

import itertools
import os
import re
import shlex
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from . import dialects, layout, process
from .errors import BenchError


@dataclass(frozen=True)
class Contender:
    """A C driver, its C++ twin, and options that follow and so override a configuration's."""

    name: str
    c_driver: tuple[str, ...]
    cxx_driver: tuple[str, ...]
    options: tuple[str, ...] = ()
    is_gcc: bool = False

    def command(self, language: str, arguments: Sequence[str]) -> list[str]:
        driver = self.c_driver if language == "c" else self.cxx_driver
        if self.is_gcc:
            arguments = dialects.for_gcc(arguments)
        elif self.c_driver == STOCK.c_driver:
            arguments = [*arguments, *dialects.llvm_options_for_linker(arguments, self.options)]
        return [*driver, *arguments, *self.options]


STOCK = Contender("stock", (layout.CLANG,), (layout.CLANGXX,))


def inlay_contender(path: Path, options: Sequence[str]) -> Contender:
    if not path.is_file():
        raise BenchError(f"{path} does not exist; build Inlay first, or name it with --inlay")
    command = str(path.absolute())
    return Contender("inlay", (command, "cc"), (command, "c++"), tuple(options))


def parse_contender(text: str) -> Contender:
    """Reads `NAME=COMMAND`. A command that starts with an option adds it to stock."""
    name, _, command = text.partition("=")
    words = split_words(command)
    if not re.fullmatch(r"\w[\w.+-]*", name) or not words:
        raise BenchError(f"expected NAME=COMMAND, not '{text}'")
    driver = list(itertools.takewhile(lambda word: not word.startswith("-"), words))
    options = tuple(words[len(driver) :])
    if not driver:
        return Contender(name, STOCK.c_driver, STOCK.cxx_driver, options)
    if os.sep in driver[0]:
        driver[0] = os.path.abspath(driver[0])
    if not shutil.which(driver[0]):
        raise BenchError(f"{name}: cannot find {driver[0]}")
    return Contender(
        name, tuple(driver), (*driver[:-1], _cxx_twin(driver[-1])), options, _is_gcc(driver)
    )


def split_words(text: str) -> tuple[str, ...]:
    try:
        return tuple(shlex.split(text))
    except ValueError as error:
        raise BenchError(f"cannot split '{text}' into words: {error}") from error


def version(contender: Contender) -> str:
    command = [*contender.c_driver, "--version"]
    return process.run(command, f"asking {contender.name} for its version").output.split("\n")[0]


def _is_gcc(driver: Sequence[str]) -> bool:
    """Follows links too, since `cc` may be either compiler."""
    linked = os.path.realpath(shutil.which(driver[0]) or driver[0])
    return any("gcc" in os.path.basename(word) for word in (driver[-1], linked))


def _cxx_twin(c_driver: str) -> str:
    folder, name = os.path.split(c_driver)
    for c_name, cxx_name in (("clang", "clang++"), ("gcc", "g++"), ("cc", "c++")):
        if c_name in name and "++" not in name:
            return os.path.join(folder, name.replace(c_name, cxx_name, 1))
    raise BenchError(f"'{c_driver}' is not a C compiler's name: expected clang, gcc or cc in it")
