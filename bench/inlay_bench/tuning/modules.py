"""Generates small C modules whose calls are close decisions that bear on each other."""

import random

PRELUDE = "int fetch(int);\nvoid store(int, int);\n"
# Every function's name ends in this, so that one file can hold many copies of a module.
SUFFIX = "_copy"


def _operand(rng: random.Random) -> str:
    return rng.choice(["a", "b", "a", "b", "0", "1", str(rng.randrange(2, 40)), "a + b"])


def _work(rng: random.Random) -> str:
    number = rng.randrange(2, 90)
    return rng.choice(
        [
            f"a = a * {number} + b;",
            f"b ^= a >> {number % 7 + 1};",
            f"if (b > {number}) a -= p[{number % 5}];",
            f"if (!a) return {number};",
            f"if (b == 1) store(a, {number});",
            f"p[{number % 5}] += a;",
            "a += fetch(b);",
            "for (int i = 0; i < b; ++i) a += p[i];",
        ]
    )


def _call(rng: random.Random, callee: str) -> str:
    call = f"{callee}({_operand(rng)}, {_operand(rng)}, {rng.choice(['p', 'p', 'p + 1'])})"
    return rng.choice(
        [
            f"a += {call};",
            f"b = {call};",
            f"if (fetch(a)) b ^= {call};",
            f"if ({call} > b) store(a, b);",
        ]
    )


def module(seed: int, calls: int) -> str:
    """Static functions that call earlier ones, and two that other files can call."""
    rng = random.Random(seed)
    helpers = rng.randrange(max(calls // 3, 2), calls * 2 // 3 + 1)
    names = [f"f{index}{SUFFIX}" for index in range(helpers + 2)]
    bodies = [[_work(rng) for _ in range(rng.randrange(1, 5))] for _ in names]
    for callee in [*range(helpers), *(rng.randrange(helpers) for _ in range(calls - helpers))]:
        body = bodies[rng.randrange(callee + 1, len(names))]
        body.insert(rng.randrange(len(body) + 1), _call(rng, names[callee]))
    return "".join(
        f"{'static ' * (index < helpers)}int {name}(int a, int b, int *p) {{\n"
        + "".join(f"  {statement}\n" for statement in body)
        + "  return a + b;\n}\n"
        for index, (name, body) in enumerate(zip(names, bodies, strict=True))
    )
