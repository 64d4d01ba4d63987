"""What a bot is, and finding one by name."""

from collections.abc import Callable
from typing import Protocol

from cardtable import Game, IllegalMove, Move, View, list_plugins, load_plugin

BOTS = "cardtable.bots"


class Bot(Protocol):
    """A computer player. Its entry point is called with the game and a seed."""

    def choose(self, view: View) -> Move:
        """One of `view.legal_moves()`."""


BotMaker = Callable[[Game, int], Bot]


def list_bots() -> list[str]:
    """The names of the installed bots. None is imported."""
    return list_plugins(BOTS)


def find_bot(name: str) -> BotMaker:
    maker: BotMaker = load_plugin(BOTS, name, "bot")
    return maker


def load_bot(name: str, game: Game, seed: int = 1, **settings: object) -> Bot:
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
