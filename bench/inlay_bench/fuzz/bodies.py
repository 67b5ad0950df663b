"""Writes the body of one generated function.

Expressions have no side effects and each call is a statement, so the order of evaluation never
matters. All arithmetic is unsigned, and every loop and recursion is bounded.
"""

import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from .functions import CALLBACK, POINTER, RESULTS, Function, Kind

MAX_DEPTH_OF_RECURSION = 3

_MAX_COST = 3000
_MAX_NESTING = 3
_ROUNDS = 3
_CALLBACKS = ("twice", "noisy", "+[](u32 x) { return x ^ 91; }")


class Body:
    def __init__(self, rng: random.Random, function: Function, callees: Sequence[Function]) -> None:
        self._rng = rng
        self._function = function
        self._callees = callees
        self._lines: list[str] = []
        self._nesting = 0
        self._names = 0
        # How often the current place can run in one call from outside.
        self._times = 2 ** (MAX_DEPTH_OF_RECURSION + 1) if function.is_recursive else 1
        self._recursive_calls_left = 2 * function.is_recursive
        self._in_loop = False
        self._in_lambda = False
        self._places = ["a", "b", "shared"]
        self._values = ["K"] * function.is_template
        self._callbacks = list(_CALLBACKS)
        for index, kind in enumerate(function.parameters):
            if kind == CALLBACK:
                self._callbacks += [f"p{index}"] * 3
            else:
                self._values += [kind.read.format(f"p{index}")] * 2
            if kind == POINTER:
                self._places.append(f"(*p{index})")
            elif kind.name == "Big":
                self._places.append(f"p{index}.words[2]")

    def write(self) -> list[str]:
        """Also sets the function's `cost` and `may_throw`."""
        first = [self._rng.choice(self._values or ["shared"]) for _ in range(2)]
        self._line(f"u32 a = {first[0]}, b = {first[1]} + 1;")
        if self._function.is_recursive:
            self._line(f"if (depth == 0) {self._return()}")
        if self._function.is_variadic:
            self._line("{ va_list rest; va_start(rest, count);")
            self._line("  while (count--) a = a * 5 + va_arg(rest, u32);")
            self._line("  va_end(rest); }")
        while self._rng.random() < 0.45:
            self._early_exit()
        self._statements(self._rng.choice((0, 1, 2, 3, 5)))
        if self._function.is_recursive:
            self._recursive_call()
        self._line(self._return())
        return self._lines

    def _statements(self, count: int) -> None:
        simple: list[Callable[[], None]] = [
            *[self._call] * 6,
            self._assignment,
            self._trace,
            self._bulk,
            self._early_exit,
            self._throw,
            self._guard,
            self._indirect_call,
            self._buffer,
            self._jump,
            self._recursive_call,
        ]
        nested = [*[self._branch] * 4, self._loop, self._switch, self._try, self._lambda]
        for _ in range(count):
            self._function.cost += self._times
            self._rng.choice(simple + nested * (self._nesting < _MAX_NESTING))()

    def _line(self, text: str) -> None:
        self._lines.append("  " * (self._nesting + 1) + text)

    def _name(self) -> str:
        self._names += 1
        return f"v{self._names}"

    @contextmanager
    def _scope(self, opening: str, closing: str = "}") -> Iterator[None]:
        outer = (self._places[:], self._values[:], self._times, self._in_loop, self._in_lambda)
        self._line(f"{opening} {{")
        self._nesting += 1
        yield
        self._nesting -= 1
        self._line(closing)
        self._places, self._values, self._times, self._in_loop, self._in_lambda = outer

    def _block(self, opening: str) -> None:
        with self._scope(opening):
            self._statements(self._rng.randint(1, 3))

    def _word(self, height: int = 2) -> str:
        rng = self._rng
        if height == 0 or rng.random() < 0.4:
            constant = f"{rng.choice((0, 1, 2, 3, 8, 255, rng.getrandbits(32)))}u"
            return constant if rng.random() < 0.25 else rng.choice(self._places + self._values)
        left = self._word(height - 1)
        if rng.random() < 0.25:
            return f"({left} {rng.choice(('>>', '<<', '%', '/'))} {rng.randint(1, 13)}u)"
        return f"({left} {rng.choice('++-*^^&|')} {self._word(height - 1)})"

    def _condition(self) -> str:
        rng = self._rng
        test = f"{self._word(1)} % {rng.choice((2, 3, 5, 11))}u {rng.choice(('==', '==', '!='))} 0"
        if rng.random() < 0.25:
            test = f"({test} {rng.choice(('&&', '||'))} {self._condition()})"
        return f"__builtin_expect({test}, {rng.randint(0, 1)})" if rng.random() < 0.3 else test

    def _return(self) -> str:
        result = RESULTS[0] if self._in_lambda else self._function.result
        return f"return {result.make.format(self._word())};" if result else "return;"

    def _argument(self, kind: Kind) -> str:
        if kind == POINTER:
            return f"&{self._rng.choice(self._places)}"
        if kind == CALLBACK:
            return self._rng.choice(self._callbacks)
        return kind.make.format(self._word(1))

    def _invoke(self, callee: Function, name: str, depth: str) -> None:
        arguments = [depth] * callee.is_recursive + [self._argument(k) for k in callee.parameters]
        if callee.is_variadic:
            count = self._rng.randint(0, 7)
            arguments += [str(count), *(self._word(0) for _ in range(count))]
        call = f"{name}({', '.join(arguments)})"
        if callee.result and self._rng.random() < 0.9:
            result = self._name()
            self._line(f"{callee.result.name} {result} = {call};")
            self._values += [callee.result.read.format(result)] * 2
            self._line(f"a += {self._values[-1]};")
        else:
            self._line(f"{call};")

    def _call(self) -> None:
        room = (_MAX_COST - self._function.cost) // self._times
        if not (affordable := [callee for callee in self._callees if callee.cost <= room]):
            return
        callee = self._rng.choice(affordable[-self._rng.choice((4, 100)) :])
        self._function.cost += callee.cost * self._times
        self._function.may_throw |= callee.may_throw
        name = callee.name + (f"<{self._rng.randint(0, 2)}>" if callee.is_template else "")
        if self._rng.random() < 0.08:
            name = f"hidden(&{name})"
        self._invoke(callee, name, f"{self._word(1)} % {MAX_DEPTH_OF_RECURSION + 1}u")

    def _recursive_call(self) -> None:
        """Directly, through the function's twin, or through a pointer."""
        if self._recursive_calls_left and not self._in_loop:
            self._recursive_calls_left -= 1
            name = self._function.name
            way = self._rng.choice((name, name, f"{name}_twin", f"hidden(&{name})"))
            self._invoke(self._function, way, "depth - 1")

    def _assignment(self) -> None:
        self._line(f"{self._rng.choice(self._places)} = {self._word(3)};")

    def _trace(self) -> None:
        self._line(f"trace({self._word()});")

    def _bulk(self) -> None:
        """Enough code to be worth leaving out of a head."""
        for _ in range(self._rng.randint(3, 9)):
            self._rng.choice((self._assignment, self._trace))()

    def _early_exit(self) -> None:
        self._line(f"if ({self._condition()}) {self._return()}")

    def _throw(self) -> None:
        self._function.may_throw = True
        thrown = self._rng.choice(("Error{{{}}}", "u32({})")).format(self._word(1))
        self._line(f"if (({self._word()} + hash) % 13 == 0) throw {thrown};")

    def _guard(self) -> None:
        name = self._name()
        self._line(f"Guard {name}{{{self._word(1)}}};")
        self._places.append(f"{name}.id")

    def _indirect_call(self) -> None:
        name = self._name()
        if self._rng.random() < 0.5:
            self._line(f"u32 {name} = ({self._rng.choice(self._callbacks)})({self._word(1)});")
        else:
            self._line(f"u32 {name} = shape({self._word(1)}).area({self._word(1)});")
        self._places.append(name)

    def _buffer(self) -> None:
        name = self._name()
        size = self._rng.choice(("2", "5", "300", "a % 3 + 2"))
        self._line(f"u32 {name}[{size}];")
        self._line(f"fill({name}, sizeof {name} / 4, {self._word(1)});")
        self._line(f"b ^= {name}[b % 2];")
        if size.isdigit():
            self._places.append(f"{name}[1]")

    def _jump(self) -> None:
        if self._in_loop and not self._in_lambda:
            self._line(f"if ({self._condition()}) {self._rng.choice(('break', 'continue'))};")

    def _branch(self) -> None:
        hint = self._rng.choice(("", "", " [[likely]]", " [[unlikely]]"))
        self._block(f"if ({self._condition()}){hint}")
        if self._rng.random() < 0.3:
            self._block("else")

    def _loop(self) -> None:
        name = self._name()
        bound = self._rng.choice((str(_ROUNDS), f"{self._word(1)} % {_ROUNDS + 1}u"))
        with self._scope(f"for (u32 {name} = 0; {name} < {bound}; ++{name})"):
            self._values.append(name)
            self._times *= _ROUNDS
            self._in_loop = True
            self._statements(self._rng.randint(1, 3))

    def _switch(self) -> None:
        with self._scope(f"switch ({self._word(1)} % 6u)"):
            for label in self._rng.sample(range(6), self._rng.randint(2, 4)):
                self._block(f"case {label}:")
                if self._rng.random() < 0.7:
                    self._line("break;")

    def _try(self) -> None:
        self._block("try")
        name = self._name()
        caught, value = self._rng.choice(
            ((f"const Error &{name}", f"{name}.code"), (f"u32 {name}", name), ("...", "9u"))
        )
        with self._scope(f"catch ({caught})"):
            self._line(f"trace({value});")
            self._statements(self._rng.randint(0, 2))
            if self._rng.random() < 0.3:
                self._line(f"if ({self._condition()}) throw;")

    def _lambda(self) -> None:
        result, parameter = self._name(), self._name()
        with self._scope(f"u32 {result} = both(a, [&](u32 {parameter}) -> u32", "});"):
            self._values.append(parameter)
            self._times *= 2
            self._in_loop = self._in_lambda = True
            self._statements(self._rng.randint(1, 2))
            self._line(self._return())
        self._places.append(result)
