# ruff: noqa: F821

# Compiles for one target, and prints every decision and warning on standard output.
config.substitutions.insert(
    0, ("%planned", "%inlay cc --target=x86_64-linux-gnu -nostdlibinc -c -Oz %remarks")
)
