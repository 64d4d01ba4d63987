"""The play of one hand in bit masks, where the real rules would be too slow to search with."""

from collections.abc import Sequence
from dataclasses import dataclass

from .masks import Pack

NOBODY, SEVERAL = -1, -2


@dataclass(frozen=True, slots=True, eq=False)
class Rules:
    """How tricks are played once trumps and the seats in play are settled. Cards are masks."""

    pack: Pack
    size: int
    """The cards in a trick."""
    left_of: tuple[int, ...]
    """For each seat, the next one in play."""
    partners: tuple[tuple[int, ...], ...]
    """For each seat, the others of its side that are in play."""
    must_follow: bool
    opening_lead: int
    not_on_first_trick: int
    led_once_broken: int
    broken_by: int
    penalties: int
    """The cards that cost their taker points."""


@dataclass(slots=True)
class Hand:
    """A hand in play. It changes in place."""

    rules: Rules
    held: list[int]
    won: list[int]
    void: list[int]
    """For each seat, the suits that it has failed to follow."""
    turn: int
    tricks_left: int
    unplayed: int
    """The cards that have not been seen played, whether or not a seat holds them."""
    is_first_trick: bool = True
    taker: int = NOBODY
    """The seat that has taken all the penalties so far, `NOBODY` or `SEVERAL`."""
    trick: int = 0
    # These describe the trick, and mean nothing while it is empty.
    to_come: int = 0
    led: int = 0
    top: int = 0
    winner: int = 0

    @classmethod
    def after(cls, rules: Rules, held: Sequence[int], won: Sequence[int], leader: int) -> "Hand":
        """The hand between two tricks."""
        takers = [seat for seat, cards in enumerate(won) if cards & rules.penalties]
        taker = SEVERAL if len(takers) > 1 else takers[0] if takers else NOBODY
        left, unplayed = held[leader].bit_count(), rules.pack.all ^ sum(won)
        void = [0] * len(held)
        return cls(rules, list(held), list(won), void, leader, left, unplayed, not any(won), taker)

    def holding(self, held: Sequence[int]) -> "Hand":
        """A copy in which the seats hold these cards."""
        state = self.turn, self.tricks_left, self.unplayed, self.is_first_trick, self.taker
        trick = self.trick, self.to_come, self.led, self.top, self.winner
        return Hand(self.rules, list(held), self.won[:], self.void[:], *state, *trick)

    def legal(self) -> int:
        held, rules = self.held[self.turn], self.rules
        if self.trick:
            if rules.must_follow:
                held = held & self.led or held
        elif self.is_first_trick and held & rules.opening_lead:
            return rules.opening_lead
        elif self.unplayed & rules.broken_by == rules.broken_by:
            held = held & ~rules.led_once_broken or held
        return (held & ~rules.not_on_first_trick or held) if self.is_first_trick else held

    def play(self, card: int) -> None:
        seat, rules = self.turn, self.rules
        self.held[seat] ^= card
        self.unplayed ^= card
        if not self.trick:
            self.led, self.top, self.winner = rules.pack.suit_of[card], card, seat
            self.to_come = rules.size
        elif card & self.led:
            if card > self.top:
                self.top, self.winner = card, seat
        else:
            self.void[seat] |= self.led
            if card > self.top and card & rules.pack.trumps:
                self.top, self.winner = card, seat
        self.trick |= card
        self.to_come -= 1
        if self.to_come:
            self.turn = rules.left_of[seat]
            return
        self.turn = seat = self.winner
        self.won[seat] |= self.trick
        if self.trick & rules.penalties and self.taker != seat:
            self.taker = seat if self.taker == NOBODY else SEVERAL
        self.trick, self.is_first_trick = 0, False
        self.tricks_left -= 1

    def beating(self) -> int:
        """The cards that would now take the lead in the trick."""
        return (self.led | self.rules.pack.trumps) & -2 * self.top

    def seats_to_come(self) -> list[int]:
        """The seats that play to this trick after the one to act."""
        seats, seat = [], self.turn
        for _ in range((self.to_come if self.trick else self.rules.size) - 1):
            seats.append(seat := self.rules.left_of[seat])
        return seats
