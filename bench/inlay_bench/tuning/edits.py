"""How much of its gain a plan keeps in another folder, after the sources have been edited."""

import argparse
import re
import tempfile
from dataclasses import replace
from pathlib import Path

from ..oracle import units
from .subject import Subject, print_row, subjects

_NEW_FUNCTIONS = """
static volatile int NAME_seen;
static int NAME_step(int n) { return n * 3 + NAME_seen; }
__attribute__((constructor)) static void NAME(void) { NAME_seen = NAME_step(1) ^ NAME_step(2); }
"""


def _edited(text: str) -> str:
    """A comment in each blank line, functions at both ends, and a statement in `main`."""
    text = text.replace("\n\n", "\n\n// A remark.\n")
    text = re.sub(r"^(int main\(.*\{)$", r"\1\n  first_seen = first_step(7);", text, flags=re.M)
    return _NEW_FUNCTIONS.replace("NAME", "first") + text + _NEW_FUNCTIONS.replace("NAME", "last")


def _copy(subject: Subject, folder: Path) -> Subject:
    program = subject.program
    for source in program.sources:
        text = _edited(source.read_text(encoding="latin-1"))
        (folder / source.name).write_text(text, encoding="latin-1")
    homes = dict.fromkeys(f"-iquote{source.parent}" for source in program.sources)
    moved = replace(
        program,
        sources=tuple(folder / source.name for source in program.sources),
        flags=(*program.flags, *homes),
    )
    return replace(subject, program=moved)


def _gain(subject: Subject, plan: Path, folder: Path) -> int:
    return subject.build(None, folder / "program") - subject.build(plan, folder / "program")


def measure(options: argparse.Namespace) -> None:
    print_row("", "gain", "after edits", "kept")
    for flags in units.flag_sets(options):
        for subject in subjects(options, flags):
            plan = subject.require_plan()
            with tempfile.TemporaryDirectory() as scratch:
                folder = Path(scratch)
                before, after = (_gain(s, plan, folder) for s in (subject, _copy(subject, folder)))
            print_row(subject.program.name, before, after, after / before if before else "")
