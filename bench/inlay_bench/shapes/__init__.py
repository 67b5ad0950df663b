"""Checks that compile time grows no faster than the program."""
