"""Conditions on which cards lie where. None of them looks at a face-down card."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal

from attrs import frozen

from ..errors import LoadError
from ..model.board import Board
from ..model.cards import RANK_NAMES, Cards
from ..model.fields import validated
from ..model.layout import Layout
from ..model.moves import Move
from ..model.relations import SAME_RANK, Kind, Relation, suit
from ..model.variables import Fact
from ..words import listed
from .conditions import AnyOf, Need, Test, stated
from .spots import MOVED, TARGET, Spot, bottom_of, check_piles, is_of_the_move, named, piles_meant
from .state_conditions import all_empty, holding


@frozen(field_transformer=validated)
class CardIs(Test):
    """Some card at the spot is of this kind."""

    spot: Spot
    kind: Kind

    def __call__(self, board: Board, move: Move | None = None) -> bool:
        return any(map(self.kind, self.spot.cards(board, move)))

    @property
    def reads_move(self) -> bool:
        return is_of_the_move(self.spot.piles)

    def check(self, layout: Layout) -> None:
        check_piles(layout, self.spot.piles)

    def words(self, must: str) -> str:
        return f"{self.spot} {must} be {self.kind}"


def card_is(spot: Spot, kind: Kind) -> Need:
    """Some card at the spot is of this kind: `card_is(top_of("f3"), KING)`."""
    return stated(CardIs(spot, kind))


@frozen(field_transformer=validated)
class CardsRelate(Test):
    """Some card at `spot` stands in the relation to some card at `other`."""

    spot: Spot
    relation: Relation
    other: Spot

    def __call__(self, board: Board, move: Move | None = None) -> bool:
        others = self.other.cards(board, move)
        return any(self.relation(a, b) for a in self.spot.cards(board, move) for b in others)

    @property
    def reads_move(self) -> bool:
        return is_of_the_move(self.spot.piles) or is_of_the_move(self.other.piles)

    def check(self, layout: Layout) -> None:
        check_piles(layout, self.spot.piles)
        check_piles(layout, self.other.piles)

    def words(self, must: str) -> str:
        return f"compared with {self.other}, {self.spot} {must} be {self.relation}"


def relates(spot: Spot, relation: Relation, other: Spot) -> Need:
    """The relation holds between cards at two spots: `relates(MOVED, UP, top_of("f1"))`."""
    return stated(CardsRelate(spot, relation, other))


@frozen
class SameBase(AnyOf):
    """The `AnyOf` that `same_base` makes. It also shows the player the base rank."""

    piles: str

    def facts(self, board: Board) -> Iterator[Fact]:
        for card in bottom_of(self.piles).cards(board, None)[:1]:
            yield Fact("base", "Base", RANK_NAMES[card.rank - 1])


def same_base(piles: str = "foundation") -> Need:
    """Any card starts the first of these piles, and only one of its rank starts another."""
    ways = holding(TARGET, least=1), all_empty(piles), relates(MOVED, SAME_RANK, bottom_of(piles))
    reason = "each later pile must start with the same rank as the first"
    return Need(reason, SameBase(ways, piles))


@frozen(field_transformer=validated)
class Runs(Test):
    """Each of the piles is empty, or is a face-up run of exactly `size` cards."""

    piles: str
    relation: Relation
    size: int

    def __call__(self, board: Board, move: Move | None = None) -> bool:
        piles = (board.contents[pile.index] for pile in piles_meant(board, self.piles, move))
        return all(self._is_run(cards) for cards in piles if cards)

    def _is_run(self, cards: Cards) -> bool:
        whole = len(cards) == self.size and all(card.face_up for card in cards)
        return whole and all(self.relation(card, beneath) for beneath, card in pairwise(cards))

    @property
    def reads_move(self) -> bool:
        return is_of_the_move(self.piles)

    def check(self, layout: Layout) -> None:
        check_piles(layout, self.piles)

    def words(self, must: str) -> str:
        which = "" if self.reads_move else f"{'each' if must == 'must' else 'some'} pile in use of "
        return f"{which}{named(self.piles)} {must} hold {self.size} cards, each {self.relation}"


def in_runs(piles: str, relation: Relation, size: int) -> Need:
    """Each of the piles is empty, or is a run of exactly so many cards."""
    return stated(Runs(piles, relation, size))


@frozen(field_transformer=validated)
class FirstCards(Test):
    """A card that moves to one of these piles while it is empty is of that pile's kind."""

    piles: str
    kinds: tuple[Kind, ...]

    def __call__(self, board: Board, move: Move | None = None) -> bool:
        if move is None or board[move.target]:
            return True
        kind = self.kind_for(board, move.target)
        return kind is None or any(map(kind, MOVED.cards(board, move)))

    def kind_for(self, board: Board, name: str) -> Kind | None:
        places = zip(board.piles(self.piles), self.kinds, strict=True)
        return next((kind for pile, kind in places if pile.name == name), None)

    @property
    def reads_move(self) -> bool:
        return True

    def check(self, layout: Layout) -> None:
        if (count := len(layout.select(self.piles))) != len(self.kinds):
            raise LoadError(f"bound gives {len(self.kinds)} kinds of card for {count} piles")

    def words(self, must: str) -> str:
        kinds = listed(map(str, self.kinds))
        return f"in order, the piles of {named(self.piles)} {must} begin with {kinds}"


def bound(piles: str, kinds: str | Sequence[Kind]) -> Need:
    """Each pile begins only with its own kind of card, or suit: `bound("foundation", "CSHD")`."""
    return stated(FirstCards(piles, tuple(map(suit, kinds) if isinstance(kinds, str) else kinds)))


@frozen(field_transformer=validated)
class Neighbours(Test):
    """The move's two piles are within reach of each other in their grid."""

    reach: Literal["sides", "corners", "line"]

    def __call__(self, board: Board, move: Move | None = None) -> bool:
        if move is None:
            return False
        (x, y), (u, v) = board.pile(move.source).square, board.pile(move.target).square
        touch, aligned = abs(x - u) <= 1 and abs(y - v) <= 1, x == u or y == v
        return {"sides": touch and aligned, "corners": touch, "line": aligned}[self.reach]

    @property
    def reads_move(self) -> bool:
        return True

    def words(self, must: str) -> str:
        how = {"sides": "touch at a side", "corners": "touch", "line": "be in one row or column"}
        return f"the two cards {must} {how[self.reach]}"


def touching(*, corners: bool = True) -> Need:
    """The move's two piles touch at a side or, with `corners`, at a corner."""
    return stated(Neighbours("corners" if corners else "sides"))


def in_line() -> Need:
    """The move's two piles are in one row or one column."""
    return stated(Neighbours("line"))
