"""Saved games, statistics and records."""

from .errors import RecordError, StoreError
from .game_reference import short_name
from .outcomes import Outcome
from .record import Record
from .record_files import is_record, parse_record, read_record, write_record
from .record_text import format_record
from .session import Session
from .statistics import Statistics
from .store import SavedGame, Store

__all__ = [
    "Outcome",
    "Record",
    "RecordError",
    "SavedGame",
    "Session",
    "Statistics",
    "Store",
    "StoreError",
    "format_record",
    "is_record",
    "parse_record",
    "read_record",
    "short_name",
    "write_record",
]
