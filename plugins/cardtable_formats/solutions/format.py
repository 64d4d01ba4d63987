"""What a solution format provides. Each is an entry point in `cardtable.solution_formats`."""

from collections.abc import Callable, Iterable, Sequence

from attrs import frozen

from cardtable import Game, Move, Position

SOLUTION_FORMATS = "cardtable.solution_formats"


@frozen(kw_only=True)
class SolutionFormat:
    """One way to write moves down. Its functions raise `FormatError` to say what is wrong."""

    recognises: Callable[[Game, str], bool]
    """Whether a text is meant to be in this format, even if it has a mistake in it."""
    read: Callable[[Position, str], Iterable[Move]]
    """The legal moves that the text stands for, played from the position."""
    write: Callable[[Position, Sequence[Move]], str] | None = None
