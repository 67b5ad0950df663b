"""Makes a C++ program from a seed: a few files that share a header, and are rich in calls."""

import random
from pathlib import Path

from .bodies import Body
from .functions import HEADER, PARAMETERS, RESULTS, WORD, Function

_PRELUDE = Path(__file__).with_name("prelude.h")
_HEADER_NAME = "shared.h"
_INPUTS = 40
_HINTS = (*[""] * 12, "noinline", "cold", "hot", "minsize", "flatten", "always_inline")


def generate(seed: int) -> dict[str, str]:
    """The text of each file, by its name."""
    rng = random.Random(seed)
    homes = range(rng.randint(1, 3))
    lines = {home: [f'#include "{_HEADER_NAME}"'] for home in homes}
    lines[HEADER] = [_PRELUDE.read_text()]
    functions: list[Function] = []

    def define(function: Function) -> None:
        callees = [other for other in functions if other.is_visible_from(function.home)]
        lines[function.home] += _definition(rng, function, Body(rng, function, callees).write())
        if function.home != HEADER and not function.is_static:
            lines[HEADER].append(f"{function.signature()};")

    for index in range(rng.randint(6, 20)):
        function = _signature(rng, f"f{index}", rng.choice((HEADER, rng.choice(homes))))
        define(function)
        functions.append(function)
    entries = [
        Function(f"entry{index}", RESULTS[0], RESULTS[:1], rng.choice(homes)) for index in range(6)
    ]
    for entry in entries:
        define(entry)
    lines[0] += _main(entries)
    return {
        _HEADER_NAME if home == HEADER else f"file{home}.cpp": "\n".join(text) + "\n"
        for home, text in lines.items()
    }


def _signature(rng: random.Random, name: str, home: int) -> Function:
    flavour = rng.choice(("plain",) * 7 + ("template", "template", "recursive", "variadic"))
    return Function(
        name,
        result=rng.choice((None, *RESULTS[:1] * 3, *RESULTS)),
        parameters=tuple(rng.choices(PARAMETERS, k=rng.choice((0, 1, 1, 2, 2, 3, 8)))),
        home=HEADER if flavour == "template" else home,
        is_static=flavour != "template" and home != HEADER and rng.random() < 0.6,
        is_template=flavour == "template",
        is_variadic=flavour == "variadic",
        is_recursive=flavour == "recursive",
    )


def _definition(rng: random.Random, function: Function, body: list[str]) -> list[str]:
    linkage = "static " if function.is_static else "inline " if function.home == HEADER else ""
    hint = rng.choice(_HINTS)
    if hint in ("always_inline", "flatten") and (function.is_recursive or function.is_variadic):
        hint = ""
    if not linkage and rng.random() < 0.05:
        hint = "weak"
    start = "template <u32 K> " * function.is_template + f"__attribute__(({hint})) {linkage}"
    promise = " noexcept" if linkage and not function.may_throw and rng.random() < 0.2 else ""
    text = [f"{start}{function.signature()}{promise} {{", *body, "}"]
    if not function.is_recursive:
        return text
    twin = linkage + function.signature("_twin")
    arguments = ", ".join(["depth", *(f"p{index}" for index in range(len(function.parameters)))])
    return [f"{twin};", *text, f"{twin} {{ trace(depth); return {function.name}({arguments}); }}"]


def _main(entries: list[Function]) -> list[str]:
    calls = [
        f"    try {{ trace({entry.name}(seed * i)); }} catch (...) {{ trace(i); }}"
        for entry in entries
    ]
    return [
        "int main() {",
        f"  for ({WORD} i = 0; i < {_INPUTS}; ++i) {{",
        *calls,
        "  }",
        '  printf("%u %u\\n", hash, shared);',
        "}",
    ]
