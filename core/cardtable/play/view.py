"""What one seat may see. Computer players get views, and front ends draw them."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import pairwise

from ..model.cards import HIDDEN, Card, Cards
from ..model.draft import Draft
from ..model.moves import Event, Move
from ..model.shuffle import LAST_DEAL
from ..model.variables import Fact
from ..words import name_in_words
from .facts import facts
from .history import HandScore, SeenMove, Trick, score_sheet, this_hand, tricks_in
from .knowledge import Knowledge, Memory
from .masking import is_sealed
from .playable import Playable
from .position import Position


class View(Playable):
    """Get one from `table.view`.

    Cards out of sight are `HIDDEN`, and secret variables have their starting values.
    """

    __slots__ = (
        "_events",
        "_events_seen",
        "_memories",
        "_moves",
        "_plies",
        "_sealed",
        "is_over",
        "is_won",
        "known",
        "lacks",
        "seat",
        "winners",
    )

    def __init__(self, position: Position, knowledge: Knowledge) -> None:
        seen = position.seen_by(knowledge.seat)
        self.game, self.contents, self.values = seen.game, seen.contents, seen.values
        self.seat = knowledge.seat
        self.is_won = position.is_won
        self.is_over = position.is_over
        self.winners = position.winners
        self.known: tuple[Cards, ...] = knowledge.memory.known
        """As `contents`, but with the cards that the seat saw go out of sight."""
        self.lacks: Mapping[str, frozenset[Card]] = dict(knowledge.memory.lacks)
        """For another seat's hand, the cards that its play has shown it cannot hold."""
        self._moves = position.legal_moves() if position.turn == self.seat else ()
        self._events, self._events_seen = knowledge.events, knowledge.memory.events_seen
        self._memories, self._plies = knowledge.memories, knowledge.plies
        self._sealed = tuple(_sealed_entries(position, self.seat))

    def legal_moves(self) -> tuple[Move, ...]:
        """The seat's moves: none, unless it is its turn."""
        return self._moves

    @property
    def events(self) -> tuple[Event, ...]:
        """All that the seat has seen happen, oldest first."""
        return tuple(self._events[: self._events_seen])

    @property
    def history(self) -> tuple[SeenMove, ...]:
        """The moves made and not undone, oldest first."""
        return self.history_from(0)

    def history_from(self, ply: int) -> tuple[SeenMove, ...]:
        """`history[ply:]`, without the cost of building the earlier entries."""
        memories = self._memories[: self._plies + 1][ply:]
        return tuple(self._seen_move(before, after) for before, after in pairwise(memories))

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The tricks taken in this hand, oldest first."""
        return tuple(tricks_in(this_hand(self.events)))

    @property
    def last_trick(self) -> Trick | None:
        """The trick last taken, in this hand or an earlier one."""
        return next(tricks_in(reversed(self.events)), None)

    @property
    def sheet(self) -> tuple[HandScore, ...]:
        """The score sheet: a row for each hand that has ended."""
        return tuple(score_sheet(self.events, self._memories[0].position.scores))

    def facts(self) -> tuple[Fact, ...]:
        """All that a front end shows beside the cards: trumps, redeals, each seat's bid."""
        return tuple(fact for fact in dict.fromkeys(facts(self)) if fact.text)

    def _seen_move(self, before: Memory, after: Memory) -> SeenMove:
        move, seat = after.move, before.position.turn
        assert move is not None
        events = tuple(self._events[before.events_seen : after.events_seen])
        if seat != self.seat and self._gives_away(move, events, after.position):
            return SeenMove(seat, None, name_in_words(move.rule), events, after.automatic)
        label = before.position.seen_by(self.seat).label(move)
        return SeenMove(seat, move, label, events, after.automatic)

    def _gives_away(self, move: Move, events: tuple[Event, ...], after: Position) -> bool:
        own = [event for event in events if event.rule == move.rule]
        if any(
            e.kind == "set" and is_sealed(self.game.layout.variable(e.target), after) for e in own
        ):
            return True
        return not set(move.cards) <= {card.up for event in own for card in event.cards}

    def sample(self, rng: random.Random | int = 0) -> Position:
        """A whole position, drawn at random from those that agree with what the seat knows."""
        rng = rng if isinstance(rng, random.Random) else random.Random(rng)
        layout = self.game.layout
        unseen = Counter(layout.deck.cards)
        unseen.subtract(card.up for cards in self.known for card in cards)
        cards = list(unseen.elements())
        rng.shuffle(cards)
        places = [pile for pile in layout.piles for c in self.known[pile.index] if c is HIDDEN]
        if self.lacks:
            _avoid_barred(cards, [self.lacks.get(pile.name, frozenset()) for pile in places], rng)
        drawn, contents = iter(cards), []
        for pile, known, in_sight in zip(layout.piles, self.known, self.contents, strict=True):
            filled = [next(drawn) if card is HIDDEN else card for card in known]
            if pile.private:
                contents.append(tuple(sorted(card.up for card in filled)))
            else:
                facing = zip(filled, in_sight, strict=True)
                contents.append(tuple(a.down if b is HIDDEN else b for a, b in facing))
        values = list(self.values)
        if layout.has("seed"):
            values[layout.slot("seed")] = rng.randint(1, LAST_DEAL)
        position = Draft(self.game, contents, values)
        for name, seat in self._sealed:
            choices = [c for c in layout.variable(name).choices or () if not isinstance(c, tuple)]
            position.set_own(name, rng.choice(choices), seat)
        return Position(self.game, contents, position.values)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, View):
            return NotImplemented
        names = ("game", "seat", "contents", "values", "known", "lacks", "_moves", "events")
        return all(getattr(self, name) == getattr(other, name) for name in names)

    def __hash__(self) -> int:
        return hash((self.seat, self.known))

    def __repr__(self) -> str:
        return f"<View of {self.game.name} for seat {self.seat}>"


def _sealed_entries(position: Position, seat: int) -> Iterator[tuple[str, int]]:
    """The (variable, seat) entries that are hidden from `seat`. An unset entry is not hidden."""
    for variable in position.game.layout.variables:
        if isinstance(starts := variable.start, tuple) and is_sealed(variable, position):
            for other, entry in enumerate(position.var(variable.name)):
                is_set = entry != starts[other] or entry in (variable.choices or ())
                if is_set and other != seat:
                    yield variable.name, other


def _avoid_barred(cards: list[Card], barred: list[frozenset[Card]], rng: random.Random) -> None:
    """Reorder the cards so that none lies in a place from which it is barred."""
    loose = [card for card, bar in zip(cards, barred, strict=True) if card in bar]
    holder = {n: card for n, card in enumerate(cards) if card not in barred[n]}
    places = list(range(len(cards)))

    def find_place(card: Card, tried: set[int]) -> bool:
        """Find the card a place, moving others on if need be: an augmenting path."""
        for place in places:
            if place not in tried and card not in barred[place]:
                tried.add(place)
                if place not in holder or find_place(holder[place], tried):
                    holder[place] = card
                    return True
        return False

    for card in loose:
        rng.shuffle(places)
        if not find_place(card, set()):
            return  # no order fits, so an inference was wrong: keep the shuffled order
    cards[:] = [holder[place] for place in range(len(cards))]
    # The repair favours some orders; random legal swaps even that out.
    for _ in range(2 * len(cards) * bool(loose)):
        a, b = rng.randrange(len(cards)), rng.randrange(len(cards))
        if cards[a] not in barred[b] and cards[b] not in barred[a]:
            cards[a], cards[b] = cards[b], cards[a]
