"""Saved games, statistics and records."""

from .errors import RecordError, StoreError
from .record import Record
from .record_files import is_record, parse_record, read_record, write_record
from .saves import SavedGame
from .session import Session
from .statistics import Statistics
from .store import Store

__all__ = [
    "Record",
    "RecordError",
    "SavedGame",
    "Session",
    "Statistics",
    "Store",
    "StoreError",
    "is_record",
    "parse_record",
    "read_record",
    "write_record",
]
