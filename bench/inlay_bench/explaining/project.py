"""Generates C++ files with many calls, whose ledgers are as unlike as real ones."""

import random

_CLASSES = 40
_METHODS = 12


def _statement(rng: random.Random, callees: list[str]) -> str:
    argument = rng.choice(["a", "b", str(rng.randrange(9)), f"a ^ {rng.randrange(99)}", "a * b"])
    call = f"{rng.choice(callees)}({argument}, {rng.choice('ab')})"
    return rng.choice(
        [
            f"a += {call};",
            f"b ^= {call} * {rng.randrange(2, 99)};",
            f"if (a > {rng.randrange(99)}) b = {call};",
            f"if (b & {rng.randrange(1, 99)}) return {call};",
        ]
    )


def source(number: int) -> str:
    """Each method calls small helpers, and methods that stand before it."""
    rng = random.Random(number)
    lines = ["int external(int, int);", f"namespace project::module{number} {{"]
    helpers = [f"mix<{i}>" for i in range(1, 30)]
    lines.append("template <int N> int mix(int a, int b) { return (a >> N % 7) + b * N; }")
    methods = ["external"]
    for index in range(_CLASSES):
        name = f"Stage{index}"
        lines.append(f"struct {name} {{")
        lines += [f"  static int step{i}(int a, int b);" for i in range(_METHODS)]
        lines.append("};")
        for i in range(_METHODS):
            lines.append(f"int {name}::step{i}(int a, int b) {{")
            for _ in range(rng.randrange(2, 16)):
                lines.append("  " + _statement(rng, rng.choice([helpers, methods])))
            lines += ["  return a - b;", "}"]
            methods.append(f"{name}::step{i}")
    return "\n".join([*lines, "}", ""])
