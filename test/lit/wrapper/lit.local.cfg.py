# ruff: noqa: F821

import os

# Mocks and builds name the command as users do.
config.environment["PATH"] = os.pathsep.join(
    [os.path.dirname(config.inlay), config.environment["PATH"]]
)

config.substitutions += [
    ("%enter-copy-of-inputs", 'rm -rf "%t" && cp -r "%S/Inputs" "%t" && cd "%t"'),
]
