"""What a player may type besides a move. Each method's docstring is its line of help."""

import os
from collections.abc import Callable, Iterator

from rich.text import Text

from cardtable import Game, IllegalMove, write_moves
from cardtable_play import GameInPlay, find_hint, find_review
from cardtable_store import write_record

from ..output import print_rules
from .faces import flowed
from .line_io import LineIO
from .seats import draw_sheet
from .shortcuts import with_label

ALIASES = {"u": "undo", "?": "help", "h": "hint", "m": "moves", "scores": "score"}

_TAKE_A_WORD = ("auto", "new", "save", "help")
_FOR_A_PATIENCE = ("solve", "solution", "step", "back", "auto")
_FOR_SEATS = ("score",)
_FIRST_MOVES = 8

_PATIENCE_HELP = """\
t1-t3, t1 t3    move a card, or the run that fits (t1-t3x4 moves four cards)
7c, t1          make the obvious move of a card or a pile
7c t3, 7c 8d    move a card to a pile, or onto another card
t1-f, t1-c      to a foundation, or a cell; t3+t7 removes a pair
Enter           deal"""
_SEATS_HELP = """\
qs              play a card; ^ marks those that you may play
qs kh 2d        choose several cards on one line
bid 3, 3        make a choice in words; those on offer are shown
Enter           draw from the stock, if you may"""


class Commands:
    """Each returns whether it changed the table."""

    def __init__(self, play: GameInPlay, io: LineIO, next_deal: Callable[[Game], int]) -> None:
        self.play = play
        self.notes: list[str] = []
        """To be said under the table when it is next drawn."""
        self._io, self._next_deal = io, next_deal
        self._actions: dict[str, Callable[[str], bool]] = {
            "undo": self._undo,
            "redo": self._redo,
            "moves": self._moves,
            "hint": self._hint,
            "score": self._score,
            "solve": self._solve,
            "solution": self._solution,
            "step": self._step,
            "back": self._back,
            "auto": self._auto,
            "restart": self._restart,
            "new": self._new,
            "save": self._save,
            "rules": self._rules,
            "help": self._help,
        }
        self.names = tuple(self._actions)

    def run(self, name: str, argument: str) -> bool:
        if (name, argument.lower()) == ("solve", "all"):  # a natural guess
            name, argument = "solution", ""
        if argument and name not in _TAKE_A_WORD:
            raise IllegalMove(f"type {name} by itself")
        return self._actions[name](argument)

    def _undo(self, _: str) -> bool:
        """take back your last turn"""
        if not self.play.undo():
            raise IllegalMove("there is nothing to undo")
        return True

    def _redo(self, _: str) -> bool:
        """make it again"""
        if not self.play.redo():
            raise IllegalMove("there is nothing to redo")
        return True

    def _moves(self, _: str) -> bool:
        """list the legal moves"""
        view = self.play.view()
        moves = [with_label(view, move) for move in view.legal_moves()]
        self._list(moves or ["There are no moves."])
        return False

    def _hint(self, _: str) -> bool:
        """suggest a move, without looking at hidden cards"""
        advice = find_hint(self.play.record(), self.play.viewer)
        if advice.moves:
            self.play.note_hint()
        self._io.tell(advice.text)
        return False

    def _score(self, _: str) -> bool:
        """show the score sheet"""
        if self.play.game.seats == 1:
            raise IllegalMove("a patience has no score sheet; any score is above the table")
        for line in draw_sheet(self.play.view()):
            self._io.tell(line)
        return False

    def _solve(self, _: str) -> bool:
        """say whether you can still win; this looks at hidden cards"""
        self._review()
        if solution := self.play.advice.solution:
            self._io.tell(f"It begins: {write_moves(solution[:_FIRST_MOVES])}")
            self._io.tell("Type solution for all of it, or step to have its next move made.")
        return False

    def _solution(self, _: str) -> bool:
        """list every move of a way to win"""
        if not self.play.advice.solution:
            self._review()
        if self.play.advice.solution:
            self._list(list(self._numbered_solution()))
            if self.play.autoplay:
                self._io.tell("These include the moves home. Type auto off before you copy them.")
        return False

    def _step(self, _: str) -> bool:
        """have the solver make a move; if it finishes, the win is not yours"""
        if not self.play.advice.solution:
            self._review()
            if not self.play.advice.solution:
                return False
        if not self.play.advice.is_following and not self._io.agrees(
            self.play.advice.cost_of_following
        ):
            return False
        label = self.play.view().label(self.play.advice.solution[0])
        self.play.advice.follow()
        self.notes.append(f"The solver plays: {label}.")
        return True

    def _back(self, _: str) -> bool:
        """after solve, go back to where the game could still be won"""
        move = self.play.advice.rewind()
        self.notes.append(f"From here you played {with_label(self.play.view(), move)}.")
        return True

    def _auto(self, setting: str) -> bool:
        """turn automatic play to the foundations on or off"""
        if setting.lower() not in ("", "on", "off"):
            raise IllegalMove("type auto on or auto off")
        self.play.autoplay = setting.lower() == "on" if setting else not self.play.autoplay
        self._io.tell(f"Automatic play is {'on' if self.play.autoplay else 'off'}.")
        return False

    def _restart(self, _: str) -> bool:
        """go back to the start of this deal"""
        if agreed := self._io.agrees(self.play.cost_of_restart):
            self.play.restart()
        return agreed

    def _new(self, deal: str) -> bool:
        """give this game up and deal another: new, or new 42"""
        if deal:
            self.play.game.deal(deal)  # a bad number is refused before anything is asked
        if agreed := self._io.agrees(self.play.cost_of_new_deal):
            self.play = self.play.next_deal(deal or self._next_deal(self.play.game))
        return agreed

    def _save(self, file: str) -> bool:
        """write a record: save FILE (the game itself is always saved)"""
        if not file:
            raise IllegalMove("say where, as in: save game.txt")
        write_record(self.play.record(), os.path.expanduser(file))  # noqa: PTH111 (Path's may raise)
        self._io.tell(f"Saved to {file}.")
        return False

    def _rules(self, _: str) -> bool:
        """explain the game"""
        print_rules(self.play.game)
        return False

    def _help(self, _: str) -> bool:
        """show this list"""
        is_patience = self.play.game.seats == 1
        self._io.tell(_PATIENCE_HELP if is_patience else _SEATS_HELP)
        for name, action in self._actions.items():
            if name not in (_FOR_SEATS if is_patience else _FOR_A_PATIENCE):
                self._io.tell(f"{name:15} {action.__doc__}")
        self._io.tell(f"{'quit':15} leave; carry on later with --resume")
        return False

    def _review(self) -> None:
        review = find_review(self.play.record(), short=True)
        self.play.advice.note_review(review)
        self._io.tell(review.text)
        if (kept := self.play.advice.rewind_to) is not None:
            self._io.tell(f"Type back to return to before move {kept + 1}.")

    def _numbered_solution(self) -> Iterator[str]:
        position = self.play.table.position
        for number, move in enumerate(self.play.advice.solution, self.play.moves_made + 1):
            yield f"{number}. {with_label(position, move)}"
            position = position.play(move)

    def _list(self, items: list[str]) -> None:
        """In columns, to be read across."""
        widest = max(map(len, items))
        for line in flowed(
            [Text(item.ljust(widest)) for item in items], self._io.console.width - 4
        ):
            self._io.tell(line.plain.strip())
