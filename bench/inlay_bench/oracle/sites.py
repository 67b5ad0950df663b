"""Reads inlining remarks, and pairs the sites of two compiles."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

_PLACE = r"^(?:remark: )?(?P<place>.*?:\d+:\d+): (?:remark: )?"
_DECIDED = re.compile(
    _PLACE + r"'(?P<callee>.*)' (?P<refused>not )?inlined into '(?P<caller>.*)' "
    r"(?:with|because .*?) (?P<figures>\(cost=.*?)"
    r"(?: \(size cost=.*?\))?(?: at callsite .*;)?(?: \[-Rpass.*\])?$"
)
_DEFERRED = re.compile(
    _PLACE + r"Not inlining\. Cost of inlining '(?P<callee>.*)' increases the cost of "
    r"inlining '(?P<caller>.*)' in other contexts"
)


@dataclass(frozen=True, order=True)
class Site:
    """Inlining copies calls, so `copy` tells apart those that are otherwise alike."""

    place: str
    caller: str
    callee: str
    copy: int


@dataclass(frozen=True)
class Answer:
    """`figures` is the cost and threshold, or the reason that stands for them."""

    inlined: bool
    figures: str

    def __str__(self) -> str:
        return f"{'inlined' if self.inlined else 'kept'} {self.figures}"


@dataclass(frozen=True)
class Difference:
    """An answer is None if that compiler never met the site."""

    site: Site
    stock: Answer | None
    inlay: Answer | None

    @property
    def same_decision(self) -> bool:
        return bool(self.stock and self.inlay and self.stock.inlined == self.inlay.inlined)


def read_remarks(text: str) -> dict[Site, Answer]:
    answers = {}
    copies: Counter[tuple[str, str, str]] = Counter()
    for line in text.splitlines():
        if found := _DECIDED.match(line):
            answer = Answer(not found["refused"], found["figures"])
        elif found := _DEFERRED.match(line):
            answer = Answer(False, "(deferred)")
        else:
            continue
        call = (found["place"], found["caller"], found["callee"])
        copies[call] += 1
        answers[Site(*call, copies[call])] = answer
    return answers


def differences(stock: Mapping[Site, Answer], inlay: Mapping[Site, Answer]) -> list[Difference]:
    """In stock's order, since the first difference often causes the others."""
    return [
        Difference(site, stock.get(site), inlay.get(site))
        for site in {**stock, **inlay}
        if stock.get(site) != inlay.get(site)
    ]
