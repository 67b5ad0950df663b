"""Inlay's benchmark: builds real programs with several compilers and compares the results."""
