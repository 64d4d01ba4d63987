"""The lines of play that the checks look at, and the positions along them."""

import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property

from attrs import define, field, frozen

from cardtable import Game, Move, Position, Table

from .playouts import play_out
from .scenario_runner import opening_of
from .scenarios import Scenario

LONG_WALK = 100
MOVES_TRIED = 8

Start = int | str | Scenario
"""A deal, or the scenario whose position a walk starts from."""


def opening_at(start: Start, game: Game) -> Position:
    return opening_of(start, game) if isinstance(start, Scenario) else game.deal(start)


@frozen
class Visit:
    """One position, and how it was reached."""

    start: Start
    opening: Position
    moves: tuple[str, ...]
    position: Position

    @property
    def is_dealt(self) -> bool:
        """Whether play began with a deal. An author's fragment may be one that no play reaches."""
        return not isinstance(self.start, Scenario) or self.start.deal is not None

    def rng(self) -> random.Random:
        """Depends on the cards alone, so that a sampled check repeats wherever they are met."""
        return random.Random(hash(self.position.contents))

    def some_moves(self, most: int = MOVES_TRIED) -> list[Move]:
        """The legal moves or, of many, one of each rule and a sample of the others."""
        moves = self.position.legal_moves()
        if len(moves) <= most:
            return list(moves)
        sample = self.rng().sample(moves, most)
        unseen = {move.rule: move for move in moves}
        for move in sample:
            unseen.pop(move.rule, None)
        return [*unseen.values(), *sample]

    def after(self, move: str) -> "Visit":
        return Visit(self.start, self.opening, (*self.moves, move), self.position.play(move))


@define(slots=False, eq=False)
class Walk:
    """One line of play. It has no table if the game could not even be opened."""

    game: Game
    start: Start
    table: Table | None = None
    error: BaseException | None = None
    """What cut it short."""
    departures: list[tuple[str, Visit]] = field(factory=list)
    """Each place where the game did not do what a scenario or the playthrough says."""

    @cached_property
    def visits(self) -> list[Visit]:
        if self.table is None:
            return []
        moves = tuple(map(str, self.table.moves))
        positions = [self.table.opening, *(ply.position for ply in self.table.history)]
        return [Visit(self.start, positions[0], moves[:n], p) for n, p in enumerate(positions)]

    def sample(self, stride: int) -> list[Visit]:
        """The first and last positions, and one in every `stride`. A long walk gives fewer."""
        if stride > 1:
            stride *= 1 + len(self.visits) // LONG_WALK
        return self.visits[:-1:stride] + self.visits[-1:]

    def open(self) -> Table:
        self.table = Table(opening_at(self.start, self.game))
        return self.table

    @contextmanager
    def noting_errors(self) -> Iterator[None]:
        try:
            yield
            if self.table is not None:
                self.table.position.legal_moves()
        except (Exception, SystemExit) as error:
            self.error = error

    def note(self, departure: str) -> None:
        assert self.table is not None
        moves = tuple(map(str, self.table.moves))
        visit = Visit(self.start, self.table.opening, moves, self.table.position)
        self.departures.append((departure, visit))


def playout(game: Game, start: Start, moves: int, *, repeats: bool = False) -> Walk:
    walk = Walk(game, start)
    with walk.noting_errors():
        play_out(walk.open(), moves, start if isinstance(start, int) else 0, repeats=repeats)
    return walk


def walk_along(game: Game, start: Start, moves: Sequence[Move | str]) -> Walk:
    walk = Walk(game, start)
    with walk.noting_errors():
        table = walk.open()
        for move in moves:
            table.play(move)
    return walk


def trail(opening: Position, moves: Sequence[str]) -> Iterator[object]:
    """All that a player could notice along some moves, to compare one game with another."""
    table = Table(opening)
    for move in (*moves, None):
        legal = [str(offer) for offer in table.position.legal_moves()]
        yield table.position.contents, table.position.scores, table.score, legal
        if move is None or move not in legal:
            return
        table.play(move)
