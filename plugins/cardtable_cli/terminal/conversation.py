"""The conversation with a player: show the table, read a line, do what it says."""

import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import groupby

from cardtable import CardtableError, Game, RuleError, UnreadableMove, View, unknown
from cardtable_play import GameInPlay, clock_text, narrate, result_text

from ..output import warn
from .commands import ALIASES, Commands
from .line_io import LineIO
from .screen import show_table
from .seats import draw_sheet
from .shortcuts import move_called, moves_meant, offer

_MOST_OFFERED = 16


class Conversation:
    def __init__(self, play: GameInPlay, next_deal: Callable[[Game], int]) -> None:
        self._io = LineIO()
        self.commands = Commands(play, self._io, next_deal)
        self._told = {seat: _last_move_by(play, seat) for seat in play.people}
        """For each person, how many moves they have been told of."""
        self._viewer = play.viewer

    @property
    def play(self) -> GameInPlay:
        return self.commands.play

    def run(self) -> None:
        """Play until `quit` or the end of input."""
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401  (gives input() a history and editing keys)
        self.commands.notes.append("Type help for the commands.")
        self._show()
        while True:
            for warning in self.play.take_warnings():
                warn(warning)
            line = self._io.read("> ")
            if line is None or line.lower() in ("quit", "exit", "q"):
                return
            if self._obey(line):
                self._show()

    def _obey(self, line: str) -> bool:
        """Returns whether the table is to be drawn again."""
        word, _, rest = line.lower().partition(" ")
        word, view = ALIASES.get(word, word), self.play.view()
        try:
            if word in self.commands.names and not move_called(view, line):
                if changed := self.commands.run(word, line[len(line) - len(rest) :].strip()):
                    self._told = dict.fromkeys(self.play.people, self.play.moves_made)
                return changed
            if line or _enter_deals(view):
                self.play.play(moves_meant(view, line))
            return True
        except UnreadableMove as error:
            typo = unknown("command", word, (*self.commands.names, "deal", "quit"))
            suggested = line.isalpha() and "did you mean" in typo
            self._io.refuse(typo if suggested else f"{error} (or type help)")
        except RuleError:
            raise
        except CardtableError as error:
            self._io.refuse(str(error))
        return False

    def _show(self) -> None:
        play, tell = self.play, self._io.tell
        while not play.is_waiting:
            play.advance()
        view = play.view()
        if view.seat != self._viewer:
            self._viewer = view.seat
            self._io.hand_over(play.game.layout.seats.name_of(view.seat))
        since = self._told[view.seat]
        self._told[view.seat] = play.moves_made
        tell("\n" + _heading(play), "bold")
        show_table(view, self._io.console)
        tell("")
        for line in _story(view, since):
            tell(line)
        while self.commands.notes:
            tell(self.commands.notes.pop(0))
        self._show_what_is_next(view)

    def _show_what_is_next(self, view: View) -> None:
        play, tell = self.play, self._io.tell
        if view.is_won:
            tell(f"{result_text(play)} Time {clock_text(play.seconds)}.", "bold green")
            tell("Type new for another deal, or quit.")
        elif play.table.is_stuck:
            play.note_stuck()
            tell("No progress is left. You can undo, restart, or deal a new game.", "yellow")
        elif asked := " ".join(filter(None, (_prompt(view), _offers(view)))):
            tell(asked)


def _heading(play: GameInPlay) -> str:
    parts = [play.game.info.title, f"deal {play.deal}" if play.deal else "own deal"]
    if play.game.seats == 1:
        parts.append(f"move {play.moves_made}")
    if play.score is not None:
        parts.append(f"score {play.score}")
    return ", ".join(parts)


def _story(view: View, since: int) -> list[str]:
    """What has happened, with the score sheet at the point where a hand ended."""
    lines, moves = narrate(view, since), enumerate(view.history_from(since), since + 1)
    ends = [number for number, seen in moves if any(e.kind == "hand" for e in seen.events)]
    if not ends:
        return lines
    later = narrate(view, ends[-1])
    return [*lines[: len(lines) - len(later)], "", *draw_sheet(view, explained=False), "", *later]


def _last_move_by(play: GameInPlay, seat: int) -> int:
    """The number of the first move to narrate when a game is resumed."""
    own = [number for number, ply in enumerate(play.table.history) if ply.seat == seat]
    return own[-1] + (play.game.seats == 1) if own else 0


def _enter_deals(view: View) -> bool:
    """Enter is easily pressed by mistake, so it never redeals the tableau."""
    if view.game.seats > 1:
        return move_called(view, "deal") is not None
    return not view.is_over and bool(view.game.layout.with_role("stock"))


def _prompt(view: View) -> str:
    if (prompt := view.prompt) is None:
        return _what_cards_do(view)
    seats = view.game.layout.seats
    to = "" if prompt.recipient is None else f" to {seats.name_of(prompt.recipient)}"
    return f"{prompt.text.rstrip('.')}{to}{'' if prompt.text.endswith('?') else '.'}"


def _what_cards_do(view: View) -> str:
    """As in "Discard a card.", when typing a card would do something other than play it."""
    labels = ((view.label(move), move.card) for move in view.legal_moves())
    verbs = {
        label.removesuffix(card.symbol) for label, card in labels if card and card.symbol in label
    }
    verb = verbs.pop() if len(verbs) == 1 and view.game.seats > 1 else ""
    return f"{verb}a card." if verb.endswith(" ") and verb != "Play " else ""


def _offers(view: View) -> str:
    """The moves that no card stands for, which a player could not guess."""
    offers = []
    for move in view.legal_moves():
        gesture = view.gesture(move)
        is_the_stock = gesture.kind == "tap" and move.text == "deal" and view.game.seats == 1
        if not gesture.cards and not is_the_stock:
            offers.append(offer(view, move))
    offers = _with_ranges(offers)
    if len(offers) > _MOST_OFFERED:
        offers[_MOST_OFFERED // 4 :] = ["or others (type moves)"]
    return f"You may type: {', '.join(offers)}." if offers else ""


def _with_ranges(offers: list[str]) -> list[str]:
    """The same, with "bid 1 to bid 13" for a run of numbers."""

    def run_of(numbered: tuple[int, str]) -> object:
        word, _, number = numbered[1].rpartition(" ")
        return (word, int(number) - numbered[0]) if number.isdecimal() else numbered

    runs = ([text for _, text in run] for _, run in groupby(enumerate(offers), run_of))
    return [f"{run[0]} to {run[-1]}" if len(run) > 2 else ", ".join(run) for run in runs]
