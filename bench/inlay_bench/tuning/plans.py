"""Reads the sections that `inlay tune` writes, and writes others like them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

HEADER = "version: 1\n"

# By caller and call.
Decisions = Mapping[tuple[str, str], str]


@dataclass(frozen=True)
class Section:
    file: str
    # The lines before its callers.
    head: str
    decisions: Decisions

    def text(self) -> str:
        callers = (
            f"  - {{caller: {caller}, {choice}: [{call}]}}\n"
            for (caller, call), choice in self.decisions.items()
        )
        return f"---\n{self.head}callers:\n{''.join(callers)}"


def sections_of(plan: str) -> list[Section]:
    sections = []
    for document in plan.split("\n---\n")[1:]:
        head, _, body = (document + "\n").partition("callers:\n")
        decisions = {}
        caller = choice = ""
        for line in re.sub(r"  # .*", "", body).splitlines():
            if line.startswith("  - caller: "):
                caller = line.removeprefix("  - caller: ")
            elif line.startswith("      - "):
                decisions[caller, line.removeprefix("      - ")] = choice
            else:
                choice = line.strip(" :")
        sections.append(Section(head.split("\n")[0].removeprefix("file: "), head, decisions))
    return sections
