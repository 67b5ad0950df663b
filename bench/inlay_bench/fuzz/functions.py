"""The signatures of generated functions, and the values that cross them."""

from dataclasses import dataclass

WORD = "u32"


@dataclass(frozen=True)
class Kind:
    """A type as a parameter or result. `make` builds one from a word, and `read` gives one back."""

    name: str
    make: str
    read: str


# Between them, these travel in registers, in pairs of registers, on the stack and by address.
RESULTS = (
    Kind(WORD, "{}", "{}"),
    Kind("u64", "wide({})", "fold({})"),
    Kind("bool", "(({}) % 3 == 0)", "u32({})"),
    Kind("signed char", "static_cast<signed char>({})", "u32({})"),
    Kind("double", "double({})", "u32({})"),
    Kind("Pair", "Pair::of({})", "{}.sum()"),
    Kind("Big", "Big::of({})", "{}.sum()"),
    Kind("Guard", "Guard({})", "{}.id"),
)
POINTER = Kind("u32 *", "", "(*{})")
CALLBACK = Kind("Callback", "", "{}(7)")
# The order in which arguments are built is unspecified, so a `Guard` is never one by value.
PARAMETERS = (
    *RESULTS[:1] * 4,
    *RESULTS[1:-1],
    Kind("const Big &", "Big::of({})", "{}.sum()"),
    POINTER,
    POINTER,
    CALLBACK,
)

HEADER = -1


@dataclass
class Function:
    """`home` is the file with its definition. `cost` bounds the statements that one call runs."""

    name: str
    result: Kind | None
    parameters: tuple[Kind, ...]
    home: int
    is_static: bool = False
    is_template: bool = False
    is_variadic: bool = False
    # The first parameter of a recursive function is the depth that it has left.
    is_recursive: bool = False
    cost: int = 0
    may_throw: bool = False

    def is_visible_from(self, home: int) -> bool:
        return not self.is_static or self.home == home

    def signature(self, suffix: str = "") -> str:
        parameters = [f"{kind.name} p{index}" for index, kind in enumerate(self.parameters)]
        parameters = ["u32 depth"] * self.is_recursive + parameters
        parameters += ["u32 count", "..."] * self.is_variadic
        result = self.result.name if self.result else "void"
        return f"{result} {self.name}{suffix}({', '.join(parameters)})"
