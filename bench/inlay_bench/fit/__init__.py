"""Fits the constants of the `size` policy, on the programs that are not checks."""
