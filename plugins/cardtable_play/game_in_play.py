"""One game being played by people, with the computer at the other seats."""

from collections.abc import Sequence
from functools import reduce
from typing import Self

from cardtable import (
    CardtableError,
    Game,
    IllegalMove,
    Move,
    Position,
    Seating,
    Table,
    View,
    read_deal,
)
from cardtable_bots import Opponents
from cardtable_store import Outcome, Record, Session, Store, StoreError

from .advice import Advice
from .searches import choose_deal


class GameInPlay:
    """Get one from `start`, `from_record` or `resume`. Use it from one thread at a time.

    Each change is saved before it returns. Where `seat` is left out, it is `viewer`.
    """

    def __init__(self, store: Store, session: Session, opponents: Opponents) -> None:
        self._store, self._session, self._opponents = store, session, opponents
        self.advice = Advice(session)
        """What the latest review of a patience lets the player do."""

    @classmethod
    def start(
        cls,
        store: Store,
        game: Game,
        deal: int | str | None = None,
        *,
        people: Sequence[int] = (0,),
        autoplay: bool = True,
        bots: str = "strong",
    ) -> Self:
        """A new game of this deal, or of a random one. The statistics are the first person's."""
        deal = choose_deal(game) if deal is None else read_deal(deal)
        record = Record.of(Table(game.deal(deal)), deal)
        return cls.from_record(store, record, people=people, autoplay=autoplay, bots=bots)

    @classmethod
    def from_record(
        cls,
        store: Store,
        record: Record,
        *,
        people: Sequence[int] = (0,),
        autoplay: bool = True,
        bots: str = "strong",
    ) -> Self:
        """Carry on from a record, which may be just a position."""
        if not people:
            raise CardtableError("a game needs a person at one seat at least")
        for seat in people:
            Table(record.opening).view(seat)  # refuses a seat that the game lacks
        opponents, people = Opponents(record.game, bots), tuple(dict.fromkeys(people))
        return cls(store, Session.from_record(store, record, autoplay, people=people), opponents)

    @classmethod
    def resume(
        cls, store: Store, id: str, game: Game | None = None, *, bots: str = "strong"
    ) -> Self:
        """Any saved game, finished or not. `game` is as for `Session.resume`."""
        session = Session.resume(store, id, game)
        if session.deal is not None and session.record().deal is None:
            raise StoreError(
                f"the saved game of {session.game.info.title} is kept, but cannot be resumed: "
                f"the rules have changed, and deal {session.deal} is now laid out differently"
            )
        return cls(store, session, Opponents(session.game, bots))

    # What there is to read

    @property
    def id(self) -> str:
        """What `resume` takes, in this program or another."""
        return self._session.id

    @property
    def version(self) -> int:
        """A number that starts at 0 and rises with each move, undo, redo or restart."""
        return self._session.version

    @property
    def game(self) -> Game:
        return self._session.game

    @property
    def deal(self) -> int | str | None:
        return self._session.deal

    @property
    def table(self) -> Table:
        """Do not change it. It holds the hidden cards, so draw a `view` instead."""
        return self._session.table

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that the computer does not play."""
        return self._session.people

    @property
    def viewer(self) -> int:
        """The person who is to act, or else the one who acted last."""
        if (seat := self.table.position.turn) in self.people:
            return seat
        latest = (ply.seat for ply in reversed(self.table.history) if ply.seat in self.people)
        return next(latest, self.people[0])

    @property
    def is_waiting(self) -> bool:
        """Whether the computer has nothing to do: a person is to act, or the game is over."""
        return self._seating().is_waiting(self.table)

    @property
    def moves_made(self) -> int:
        return len(self.table.history)

    @property
    def score(self) -> int | None:
        return self.table.score

    @property
    def outcome(self) -> Outcome | None:
        """How it has ended for the first person, or None while it is open."""
        return self._session.outcome

    def view(self, seat: int | None = None) -> View:
        return self.table.view(self._seat(seat))

    def record(self) -> Record:
        return self._session.record()

    def take_warnings(self) -> list[str]:
        """What the player should be told about saving and about the bots, each thing once."""
        saving = self._store.take_warnings() + self._session.take_warnings()
        return saving + self._opponents.take_reports()

    def refresh(self) -> bool:
        """Take up the moves that another program has made. Returns whether there were any."""
        return self._session.refresh()

    # Settings

    @property
    def autoplay(self) -> bool:
        return self._session.autoplay

    @autoplay.setter
    def autoplay(self, wanted: bool) -> None:
        if wanted != self.autoplay:
            self._session.autoplay = wanted

    @property
    def bots(self) -> str:
        """The bot that plays the other seats."""
        return self._opponents.level

    @bots.setter
    def bots(self, name: str) -> None:
        if name != self.bots:
            self._opponents = Opponents(self.game, name)

    # Turns

    def play(self, moves: Sequence[Move | str] | Move | str, seat: int | None = None) -> None:
        """Make a person's move, or several moves of one turn: all of them, or none."""
        moves = [moves] if isinstance(moves, Move | str) else moves
        seat, position = self._seat(seat), self.table.position
        if not position.is_over and (position.turn != seat or seat not in self.people):
            raise IllegalMove("it is not your turn")
        if not moves:
            raise IllegalMove("choose a move")
        prompt = position.prompt
        if len(moves) > (wanted := prompt.count if prompt else 1):
            raise IllegalMove(f"choose {wanted}, not {len(moves)}")
        if len(moves) > 1:  # try them first; the session does that for a single move
            reduce(Position.play, moves, position).legal_moves()
        with self._session.transaction():
            for move in moves:
                self._session.play(move)

    def advance(self) -> None:
        """Play one whole turn of the computer's."""
        if self.is_waiting:
            raise IllegalMove("it is not the computer's turn")
        was_away = not self.clock_runs_for
        with self._session.transaction():
            self._seating().step(self.table, self._session.play)
        if was_away:
            self.pause()

    def can_undo(self, seat: int | None = None) -> bool:
        seat = self._seat(seat)
        return any(ply.seat == seat and not ply.automatic for ply in self.table.history)

    @property
    def can_redo(self) -> bool:
        return self.table.can_redo

    def undo(self, seat: int | None = None) -> bool:
        """Take back the seat's last turn, with all that followed. Returns whether there was one."""
        seat = self._seat(seat)
        if not self.can_undo(seat):
            return False
        with self._session.transaction():
            while self._session.undo(seat) and self._is_mid_turn():
                pass
        return True

    def redo(self, seat: int | None = None) -> bool:
        """Make again what `undo` took back. Returns whether there was anything."""
        seat = self._seat(seat)
        if not self.can_redo:
            return False
        with self._session.transaction():
            while self._session.redo(seat) and self._is_mid_turn():
                pass
        return True

    def restart(self) -> None:
        """Go back to the opening. It is still the same game, and its clock runs on."""
        self._session.restart()

    def abandon(self) -> None:
        """Give up. It is a loss, unless the game was won or the player never moved."""
        self._session.abandon()

    def next_deal(self, deal: int | str | None = None) -> Self:
        """Deal another game with the same rules and seats, and then give this one up."""
        settings = (self._store, self.game, deal)
        fresh = self.start(*settings, people=self.people, autoplay=self.autoplay, bots=self.bots)
        self.abandon()
        return fresh

    # What an action would cost: a sentence to confirm, or None if there is no need to ask

    @property
    def cost_of_new_deal(self) -> str | None:
        return "This game will count as lost." if self._session.at_stake else None

    @property
    def cost_of_restart(self) -> str | None:
        if self.game.seats > 1 and any(map(self.can_undo, self.people)):
            return "The whole game goes back to its first deal, and the scores with it."
        return None

    # The clock

    @property
    def seconds(self) -> float:
        """The playing time. It never goes down."""
        return self._session.seconds

    @property
    def clock_runs_for(self) -> float:
        """How many seconds more the clock will run with no sign of the player."""
        return self._session.clock_runs_for

    def pause(self) -> None:
        """Stop the clock. Any change, or `keep_time`, starts it again."""
        self._session.pause()

    def keep_time(self) -> None:
        """Keep the clock running, because the player is still looking at the game."""
        self._session.keep_time()

    # Help

    def note_hint(self) -> None:
        """Count a hint in the statistics."""
        self._session.note_hint()

    def note_stuck(self) -> None:
        """Record that no progress is left, so that the game is not offered for resuming."""
        self._session.note_stuck()

    def _seating(self) -> Seating:
        others = (seat for seat in range(self.game.seats) if seat not in self.people)
        return Seating(dict.fromkeys(others, self._opponents))

    def _is_mid_turn(self) -> bool:
        prompt = self.table.position.prompt
        return prompt is not None and prompt.chosen > 0

    def _seat(self, seat: int | None) -> int:
        return self.viewer if seat is None else seat
