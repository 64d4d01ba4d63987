"""What a hand scores. The game's own scoring is asked, so none of it is written again here."""

import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from statistics import median_low
from typing import NamedTuple

from cardtable import Board, Card, Cards, Draft, Position, RuleError, cause

from ..hands import steps_of
from .masks import Pack, each, highest

Taken = Sequence[Cards]
"""The cards in each seat's tricks."""
Carried = tuple[tuple[str, int], ...]
"""Names of counters that carry over from hand to hand, such as bags, each with a value."""

_PROBES = 3
_HEAVY = 3
"""A heavy penalty card costs more than this many times what the usual one does."""


class Scorer:
    """Scores any outcome of the hand that is in play on a board."""

    def __init__(self, board: Position) -> None:
        self._game, layout = board.game, board.game.layout
        self._steps = steps_of(board.game)
        self._won = [pile.index for pile in layout.with_role("won")]
        self._contents, self._values = list(board.contents), list(board.values)
        for pile in layout.with_role("hand", "trick"):
            if pile.owner is None or pile.owner in board.seats_in_play:
                self._contents[pile.index] = ()
        self._values[layout.slot("scores")] = (0,) * board.game.seats

    def points(self, taken: Taken, carried: Carried = ()) -> tuple[int, ...]:
        """Each seat's points, with any `carried` values in place of the board's."""
        for index, cards in zip(self._won, taken, strict=True):
            self._contents[index] = cards
        draft = Draft(self._game, self._contents, self._values, None)
        for name, value in carried:
            draft.set(name, (value,) * self._game.seats)
        try:
            for is_due, actions, declared in self._steps:
                if not is_due(draft):
                    continue
                if declared:  # asking it directly spares dealing the next hand
                    draft.add_scores(declared.points(draft))
                    break
                for action in actions:
                    action(draft)
        except (Exception, SystemExit) as error:
            raise RuleError(f"{self._game.name}: scoring failed: {cause(error)}") from error
        return draft.scores


class Counting(NamedTuple):
    """What the scoring looks at."""

    worth: Mapping[Card, int]
    """The gain to its taker from each card that counts. It is negative for a penalty."""
    kinds: Sequence[Cards]
    """Groups of cards, such that only the number taken from each matters."""
    sweep_pays: bool
    """Taking every penalty card is better than taking none."""


class CardValues:
    """A `Counting` as masks of one pack."""

    def __init__(self, counting: Counting, pack: Pack) -> None:
        self.pack, self.sweep_pays = pack, counting.sweep_pays
        self._costs = {pack.bit[c]: -gain for c, gain in counting.worth.items() if gain < 0}
        self._all_costs = sum(self._costs.values())
        self.kinds = tuple(map(pack.mask, counting.kinds))
        self.penalties = sum(self._costs)
        self.bonuses = pack.mask(counting.worth) ^ self.penalties
        usual = median_low(self._costs.values() or [0])
        self.heavy = sum(card for card, cost in self._costs.items() if cost > _HEAVY * usual)
        self.light = self.penalties ^ self.heavy
        self.catchers = sum({c for h in each(self.heavy) for c in each(pack.above(h))})
        """The cards that a heavy one can be dropped under."""
        self.catchers &= ~self.heavy
        self.are_avoided = sum(counting.worth.values()) < 0
        self._points_in = cache(lambda cards: sum(map(self._costs.__getitem__, each(cards))))

    def share(self, cards: int) -> float:
        """The part of all the penalty points that these cards make up."""
        return self._points_in(cards & self.penalties) / self._all_costs

    def losers(self, held: int, out: int) -> int:
        """The tricks lost in leading each suit from the top. One with penalties counts twice."""
        count = 0
        for suit in self.pack.suits:
            mine, theirs = held & suit, out & suit
            while mine and theirs:
                if theirs > mine:
                    count += 2 if suit & self.light else 1
                    theirs ^= highest(theirs)
                else:  # a winner draws about two of their cards
                    theirs &= theirs - 1
                    theirs &= theirs - 1
                mine ^= highest(mine)
        return count

    def danger(self, card: int) -> tuple[bool, bool, bool, int]:
        """Sorts by how much a card is feared: heavy cards, catchers, high penalties, high cards."""
        height = self.pack.height[card]
        is_high = card & self.light > 0 and 2 * height + 1 >= self.pack.suit_of[card].bit_count()
        return card & self.heavy > 0, card & self.catchers > 0, is_high, height


def find_counting(endings: Sequence[tuple[Position, Taken]]) -> Counting:
    """Learn what counts, by changing the cards taken in some hands and scoring them again."""
    game = endings[0][0].game
    deck, sign = game.layout.deck.cards, -1 if game.goal.best == "lowest" else 1
    hands = [(Scorer(board), taken) for board, taken in endings]
    gains: dict[Card, list[int]] = {card: [] for card in deck}
    for scorer, taken in hands:
        for card, gain in _gains(scorer, taken, endings[0][0], gains):
            gains[card].append(sign * gain)
    # Each gain is measured against the deck's first card, which may itself count.
    relative = {card: median_low(seen or [0]) for card, seen in gains.items()}
    usual = max(set(relative.values()), key=list(relative.values()).count)
    worth = {card: gain - usual for card, gain in relative.items() if gain != usual}
    sweep = hands[0][0].points([tuple(worth), *[()] * (game.seats - 1)]) if worth else (0, 0)
    sweep_pays = sum(worth.values()) < 0 and sign * sweep[0] > sign * sweep[1]
    return Counting(worth, _kinds(hands, deck, worth), sweep_pays)


def _gains(
    scorer: Scorer, taken: Taken, board: Board, found: Mapping[Card, list[int]]
) -> Iterator[tuple[Card, int]]:
    """For cards still in doubt, what a seat scores more for having them than the deck's first."""
    first = board.game.layout.deck.cards[0]
    for seat in (seat for seat, cards in enumerate(taken) if cards):
        base = _renamed(taken, {first: taken[seat][0], taken[seat][0]: first})
        ours = {card for other in board.game.layout.seats.side_of(seat) for card in base[other]}
        before = scorer.points(base)[seat]
        for card in (c for c in found if c not in ours and len(found[c]) < _PROBES):
            yield card, scorer.points(_renamed(base, {first: card, card: first}))[seat] - before


def _kinds(
    hands: Sequence[tuple[Scorer, Taken]], deck: Cards, worth: Mapping[Card, int]
) -> list[Cards]:
    """The fewest groups that explain the scores: those that count, the rest too, or every card."""
    kinds = [tuple(c for c in worth if worth[c] == gain) for gain in sorted({*worth.values()})]
    rest, rng = tuple(card for card in deck if card not in worth), random.Random(0)
    for scorer, taken in [*hands] * _PROBES:
        pairs = (zip(kind, rng.sample(kind, len(kind)), strict=True) for kind in [*kinds, rest])
        shuffled = _renamed(taken, {old: new for pair in pairs for old, new in pair})
        if scorer.points(shuffled) != scorer.points(taken):
            return [(card,) for card in deck]
    with suppress(RuleError):  # scoring need not expect parts of tricks
        bare = [[tuple(c for c in cards if c in worth) for cards in taken] for _, taken in hands]
        if worth and all(s.points(t) == s.points(b) for (s, t), b in zip(hands, bare, strict=True)):
            return kinds
    return [*kinds, rest]


def _renamed(taken: Taken, names: Mapping[Card, Card]) -> Taken:
    return [tuple(names.get(card, card) for card in cards) for cards in taken]
