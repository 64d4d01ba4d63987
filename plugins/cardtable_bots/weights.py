"""The numbers in the rules of thumb. `tests/benchmarks/fit_weights.py` fits and writes them."""

import json
from importlib import resources
from typing import Any, NamedTuple


class AvoidingWeights(NamedTuple):
    """The risk in a lead, the danger of a card when discarding, and the cost of a kept suit.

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
    keep_heavy: float
    keep_heavy_guard: float
    keep_catcher: float
    keep_catcher_guard: float
    keep_guards: float
    keep_penalty: float
    keep_high: float
    keep_high_guard: float
    keep_long: float
    safe_height: float
    safe_per_guard: float


class TakingWeights(NamedTuple):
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


class BiddingWeights(NamedTuple):
    boldness: float
    """The bid, for each trick expected."""
    trumps: float
    """The tricks over a fair share needed to name trumps, for each square root of a hand's size."""
    alone: float
    """The share of the tricks needed to play alone."""


class MeldingWeights(NamedTuple):
    unmatched: float
    """What an unmatched card costs, beyond its value."""
    per_out: float
    """The share of that cost that is left for each unseen card that would meld it."""


class Weights(NamedTuple):
    avoiding: AvoidingWeights
    taking: TakingWeights
    bidding: BiddingWeights
    melding: MeldingWeights

    @classmethod
    def from_json(cls, groups: dict[str, Any]) -> "Weights":
        return cls(*(kind(**groups[name]) for name, kind in cls.__annotations__.items()))


FILE = resources.files(__package__) / "weights.json"
FITTED = Weights.from_json(json.loads(FILE.read_text(encoding="utf-8")))
