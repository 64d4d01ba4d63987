"""Whether the model fits a game. It is judged by how the game plays, whatever it is called."""

import random
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from cardtable import Card, Game, Position, View

from ..hands import deals_again, with_scores
from .masks import BIT, HEIGHT, PACK, TWO_OF_CLUBS, mask
from .model import SEATS, Hand, Rules

_HIGHEST_TARGET = 1 << 16
_TOLERANCE = 0.15
"""The share of turns at which the legal cards may differ. Tricks and points may never."""

_Order = Callable[[Card, random.Random], float]
_STACKED_PACKS: tuple[_Order, ...] = (
    lambda card, rng: HEIGHT[BIT[card]],  # one seat has the top cards, and shoots the moon
    *[lambda card, rng: "CDHS".index(card.suit) + 2 * rng.random()] * 2,
    *[lambda card, rng: "CHDS".index(card.suit) + 2 * rng.random()] * 2,
    *[lambda card, rng: "HCSD".index(card.suit) + 3 * rng.random()] * 3,
)
"""Deals that ask what fair ones seldom do. Those sorted roughly by suit are full of voids."""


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
    trials = []
    for trial in _trials(game):
        if trial is None:
            return None
        trials.append(trial)
    candidates = [Rules(*flags) for flags in product((False, True), repeat=len(Rules._fields))]
    misfits = {rules: sum(_misfit(rules, trial) for trial in trials) for rules in candidates}
    rules = min(candidates, key=misfits.__getitem__)
    return Variant(rules, _target(game)) if misfits[rules] <= _TOLERANCE * len(trials) else None


def _trials(game: Game) -> Iterator[_Trial | None]:
    """The game's first four hands, and then the stacked ones."""
    rng, position = random.Random(0), game.deal(1)
    for deal in range(2, 6):
        yield (trial := _try_hand(with_scores(position, (0,) * 4), rng))
        if trial is None:
            return
        position = game.deal(deal) if trial.end.is_over else trial.end
    for order in _STACKED_PACKS if trial else ():
        pack = sorted(BIT, key=lambda card: order(card, rng))
        yield _try_hand(_dealt(trial.start, pack), rng)


def _dealt(start: Position, pack: list[Card]) -> Position:
    """The start of play with other hands, turned so that the two of clubs is with the leader."""
    hands = [tuple(sorted(pack[13 * seat : 13 * seat + 13])) for seat in SEATS]
    first = next(seat for seat in SEATS if mask(hands[seat]) & TWO_OF_CLUBS)
    contents = list(start.contents)
    for seat, pile in enumerate(start.piles("hand")):
        contents[pile.index] = hands[(first + seat - start.turn) % 4]
    return Position(start.game, contents, start.values)


def _try_hand(position: Position, rng: random.Random) -> _Trial | None:
    """Pass and play at random. None if the hand is anything but that."""
    for _ in BIT:
        if not _all_go(position, to_trick=False):
            break
        position = position.play(rng.choice(position.legal_moves()))
    start, turns = position, []
    if [len(start[pile]) for pile in start.piles("hand")] != [13] * 4:
        return None
    for _ in BIT:
        if not _all_go(position, to_trick=True):
            return None
        move = rng.choice(moves := position.legal_moves())
        legal = mask(move.card for move in moves if move.card)
        turns.append(_Turn(position.turn, legal, mask([move.card] if move.card else [])))
        position, events = position.trace(move)
    is_whole = sum(turn.card for turn in turns) == PACK
    is_done = position.is_over or deals_again(position.game, events)
    return _Trial(start, turns, position) if is_whole and is_done else None


def _all_go(position: Position, to_trick: bool) -> bool:
    """Whether there are moves, and each puts a card on the trick, or else each on a pass."""
    moves = position.legal_moves()
    return bool(moves) and all(
        move.kind == "play" and (position.pile(move.target).group == "trick") == to_trick
        for move in moves
    )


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
