"""The `cardtable` command, and what a plugin needs to add a command of its own."""

from .arguments import game_arguments, json_flag
from .output import print_json

__all__ = ["game_arguments", "json_flag", "print_json"]
