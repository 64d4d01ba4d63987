"""The play of one hand in bit masks, where the real rules would be too slow to search with."""

from dataclasses import dataclass
from typing import NamedTuple

from cardtable import Position

from .masks import HEARTS, JACK, PACK, PENALTIES, QUEEN, SUIT_OF, TWO_OF_CLUBS, mask

SEATS = range(4)
NOBODY, SEVERAL = -1, -2
MOON = 26
JACK_SCORES = -10


class Rules(NamedTuple):
    """The differences between games of Hearts that the model knows."""

    queen_breaks_hearts: bool = False
    first_trick_points: bool = False
    jack_of_diamonds: bool = False
    hearts_lead_freely: bool = False


@dataclass(slots=True)
class Hand:
    """A hand in play, after the pass. It changes in place."""

    rules: Rules
    held: list[int]
    won: list[int]
    turn: int
    unplayed: int = PACK
    taker: int = NOBODY
    """The seat that has taken all the penalties so far, `NOBODY` or `SEVERAL`."""
    trick: int = 0
    # These describe the trick, and mean nothing while it is empty.
    to_come: int = 4
    led: int = 0
    top: int = 0
    winner: int = 0

    @classmethod
    def dealt(cls, rules: Rules, held: list[int]) -> "Hand":
        leader = next(seat for seat in SEATS if held[seat] & TWO_OF_CLUBS)
        return cls(rules, held, [0] * 4, leader)

    @classmethod
    def of(cls, rules: Rules, position: Position) -> "Hand":
        held, won = (
            [mask(position[pile]) for pile in position.piles(name)] for name in ("hand", "won")
        )
        takers = [seat for seat in SEATS if won[seat] & PENALTIES]
        taker = SEVERAL if len(takers) > 1 else takers[0] if takers else NOBODY
        leader = (position.turn - len(position.cards("trick"))) % 4
        hand = cls(rules, held, won, leader, PACK ^ sum(won), taker)
        for _ in position.cards("trick"):
            card = mask(position[position.own("trick", hand.turn)])
            held[hand.turn] |= card
            hand.play(card)
        return hand

    def holding(self, held: list[int]) -> "Hand":
        """A copy in which the seats hold these cards."""
        state = self.turn, self.unplayed, self.taker, self.trick
        trick = self.to_come, self.led, self.top, self.winner
        return Hand(self.rules, held[:], self.won[:], *state, *trick)

    def legal(self) -> int:
        held = self.held[self.turn]
        if self.trick:
            if held & self.led:
                return held & self.led
            if self.trick & TWO_OF_CLUBS and not self.rules.first_trick_points:
                return held & ~PENALTIES or held
            return held
        if held & TWO_OF_CLUBS:
            return TWO_OF_CLUBS
        return held if self.may_lead_hearts() else held & ~HEARTS or held

    def may_lead_hearts(self) -> bool:
        if self.unplayed & HEARTS != HEARTS or self.rules.hearts_lead_freely:
            return True
        return self.rules.queen_breaks_hearts and not self.unplayed & QUEEN

    def play(self, card: int) -> None:
        seat = self.turn
        self.held[seat] ^= card
        self.unplayed ^= card
        if not self.trick:
            self.led, self.top, self.winner, self.to_come = SUIT_OF[card], card, seat, 4
        elif card > self.top and card & self.led:
            self.top, self.winner = card, seat
        self.trick |= card
        self.to_come -= 1
        if self.to_come:
            self.turn = (seat + 1) % 4
            return
        self.turn = seat = self.winner
        self.won[seat] |= self.trick
        if self.trick & PENALTIES and self.taker != seat:
            self.taker = seat if self.taker == NOBODY else SEVERAL
        self.trick = 0

    def points(self) -> tuple[int, ...]:
        """What each seat scores, once every card that counts has been taken."""
        points = [cost(cards) for cards in self.won]
        if self.taker >= 0:
            points = [MOON - own for own in points]
        if self.rules.jack_of_diamonds:
            points = [points[seat] + JACK_SCORES * bool(self.won[seat] & JACK) for seat in SEATS]
        return tuple(points)


def cost(cards: int) -> int:
    return (cards & HEARTS).bit_count() + (13 if cards & QUEEN else 0)
