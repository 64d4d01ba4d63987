"""Whether the model fits a game. It is judged by how the game plays, whatever it is called."""

import random
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from cardtable import Card, Game, Move, Position, RuleError, View

from ..hands import deals_again, with_scores
from .masks import BIT, HEIGHT, TWO_OF_CLUBS, mask
from .model import SEATS, Hand, Rules

_HIGHEST_TARGET = 1 << 16
_TOLERANCE = 0.15
"""The share of turns at which the legal cards may differ. Tricks and points may never."""


class _NotHearts(Exception):
    """A hand is something other than a pass and then thirteen tricks."""


class Variant(NamedTuple):
    rules: Rules
    target: int
    """The score that ends the game."""


class _Turn(NamedTuple):
    seat: int
    legal: int
    card: int


class _Trial(NamedTuple):
    """A hand as the real rules played it."""

    start: Position
    turns: list[_Turn]
    end: Position


def recognise(game: Game) -> Variant | None:
    """The kind of Hearts that the game is, or None if the model does not fit it."""
    # A game loaded again from an edited file equals the old one, so its identity counts too.
    return _recognise(game, id(game))


def is_regular(view: View) -> bool:
    """Whether the table is as a deal and legal play leave it. A written position may not be."""
    moves = view.legal_moves()
    if any(move.kind != "play" or move.target != moves[0].target for move in moves):
        return False
    put = view.pile(moves[0].target).group
    sizes = {len(view[view.own("hand", seat)] + view[view.own(put, seat)]) for seat in SEATS}
    if put != "trick":
        return sizes == {13}
    before = [view[view.own("trick", (view.turn - n) % 4)] for n in range(1, 4)]
    in_order = all(before[: len(view.cards("trick"))])
    return len(sizes) == 1 and in_order and len(view.cards("hand trick won")) == len(BIT)


@lru_cache(maxsize=16)
def _recognise(game: Game, identity: int) -> Variant | None:
    owned = {group.name for group in game.layout.groups if group.owned}
    if game.seats != 4 or game.goal.best != "lowest" or not owned >= {"hand", "trick", "won"}:
        return None
    if sorted(game.layout.deck.cards) != sorted(BIT):
        return None
    try:
        trials = _trials(game)
    except (_NotHearts, RuleError):  # a variant's own code need not expect a stacked deal
        return None
    candidates = [Rules(*flags) for flags in product((False, True), repeat=len(Rules._fields))]
    misfits = {rules: sum(_misfit(rules, trial) for trial in trials) for rules in candidates}
    rules = min(candidates, key=misfits.__getitem__)
    return Variant(rules, _target(game)) if misfits[rules] <= _TOLERANCE * len(trials) else None


def _trials(game: Game) -> list[_Trial]:
    """Four fair hands in a row, and then the stacked ones."""
    rng, position, trials = random.Random(0), game.deal(1), []
    for deal in range(2, 6):
        trials.append(_try_hand(with_scores(position, (0,) * 4), rng))
        position = game.deal(deal) if trials[-1].end.is_over else trials[-1].end
    start = trials[-1].start
    return trials + [_try_hand(_dealt(start, pack), rng) for pack in _stacked_packs(rng)]


def _stacked_packs(rng: random.Random) -> Iterator[list[Card]]:
    """Deals that ask what fair ones seldom do: one shoots the moon, the rest are full of voids."""
    yield sorted(BIT, key=lambda card: HEIGHT[BIT[card]])
    for suits, blur in [("CDHS", 2), ("CHDS", 2)] * 2 + [("HCSD", 3)] * 3:
        yield sorted(BIT, key=lambda card: suits.index(card.suit) + blur * rng.random())


def _dealt(start: Position, pack: list[Card]) -> Position:
    """The start of play with other hands, turned so that the two of clubs is with the leader."""
    hands = [tuple(sorted(pack[13 * seat : 13 * seat + 13])) for seat in SEATS]
    first = next(seat for seat in SEATS if mask(hands[seat]) & TWO_OF_CLUBS)
    contents = list(start.contents)
    for seat, pile in enumerate(start.piles("hand")):
        contents[pile.index] = hands[(first + seat - start.turn) % 4]
    return Position(start.game, contents, start.values)


def _try_hand(position: Position, rng: random.Random) -> _Trial:
    """Pass and play at random."""
    for _ in BIT:
        if not (moves := _cards_to(position, trick=False)):
            break
        position = position.play(moves[rng.choice(list(moves))])
    start, turns = position, []
    if [len(start[pile]) for pile in start.piles("hand")] != [13] * 4:
        raise _NotHearts
    for _ in BIT:
        if not (moves := _cards_to(position, trick=True)):
            raise _NotHearts
        turns.append(_Turn(position.turn, sum(moves), card := rng.choice(list(moves))))
        position, events = position.trace(moves[card])
    if not (position.is_over or deals_again(position.game, events)):
        raise _NotHearts
    return _Trial(start, turns, position)


def _cards_to(position: Position, trick: bool) -> dict[int, Move]:
    """The moves by card, if every one puts a card on the trick, or else every one on a pass."""
    moves = position.legal_moves()
    by_card = {
        BIT[move.card]: move
        for move in moves
        if move.card and (position.pile(move.target).group == "trick") == trick
    }
    return by_card if len(by_card) == len(moves) else {}


def _misfit(rules: Rules, trial: _Trial) -> float:
    """The share of turns with other legal cards. It is endless if a trick or a score differs."""
    hand, differing = Hand.of(rules, trial.start), 0
    for seat, legal, card in trial.turns:
        if seat != hand.turn or not card & hand.held[seat]:
            return float("inf")
        differing += legal != hand.legal()
        hand.play(card)
    return differing / len(trial.turns) if hand.points() == trial.end.scores else float("inf")


def _target(game: Game) -> int:
    start = game.deal(1)
    scores = range(_HIGHEST_TARGET)
    return bisect_left(scores, True, key=lambda score: with_scores(start, (score, 0, 0, 0)).is_won)
