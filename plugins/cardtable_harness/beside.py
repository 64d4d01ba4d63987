"""The files that lie beside a game's module."""

from pathlib import Path

from cardtable import Game

SCENARIOS = "scenarios.toml"
PLAYTHROUGH = "playthrough.txt"


def file_beside(game: Game, suffix: str) -> Path | None:
    """For `klondike.py`, `klondike.SUFFIX`. A package's `__init__.py` goes by its folder."""
    module = game.info.file
    if module is None:
        return None
    stem = module.parent.name if module.stem == "__init__" else module.stem
    return module.with_name(f"{stem}.{suffix}")
