"""Building a game's model from its declarations, and checking it against the real rules by play.

A variant may replace any declaration with Python, so nothing is taken on trust.
"""

import random
from collections.abc import Iterator, Sequence
from math import inf
from typing import Any, NamedTuple

from attrs import evolve

from cardtable import Game, Move, Position, RuleError
from cardtable.introspection import FollowSuit, LeadOnceBroken, LeadWith, NotOnFirstTrick

from ..hands import Turn, once_per_game, points_between, random_hand, with_scores
from .model import TrickModel, plays_to_trick
from .scoring import Carried, Scorer, Taken, find_counting

_TRIALS = 6
_LONGEST_COUNT = 20
_TOLERANCE = 0.3
"""The share of turns at which the legal cards may differ. Tricks and points may never."""


class _Trial(NamedTuple):
    """The tricks of one hand, as the real rules played them."""

    turns: list[Turn]
    dealt: Position

    @property
    def start(self) -> Position:
        return self.turns[0].before

    @property
    def points(self) -> tuple[int, ...]:
        return points_between(self.start, self.turns[-1].after)


@once_per_game
def model_for(game: Game) -> TrickModel | None:
    """The game's model, or None if it is not a game of tricks that the model can follow."""
    layout, seats = game.layout, list(range(game.seats))
    if any([p.owner for p in layout.with_role(role)] != seats for role in ("hand", "won")):
        return None
    if not layout.with_role("trick") or len(set(layout.deck.cards)) < len(layout.deck.cards):
        return None
    try:
        return _matched(game, trials) if (trials := _trials(game)) else None
    except RuleError:  # a game's own code need not expect the outcomes that are made up here
        return None


def _matched(game: Game, trials: Sequence[_Trial]) -> TrickModel | None:
    declared = evolve(
        _declared(trials[0]), trick_points=_trick_points(trials), carried=_carried(game, trials)
    )
    model = next(
        (each for each in _with_trumps(declared, game) if _misfit(each, trials) < inf), None
    )
    if model is None:
        return None
    endings = [(trial.start, _replay(model, trial)[1]) for trial in trials]
    swing = max(abs(score) for trial in trials for score in trial.points)
    counting = find_counting(endings)
    model = evolve(model, counting=counting, swing=max(swing, -sum(counting.worth.values())))
    for guess in _guesses(model, trials) if _misfit(model, trials) else ():
        model = min(model, evolve(model, **guess), key=lambda each: _misfit(each, trials))
    return model if _misfit(model, trials) <= _TOLERANCE else None


def _declared(trial: _Trial) -> TrickModel:
    """The model that the conditions on the rule for playing a card describe."""
    start = trial.start
    game, deck = start.game, start.game.layout.deck.cards
    rule = game.rules[trial.turns[0].move.rule]
    model = TrickModel(game.layout.order)
    for test in (need.test for need in (*rule.when, *rule.prefer)):
        if isinstance(test, FollowSuit):
            model = evolve(model, must_follow=True)
        elif isinstance(test, LeadWith):
            model = evolve(model, opening_lead=(test.card,))
        elif isinstance(test, NotOnFirstTrick):
            model = evolve(model, not_on_first_trick=tuple(filter(test.kind, deck)))
        elif isinstance(test, LeadOnceBroken):
            suit = tuple(card for card in deck if card.suit == test.suit)
            model = evolve(model, led_once_broken=suit, broken_by=tuple(filter(test.by, deck)))
    return model


def _with_trumps(model: TrickModel, game: Game) -> Iterator[TrickModel]:
    """The model, and then with each suit or variable that a step could be using as trumps."""
    yield model
    words = (each.name for each in game.layout.variables if isinstance(each.start, str))
    for trumps in (*words, *game.layout.deck.suits):
        yield evolve(model, order=evolve(model.order, trumps=trumps))


def _guesses(model: TrickModel, trials: Sequence[_Trial]) -> Iterator[dict[str, Any]]:
    """The usual restrictions, any of which a condition written in Python may be."""
    deck, worth = trials[0].start.game.layout.deck, model.counting.worth
    penalties = tuple(card for card in worth if worth[card] < 0)
    yield {"must_follow": True}
    yield {"opening_lead": trials[0].turns[0].move.cards}
    yield {"not_on_first_trick": penalties}
    for letter in deck.suits:
        suit = tuple(card for card in deck.cards if card.suit == letter)
        yield {"led_once_broken": suit, "broken_by": suit}


def _trick_points(trials: Sequence[_Trial]) -> tuple[int, int]:
    """What the taker of a first trick and a partner were seen to score for it."""
    for trial in trials:
        for second_trick in trial.turns[len(trial.start.seats_in_play) :][:1]:
            after = second_trick.before
            gains = points_between(trial.start, after)
            partners = set(after.game.layout.seats.side_of(after.turn)) - {after.turn}
            return gains[after.turn], max((gains[seat] for seat in partners), default=0)
    return 0, 0


def _carried(game: Game, trials: Sequence[_Trial]) -> tuple[Carried, ...]:
    """The values of each seat's counters that outlast a hand and that no move changes."""
    counters = [
        [(var.name, value) for value in var.choices]
        for var in game.layout.variables
        if var.owned and not var.per_hand and not var.implied and isinstance(var.choices, range)
        if all(each.dealt.var(var.name) == each.turns[-1].before.var(var.name) for each in trials)
        if len(var.choices) <= _LONGEST_COUNT
    ]
    return tuple(zip(*counters, strict=False))


def _trials(game: Game) -> list[_Trial]:
    """Some hands in a row, played at random."""
    rng, position, trials = random.Random(0), game.deal(1), []
    for deal in range(2, 2 + _TRIALS):
        dealt, turns = with_scores(position, (0,) * game.seats), []
        for turn in random_hand(dealt, rng, _plays_first):
            if plays_to_trick(turn.before, [turn.move]):
                turns.append(turn)
            elif turns:
                return []  # something other than tricks goes on once they have begun
            position = turn.after
        trials += [_Trial(turns, dealt)] if turns else []
        position = game.deal(deal) if position.is_over else position
    return trials


def _plays_first(position: Position) -> Sequence[Move]:
    return list(plays_to_trick(position, moves := position.legal_moves()).values()) or moves


def _misfit(model: TrickModel, trials: Sequence[_Trial]) -> float:
    """The share of turns with other legal cards. It is infinite if a trick or a score differs."""
    differing = 0.0
    for trial in trials:
        if (differing := differing + _replay(model, trial)[0]) == inf:
            break
    return differing / sum(len(trial.turns) for trial in trials)


def _replay(model: TrickModel, trial: _Trial) -> tuple[float, Taken]:
    """At how many turns the model offers other cards, and the cards that each seat takes."""
    if not (hand := model.hand(trial.start)):
        return inf, ()
    pack, differing = hand.rules.pack, 0
    for before, move, *_ in trial.turns:
        card = pack.mask(move.cards)
        if before.turn != hand.turn or not card & hand.held[hand.turn]:
            return inf, ()
        differing += hand.legal() != pack.mask(plays_to_trick(before, before.legal_moves()))
        hand.play(card)
    if hand.tricks_left or model.points(Scorer(trial.start), hand.rules, hand.won) != trial.points:
        return inf, ()
    return differing, list(map(pack.cards, hand.won))
