"""The `cardtable` command, and what a plugin needs to add a command of its own."""

TYPE_CHECKING = False  # typing itself takes time to import
if TYPE_CHECKING:
    from .arguments import Start, deal_flag, from_flag, game_arguments, json_flag, open_start
    from .output import print_json

__all__ = [
    "Start",
    "deal_flag",
    "from_flag",
    "game_arguments",
    "json_flag",
    "open_start",
    "print_json",
]


def __getattr__(name: str) -> object:
    """Import on first use, so that `main` is running, and catches Ctrl-C, before anything slow."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from . import arguments, output

    return getattr(output if name == "print_json" else arguments, name)
