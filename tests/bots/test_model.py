"""The fast model of a trick game against the real rules."""

import random
from collections import Counter

import pytest

import cardtable
from cardtable import Card, Table
from cardtable_bots import hint, load_bot
from cardtable_bots.hands import ends_hand
from cardtable_bots.tricks import model_for
from cardtable_bots.tricks.beliefs import Deals
from cardtable_bots.tricks.model import plays_to_trick
from cardtable_bots.tricks.rollout import Rollouts
from cardtable_bots.weights import FITTED


def assert_model_plays_as_the_game_does(game, deals=2):
    model = model_for(game)
    for deal in range(100, 100 + deals):
        position, rng, events = game.deal(deal), random.Random(deal), ()
        while not plays_to_trick(position, position.legal_moves()):
            position = position.play(rng.choice(position.legal_moves()))
        hand, rollouts = model.hand(position), Rollouts(model, position, FITTED)
        pack = hand.rules.pack
        while not (ends_hand(events) or position.is_over):
            moves = position.legal_moves()
            assert (hand.turn, hand.legal()) == (position.turn, pack.mask(m.card for m in moves))
            assert model.hand(position).legal() == hand.legal()
            position, events = position.trace(move := rng.choice(moves))
            hand.play(pack.bit[move.card])
        assert rollouts.points(hand.won) == position.scores


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("hearts", {}),
        ("hearts", {"queen_breaks_hearts": True, "jack_of_diamonds": True}),
        ("hearts", {"first_trick_points": True, "target": 1}),
        ("whist", {}),
        ("spades", {}),
        ("euchre", {}),
    ],
)
def test_the_model_plays_as_the_game_does(name, options):
    assert_model_plays_as_the_game_does(
        cardtable.load_game(name, **options), deals=4 if name == "euchre" else 2
    )


def test_trumps_and_points_that_only_a_python_step_knows_are_found(high_card):
    assert_model_plays_as_the_game_does(high_card)
    assert model_for(high_card).order.trumps == "H"


def test_what_cards_are_worth_is_learnt_from_the_scoring():
    counting = model_for(cardtable.load_game("hearts", jack_of_diamonds=True)).counting
    hearts = {Card.of(rank, "H"): -1 for rank in range(1, 14)}
    assert counting.worth == hearts | {Card("QS"): -13, Card("JD"): 10}
    assert counting.sweep_pays


def test_the_usual_restrictions_are_found_when_they_are_written_in_python(variant):
    game = variant("""
@hookimpl
def cardtable_rules():
    def in_python(need):
        return Need(need.reason, lambda board, move: need.holds(board, move))

    return [Amend("play", prefer=list(map(in_python, load_game("hearts").rules["play"].prefer)))]
""")
    assert_model_plays_as_the_game_does(game)


def test_a_small_change_of_manners_keeps_the_model_and_is_obeyed(variant):
    game = variant("""
@hookimpl
def cardtable_check_move(position, move):
    if move.rule == "pass" and move.card.suit == "S":
        return "spades may not be passed"
""")
    assert model_for(game)
    table, bot = Table(game.deal(1)), load_bot("strong", game, work=0.01)
    for _ in range(12):
        table.play(bot.choose(table.view(table.position.turn)))
    assert table.position.var("phase") == "play"


def test_a_variant_that_passes_two_cards_across_is_followed(variant):
    game = variant("""
def exchange(draft):
    for seat, pile in enumerate(draft.piles("pass")):
        draft.move(pile, draft.own("hand", (seat + 2) % 4), 2)
    draft.set("phase", "play")
    draft.set("turn", next(p.owner for p in draft.piles("hand") if Card("2C") in draft[p]))

@hookimpl
def cardtable_layout():
    return [Amend("pass", limit=2)]

@hookimpl
def cardtable_rules():
    return [Step("exchange", lambda board: len(board.cards("pass")) == 8, exchange)]
""")
    view = Table(game.deal(1)).view(0)
    assert model_for(game)
    assert len(hint(view).moves) == 2


OTHER_SCORING = """
def score(draft):
    draft.add_scores({points} for pile in draft.piles("won"))
    draft.deal_again(salt=sum(draft.scores))
    draft.set("turn", next(p.owner for p in draft.piles("hand") if Card("2C") in draft[p]))

@hookimpl
def cardtable_rules():
    return [Amend("score-hand", do=score)]
"""


@pytest.mark.parametrize(
    ("points", "ten_of_hearts"),
    [
        pytest.param("sum(c.rank for c in draft[pile] if c.suit == 'H')", -10, id="spots"),
        pytest.param("sum(c.suit == 'H' for c in draft[pile])", -1, id="no moon"),
        pytest.param("len(draft[pile]) // 4", None, id="tricks cost"),
        pytest.param("max(draft[pile], default=0) % 7", None, id="no sum of cards"),
    ],
)
def test_a_python_step_may_score_in_any_way(points, ten_of_hearts, variant):
    game = variant(OTHER_SCORING.format(points=points))
    assert_model_plays_as_the_game_does(game)
    if ten_of_hearts:
        counting = model_for(game).counting
        assert (counting.worth[Card("TH")], counting.sweep_pays) == (ten_of_hearts, False)


def test_another_way_to_win_a_trick_goes_to_the_general_player(variant, played):
    game = variant("""
def lowest_wins(draft):
    winner = min(draft.piles("trick"), key=draft.top).owner
    for pile in draft.piles("trick"):
        draft.move(pile, draft.own("won", winner))
    draft.set("turn", winner)

@hookimpl
def cardtable_rules():
    return [Amend("take-trick", do=lowest_wins)]
""")
    assert model_for(game) is None
    table = played(game, 1, 48)
    view = table.view(table.position.turn)
    assert load_bot("strong", game, work=0.05).choose(view) in view.legal_moves()


def sampled_hands(view, count):
    """Each seat's cards, in each of so many deals."""
    deals = Deals(view, model_for(view.game), random.Random(1))
    positions = (deals.draw_position() for _ in range(count))
    return [[set(each[pile]) for pile in each.piles("hand")] for each in positions]


@pytest.mark.parametrize("deal", range(1, 5))
def test_sampled_deals_agree_with_the_pass_the_voids_and_the_cards_played(deal, hearts, played):
    table = played(hearts, deal, 42)
    real = [set(table.position[pile]) for pile in table.position.piles("hand")]
    passed = {move.card for move in table.moves[:3]} & real[1]
    plays = table.history[12:]
    voids = {
        (ply.seat, led)
        for n, ply in enumerate(plays)
        if ply.move.card.suit != (led := plays[n - n % 4].move.card.suit)
    }
    assert voids
    drawn = sampled_hands(table.view(0), 30)
    assert len({frozenset(held[2]) for held in drawn}) > 5
    for held in drawn:
        assert held[0] == real[0] and set().union(*held) == set().union(*real)
        assert list(map(len, held)) == list(map(len, real))
        assert held[1] >= passed
        assert not any(card.suit == suit for seat, suit in voids for card in held[seat])


def test_a_seat_that_could_have_dropped_the_queen_seldom_has_her(ending):
    table = ending("h1: 2D 3D 4D\nh2: 5D 3S 4S\nh3: 3C 5S 6S\nh4: 6D QS 7S\nturn: 0")
    for card in ("2D", "5D", "3C", "6D"):
        table.play(card)
    drawn = sampled_hands(table.view(0), 200)
    holders = Counter(seat for held in drawn for seat in range(4) if Card("QS") in held[seat])
    assert holders[2] < holders[1] / 3
