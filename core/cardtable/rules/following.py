"""Which cards may be played to a trick. Each condition is meant for a rule's `prefer`."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from functools import lru_cache

from attrs import frozen

from ..model.board import Board
from ..model.cards import FACES, SUIT_NAMES, Card
from ..model.fields import validated
from ..model.layout import Layout
from ..model.moves import Move
from ..model.relations import Kind, suit
from ..model.variables import Fact
from .conditions import Need, Test, stated
from .tricks import card_led

_EVERY_CARD = -1


_MAY = {"must": "may not", "must not": "may"}
_suit_kind = lru_cache(suit)


@lru_cache(maxsize=256)
def _cards(kind: Kind) -> frozenset[Card]:
    return frozenset(side for card in filter(kind, FACES) for side in (card, card.down))


@lru_cache(maxsize=256)
def _mask(kind: Kind) -> int:
    return sum(1 << card for card in FACES if kind(card))


@frozen(field_transformer=validated)
class _CardFilter(Test):
    """A test that depends only on the board and the card played."""

    trick: str

    @abstractmethod
    def allowed(self, board: Board) -> int:
        """The cards that pass, with bit `int(card)` for each."""

    def __call__(self, board: Board, move: Move | None = None) -> bool:
        return move is not None and bool(self.narrow(board, [move]))

    def narrow(self, board: Board, moves: Sequence[Move]) -> Sequence[Move]:
        if (allowed := self.allowed(board)) == _EVERY_CARD:
            return moves
        return [move for move in moves if move.card and allowed >> move.card & 1]

    @property
    def reads_move(self) -> bool:
        return True

    def check(self, layout: Layout) -> None:
        layout.select(self.trick)


class FollowSuit(_CardFilter):
    """The card counts as the suit that was led."""

    __slots__ = ()

    def allowed(self, board: Board) -> int:
        if (led := card_led(board, self.trick)) is None:
            return _EVERY_CARD
        order = board.game.layout.order
        ranking = order.ranking(order.trump_suit(board))
        return ranking.masks[ranking.suits[led]]

    def words(self, must: str) -> str:
        return f"you {must} follow suit if you can"


def follow_suit(trick: str = "trick") -> Need:
    """Play a card of the suit that was led."""
    return stated(FollowSuit(trick))


@frozen(field_transformer=validated)
class _AfterTricks(_CardFilter):
    won: str

    def check(self, layout: Layout) -> None:
        layout.select(f"{self.trick} {self.won}")

    def _is_first_trick(self, board: Board) -> bool:
        contents = board.contents
        return not any(contents[pile.index] for pile in board.game.layout.select(self.won))


@frozen(field_transformer=validated)
class LeadWith(_AfterTricks):
    """A hand's first card is this one."""

    card: Card

    def allowed(self, board: Board) -> int:
        is_first_card = self._is_first_trick(board) and not board.cards(self.trick)
        return 1 << self.card if is_first_card else _EVERY_CARD

    def words(self, must: str) -> str:
        return (
            f"the {self.card.name} {'leads' if must == 'must' else 'does not lead'} the first trick"
        )


def lead_with(card: str, *, trick: str = "trick", won: str = "won") -> Need:
    """This card leads the first trick."""
    return stated(LeadWith(trick, won, Card(card)))


@frozen(field_transformer=validated)
class NotOnFirstTrick(_AfterTricks):
    """No card of this kind is played to a hand's first trick."""

    kind: Kind

    def allowed(self, board: Board) -> int:
        return ~_mask(self.kind) if self._is_first_trick(board) else _EVERY_CARD

    def words(self, must: str) -> str:
        return f"{self.kind} {must} be kept out of the first trick"


def not_on_first_trick(kind: Kind, *, trick: str = "trick", won: str = "won") -> Need:
    """No card of this kind is played to the first trick."""
    return stated(NotOnFirstTrick(trick, won, kind))


@frozen(field_transformer=validated)
class LeadOnceBroken(_AfterTricks):
    """A card of this suit is led only once a trick has held a card of the kind `by`."""

    suit: str
    by: Kind

    def allowed(self, board: Board) -> int:
        if board.cards(self.trick) or self._is_broken(board.cards(self.won)):
            return _EVERY_CARD
        return ~_mask(_suit_kind(self.suit))

    def words(self, must: str) -> str:
        first = "one" if self.by is _suit_kind(self.suit) else self.by
        return f"{SUIT_NAMES[self.suit]} {_MAY[must]} be led until {first} has been played"

    def facts(self, board: Board) -> Iterable[Fact]:
        broken = self._is_broken(board.cards(f"{self.won} {self.trick}"))
        yield Fact("broken", SUIT_NAMES[self.suit].title(), "broken" if broken else "not broken")

    def _is_broken(self, played: Sequence[Card]) -> bool:
        return not _cards(self.by).isdisjoint(played)


def lead_once_broken(
    suit: str, *, by: Kind | None = None, trick: str = "trick", won: str = "won"
) -> Need:
    """The suit may not be led until one of its cards, or one of the kind `by`, has been played."""
    own = _suit_kind(suit)
    return stated(LeadOnceBroken(trick, won, suit, own if by is None else by))
