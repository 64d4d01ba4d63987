"""Other programs' deal and rule files."""

from .rules.plugin import load_rules, parse_rules, rules_text
from .text import FormatError, read_text

__all__ = ["FormatError", "load_rules", "parse_rules", "read_text", "rules_text"]
