"""C and C++ programs whose shape stresses an inliner. Each prints a checksum."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

Lines = Iterator[str]

# Each shape defines `u32 run(u32 x)`. The seed is volatile so that nothing folds away whole.
PROLOGUE = "#include <stdio.h>\ntypedef unsigned u32;\nstatic volatile u32 seed = 12345;"
EPILOGUE = 'int main(void) { printf("%u\\n", run(seed)); return 0; }'


def constant(i: int) -> str:
    """A 32-bit literal, distinct for each i and with no pattern for the optimiser to use."""
    product = (i + 1) * 2654435761 % 2**32
    return f"{product ^ product >> 15}u"


def callers(keys: range) -> Lines:
    """One function for each key that calls `callee(x, key)`, and a `run` that calls them all."""
    yield from (
        f"static u32 f{k}(u32 x) {{ return callee(x, {k}) + {constant(k)}; }}" for k in keys
    )
    yield "u32 (*table[])(u32) = {"
    yield from (f"  f{k}," for k in keys)
    yield "};\nu32 run(u32 x) {"
    yield f"  for (int i = 0; i < {len(keys)}; i++) x += table[i](x);\n  return x;\n}}"


def fanout(n: int) -> Lines:
    """One caller with n calls to a small callee."""
    yield "static u32 step(u32 x, u32 k) { return (x ^ x >> 7) * 33 + k; }\nu32 run(u32 x) {"
    yield from (f"  x = step(x, {constant(i)});" for i in range(n))
    yield "  return x;\n}"


def fanin(n: int) -> Lines:
    """n callers of one mid-size static callee, each with its own constant."""
    yield "static u32 callee(u32 x, u32 k) {"
    yield from (
        f"  if (k >> {b} & 1) x = (x ^ x >> {b + 3}) * {constant(b)} + k;" for b in range(12)
    )
    yield "  return x;\n}"
    yield from callers(range(n))


def huge(n: int) -> Lines:
    """A callee of about n instructions, half of which a constant decides, with n/10 callers."""
    yield "static u32 callee(u32 x, u32 k) {"
    yield from (
        f"  k = (k ^ k >> 9) * {constant(i)} + 1; x = (x ^ x >> 7) * 33 + k;" for i in range(n // 8)
    )
    yield "  return x;\n}"
    yield from callers(range(max(n // 10, 2)))


def chain(n: int) -> Lines:
    """A chain, n deep, of static functions that are each called once."""
    yield "static u32 f0(u32 x) { return x; }"
    for i in range(n):
        yield f"static u32 f{i + 1}(u32 x) {{"
        yield f"  x = f{i}(x + {constant(i)});\n  return (x ^ x >> 7) * 33;\n}}"
    yield f"u32 run(u32 x) {{ return f{n}(x); }}"


def ring(n: int) -> Lines:
    """n mutually recursive functions: one strongly connected component."""
    yield from (f"static u32 f{i}(u32 x, u32 fuel);" for i in range(n))
    for i in range(n):
        yield f"static u32 f{i}(u32 x, u32 fuel) {{\n  if (!fuel) return x;"
        yield f"  x = f{(i + 1) % n}(x + {constant(i)}, fuel - 1);\n  return (x ^ x >> 7) * 33;\n}}"
    yield f"u32 run(u32 x) {{ return f0(x, {n} + x % 8); }}"


def switch(n: int) -> Lines:
    """A switch with n cases, and n callers that each select one with a constant."""
    yield "static u32 callee(u32 x, u32 k) {\n  switch (k) {"
    yield from (f"  case {i}: return (x ^ x >> {i % 29 + 1}) * {constant(i)};" for i in range(n))
    yield "  }\n  return x;\n}"
    yield from callers(range(n))


def exits(n: int) -> Lines:
    """A callee with n early exits that no constant decides, with n/10 callers."""
    yield "static u32 callee(u32 x, u32 k) {"
    for i in range(n):
        yield f"  if (x % {1 << n.bit_length()} == k) return x + {i};"
        yield f"  x = (x ^ x >> 7) * 33 + {constant(i)};"
    yield "  return x;\n}"
    yield from callers(range(max(n // 10, 2)))


def dtors(n: int) -> Lines:
    """n locals with destructors, each followed by a call that may throw. The last one does."""
    yield "static void check(u32 left) { if (!left) throw 1; }\nvoid (*hook)(u32) = check;"
    yield "static volatile u32 sink;\nstruct Guard {\n  u32 id;"
    yield "  ~Guard() { if (id & 1) sink = sink * 33 + id; }\n};"
    yield "static u32 step(const Guard &g, u32 left) {"
    yield "  hook(left);\n  return (g.id ^ g.id >> 7) * 33 + left;\n}"
    yield "void body(u32 x) {"
    yield from (f"  Guard g{i}{{x}}; x = step(g{i}, {n - 1 - i});" for i in range(n))
    yield "}\nu32 run(u32 x) { try { body(x); } catch (int) { x++; } return x + sink; }"


def bigstruct(n: int) -> Lines:
    """One local struct of n fields, passed by pointer to n callees that each touch two of them."""
    yield "struct S {"
    yield from (f"  u32 m{i};" for i in range(n))
    yield "};"
    for i in range(n):
        yield f"static void f{i}(struct S *s) {{ u32 x = s->m{i};"
        yield f"  s->m{(i + 1) % n} += (x ^ x >> 7) * 33 + {i}; }}"
    yield "u32 run(u32 x) {\n  struct S s = {.m0 = x};"
    yield from (f"  f{i}(&s);" for i in range(n))
    yield "  return s.m0;\n}"


@dataclass(frozen=True)
class Shape:
    """Stock clang 22 compiles the `usual` size in 0.3 to 1 s at -O2."""

    lines: Callable[[int], Lines]
    usual: int
    language: str = "c"
    flags: tuple[str, ...] = ()

    def source(self, n: int) -> str:
        return "\n".join([PROLOGUE, *self.lines(n), EPILOGUE, ""])


# Function specialisation blows up on these by itself, whatever the inliner does.
_NO_SPECIALISATION = ("-mllvm", "-funcspec-for-literal-constant=false")

SHAPES = {
    "fanout": Shape(fanout, 2000),
    "fanin": Shape(fanin, 400),
    "chain": Shape(chain, 150),
    "ring": Shape(ring, 400),
    "dtors": Shape(dtors, 200, "c++"),
    "bigstruct": Shape(bigstruct, 600),
    "huge": Shape(huge, 1000, flags=_NO_SPECIALISATION),
    "switch": Shape(switch, 500, flags=_NO_SPECIALISATION),
    "exits": Shape(exits, 600),
}
