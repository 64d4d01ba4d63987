"""What one seat has seen, and what it can tell from that about the cards out of sight."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..model.cards import HIDDEN, Card, Cards
from ..model.moves import Event, Move
from ..model.piles import Pile
from .masking import as_seen_by, value_seen_by
from .position import Position


class Memory(NamedTuple):
    """A seat's knowledge after one move."""

    position: Position
    known: tuple[Cards, ...]
    """Each pile's cards, with `HIDDEN` for those the seat has not seen or has lost track of."""
    lacks: Mapping[str, frozenset[Card]]
    """For another seat's hand, the cards that its play has shown it cannot hold."""
    events_seen: int
    move: Move | None = None
    automatic: bool = False


class Knowledge:
    """Follows a table move by move for one seat."""

    def __init__(self, opening: Position, seat: int, seen: Sequence[Cards] | None = None) -> None:
        self.seat = seat
        self.events: list[Event] = []
        known = opening.seen_by(seat).contents
        if seen is not None:
            known = tuple(map(_either, opening.contents, known, seen))
        self.memories = [Memory(opening, known, {}, 0)]

    @property
    def plies(self) -> int:
        return len(self.memories) - 1

    @property
    def memory(self) -> Memory:
        return self.memories[-1]

    def rewind(self, plies: int) -> None:
        # New lists, because views that were handed out still read the old ones.
        self.memories = self.memories[: plies + 1]
        self.events = self.events[: self.memory.events_seen]

    def watch(
        self, move: Move, events: Sequence[Event], after: Position, *, automatic: bool
    ) -> None:
        before = self.memory.position
        known, lacks = list(self.memory.known), dict(self.memory.lacks)
        if shown := self._shown_lacking(before, move):
            lacks[move.source] = lacks.get(move.source, frozenset()) | shown
        in_sight = list(before.seen_by(self.seat).contents)
        for event in events:
            if event.kind == "move":
                event = self._watch_move(before, event, known, in_sight, lacks)
            elif event.kind in ("turn", "lay"):
                event = self._watch_pile(before.pile(event.target), event, known, in_sight)
                lacks.pop(event.target, None)
            elif event.kind == "set":
                if (variable := before.game.layout.variable(event.target)).secret:
                    continue
                event = event._replace(value=value_seen_by(self.seat, variable, event.value, after))
            elif event.kind == "trick":
                event = event._replace(cards=tuple(c if c.face_up else HIDDEN for c in event.cards))
            self.events.append(event)
        self.memories.append(Memory(after, tuple(known), lacks, len(self.events), move, automatic))

    def _watch_pile(
        self, pile: Pile, event: Event, known: list[Cards], in_sight: list[Cards]
    ) -> Event:
        seen = as_seen_by(self.seat, pile, event.cards)
        if event.kind == "lay":
            known[pile.index] = in_sight[pile.index] = seen
        else:
            in_sight[pile.index] = in_sight[pile.index][:-1] + seen
            if seen != (HIDDEN,):
                known[pile.index] = known[pile.index][:-1] + seen
        return event._replace(cards=seen)

    def _watch_move(
        self,
        board: Position,
        event: Event,
        known: list[Cards],
        in_sight: list[Cards],
        lacks: dict[str, frozenset[Card]],
    ) -> Event:
        source, target = board.pile(event.source), board.pile(event.target)
        unsorted = source.private and source.owner != self.seat
        size = len(event.cards)
        # A card's place in a sorted hand would give its neighbours away.
        start = len(known[source.index]) - size if unsorted else event.start
        landed = as_seen_by(self.seat, target, event.cards)
        left = _cut(in_sight, source, start, size)
        seen = _either(event.cards, landed, left)
        if unsorted:
            remembered = seen
            known[source.index] = _without(known[source.index], seen)
        else:
            remembered = _either(event.cards, seen, _cut(known, source, start, size))
        for piles, cards in ((in_sight, landed), (known, remembered)):
            joined = piles[target.index] + cards
            piles[target.index] = tuple(sorted(joined)) if target.private else joined
        if target.name in lacks:
            doubtful = lacks[target.name] if HIDDEN in remembered else {c.up for c in remembered}
            lacks[target.name] -= doubtful
        return event._replace(cards=seen, start=start)

    def _shown_lacking(self, before: Position, move: Move) -> frozenset[Card]:
        """The cards that the player would have had to prefer to this one, had they held them."""
        rule = before.game.rules[move.rule]
        if move.card is None or before.turn == self.seat or not rule.prefer:
            return frozenset()
        if not move.target or before.pile(move.target).private:
            return frozenset()
        board = before.seen_by(self.seat)

        def merit(option: Move) -> list[bool]:
            allowed = all(need.holds(board, option) for need in rule.when if need.reads_move)
            return [allowed, *(need.holds(board, option) for need in rule.prefer)]

        if all(played := merit(move)) or not played[0]:
            return frozenset()
        return frozenset(
            card
            for card in set(before.game.layout.deck.cards)
            if merit(Move.play(move.rule, move.source, move.target, card)) > played
        )


def _cut(piles: list[Cards], pile: Pile, start: int, size: int) -> Cards:
    cards = piles[pile.index]
    piles[pile.index] = cards[:start] + cards[start + size :]
    return cards[start : start + size]


def _either(cards: Cards, one: Cards, other: Cards) -> Cards:
    """The cards, with `HIDDEN` for each that is hidden in both `one` and `other`."""
    triples = zip(cards, one, other, strict=True)
    return tuple(HIDDEN if a is HIDDEN and b is HIDDEN else card for card, a, b in triples)


def _without(hand: Cards, gone: Cards) -> Cards:
    """What is known of a hand once cards have left it. An unseen one could have been any."""
    if HIDDEN in gone:
        return (HIDDEN,) * (len(hand) - len(gone))
    left = list(hand)
    for card in gone:
        left.remove(card.up if card.up in left else HIDDEN)
    return tuple(left)
