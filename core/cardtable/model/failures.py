"""The error for an exception in a plugin's code, which names the plugin and the declaration."""

from collections.abc import Callable
from pathlib import Path
from traceback import walk_tb
from typing import TYPE_CHECKING, Any

from ..errors import PLUGIN_FAULTS, RuleError, cause

if TYPE_CHECKING:
    from .board import Board, BoardGame


def failure(game: "BoardGame", name: str, error: BaseException) -> RuleError:
    """The plugin named is the last of the game's whose file is in the traceback."""
    root = error.__cause__ or error
    files = (Path(frame.f_code.co_filename) for frame, _ in walk_tb(root.__traceback__))
    plugins = [game._plugin_names[file] for file in files if file in game._plugin_names]
    return RuleError(f"{(plugins or [game.name])[-1]}: {name!r} failed: {cause(error)}")


def call_author(name: str, function: Callable[..., Any], board: "Board", *more: object) -> Any:
    """Call an author's function of the board, for the variable or readout of that name."""
    try:
        return function(board, *more)
    except PLUGIN_FAULTS as error:
        raise failure(board.game, name, error) from error
