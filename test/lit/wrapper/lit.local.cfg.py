# ruff: noqa: F821

import os
import shutil
import subprocess

# Mocks and builds name the command as users do.
config.environment["PATH"] = os.pathsep.join(
    [os.path.dirname(config.inlay), config.environment["PATH"]]
)

config.substitutions += [
    ("%enter-copy-of-inputs", 'rm -rf "%t" && cp -r "%S/Inputs" "%t" && cd "%t"'),
]

# Debian's rustc has an older LLVM, so Rust is tested only where a matching one is installed.
if shutil.which("cargo") and shutil.which("rustc"):
    version = subprocess.run(["rustc", "-vV"], capture_output=True, text=True).stdout
    if f"LLVM version: {config.major}." in version and "nightly" not in version:
        config.available_features.add("rust")
        for name in ("HOME", "CARGO_HOME", "RUSTUP_HOME"):
            if name in os.environ:
                config.environment[name] = os.environ[name]
