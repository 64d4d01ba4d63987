"""What can go wrong with saved games and records."""

from cardtable import CardtableError


class StoreError(CardtableError):
    """The database cannot be used, or a saved game cannot be resumed."""


class RecordError(CardtableError):
    """A record cannot be read, replayed or written."""
