"""The fast model of a trick game, and the conversion of a real position into it."""

from collections.abc import Sequence
from functools import lru_cache

from attrs import field, frozen

from cardtable import Board, Card, CardOrder, Cards, Move, Position

from .hand import Hand, Rules
from .masks import Pack
from .scoring import CardValues, Carried, Counting, Scorer

_pack = lru_cache(maxsize=64)(Pack)


@frozen(eq=False)
class TrickModel:
    order: CardOrder
    must_follow: bool = False
    opening_lead: Cards = ()
    not_on_first_trick: Cards = ()
    led_once_broken: Cards = ()
    broken_by: Cards = ()
    trick_points: tuple[int, int] = (0, 0)
    """What taking a trick scores at once, for the taker and for a partner."""
    counting: Counting = Counting({}, (), False)  # noqa: RUF009 (it never changes)
    swing: int = 0
    """About the most that a seat scores in one hand."""
    carried: tuple[Carried, ...] = ()
    """Each value that the counters which carry over between hands can have."""
    _known: dict[object, tuple[Rules, CardValues]] = field(init=False, factory=dict)

    def rules_for(self, board: Board, trumps: str | None = None) -> tuple[Rules, CardValues]:
        """The rules and values for the trumps and the seats in play on this board."""
        trumps = self.order.trump_suit(board) if trumps is None else trumps
        playing = tuple(board.seats_in_play)
        if (trumps, playing) not in self._known:
            layout, seats = board.game.layout, range(board.game.seats)
            values = CardValues(self.counting, pack := _pack(layout.deck, self.order, trumps))
            sides = ({*layout.seats.side_of(seat)} & {*playing} - {seat} for seat in seats)
            rules = Rules(
                pack=pack,
                size=len(playing),
                left_of=tuple(map(board.left_of, range(board.game.seats))),
                partners=tuple(map(tuple, sides)),
                must_follow=self.must_follow,
                opening_lead=pack.mask(self.opening_lead),
                not_on_first_trick=pack.mask(self.not_on_first_trick),
                led_once_broken=pack.mask(self.led_once_broken),
                broken_by=pack.mask(self.broken_by),
                penalties=values.penalties,
            )
            self._known[trumps, playing] = rules, values
        return self._known[trumps, playing]

    def hand(self, position: Position) -> Hand | None:
        """The position in the model, or None if no deal and legal play could have led to it."""
        rules, layout = self.rules_for(position)[0], position.game.layout
        mask, plays = rules.pack.mask, trick_so_far(position)
        if plays is None:
            return None
        held, won = ([mask(position[p]) for p in layout.with_role(r)] for r in ("hand", "won"))
        for seat, card in plays:
            held[seat] |= rules.pack.bit[card]
        playing = position.seats_in_play
        size = max(held[seat].bit_count() for seat in playing)
        for seat in (seat for seat in playing if held[seat].bit_count() < size):
            held[seat] |= mask(turned_up(position))  # it is yet to be picked up
        if any(held[seat].bit_count() != size for seat in playing):
            return None
        hand = Hand.after(rules, held, won, plays[0][0] if plays else position.turn)
        for _, card in plays:
            hand.play(rules.pack.bit[card])
        return hand

    def points(
        self, scorer: Scorer, rules: Rules, won: Sequence[int], carried: Carried = ()
    ) -> tuple[int, ...]:
        """What each seat scores for a hand in which these cards were taken."""
        points = list(scorer.points(list(map(rules.pack.cards, won)), carried))
        if any(self.trick_points):
            tricks = [cards.bit_count() // rules.size for cards in won]
            for seat, partners in enumerate(rules.partners):
                points[seat] += self.trick_points[0] * tricks[seat]
                points[seat] += self.trick_points[1] * sum(tricks[other] for other in partners)
        return tuple(points)


def plays_to_trick(board: Board, moves: Sequence[Move]) -> dict[Card, Move]:
    """Those of the moves that play a card to the trick."""
    return {
        m.card: m for m in moves if m.card and m.target and board.pile(m.target).role == "trick"
    }


def trick_so_far(board: Board) -> list[tuple[int, Card]] | None:
    """Each seat that has played to the trick and its card, or None if they are out of turn."""
    piles, count = board.game.layout.with_role("trick"), board.game.seats
    cards = [card for pile in piles for card in board[pile]]
    others = sorted(board.seats_in_play, key=lambda seat: (seat - board.turn) % count)[1:]
    seats = others[len(others) - len(cards) :]
    if len(piles) > 1:
        cards = [card for seat in seats for card in board[piles[seat]]]
    return list(zip(seats, cards, strict=True)) if len(cards) == len(seats) else None


def turned_up(board: Board) -> list[Card]:
    """The face-up cards on the table that are in no hand or trick."""
    piles = (
        pile for pile in board.game.layout.piles if pile.owner is None and pile.role != "trick"
    )
    return [card for pile in piles for card in board[pile] if card.face_up]
