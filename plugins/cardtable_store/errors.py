"""What can go wrong with saved games and records."""

from cardtable import CardtableError


class StoreError(CardtableError):
    """The database cannot be used, or a saved game cannot be resumed."""


class RecordError(CardtableError):
    """A record cannot be read, replayed or written."""


def excerpt(text: str) -> str:
    """A user's text, made short and safe to print."""
    return repr(text if len(text) <= 60 else text[:57] + "...")
