"""The computer's seats at a table, kept playing whatever a bot does."""

import secrets

from cardtable import CardtableError, Game, Move, View

from .loading import Bot, BotMaker, choices, find_bot
from .simple import SimpleBot

_LONGEST_FAULT = 200


class Opponents:
    """A bot of one level for each seat that asks, so that no two seats share what they see.

    `level` is a bot's name, or a class such as its entry point would give.
    """

    def __init__(
        self, game: Game, level: str | BotMaker = "strong", seed: int | None = None
    ) -> None:
        self.level = name_of(level)
        self._make = find_bot(level) if isinstance(level, str) else level
        self._game = game
        self._seed = secrets.randbits(32) if seed is None else seed
        self._bots: dict[int, Bot] = {}
        self._reported: set[str] = set()
        self._reports: list[str] = []

    def choose(self, view: View) -> Move:
        """A legal move for the seat to act. If its bot fails, `simple` chooses instead."""
        moves = choices(view)
        try:
            answer = str(self._bot(view.seat).choose(view))
        except (Exception, SystemExit) as error:
            fault = f"raised {type(error).__name__}: {error}".removesuffix(": ")
        else:
            if chosen := next((move for move in moves if move.text == answer), None):
                return chosen
            fault = f"chose {answer}, which is not a legal move"
        self._report(fault)
        try:
            return SimpleBot(self._game, self._seed).choose(view)
        except CardtableError:  # the game's own rules fail further on
            return moves[0]

    def take_reports(self) -> list[str]:
        """A sentence for each new fault since the last call."""
        reports, self._reports = self._reports, []
        return reports

    def _bot(self, seat: int) -> Bot:
        if seat not in self._bots:
            self._bots[seat] = self._make(self._game, self._seed * self._game.seats + seat)
        return self._bots[seat]

    def _report(self, fault: str) -> None:
        fault = " ".join(fault.split())[:_LONGEST_FAULT]
        if fault not in self._reported:
            self._reported.add(fault)
            self._reports.append(f"The bot {self.level!r} {fault}; a move was made for it.")


def name_of(bot: str | BotMaker) -> str:
    return bot if isinstance(bot, str) else getattr(bot, "__name__", repr(bot))
