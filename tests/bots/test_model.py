"""The fast model of Hearts against the real rules."""

import random
from collections import Counter
from itertools import product

import pytest

import cardtable
from cardtable import Card, Table
from cardtable_bots import hint, load_bot
from cardtable_bots.hearts import recognise
from cardtable_bots.hearts.beliefs import Deals
from cardtable_bots.hearts.masks import BIT, QUEEN, mask
from cardtable_bots.hearts.model import Hand, Rules
from cardtable_bots.hearts.search import _pass_offset

OPTIONS = ("queen_breaks_hearts", "first_trick_points", "jack_of_diamonds")


@pytest.mark.parametrize("flags", list(product((False, True), repeat=3)))
def test_options_are_recognised_and_played_as_the_game_plays_them(flags, played):
    options = dict(zip(OPTIONS, flags, strict=True))
    game = cardtable.load_game("hearts", target=37, **options)
    assert recognise(game) == (Rules(**options), 37)
    rng = random.Random(str(flags))
    for deal in rng.sample(range(100, 1000), 4):
        position = played(game, deal, 12).position
        hand = Hand.of(Rules(**options), position)
        for _ in range(52):
            moves = position.legal_moves()
            assert hand.legal() == mask(move.card for move in moves)
            assert Hand.of(hand.rules, position).points() == hand.points()
            move = rng.choice(moves)
            position = position.play(move)
            hand.play(BIT[move.card])
        assert hand.points() == position.scores


def test_a_variant_that_fixes_options_is_recognised(variant):
    game = variant("""
@hookimpl
def cardtable_options():
    return [Amend("jack_of_diamonds", fixed=True), Amend("target", fixed=50)]
""")
    assert recognise(game) == (Rules(jack_of_diamonds=True), 50)


def test_a_small_change_of_manners_keeps_the_model_and_is_obeyed(variant):
    game = variant("""
@hookimpl
def cardtable_check_move(position, move):
    if move.rule == "pass" and move.card.suit == "S":
        return "spades may not be passed"
""")
    assert recognise(game) == (Rules(), 100)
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
    assert recognise(game) == (Rules(), 100)
    assert _pass_offset(view) == 2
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
    "body",
    [
        pytest.param(
            OTHER_SCORING.format(points="sum(c.rank for c in draft[pile] if c.suit == 'H')"),
            id="hearts cost their spots",
        ),
        pytest.param(
            OTHER_SCORING.format(
                points="sum(13 if c == Card('QS') else c.suit == 'H' for c in draft[pile])"
            ),
            id="no moon",
        ),
        pytest.param(
            "@hookimpl\ndef cardtable_rules():\n    return [Amend('play', prefer=())]",
            id="no following suit",
        ),
        pytest.param(
            "@hookimpl\ndef cardtable_rules():\n    return [Amend('goal', best='highest')]",
            id="highest wins",
        ),
    ],
)
def test_other_scoring_or_play_goes_to_the_general_player(body, variant, played):
    game = variant(body)
    assert recognise(game) is None
    table = played(game, 1, 16)
    view = table.view(table.position.turn)
    assert load_bot("strong", game, work=0.05).choose(view) in view.legal_moves()


def test_other_games_are_not_hearts(high_card):
    assert recognise(high_card) is None
    assert recognise(cardtable.load_game("whist")) is None


def deals_for(view):
    return Deals(view, Hand.of(Rules(), view.sample()), random.Random(1))


@pytest.mark.parametrize("deal", range(1, 5))
def test_sampled_deals_agree_with_the_pass_the_voids_and_the_cards_played(deal, hearts, played):
    table = played(hearts, deal, 42)
    position, deals = table.position, deals_for(table.view(0))
    real = [mask(position[pile]) for pile in position.piles("hand")]
    passed = mask(move.card for move in table.moves[:3]) & real[1]
    plays = table.history[12:]
    voids = {
        (ply.seat, led)
        for n, ply in enumerate(plays)
        if ply.move.card.suit != (led := plays[n - n % 4].move.card.suit)
    }
    assert voids
    drawn = [deals.draw() for _ in range(50)]
    assert len({tuple(held) for held in drawn}) > 5
    for held in drawn:
        assert held[0] == real[0] and sum(held) == sum(real)
        assert [cards.bit_count() for cards in held] == [cards.bit_count() for cards in real]
        assert held[1] & passed == passed
        for seat, suit in voids:
            assert not held[seat] & mask(Card.of(rank, suit) for rank in range(1, 14))


def test_a_seat_that_could_have_dropped_the_queen_seldom_has_her(ending):
    table = ending("h1: 2D 3D 4D\nh2: 5D 3S 4S\nh3: 3C 5S 6S\nh4: 6D QS 7S\nturn: 0")
    for card in ("2D", "5D", "3C", "6D"):
        table.play(card)
    deals = deals_for(table.view(0))
    holders = Counter(n for _ in range(300) for n, c in enumerate(deals.draw()) if c & QUEEN)
    assert holders[2] < holders[1] / 3
