"""One game, saved as it goes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Self

from cardtable import Game, Move, Ply, Position, Table

from . import saves
from .clock import Clock
from .errors import StoreError
from .game_reference import GameReference
from .outcomes import Outcome, comparable_score, outcome_at
from .record import Entry, Record
from .restoring import restore
from .saves import Checkpoint, Header, Line, Save
from .store import Store
from .writer import Writer


class Session:
    """Get one from `start`, `from_record` or `resume`. Use it from one thread at a time.

    Whatever a method changes is in the database when it returns. If that fails, play goes on:
    `take_warnings` says why, and the next change tries again.
    """

    table: Table
    """Do not change it directly, or the change will not be saved."""
    _finished: bool
    _won: bool
    _played: bool

    def __init__(self, store: Store, save: Save, table: Table) -> None:
        self._database = store._database
        self._writer = Writer(self._database, save)
        self._in_transaction = self._changed = self._undid = False
        self._clock = Clock(save.seconds, running=False)
        self._adopt(save, table)
        self._run_clock()

    @classmethod
    def start(
        cls,
        store: Store,
        position: Position,
        deal: int | str | None = None,
        autoplay: bool = True,
        *,
        people: Sequence[int] = (0,),
    ) -> Self:
        """A new game. `people` are the seats that no bot plays."""
        return cls.from_record(store, Record.of(Table(position), deal), autoplay, people=people)

    @classmethod
    def from_record(
        cls, store: Store, record: Record, autoplay: bool = True, *, people: Sequence[int] = (0,)
    ) -> Self:
        """Carry on from a record. A saved game with just those moves is resumed instead."""
        game, entries = record.game, list(record._entries)
        header = Header(
            id=saves.new_id(),
            reference=GameReference.of(game),
            deal=record.deal,
            opening=str(record.opening),
            timed=not entries,
            lowest_best=game.goal.best == "lowest",
            people=tuple(people),
        )
        for saved in store.unfinished(game) if entries else ():
            if (saved.moves, saved.people) == (len(entries), header.people):
                with suppress(StoreError):
                    session = cls.resume(store, saved.id, game)
                    if session.record() == record:
                        session.autoplay = autoplay
                        return session
        fresh = Save(header, Checkpoint(header.id), entries, len(entries), autoplay)
        session = cls(store, fresh, record.table())
        session._revision += 1
        session._save()
        return session

    @classmethod
    def resume(cls, store: Store, id: str, game: Game | None = None) -> Self:
        """A saved game, with its own options. Python files are run only if `game` has them."""
        with store._database.reading() as connection:
            save = saves.load(connection, id)
        return cls(store, save, restore(save, lambda: save.header.reference.load(game)))

    @property
    def id(self) -> str:
        """What `resume` takes. It changes if another program has made different moves in it."""
        return self._writer.checkpoint.id

    @property
    def version(self) -> int:
        """A number that starts at 0 and rises with each move, undo, redo or restart."""
        return self._revision - 1

    @property
    def game(self) -> Game:
        return self.table.game

    @property
    def deal(self) -> int | str | None:
        return self._writer.header.deal

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that no bot plays. The statistics are those of the first."""
        return self._writer.header.people

    @property
    def seconds(self) -> float:
        """The playing time, including that before the game was resumed."""
        return self._clock.seconds

    @property
    def clock_runs_for(self) -> float:
        """How many seconds more the clock will run if nothing happens."""
        return self._clock.runs_for

    @property
    def outcome(self) -> Outcome | None:
        """How the game has ended, or None while it is open."""
        reached = outcome_at(self.table, self.people[0], self._by_solver())
        return reached or ("given up" if self._finished else None)

    @property
    def at_stake(self) -> bool:
        """Whether `abandon` would add a loss to the statistics."""
        return self._played and not self._won and self.outcome is None

    @property
    def autoplay(self) -> bool:
        """Whether safe cards go home, and a plain win is played out, after each move."""
        return self._autoplay

    @autoplay.setter
    def autoplay(self, wanted: bool) -> None:
        with self.transaction():
            self._autoplay = wanted

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Save the changes made inside together, as one version and at most one undo."""
        if self._in_transaction:
            yield
            return
        self._in_transaction = True
        try:
            yield
        finally:
            if self._changed:
                self._revision += 1
                self._finished, self._writer.abandoning = self.table.position.is_won, False
                self._won |= self._played and self.outcome == "won"
            self._writer.totals.undos += self._undid
            self._in_transaction = self._changed = self._undid = False
            self._run_clock()
            self._save()

    def play(self, move: Move | str, *, by_solver: bool = False) -> list[Ply]:
        """Make a move. Returns it and the automatic moves after it, all saved.

        A move made `by_solver` sets off no automatic ones, and no win counts unless it is undone.
        """
        standing = len(self.table.history)
        self.table.position.play(move).legal_moves()  # if the rules fail there, nothing changes
        seat = self.table.play(move).seat
        with self.transaction():
            self._played |= seat == self.people[0] and not by_solver
            self._saw_solution |= by_solver
            try:
                if self._autoplay and not by_solver:
                    self.table.autoplay()
            finally:
                plies = list(self.table.history[standing:])
                self._entries[standing:] = (
                    Entry(str(p.move), p.automatic, by_solver) for p in plies
                )
                self._writer.checkpoint.stored = min(self._writer.checkpoint.stored, standing)
                self._changed = True
        return plies

    def undo(self, seat: int | None = None) -> bool:
        """As `Table.undo`."""
        if undone := self.table.undo(seat):
            with self.transaction():
                self._changed = self._undid = True
        return undone

    def redo(self, seat: int | None = None) -> bool:
        """As `Table.redo`."""
        if redone := self.table.redo(seat):
            with self.transaction():
                self._changed = True
        return redone

    def restart(self) -> None:
        """Go back to the opening. It is still the same game, and its clock runs on."""
        if self.table.history:
            with self.transaction():
                self.table.restart()
                self._changed = True

    def note_hint(self) -> None:
        """Count a hint that the player was given."""
        with self.transaction():
            self._writer.totals.hints += 1

    def note_stuck(self) -> None:
        """Mark the save as one in which no progress is left, until the next change."""
        self._save(stuck=True)

    def keep_time(self) -> None:
        """Keep the clock running, and save the time so far."""
        self._run_clock()
        self._save()

    def pause(self) -> None:
        """Stop the clock until the next change or `keep_time`."""
        self._clock.stop()
        self._save()

    def abandon(self) -> None:
        """Give up. It is a loss, unless the game was won or the player never moved."""
        self._finished = self._writer.abandoning = True
        self.pause()

    def refresh(self) -> bool:
        """Catch up with another program's moves, as a new `table`. Returns whether there were any.

        It costs one look-up when there are none.
        """
        if self._revision != self._writer.checkpoint.revision or self._writer.abandoning:
            return False
        try:
            with self._database.single_query() as connection:
                revision, finished = saves.state(connection, self.id)
            if revision in (0, self._revision):
                self._finished |= finished
                if self._finished:
                    self._clock.stop()
                return False
            with self._database.reading() as connection:
                save = saves.load(connection, self.id)
            self._adopt(save, restore(save, lambda: self.game))
            self._writer.adopt(save)
        except StoreError:
            return False
        return True

    def record(self) -> Record:
        return Record.of(self.table, self.deal)

    def take_warnings(self) -> list[str]:
        """What the player should be told about saving, each thing once."""
        warnings, self._writer.warnings = self._writer.warnings, []
        return warnings

    def _adopt(self, save: Save, table: Table) -> None:
        self.table = table
        self._entries = save.entries
        self._revision, self._autoplay = save.checkpoint.revision, save.autoplay
        self._played, self._won, self._finished = save.played, save.won, save.finished
        self._saw_solution = any(entry.by_solver for entry in save.entries)
        # Time that passed both here and in another program counts once.
        self._clock.add(save.seconds - self.seconds)
        if self._finished or table.position.is_over:
            self._clock.stop()

    def _by_solver(self) -> bool:
        """Whether the solver has made a move that was not undone."""
        standing = islice(self._entries, len(self.table.history))
        return self._saw_solution and any(entry.by_solver for entry in standing)

    def _run_clock(self) -> None:
        if self._finished or self.table.position.is_over:
            self._clock.stop()
        else:
            self._clock.start()

    def _save(self, *, stuck: bool = False) -> None:
        line = self._line() if self._revision != self._writer.checkpoint.revision else None
        self._writer.write(line, self.seconds, self._autoplay, stuck)

    def _line(self) -> Line:
        table, seat, by_solver = self.table, self.people[0], self._by_solver()
        reached = outcome_at(table, seat, by_solver)
        return Line(
            entries=self._entries,
            standing=len(table.history),
            revision=self._revision,
            played=self._played,
            finished=table.position.is_won,
            outcome="won" if reached == "won" else "lost" if reached else None,
            score=None if by_solver else comparable_score(table, seat),
            saw_solution=self._saw_solution,
        )
