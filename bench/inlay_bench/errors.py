"""The one exception that users are meant to see."""


class BenchError(Exception):
    """A failure whose message names what went wrong and needs no traceback."""
