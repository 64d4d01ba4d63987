"""Other programs' deal and rule files."""

from .deals.reading import parse_position, read_position
from .deals.writing import FORMATS, write_position
from .rules.loading import (
    is_game_file,
    is_rules_file,
    load_rules,
    open_game,
    parse_rules,
    rules_text,
)
from .text import FormatError, read_text

__all__ = [
    "FORMATS",
    "FormatError",
    "is_game_file",
    "is_rules_file",
    "load_rules",
    "open_game",
    "parse_position",
    "parse_rules",
    "read_position",
    "read_text",
    "rules_text",
    "write_position",
]
