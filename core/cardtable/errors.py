"""The errors that users see. Each message is one sentence that names the cause."""

import traceback
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path

PLUGIN_FAULTS = (Exception, SystemExit)
"""What we catch from an author's code. Ctrl-C passes through."""

_MACHINERY = {"attr", "importlib", "pluggy"}


class CardtableError(Exception):
    """Anything wrong with what a user or an author gave us."""


class LoadError(CardtableError):
    """A game, house rule or other plugin cannot be found, or is wrongly declared."""


class OptionError(LoadError):
    """The game has no such option, or the option no such value."""


class RuleError(CardtableError):
    """A game's own code failed during play."""


class NotationError(CardtableError):
    """Text is not a card, a position or a deal number of this game."""


class UnknownCards(NotationError):
    """A position has cards written as `??`, where every card is needed."""


class IllegalMove(CardtableError):
    """A move is refused. `reason` says why, and `rule` names the rule that refused, if one did."""

    def __init__(self, reason: str, rule: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.rule = rule


class UnreadableMove(IllegalMove):
    """Text is not a move at all."""


class AmbiguousMove(IllegalMove):
    """Text could mean several legal moves."""


def quoted(text: object) -> str:
    """A user's text, made short and safe to print."""
    shown = str(text)
    return repr(shown if len(shown) <= 60 else shown[:57] + "...")


def unknown(kind: str, name: object, valid: Iterable[str]) -> str:
    """A message for a name that is not among the valid ones, suggesting the nearest."""
    names = list(valid)
    message = f"unknown {kind} {quoted(name)}"
    if near := get_close_matches(str(name)[:100].lower(), names, n=1, cutoff=0.5):
        return f"{message}; did you mean {near[0]!r}?"
    if not names:
        return f"{message}; there are none"
    return f"{message}; choose from {', '.join(names)}" if len(names) <= 12 else message


def cause(error: BaseException) -> str:
    """An exception in one line, with the place in the author's code where it arose."""
    if isinstance(error, SyntaxError) and error.lineno:
        return f"SyntaxError: {error.msg} ({Path(error.filename or '').name}, line {error.lineno})"
    what = f"{type(error).__name__}: {error}".removesuffix(": ")
    if isinstance(error, CardtableError):
        what = str(error)
        if error.__cause__ is not None:  # it already gives the place
            return what
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        path = Path(frame.filename)
        ours = Path(__file__).parent in path.parents or _MACHINERY & set(path.parts)
        if path.suffix == ".py" and not ours:
            return f"{what} ({path.name}, line {frame.lineno})"
    return what
