"""The vocabulary that the catalogue is written in: its wording, and what it refuses to load."""

from types import ModuleType

import pytest

from cardtable import (
    DOWN,
    KING,
    SAME_SUIT,
    Amend,
    Drop,
    IllegalMove,
    LoadError,
    hookimpl,
    load_game,
    overlapping,
    rank,
    rules_page,
    step,
    take_trick,
)


def variant(parent, *changes):
    module = ModuleType("variant")
    module.cardtable_extends = parent
    module.cardtable_rules = hookimpl(lambda: list(changes))
    return load_game(module)


def test_overlapping_places_cover_those_declared_before():
    assert overlapping([(0.5, 0), (0, 0.5), (1, 0.5), (0.5, 1)]) == {
        1: [2, 3],
        2: [4],
        3: [4],
        4: [],
    }


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("scorpion", "to each of columns 1 to 3"),
        ("sir-tommy", "to the waste, when that is empty"),
        ("cruel", "cut into fours"),
        ("tri-peaks", "may not move while another covers it"),
        ("penguin", "takes only a card one rank below the base rank"),
        ("storehouse", "An empty foundation takes only a two"),
        ("spider", "It must be led by a king"),
        ("freecell", "doubles that"),
    ],
)
def test_the_rules_page_tells_what_is_odd_about_a_game(name, words):
    page = rules_page(load_game(name))
    assert words in " ".join(text for section in page for text in section.paragraphs)


def test_gaps_can_be_filled_from_the_right():
    game = variant("gaps", Amend("fill", before=DOWN & SAME_SUIT, last=KING))
    cards = [card for card in game.layout.deck.cards if card.rank > 1]
    places = [n for n in range(1, 53) if n not in (2, 3, 13, 52)]
    start = game.parse_position("\n".join(f"t{n}: {c}" for n, c in zip(places, cards, strict=True)))
    fills = {(str(start.top(move.source)), move.target) for move in start.legal_moves()}
    kings = {(f"K{suit}", gap) for suit in "CDHS" for gap in ("t13", "t52")}
    assert fills == kings | {("3C", "t2"), ("5D", "t13")}


def test_a_pile_can_leap_to_the_right(position):
    start = position(variant("accordion", Amend("leap", steps=[2])), "t1: 5H\nt2: 2C\nt3: 9H", "t4")
    after = start.play("t1-t3")
    assert [" ".join(map(str, after[pile])) for pile in ("t1", "t2")] == ["2C", "9H 5H"]
    with pytest.raises(IllegalMove, match="only jump 2 places right"):
        start.play("t3-t1")


@pytest.mark.parametrize(
    ("parent", "change", "cause"),
    [
        ("gaps", Amend("fill", across=10), "52 piles do not make rows of 10"),
        ("gaps", Amend("fill", first=[rank(2)]), "one for each of 4"),
        ("accordion", Amend("leap", steps=[0]), "cannot jump 0 places"),
        ("spider", Amend("found", runs=False), "say how they run"),
        ("klondike", Amend("build", lift="hole"), "whole"),
        ("klondike", Amend("build", empty=DOWN), "take a kind of card"),
        ("klondike", Amend("draw", size=0), "a number from 1"),
    ],
)
def test_a_rule_that_cannot_work_is_refused_at_load(parent, change, cause):
    with pytest.raises(LoadError, match=cause):
        variant(parent, change)


def test_ranks_wrap_only_after_a_rank():
    with pytest.raises(LoadError, match="a rank from 1 to 13"):
        step(1, wrap=14)


@pytest.mark.parametrize(
    ("trumps", "winner", "best"),
    [("", 0, "card of the suit led takes"), ("D", 1, "diamond, or"), ("trumps", 2, "trump, or")],
)
def test_a_trick_is_taken_by_trumps_that_are_fixed_or_variable(trumps, winner, best):
    game = variant("whist", take_trick(trumps, points=3), Drop("partners"))
    position = game.parse_position("trumps: H\n" + "\n".join(whole_suits()))
    for card in ("AC", "2D", "2H", "2S"):
        position = position.play(card)
    assert (position.turn, len(position[f"won{winner + 1}"])) == (winner, 4)
    assert position.scores == tuple(3 * (seat == winner) for seat in range(4))
    assert f"the highest {best}" in str(rules_page(game))


def whole_suits():
    for seat, suit in enumerate("CDHS", 1):
        yield f"h{seat}: {' '.join(rank + suit for rank in 'A23456789TJQK')}"
