# ruff: noqa: F821

import shlex
from pathlib import Path

build = Path(config.inlay).parents[1]
examples = Path(config.test_source_root).parents[1] / "docs" / "examples"

config.substitutions[:0] = [
    # Installs, and then moves the prefix to `new home`.
    ("%install", "cmake --install %build --prefix first > /dev/null && mv first 'new home'"),
    ("%build", shlex.quote(str(build))),
    ("%examples", shlex.quote(str(examples))),
    (
        "%configure",
        "env CC=%clang CXX=%clangxx cmake -G Ninja -B build -DCMAKE_PREFIX_PATH='%t/new home'",
    ),
]
