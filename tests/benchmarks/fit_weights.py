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

from attrs import asdict, astuple, evolve

import cardtable
from cardtable import Deck, Melds
from cardtable_bots.general.deadwood import DeadwoodJudge
from cardtable_bots.general.rummy import LAST_DRAWS
from cardtable_bots.hands import ends_hand
from cardtable_bots.scores import lead
from cardtable_bots.tricks import model_for
from cardtable_bots.tricks.avoiding import avoiding_for
from cardtable_bots.tricks.bidding import Bidder
from cardtable_bots.tricks.hand import Hand
from cardtable_bots.tricks.model import plays_to_trick
from cardtable_bots.tricks.passing import passing_for
from cardtable_bots.tricks.rollout import Luck, Rollouts
from cardtable_bots.tricks.taking import Taking
from cardtable_bots.weights import FILE, FITTED

NUDGE = 0.25
"""A nudge, as a share of the weight's size."""
SIZES = {"avoiding": 1, "passing": 0.2, "taking": 1, "bidding": 0.1, "melding": 0.02}
"""The least size that a weight of each group is taken to have, so that it can change its sign."""
TRAINING_DEALS, FIRST_FRESH_DEAL = 3000, 1_000_000
MELDS, KNOCK, BONUS = Melds(), 10, 25

load_game = cache(cardtable.load_game)
wants = cache(lambda game: {})


def after_bidding(game, deal, side, weights):
    """The hand and its `Rollouts` once `side` has bid by these weights. None after a redeal."""
    position, model = game.deal(deal), model_for(game)
    while not plays_to_trick(position, position.legal_moves()):
        bidder = Bidder(model, weights if position.turn in side else FITTED.bidding)
        position, events = position.trace(bidder.choose(position))
        if ends_hand(events):
            return None
    return model.hand(position), Rollouts(model, position, FITTED, wants(game))


usual_bidding = cache(after_bidding)


def taking_game(name, deal, weights):
    """One side's lead, as a share of a hand's largest score, when only it has these weights."""
    game, rng = load_game(name), random.Random(deal)
    model, side = model_for(game), game.layout.seats.side_of(deal % game.seats)
    bid = usual_bidding if weights.bidding == FITTED.bidding else after_bidding
    if not (contract := bid(game, deal, side, weights.bidding)):
        return 0
    hand, rollouts = contract
    ours = Taking(rollouts.values, weights.taking, rollouts.policy.wants)
    rollouts.choosers = [(ours if s in side else rollouts.policy).choose for s in range(game.seats)]
    luck = Luck(carried=rng.choice(model.carried or [()]))
    return lead(game, side[0], rollouts.play_out(hand.holding(hand.held), 0, luck)) / model.swing


@cache
def hearts_rollouts():
    game = load_game("hearts")
    return after_bidding(game, 1, (), FITTED.bidding)[1]


def safest_pass(held, weights):
    return next(iter(passing_for(hearts_rollouts().values, weights).safest(held, held, 3)))


@cache
def hearts_deal(deal):
    """Each seat's cards, and those that the stored weights would pass."""
    cards = random.Random(deal).sample(list(hearts_rollouts().rules.pack.card), 52)
    dealt = [sum(cards[seat::4]) for seat in range(4)]
    return dealt, [safest_pass(held, FITTED.passing) for held in dealt]


def hearts(deal, weights):
    """Seat 0's lead when only it has these weights. The others slip, as they do in the search."""
    rollouts, (dealt, passed) = hearts_rollouts(), hearts_deal(deal)
    if weights.passing != FITTED.passing:
        passed = [safest_pass(dealt[0], weights.passing), *passed[1:]]
    held = [dealt[seat] ^ passed[seat] ^ passed[(seat + deal) % 4] for seat in range(4)]
    leader = next(seat for seat in range(4) if held[seat] & rollouts.rules.opening_lead)
    rollouts.choosers[0] = avoiding_for(rollouts.values, weights.avoiding).choose
    rng, hand = random.Random(deal), Hand.after(rollouts.rules, held, [0] * 4, leader)
    points = [rollouts.play_out(hand.holding(held), 0, Luck.draw(rng)) for _ in range(2)]
    return statistics.fmean(lead(load_game("hearts"), 0, each) for each in points)


def ways_to_discard(hand, card, is_taken):
    """After adding the card, the melds and the loose cards that each sensible discard leaves."""
    made, loose = MELDS.arrange(full := (*hand, card))
    if discards := [each for each in loose if not (is_taken and each == card)]:
        return {out: (made, tuple([c for c in loose if c != out])) for out in discards}
    return {out: MELDS.arrange(c for c in full if c != out) for out in hand}


def gin_turn(hand, upcard, top_of_stock, judge, bonus):
    """Whether the seat takes the upcard, its discard, the hand kept, and whether it knocks.

    With no judge it plays as a beginner: it takes what melds, and knocks as soon as it can.
    """

    def cost(discard):
        return judge.hand_cost(*ways[discard]) + judge.discard_cost(discard)

    def kept(discard):
        return tuple([c for c in (*hand, upcard if takes else top_of_stock) if c != discard])

    ways = ways_to_discard(hand, upcard, is_taken=True)
    if judge:
        takes = min(map(cost, ways)) < judge.cost_after_drawing(hand)
    else:
        takes = all(upcard not in loose for _, loose in ways.values())
    if not takes:
        ways = ways_to_discard(hand, top_of_stock, is_taken=False)
        judge = judge and evolve(judge, unseen=judge.unseen - {top_of_stock})
    least, discard = min((sum(map(MELDS.value, loose)), out) for out, (_, loose) in ways.items())
    knocks = least <= KNOCK
    if judge and least and not (knocks := knocks and judge.knock_margin(kept(discard), bonus) > 0):
        discard = min(ways, key=cost)
    return takes, discard, kept(discard), knocks


def gin_rummy(deal, weights):
    """Seat 0's lead over a beginner or, on every third deal, over the stored weights.

    The real rules are too slow to fit with. These leave out only the offer of the first upcard.
    """
    stock = random.Random(deal).sample(Deck().cards, 52)
    hands = [tuple(stock.pop() for _ in range(10)) for _ in range(2)]
    waste, shown, seat = [stock.pop()], [set(), set()], deal % 2
    players = [weights.melding, None if deal % 3 else FITTED.melding]
    for _ in range(100):
        theirs, known = hands[1 - seat], shown[1 - seat].intersection(hands[1 - seat])
        unseen = frozenset([*stock, *theirs]) - known
        facts = unseen, known, (10 - len(known)) / len(unseen), len(waste) / 2
        judge = players[seat] and DeadwoodJudge(MELDS, players[seat], *facts)
        bonus = BONUS * (len(stock) - 1 > LAST_DRAWS)
        takes, discard, hand, knocks = gin_turn(hands[seat], waste[-1], stock[-1], judge, bonus)
        if knocks:
            return knock_score(hand, theirs) * (-1 if seat else 1)
        if takes:
            shown[seat].add(waste.pop())
        else:
            stock.pop()
        waste.append(discard)
        stock.reverse()  # with an end each, one seat's choice does not change the other's draws
        hands[seat], seat = hand, 1 - seat
        if len(stock) == 2:
            break
    return 0


def knock_score(knocker, defender):
    if not (low := MELDS.deadwood(knocker)):
        return MELDS.deadwood(defender) + BONUS
    laid = MELDS.lay_off(defender, MELDS.arrange(knocker)[0])
    margin = MELDS.deadwood(card for card in defender if card not in laid) - low
    return margin if margin > 0 else margin - BONUS


CONTESTS = {
    "avoiding": [hearts],
    "passing": [hearts],
    "taking": [partial(taking_game, name) for name in ("spades", "euchre", "whist")],
    "bidding": [partial(taking_game, name) for name in ("spades", "euchre")],
    "melding": [gin_rummy],
}


def differences(group, one, other, deals):
    """For each deal, how much better the first values of the group's weights did."""
    kind, contests = type(getattr(FITTED, group)), CONTESTS[group]
    one, other = (evolve(FITTED, **{group: kind(*values)}) for values in (one, other))
    plays = ((contests[deal // 4 % len(contests)], deal) for deal in deals)
    return [play(deal, one) - play(deal, other) for play, deal in plays]


def fit(group, steps, batch, rate):
    rng, values = random.Random(1), astuple(getattr(FITTED, group))
    sizes, path = [NUDGE * max(abs(value), SIZES[group]) for value in values], []
    for _ in range(steps):
        nudges = [rng.choice((-size, size)) for size in sizes]
        up, down = ([v + sign * n for v, n in zip(values, nudges, strict=True)] for sign in (1, -1))
        gains = differences(group, up, down, rng.sample(range(1, TRAINING_DEALS), batch))
        pull = rate * sum(gains) / (sum(gain * gain for gain in gains) ** 0.5 or 1)
        path.append(values := [v + pull * n for v, n in zip(values, nudges, strict=True)])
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
    gains = differences(settings.group, astuple(new), astuple(old), fresh)
    error = statistics.stdev(gains) / len(gains) ** 0.5
    print(
        f"{new}\ngain on {len(gains)} fresh deals: {statistics.fmean(gains):+.4f} +/- {error:.4f}"
    )
    if settings.write:
        groups = json.loads(FILE.read_text(encoding="utf-8")) | {settings.group: asdict(new)}
        FILE.write_text(json.dumps(groups, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
