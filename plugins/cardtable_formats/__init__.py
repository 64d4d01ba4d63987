"""Other programs' deals, deal numbers, solutions and rules files."""

from .deals.format import DealFormat
from .deals.reading import parse_position, parse_view, read_deal_text, read_position
from .deals.writing import FORMATS, write_position
from .registry import AmbiguousFormat
from .rules.loading import (
    is_game_file,
    is_rules_file,
    load_rules,
    open_game,
    parse_rules,
    rules_text,
)
from .solutions.files import parse_solution, write_solution
from .solutions.format import SolutionFormat
from .text import MOST_BYTES, FormatError, decode_text, read_text

__all__ = [
    "FORMATS",
    "MOST_BYTES",
    "AmbiguousFormat",
    "DealFormat",
    "FormatError",
    "SolutionFormat",
    "decode_text",
    "is_game_file",
    "is_rules_file",
    "load_rules",
    "open_game",
    "parse_position",
    "parse_rules",
    "parse_solution",
    "parse_view",
    "read_deal_text",
    "read_position",
    "read_text",
    "rules_text",
    "write_position",
    "write_solution",
]
