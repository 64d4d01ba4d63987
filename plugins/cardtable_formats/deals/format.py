"""What a deal format provides. Each is an entry point in the group `cardtable.deal_formats`."""

from collections.abc import Callable

from attrs import frozen

from cardtable import Game, Position

DEAL_FORMATS = "cardtable.deal_formats"


@frozen(kw_only=True)
class DealFormat:
    """One way to write a position down. Its functions raise `FormatError` to say what is wrong."""

    recognises: Callable[[Game, str], bool]
    """Whether a text is meant to be in this format, even if it has a mistake in it."""
    read: Callable[[Game, str], str]
    """The text translated into cardtable's notation, with `??` for an unknown card."""
    write: Callable[[Position], str] | None = None
    roles: tuple[str, ...] | None = None
    """The roles of the piles that `write` has a place for, if not all."""
    resembles: Callable[[Game, str], bool] | None = None
    """A looser test than `recognises`, for a text that no format recognises."""
