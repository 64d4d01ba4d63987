"""The computer's seats at a table, kept playing whatever a bot does."""

import secrets
import threading
from pathlib import Path
from textwrap import shorten

from cardtable import CardtableError, Game, Move, RuleError, View, cause
from cardtable_workers import PluginTimeout, run_in_thread, watchdog

from .loading import Bot, BotMaker, choices, find_bot
from .simple import SimpleBot

_LONGEST_FAULT = 200


class Opponents:
    """A bot of one level for each seat that asks, so that no two seats share what they see.

    `level` is a bot's name, the path of its .py file, or a class such as its entry point gives.
    """

    def __init__(
        self, game: Game, level: str | Path | BotMaker = "strong", seed: int | None = None
    ) -> None:
        self.level = name_of(level)
        self._faults = 0
        """How many moves have been made for the bot."""
        self._is_out_of_time = False
        """Whether the bot once missed the time limit. It is not asked again."""
        self._make = find_bot(level) if isinstance(level, str | Path) else level
        self._game = game
        self._seed = secrets.randbits(32) if seed is None else seed
        self._bots: dict[int, Bot] = {}
        self._reported: set[str] = set()
        self._reports: list[str] = []

    def choose(self, view: View) -> Move:
        """A legal move for the seat to act. If its bot fails, `simple` chooses instead."""
        moves = choices(view)
        if move := None if self._is_out_of_time else self._checked_choice(view):
            return move
        self._faults += 1
        try:
            return SimpleBot(self._game, self._seed).choose(view)
        except RuleError:  # the game's own rules fail further on
            return moves[0]

    def take_reports(self) -> list[str]:
        """A sentence for each new fault since the last call."""
        reports, self._reports = self._reports, []
        return reports

    def _checked_choice(self, view: View) -> Move | None:
        try:
            # Only in the main thread can a sleeping bot be interrupted where it is.
            is_main = threading.current_thread() is threading.main_thread()
            answer = self._ask(view) if is_main else run_in_thread(self._ask, view)
        except PluginTimeout as error:
            self._is_out_of_time = True
            self._report(f"ran out of time: {error}; its moves are now made for it")
        except (Exception, SystemExit) as error:
            verb = "failed:" if isinstance(error, CardtableError) else "raised"
            what, bracket, place = cause(error).rpartition(" (")
            fault = _brief(what) + bracket + _brief(place)
            self._report(f"{verb} {fault}; a move was made for it")
        else:
            if move := next((move for move in view.legal_moves() if move.text == answer), None):
                return move
            fault = f"{_brief(answer)}, which is not a legal move{_place(self._bots[view.seat])}"
            # One report will do for a bot that goes wrong with a different move each time.
            self._report(f"chose {fault}; a move was made for it", kind="illegal")
        return None

    def _ask(self, view: View) -> str:
        with watchdog():
            if view.seat not in self._bots:
                seed = self._seed * self._game.seats + view.seat
                self._bots[view.seat] = self._make(self._game, seed)
            return str(self._bots[view.seat].choose(view))

    def _report(self, fault: str, kind: str = "") -> None:
        if (kind or fault) not in self._reported:
            self._reported.add(kind or fault)
            self._reports.append(f"The bot {self.level!r} {fault}.")


def name_of(bot: str | Path | BotMaker) -> str:
    return str(bot) if isinstance(bot, str | Path) else getattr(bot, "__name__", repr(bot))


def _brief(text: str) -> str:
    return shorten(text, _LONGEST_FAULT, placeholder="...")


def _place(bot: Bot) -> str:
    code = getattr(bot.choose, "__code__", None)
    return f" ({Path(code.co_filename).name}, line {code.co_firstlineno})" if code else ""
