"""What a bot is, and finding one by its name or its file."""

import os
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Protocol

from cardtable import Game, IllegalMove, LoadError, Move, View, list_plugins, load_file, load_plugin

BOTS = "cardtable.bots"


class Bot(Protocol):
    """A computer player. Its entry point is called with the game and a seed."""

    def choose(self, view: View) -> Move:
        """One of `view.legal_moves()`."""


BotMaker = Callable[[Game, int], Bot]


def list_bots() -> list[str]:
    """The names of the installed bots. None is imported."""
    return list_plugins(BOTS)


def find_bot(name: str | Path) -> BotMaker:
    """An installed bot's class, or that of the one bot in a .py file."""
    if isinstance(name, Path) or name.lower().endswith(".py"):
        path = Path(name).absolute()
        return _bot_in_file(path, path.stat().st_mtime_ns if os.access(path, os.R_OK) else 0)
    maker: BotMaker = load_plugin(BOTS, name, "bot")
    return maker


@lru_cache(maxsize=16)
def _bot_in_file(path: Path, edited: int) -> BotMaker:
    """The file is run once for each edit, however many hands its bot plays."""
    module = load_file(path)
    classes = {each for each in vars(module).values() if isinstance(each, type)}
    own = {each for each in classes if each.__module__ == module.__name__}
    bots = [each for each in own if hasattr(each, "choose") and not own & {*each.__subclasses__()}]
    if len(bots) != 1:
        found = ", ".join(sorted(each.__name__ for each in bots)) or "none"
        raise LoadError(f"{path.name} must define one class with a choose method, but has {found}")
    return bots[0]


def load_bot(name: str | Path, game: Game, seed: int = 1, **settings: object) -> Bot:
    """A bot to play one seat of the game. Any settings go to its constructor."""
    if not isinstance(game, Game):
        raise TypeError(f"a bot needs a game from cardtable.load_game, not {game!r}")
    return find_bot(name)(game, seed, **settings)


def choices(view: View) -> tuple[Move, ...]:
    """The moves to choose from. Asking a bot when there are none is the caller's mistake."""
    if not isinstance(view, View):
        raise TypeError(f"a bot chooses from table.view(seat), not from a {type(view).__name__}")
    if moves := view.legal_moves():
        return moves
    raise IllegalMove("the game is over" if view.is_over else "it is another seat's turn")
