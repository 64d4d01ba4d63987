"""The conversation with a player: show the table, read a line, do what it says."""

import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cardtable import CardtableError, Game, IllegalMove, RuleError, UnreadableMove, View, unknown
from cardtable_bots import Opponents, hint
from cardtable_store import Session, Store, write_record

from ..output import print_rules, printable, warn
from . import narration
from .faces import Faces
from .screen import open_console, show_table
from .shortcuts import cards_to_choose, moves_meant

PLAYER = 0
_LONGEST_LINE = 1000
_TAKE_A_WORD = ("auto", "new", "save", "help")

_PATIENCE_HELP = """\
t1-t3, t1 t3    move a card, or the run that fits (t1-t3x4 moves four cards)
7c, t1          make the obvious move of a card or a pile
7c t3, 7c 8d    move a card to a pile, or onto another card
t1-f, t1-c      to a foundation, or a cell; t3+t7 removes a pair
Enter           deal"""
_SEATS_HELP = """\
qs              play a card; ^ marks those that you may play
qs kh 2d        choose several cards on one line"""


class Sitting:
    def __init__(
        self, store: Store, session: Session, bots: str, next_deal: Callable[[Game], int]
    ) -> None:
        self.session = session
        self._store = store
        self._opponents = Opponents(session.game, bots)
        self._next_deal = next_deal
        self._console = open_console()
        self._faces = Faces.for_encoding(self._console.encoding)
        self._notes: list[str] = []
        self._commands: dict[str, Callable[[str], bool]] = {
            "undo": self._undo,
            "redo": self._redo,
            "moves": self._moves,
            "hint": self._hint,
            "solve": self._solve,
            "auto": self._auto,
            "restart": self._restart,
            "new": self._new,
            "save": self._save,
            "rules": self._rules,
            "help": self._help,
        }

    def run(self) -> None:
        """Play until `quit` or the end of input."""
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401  (gives input() a history and editing keys)
        self._notes.append("Type help for the commands.")
        changed = True
        while True:
            if changed:
                self._let_opponents_play()
                self._show()
            for warning in self.session.take_warnings() + self._opponents.take_reports():
                warn(warning)
            line = self._read()
            if line is None or line.lower() in ("quit", "exit", "q"):
                return
            changed = self._obey(line)

    @property
    def _view(self) -> View:
        return self.session.table.view(PLAYER)

    def _tell(self, text: str, style: str = "") -> None:
        self._console.print(printable(text), style=style, soft_wrap=not self._console.is_terminal)

    def _read(self) -> str | None:
        try:
            line = input("> ")
        except EOFError:
            print()
            return None
        if not sys.stdin.isatty():
            self._tell(line[:_LONGEST_LINE])
        return line.lstrip("\ufeff")[:_LONGEST_LINE].strip()

    def _obey(self, line: str) -> bool:
        """Returns whether the table changed."""
        word, _, rest = line.partition(" ")
        word = {"u": "undo", "?": "help", "h": "hint", "m": "moves"}.get(word.lower(), word.lower())
        try:
            if word in self._commands:
                if rest.strip() and word not in _TAKE_A_WORD:
                    raise IllegalMove(f"type {word} by itself")
                return self._commands[word](rest.strip())
            return self._move(line)
        except UnreadableMove as error:
            typo = unknown("command", word, (*self._commands, "deal", "quit"))
            suggested = line.isalpha() and "did you mean" in typo
            self._refuse(typo if suggested else f"{error} (or type help)")
        except RuleError:
            raise
        except CardtableError as error:
            self._refuse(str(error))
        return False

    def _refuse(self, reason: str) -> None:
        self._tell(f"No: {reason}{'.' * (reason[-1:] not in '.?')}", "yellow")

    def _show(self) -> None:
        session, view = self.session, self._view
        facts = [session.game.info.title, f"deal {session.deal}" if session.deal else "own deal"]
        if session.game.seats == 1:
            facts.append(f"move {len(session.table.history)}")
        if session.table.score is not None:
            facts.append(f"score {session.table.score}")
        self._tell("\n" + ", ".join(facts), "bold")
        show_table(view, self._console)
        self._tell("")
        for note in self._notes:
            self._tell(note)
        self._notes.clear()
        if view.is_won:
            minutes, seconds = divmod(round(session.seconds), 60)
            self._tell(f"{narration.result(view)} Time {minutes}:{seconds:02}.", "bold green")
            self._tell("Type new for another deal, or quit.")
        elif session.table.is_stuck:
            self._tell("No progress is left. You can undo, restart, or deal a new game.", "yellow")
        elif (cards := cards_to_choose(view)) > 1:
            self._tell(f"Choose {cards} cards to {view.legal_moves()[0].rule}.")

    def _move(self, line: str) -> bool:
        view = self._view
        can_deal = any(move.kind == "deal" and move.source for move in view.legal_moves())
        if not line and not can_deal and (view.is_over or not view.game.layout.has("stock")):
            return True  # a stray Enter only draws the table again, and spends no redeal
        for move in moves_meant(view, line):
            plies = self.session.play(move)
            self._notes += narration.automatic_moves(plies, self._faces)
        self._let_opponents_play(since=len(view.events))
        return True

    def _let_opponents_play(self, since: int | None = None) -> None:
        table = self.session.table
        since = len(self._view.events) if since is None else since
        while not table.position.is_over and (seat := table.position.turn) != PLAYER:
            self.session.play(self._opponents.choose(table.view(seat)))
        view = self._view
        self._notes += narration.happenings(view, view.events[since:], self._faces)

    def _undo(self, _: str) -> bool:
        """take back your last move"""
        if not self.session.undo(PLAYER):
            raise IllegalMove("there is nothing to undo")
        return True

    def _redo(self, _: str) -> bool:
        """make it again"""
        if not self.session.redo(PLAYER):
            raise IllegalMove("there is nothing to redo")
        return True

    def _moves(self, _: str) -> bool:
        """list the legal moves"""
        self._tell(" ".join(map(str, self._view.legal_moves())) or "There are no moves.")
        return False

    def _hint(self, _: str) -> bool:
        """suggest a move, without looking at hidden cards"""
        advice = hint(self._view)
        if advice.moves:
            self.session.note_hint()
        self._tell(advice.text)
        return False

    def _solve(self, _: str) -> bool:
        """say whether the game can still be won; this looks at hidden cards"""
        from cardtable_solver import review

        found = review(self.session.table)
        self.session.note_hint()
        self._tell(found.text)
        if found.moves:
            self._tell(f"It begins: {' '.join(map(str, found.moves[:8]))}")
        return False

    def _auto(self, setting: str) -> bool:
        """turn automatic play to the foundations on or off"""
        if setting.lower() not in ("", "on", "off"):
            raise IllegalMove("type auto on or auto off")
        self.session.autoplay = setting.lower() == "on" if setting else not self.session.autoplay
        self._tell(f"Automatic play is {'on' if self.session.autoplay else 'off'}.")
        return False

    def _restart(self, _: str) -> bool:
        """go back to the start of this deal"""
        self.session.restart()
        return True

    def _new(self, number: str) -> bool:
        """give this game up and deal another: new, or new 42"""
        game = self.session.game
        if number and not number.isdecimal():
            raise IllegalMove("type new, or new and a deal number")
        deal = int(number) if number else self._next_deal(game)
        opening = game.deal(deal)
        self.session.abandon()
        self.session = Session.start(self._store, opening, deal, self.session.autoplay)
        return True

    def _save(self, file: str) -> bool:
        """write a record: save FILE (the game itself is saved after every move)"""
        if not file:
            raise IllegalMove("say where, as in: save game.txt")
        write_record(self.session.record(), Path(file).expanduser())
        self._tell(f"Saved to {file}.")
        return False

    def _rules(self, _: str) -> bool:
        """explain the game"""
        print_rules(self.session.game)
        return False

    def _help(self, _: str) -> bool:
        """show this list"""
        self._tell(_PATIENCE_HELP if self.session.game.seats == 1 else _SEATS_HELP)
        for name, action in self._commands.items():
            self._tell(f"{name:15} {action.__doc__}")
        self._tell(f"{'quit':15} leave; carry on later with --resume")
        return False
