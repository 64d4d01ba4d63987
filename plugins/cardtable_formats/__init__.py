"""Other programs' deal and rule files."""

from .deals.reading import parse_position, read_position
from .deals.writing import FORMATS, write_position
from .rules.plugin import load_rules, parse_rules, rules_text
from .text import FormatError, read_text

__all__ = [
    "FORMATS",
    "FormatError",
    "load_rules",
    "parse_position",
    "parse_rules",
    "read_position",
    "read_text",
    "rules_text",
    "write_position",
]
