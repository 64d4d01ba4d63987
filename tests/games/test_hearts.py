"""Faults that other Hearts programs have shipped, and the options."""

import pytest

from cardtable import Card, Deck, IllegalMove, load_game

RANKS = "23456789TJQKA"
HEARTS = [f"{rank}H" for rank in RANKS]
SUITS_APART = "\n".join(
    f"h{seat}: {' '.join(rank + suit for rank in RANKS)}" for seat, suit in enumerate("CDHS", 1)
)


def late_in_a_hand(hands, won="", rest="won4", lines="", **options):
    """South leads and has taken `won`. The cards that are not named have gone to `rest`."""
    named = " ".join([*hands, won]).split()
    piles = {"won1": won.split()}
    piles[rest] = piles.get(rest, []) + [str(c) for c in Deck().cards if str(c) not in named]
    text = [f"h{seat}: {cards}" for seat, cards in enumerate(hands, 1)]
    text += [f"{pile}: {' '.join(cards)}" for pile, cards in piles.items()]
    return load_game("hearts", **options).parse_position("\n".join(["turn: 0", lines, *text]))


def play(position, cards):
    for card in cards.split():
        position = position.play(card)
    return position


def legal(position):
    return {str(move) for move in position.legal_moves()}


def may_lead_a_heart_after(taken, **options):
    """Every point card but the one `taken` is still in a hand."""
    heart, *others = [card for card in (*HEARTS, "QS") if card != taken]
    hands = [f"{heart} 5C", " ".join(others), "6C", "7C"]
    return heart in legal(late_in_a_hand(hands, won=taken, **options))


@pytest.mark.parametrize("heart", HEARTS)
def test_each_heart_breaks_hearts(heart):
    assert may_lead_a_heart_after(heart)


def test_no_other_card_breaks_hearts_unless_the_queen_is_asked_to():
    assert not may_lead_a_heart_after("JD")
    assert not may_lead_a_heart_after("QS")
    assert may_lead_a_heart_after("QS", queen_breaks_hearts=True)


def test_a_hand_of_only_hearts_may_lead_one():
    assert legal(late_in_a_hand(["2H 3H", " ".join(HEARTS[2:]), "6C", "7C"])) == {"2H", "3H"}


@pytest.mark.parametrize(
    ("hearts", "scores"), [(3, (16, 0, 0, 10)), (12, (25, 0, 0, 1)), (13, (0, 26, 26, 26))]
)
def test_only_all_fourteen_cards_shoot_the_moon(hearts, scores):
    start = late_in_a_hand(["AC", "3C", "4C", "QS"], won=" ".join(HEARTS[:hearts]))
    assert play(start, "AC 3C 4C QS").scores == scores


@pytest.mark.parametrize(("option", "scores"), [(False, (13, 0, 0, 13)), (True, (3, 0, 0, 13))])
def test_the_jack_of_diamonds(option, scores):
    start = late_in_a_hand(["AC", "JD", "4C", "QS"], jack_of_diamonds=option)
    assert play(start, "AC JD 4C QS").scores == scores


@pytest.mark.parametrize(("target", "winners"), [(50, (1, 2)), (51, ())])
def test_the_game_ends_when_the_target_is_reached(target, winners):
    start = late_in_a_hand(["AC", "3C", "4C", "QS"], lines="scores: 37 5 5 5", target=target)
    assert play(start, "AC 3C 4C QS").winners == winners


@pytest.mark.parametrize(("number", "leader"), [(1, 1), (2, 3), (3, 2), (4, 0), (5, 1)])
def test_whoever_holds_the_two_of_clubs_after_the_pass_leads_it(number, leader):
    position = load_game("hearts").parse_position(f"round: {number}\n{SUITS_APART}")
    if number != 4:
        position = play(position, "2C 3C 4C 2D 3D 4D 2H 3H 4H 2S 3S 4S")
    assert position.turn == leader
    assert Card("2C") in position[f"h{leader + 1}"]
    assert legal(position) == {"2C"}


def second_to_the_first_trick(hand, **options):
    others = sorted(card for card in Deck().cards if str(card) not in hand)
    hands = [others[:13], hand, others[13:26], others[26:]]
    text = [f"h{seat}: {' '.join(map(str, cards))}" for seat, cards in enumerate(hands, 1)]
    return load_game("hearts", **options).parse_position("\n".join(["round: 4", *text])).play("2C")


def test_no_points_go_to_the_first_trick_unless_that_is_asked_for():
    hand = ["5D", "QS", *HEARTS[:11]]
    assert legal(second_to_the_first_trick(hand)) == {"5D"}
    with pytest.raises(IllegalMove, match="first trick"):
        second_to_the_first_trick(hand).play("QS")
    assert legal(second_to_the_first_trick(hand, first_trick_points=True)) == set(hand)


def test_a_hand_of_only_points_may_play_any_to_the_first_trick():
    hand = ["QS", *HEARTS[:12]]
    assert legal(second_to_the_first_trick(hand)) == set(hand)
