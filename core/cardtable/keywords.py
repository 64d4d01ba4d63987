"""A guard against `DOWN and SAME_SUIT`, which Python reads as `SAME_SUIT` alone."""

import sys

from .errors import LoadError


def true_outside_games(advice: str) -> bool:
    """The body of a `__bool__` that `and`, `or` and `not` may not use in a game's module.

    Tools that read declarations may still ask `if rule.runs`.
    """
    if "hookimpl" in sys._getframe(2).f_globals:
        raise LoadError(f"Python's and, or and not cannot combine {advice}")
    return True
