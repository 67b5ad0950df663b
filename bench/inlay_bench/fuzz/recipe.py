"""Chooses from a seed how Inlay builds a program."""

import random
from dataclasses import dataclass

from ..commands import LTO_FLAGS


@dataclass(frozen=True)
class Recipe:
    """Stock takes `flags` too."""

    flags: tuple[str, ...]
    inlay_flags: tuple[str, ...]
    profile: bool
    plan: bool

    def __str__(self) -> str:
        extras = ["with a profile"] * self.profile + ["with random.plan"] * self.plan
        return " ".join([*self.flags, *self.inlay_flags, *extras])


def choose(seed: int, can_profile: bool) -> Recipe:
    rng = random.Random(f"recipe {seed}")
    flags = (
        rng.choice(("-O1", "-O2", "-O2", "-O2", "-O3", "-Os", "-Oz")),
        *LTO_FLAGS[rng.choice(("none", "none", "thin", "full"))],
        *rng.choice(((), (), ("-g",))),
        *rng.choice(((), (), (), ("-mllvm", "-inline-threshold=2000"))),
        "-fverify-intermediate-code",
    )
    inlay_flags = (
        f"--inlay-policy={rng.choice(('auto', 'auto', 'auto', 'size', 'speed', 'classic'))}",
        f"--inlay-partial={rng.choice(('on', 'force'))}",
    )
    return Recipe(flags, inlay_flags, rng.random() < 0.2 and can_profile, plan=rng.random() < 0.3)
