"""One open table: a saved session, as the page sees and changes it."""

import secrets
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Concatenate, ParamSpec

from cardtable import Move, View
from cardtable_bots import Opponents
from cardtable_solver import Review
from cardtable_store import Record, Session

from .addresses import name_for, play_path
from .bodies import Json, Refused
from .scenery import describe_game
from .sights import cards_to_choose, describe_events, describe_view

PLAYER = 0
_LONGEST_TURN = 20
_P = ParamSpec("_P")


class Sitting:
    """Threads may share it. Each change names the `version` that it was meant for."""

    def __init__(self, name: str, session: Session, revision: str | None) -> None:
        self.id = secrets.token_hex(8)
        self.name, self.session, self.revision = name, session, revision
        self.last_used = time.monotonic()
        self._version = 0
        self._lock = threading.Lock()
        self._opponents: Opponents | None = None
        self._review: Review | None = None
        self._solution: list[Move] = []

    def describe(self) -> Json:
        """The game and how it stands."""
        with self._held():
            game = self.session.game
            offered = game.offered_options
            chosen = {o.name: v for o in offered if (v := game.options[o.name]) != o.default}
            path = play_path(
                self.name, chosen, game.house_rules, self.session.deal, self.session.id
            )
            about = {"address": path, "house_rules": list(map(name_for, game.house_rules))}
            return {"game": describe_game(self.name, game) | about, **self._state(self._view())}

    def change(
        self,
        version: int,
        action: "Callable[Concatenate[Sitting, _P], bool]",
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> Json:
        """Do one of the actions below. Each returns whether it only added moves."""
        with self._held(version):
            table = self.session.table
            seen, before = len(self._view().events), len(table.history)
            try:
                went_on = action(self, *args, **kwargs)
            except BaseException:
                self._version += len(table.history) != before
                raise
            self._version += 1
            self._review = None
            if action is not Sitting.follow:
                self._solution = []
            view = self._view()
            events = describe_events(view, view.events[seen:]) if went_on else []
            return self._state(view) | {"events": events}

    def play(self, moves: list[str], autoplay: bool | None) -> bool:
        """The player's move, or all the cards that they chose together."""
        position = self.session.table.position
        if not moves:
            raise Refused(400, "moves is missing")
        if position.turn != PLAYER and not position.is_over:
            raise Refused(422, "it is not your turn")
        if len(moves) > max(1, cards_to_choose(self._view(), position.find_move(moves[0]))):
            raise Refused(422, "those moves cannot be made together")
        for move in moves[1:] and moves:  # so that none is played unless all can be
            position = position.play(move)
        self._set_autoplay(self.session.autoplay if autoplay is None else autoplay)
        for move in moves:
            self.session.play(move)
        return True

    def advance(self, bot: str) -> bool:
        """The turn of the computer's seat that is to act."""
        table = self.session.table
        seat = table.position.turn
        if seat == PLAYER or table.position.is_over:
            raise Refused(422, "it is not the computer's turn")
        if self._opponents is None or self._opponents.level != bot:
            self._opponents = Opponents(table.game, bot)
        for _ in range(_LONGEST_TURN):
            view = table.view(seat)
            move = self._opponents.choose(view)
            self.session.play(move)
            if cards_to_choose(view, move) < 2 or not table.view(seat).legal_moves():
                break
        return True

    def undo(self) -> bool:
        while self.session.undo(PLAYER) and self._is_half_chosen():
            pass
        return False

    def redo(self) -> bool:
        while self.session.redo(PLAYER) and self._is_half_chosen():
            pass
        return False

    def restart(self) -> bool:
        self.session.restart()
        return False

    def follow(self) -> bool:
        """The solution's next move. The rest stays here, as it would give hidden cards away."""
        if not self._solution:
            raise Refused(422, "there is no solution to follow; ask for a review first")
        autoplay = self.session.autoplay
        self._set_autoplay(False)
        try:
            self.session.play(self._solution.pop(0))
        finally:
            self._set_autoplay(autoplay)
        return True

    def rewind(self) -> bool:
        """Go back to before the move that the review blamed."""
        if self._review is None or self._review.losing_move is None:
            raise Refused(422, "no move is known to have lost the game")
        while len(self.session.table.history) >= self._review.losing_move and self.session.undo():
            pass
        return False

    def record(self, version: int) -> Record:
        """A copy of the game, for a search to work on while play goes on."""
        with self._held(version):
            return self.session.record()

    def note_help(self, version: int, review: Review | None = None) -> None:
        """Count a hint or a review, unless the game has moved on since it was asked for."""
        with self._held(version):
            self.session.note_hint()
            if review:
                self._review, self._solution = review, list(review.moves)

    def abandon(self) -> None:
        with self._held():
            self.session.abandon()

    @contextmanager
    def _held(self, version: int | None = None) -> Iterator[None]:
        with self._lock:
            self.last_used = time.monotonic()
            if self.session.refresh():
                self._version += 1
                self._review, self._solution = None, []
            if version not in (None, self._version):
                raise Refused(409, "the game has moved on, perhaps in another window")
            yield

    def _view(self) -> View:
        return self.session.table.view(PLAYER)

    def _set_autoplay(self, wanted: bool) -> None:
        if self.session.autoplay != wanted:
            self.session.autoplay = wanted

    def _is_half_chosen(self) -> bool:
        view = self._view()
        return any(cards_to_choose(view, move) and view[move.target] for move in view.legal_moves())

    def _state(self, view: View) -> Json:
        session, table = self.session, self.session.table
        reports = self._opponents.take_reports() if self._opponents else []
        return describe_view(view) | {
            "table": self.id,
            "version": self._version,
            "deal": session.deal,
            "played": len(table.history),
            "score": table.score,
            "seconds": round(session.seconds, 1),
            "can_undo": any(ply.seat == PLAYER and not ply.automatic for ply in table.history),
            "can_redo": table.can_redo,
            "notices": session.take_warnings() + reports,
        }
