"""The benchmark of `inlay tune`."""
