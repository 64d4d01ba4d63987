"""Fit one group of the bots' weights, by playing the rules of thumb against themselves.

    python tests/benchmarks/fit_weights.py taking --steps 200 --write

The method is SPSA. Each step nudges every weight up or down at random, plays the same deals with
the nudge and with its opposite, and moves towards the better. The result is then compared with the
weights in plugins/cardtable_bots/weights.json on fresh deals, and `--write` stores it there.
"""

import argparse
import json
import random
import statistics
from functools import cache, partial

import cardtable
from cardtable_bots.general.melding import expected_deadwood
from cardtable_bots.hands import ends_hand
from cardtable_bots.stakes import lead
from cardtable_bots.tricks import model_for
from cardtable_bots.tricks.avoiding import Avoiding
from cardtable_bots.tricks.bidding import Bidder
from cardtable_bots.tricks.masks import each
from cardtable_bots.tricks.model import plays_to_trick
from cardtable_bots.tricks.rollout import Rollouts
from cardtable_bots.tricks.taking import Taking
from cardtable_bots.weights import FILE, FITTED

NUDGE = 0.3
"""A nudge, as a share of the weight's size."""
SIZES = {"avoiding": 0.2, "taking": 1, "bidding": 0.1, "melding": 0.3}
"""The least size that a weight of each group is taken to have, so that it can change its sign."""
SLIPS = 0.25
"""Where penalties are avoided, how often an opponent plays at random, as in the search."""
TRAINING_DEALS, FIRST_FRESH_DEAL = 2000, 1_000_000
KNOCK, STOCK = 10, 15
"""The deadwood that ends a solitary hand of rummy, and the most cards that it draws."""

load_game = cache(cardtable.load_game)
wants = cache(lambda game: {})


@cache
def bidder(game, weights):
    return Bidder(model_for(game), weights)


@cache
def avoiding(values, weights):
    return Avoiding(values, weights)


def before_the_tricks(game, deal, side, weights):
    """The position once `side` has bid or passed cards by these weights, or None after a redeal."""
    position = game.deal(deal)
    while not plays_to_trick(position, moves := position.legal_moves()):
        is_ours, values = position.turn in side, model_for(game).settled(position)[1]
        chosen = [bidder(game, (weights if is_ours else FITTED).bidding).choose(position)]
        if is_ours and values.are_avoided:
            held = values.pack.mask(move.card for move in moves)
            passes = avoiding(values, weights.avoiding).safe_passes(held, held, 3)
            chosen = map(str, values.pack.cards(next(iter(passes))))
        for move in chosen:
            position, events = position.trace(move)
            if ends_hand(events):
                return None
    return position


@cache
def contract(game, deal, side, weights):
    start = before_the_tricks(game, deal, side, weights)
    model = model_for(game)
    return start and (model.hand(start), Rollouts(model, start, FITTED, wants(game)))


def trick_game(name, deal, weights):
    """One side's lead, as a share of a hand's largest score, when only it has these weights."""
    game = load_game(name)
    side = game.layout.seats.side_of(deal % game.seats)
    is_new = (weights.avoiding, weights.bidding) != (FITTED.avoiding, FITTED.bidding)
    made = (contract.__wrapped__ if is_new else contract)(
        game, deal, side, weights if is_new else FITTED
    )
    if not made:
        return 0
    start, rollouts = made
    hand, theirs, rng = start.holding(start.held), rollouts.policy, random.Random(deal)
    if rollouts.values.are_avoided:
        ours, slips = avoiding(rollouts.values, weights.avoiding), SLIPS
    else:
        ours, slips = Taking(rollouts.values, weights.taking, theirs.wants), 0
    while hand.tricks_left:
        cards, chance = hand.legal(), rng.random()
        if not cards & (cards - 1):
            hand.play(cards)
        elif hand.turn not in side and chance < slips:
            hand.play(each(cards)[int(chance / slips * cards.bit_count())])
        else:
            hand.play((ours if hand.turn in side else theirs).choose(hand, cards))
    return lead(game, side[0], rollouts.points(hand.won)) / model_for(game).swing


def rummy(deal, weights):
    """Minus the deadwood carried from turn to turn, until a seat that plays alone could knock.

    Each turn it sees one card that another seat might have discarded, and may take it.
    """
    layout = load_game("gin-rummy").layout
    pack = random.Random(deal).sample(layout.deck.cards, len(layout.deck.cards))
    hand, live, carried = pack[:10], set(pack[10:]), 0

    def cost(cards):
        return expected_deadwood(layout.melds, layout.deck, cards, live, weights.melding)

    def best_with(card):
        loose = layout.melds.arrange([*hand, card])[1] or hand
        return min(([c for c in (*hand, card) if c != out] for out in loose), key=cost)

    for upcard, drawn in zip(pack[10 : 10 + STOCK], pack[-STOCK:], strict=True):
        live.remove(upcard)
        if upcard in layout.melds.arrange(taken := best_with(upcard))[1] or upcard not in taken:
            live.remove(drawn)
            taken = best_with(drawn)
        hand = taken
        if (deadwood := layout.melds.deadwood(hand)) <= KNOCK:
            break
        carried += deadwood + 25  # being slow costs even with little deadwood
    return -carried / 100


CONTESTS = {
    "avoiding": [partial(trick_game, "hearts")],
    "taking": [partial(trick_game, name) for name in ("spades", "euchre", "whist")],
    "bidding": [partial(trick_game, name) for name in ("spades", "euchre")],
    "melding": [rummy],
}


def differences(group, one, other, deals):
    """For each deal, how much better the first values of the group's weights did."""
    kind, contests = type(getattr(FITTED, group)), CONTESTS[group]
    one, other = (FITTED._replace(**{group: kind(*values)}) for values in (one, other))
    plays = ((contests[deal // 4 % len(contests)], deal) for deal in deals)
    return [play(deal, one) - play(deal, other) for play, deal in plays]


def fit(group, steps, batch, rate):
    rng, values = random.Random(1), list(getattr(FITTED, group))
    sizes, path = [NUDGE * max(abs(value), SIZES[group]) for value in values], []
    for _ in range(steps):
        nudges = [rng.choice((-size, size)) for size in sizes]
        up, down = ([v + sign * n for v, n in zip(values, nudges, strict=True)] for sign in (1, -1))
        gains = differences(group, up, down, rng.sample(range(1, TRAINING_DEALS), batch))
        pull = rate * sum(gains) / (sum(gain * gain for gain in gains) ** 0.5 or 1)
        path.append(values := [v + pull * n for v, n in zip(values, nudges, strict=True)])
        avoiding.cache_clear()
    # The mean of the later steps is steadier than the last one.
    return [round(statistics.fmean(each), 3) for each in zip(*path[steps // 2 :], strict=True)]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("group", choices=CONTESTS)
    parser.add_argument("--steps", type=int, default=200)
    parser.add_argument("--batch", type=int, default=100, help="the deals in a step")
    parser.add_argument("--rate", type=float, default=0.1, help="a step, as a share of a nudge")
    parser.add_argument("--check", type=int, default=3000, help="how many fresh deals")
    parser.add_argument("--write", action="store_true")
    settings = parser.parse_args()
    old = getattr(FITTED, settings.group)
    new = type(old)(*fit(settings.group, settings.steps, settings.batch, settings.rate))
    fresh = range(FIRST_FRESH_DEAL, FIRST_FRESH_DEAL + settings.check)
    gains = differences(settings.group, new, old, fresh)
    error = statistics.stdev(gains) / len(gains) ** 0.5
    print(
        f"{new}\ngain on {len(gains)} fresh deals: {statistics.fmean(gains):+.4f} +/- {error:.4f}"
    )
    if settings.write:
        groups = json.loads(FILE.read_text(encoding="utf-8")) | {settings.group: new._asdict()}
        FILE.write_text(json.dumps(groups, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
