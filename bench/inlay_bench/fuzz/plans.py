"""Makes a random plan for a program, with pins and with entries for single calls."""

import random
import re
from collections import Counter
from collections.abc import Mapping

from ..tuning.plans import HEADER, Decisions, Section

# Nothing bounds the growth that a plan asks for, so most choices must keep the call.
_PINNED = ("never", "always", "head")
_CHOICES = ("never", "never", "head", "head", "always", "late")


def random_plan(seed: int, modules: Mapping[str, str]) -> str:
    """`modules` has the unoptimised IR of each file, by the name of its source."""
    rng = random.Random(f"plan {seed}")
    calls = {file: _calls(code) for file, code in modules.items()}
    everywhere = {caller: own for callers in calls.values() for caller, own in callers.items()}
    pins = [
        f"  - {{callee: {callee}, {rng.choice(('', f'caller: {caller}, '))}"
        f"inline: {rng.choice(_PINNED)}}}\n"
        for caller, callees in everywhere.items()
        for callee in callees
        if rng.random() < 0.05
    ]
    sections = [Section("", "phase: link\n", _decisions(rng, everywhere))]
    for file, callers in calls.items():
        for phase in ("", "phase: link\n"):
            sections.append(Section(file, f"file: {file}\n{phase}", _decisions(rng, callers)))
    header = HEADER + "pins:\n" * bool(pins) + "".join(pins)
    return header + "".join(section.text() for section in sections if section.decisions)


def _calls(code: str) -> dict[str, Counter[str]]:
    """How often each function calls each other one."""
    functions = re.findall(r"^define [^@]*@(\w+)\((.*?)^}", code, re.MULTILINE | re.DOTALL)
    return {
        name: Counter(re.findall(r"\b(?:call|invoke) [^@\n]*@(\w+)\(", body))
        for name, body in functions
    }


def _decisions(rng: random.Random, calls: Mapping[str, Counter[str]]) -> Decisions:
    share = rng.choice((0.1, 0.5, 1))
    return {
        (caller, f"{callee}#{number}/{count}"): rng.choice(_CHOICES)
        for caller, callees in calls.items()
        for callee, count in callees.items()
        for number in range(1, count + 1)
        if rng.random() < share
    }
