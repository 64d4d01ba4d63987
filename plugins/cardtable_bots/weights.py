"""The numbers in the rules of thumb. `tests/benchmarks/fit_weights.py` fits and writes them."""

import json
from importlib import resources

from attrs import frozen


@frozen
class AvoidingWeights:
    """The risk in a lead, and the danger of keeping a card when there is a chance to discard it.

    A heavy card is one with a large penalty, and a catcher is a higher card of its suit.
    """

    lead_high: float
    lead_long: float
    lead_unplayed: float
    lead_over_two: float
    lead_catcher: float
    lead_guard: float
    lead_under_catcher: float
    lead_flushing: float
    lead_last: float
    spare: float
    """With so many more cards of the suit unplayed than seats to come, it is safe to go high."""
    spare_if_heavy: float
    shed_high: float
    shed_unguarded: float
    shed_long: float
    shed_unplayed: float
    shed_penalty: float
    shed_catcher: float
    shed_guard: float
    shed_last: float


@frozen
class PassingWeights:
    """The cost of the cards kept in a suit. A guard is a lower card of the same suit."""

    heavy: float
    heavy_guard: float
    catcher: float
    catcher_guard: float
    guards: float
    penalty: float
    high: float
    high_guard: float
    long: float
    safe_height: float
    safe_per_guard: float


@frozen
class TakingWeights:
    """The appeal of leading trumps or a side suit, and the loss in throwing a card away."""

    trump: float
    trump_master: float
    trump_long: float
    trump_unplayed: float
    trump_last: float
    master: float
    long: float
    unplayed: float
    sequence: float
    second_best: float
    singleton: float
    they_trump: float
    we_trump: float
    trust_partner: float
    """A partner's card is left to win if fewer cards than this could beat it."""
    cover_within: float
    """Second hand plays high if at most so many unseen cards beat the one to be covered."""
    throw_high: float
    throw_long: float
    throw_long_with_trumps: float
    throw_guard: float
    trump_share: float


@frozen
class BiddingWeights:
    boldness: float
    """The bid, for each trick expected."""
    trumps: float
    """The tricks over a fair share needed to name trumps, for each square root of a hand's size."""
    alone: float
    """The share of the tricks needed to play alone."""


@frozen
class MeldingWeights:
    unmatched: float
    """What an unmatched card costs, beyond its value."""
    per_out: float
    """The share of that cost that is saved by each unseen card that would meld it."""
    fading: float
    """The share of that saving that is lost with each round."""
    extension: float
    """The worth of each unseen card that would lengthen a meld."""
    draw: float
    draw_share: float
    """A draw from the stock is expected to save `draw`, and this share of the hand's cost."""
    feeding: float
    feeding_known: float
    """The cost of completing a meld for the next seat, if it was seen to take part of it."""
    their_deadwood: float
    """Another seat's deadwood for each card, at the deal."""
    their_progress: float
    """The share of that which it sheds in each round."""
    patience: float
    """What waiting is worth to a hand that could knock, as a share of the undercut's bonus."""
    patience_per_point: float


@frozen
class Weights:
    avoiding: AvoidingWeights
    passing: PassingWeights
    taking: TakingWeights
    bidding: BiddingWeights
    melding: MeldingWeights


FILE = resources.files(__package__) / "weights.json"
_STORED = json.loads(FILE.read_text(encoding="utf-8"))
FITTED = Weights(*(kind(**_STORED[name]) for name, kind in Weights.__annotations__.items()))
