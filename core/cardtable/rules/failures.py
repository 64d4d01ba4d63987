"""The error for an exception in a plugin's code, which names the plugin and the rule."""

from pathlib import Path
from traceback import walk_tb

from ..errors import RuleError, cause
from ..model.board import BoardGame


def failure(game: BoardGame, rule: str, error: BaseException) -> RuleError:
    """The plugin named is the last of the game's whose file is in the traceback."""
    root = error.__cause__ or error
    files = (Path(frame.f_code.co_filename) for frame, _ in walk_tb(root.__traceback__))
    plugins = [game._plugin_names[file] for file in files if file in game._plugin_names]
    return RuleError(f"{(plugins or [game.name])[-1]}: {rule!r} failed: {cause(error)}")
