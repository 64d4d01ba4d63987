"""Solvitaire's deal JSON."""

import json

import pytest

from cardtable import load_game
from cardtable_formats import FormatError, parse_position, write_position

SMALL = {
    "tableau piles": [["2c", "3D"], [], ["3h", "3s", "2S"]],
    "stock": ["2D", "3C"],
    "waste": ["AS", "AD"],
    "cells": [],
    "foundations": ["AH", "AC", "2H"],
}


@pytest.fixture
def small(rules):
    tableau = {"count": 3, "face up cards": "top"}
    return rules(max_rank=3, tableau_piles=tableau, stock={"size": 4}, cells={"count": 2})


def read(game, deal):
    return parse_position(game, json.dumps(deal))


def written(position):
    return json.loads(write_position(position, "solvitaire"))


def test_a_deal_is_read_pile_by_pile(small):
    assert set(str(read(small, SMALL)).splitlines()) == {
        *("t1: <2C> 3D", "t3: <3H> <3S> 2S"),
        *("stock: <2D> <3C>", "waste: AS AD"),
        *("f1: AC", "f3: AH 2H"),
    }


@pytest.mark.parametrize(
    "changes",
    [
        {"foundations": [["AC"], [], [], ["AH", "2H"]]},
        {"foundations": [["AC"], ["AH", "2H"], "", ""], "cells": ["", ""]},
        {"foundations": None, "foundation": [["AH", "2H"], [], ["AC"], []]},
        {"tableau piles": [["2c", "3D"], "", ["3h", "3s", "2S"]]},
        {"waste": ["1s", "aD"], "stock": ["2d", "3c"]},
        {"tableau piles": [["2c", "3♦"], [], ["3h", "3s", "2s"]]},
    ],
)
def test_other_spellings_read_alike(small, changes):
    deal = {key: value for key, value in (SMALL | changes).items() if value is not None}
    assert read(small, deal) == read(small, SMALL)


def test_ranks_may_be_numbers_and_case_means_nothing_in_an_open_game():
    position = load_game("freecell").deal(1)
    text = write_position(position, "solvitaire").lower()
    for letter, number in zip("ajqk", (1, 11, 12, 13), strict=True):
        text = text.replace(f'"{letter}', f'"{number}')
    assert parse_position(position.game, text) == position


def test_an_upper_case_klondike_deal_is_all_face_up():
    game = load_game("klondike")
    position = parse_position(game, write_position(game.deal(1), "solvitaire").upper())
    assert all(card.face_up for card in position.cards("tableau"))


def test_aces_are_supplied_only_where_every_foundation_starts_filled():
    castle = load_game("beleaguered-castle").deal(1)
    deal = {"tableau piles": written(castle)["tableau piles"]}
    assert read(castle.game, deal) == castle
    with pytest.raises(FormatError, match="found 48 cards of 52"):
        read(load_game("streets-and-alleys"), deal)


def test_a_canfield_deal_whose_base_is_the_king_comes_back_the_same():
    game = load_game("canfield")
    position = next(p for p in map(game.deal, range(1, 200)) if p.var("base") == 13)
    again = read(game, written(position))
    assert again.var("base") == 13
    assert again.cards("foundation") == position.cards("foundation")
    for pile in position.piles("tableau reserve stock waste"):
        assert again[pile] == position[pile]


def test_two_decks_share_a_suit_between_two_foundations(rules):
    game = rules(max_rank=2, two_decks=True, tableau_piles={"count": 1})
    rest = ["2C", *["AD", "2D", "AH", "2H", "AS", "2S"] * 2]
    position = read(game, {"tableau piles": [rest], "foundations": ["AC", "AC", "2C"]})
    assert {"f1: AC 2C", "f5: AC"} <= set(str(position).splitlines())


def test_sequences_are_rows_with_gaps(rules):
    game = rules(
        max_rank=3,
        foundations={"present": False},
        tableau_piles={"count": 0},
        sequences={"count": 4},
    )
    rows = [["2C", "3C", ""], ["2H", "3H", ""], ["2S", "3S", ""], ["2D", "", "3D"]]
    position = read(game, {"sequences": rows})
    assert position.play("t12-t11").is_won
    assert written(position) == {"sequences": rows}
    with pytest.raises(FormatError, match="row 1 has 2 places of 3"):
        read(game, {"sequences": [rows[0][:2], *rows[1:]]})


def test_what_is_written_is_the_spelling_that_solvitaire_loads():
    assert set(written(load_game("freecell").deal(1))) == {"tableau piles", "foundations"}
    assert written(load_game("black-hole").deal(1))["hole"] == "AS"
    deal = written(load_game("klondike").deal(1))
    assert [card[-1].isupper() for card in deal["tableau piles"][2]] == [False, False, True]
    assert all(card.isupper() for card in deal["stock"])
    assert "10" in json.dumps(deal) and "T" not in json.dumps(deal)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"stok": []}, "unknown key 'stok'; did you mean 'stock'?"),
        ({"foundation": []}, 'the key "foundations" is given twice'),
        ({"stock": ["2D"]}, "found 11 cards of 12; missing 3C"),
        ({"stock": ["2D", "AS"]}, '"waste": AS is given twice; it is also in "stock"'),
        ({"stock": ["2D", "4C"]}, '"stock": 4C is not in the deck of Sample'),
        ({"stock": ["##", "##"]}, '"stock": face-down cards are given as "##"'),
        ({"stock": [7]}, '"stock": expected a card in quotes, as in "7C", not 7'),
        ({"stock": {"size": 4}}, "this is a rules file, not a deal"),
        ({"cells": [["2D", "3C"]], "stock": []}, '"cells": c1 holds at most one card, not 2'),
        ({"tableau piles": [[]]}, "this is a board of another game: it has one column, and"),
        ({"reserve": ["2D"], "stock": []}, "this is a board of another game: it has a reserve"),
        ({"hole": "2D", "stock": []}, "this is a board of another game: it has a single found"),
        ({"accordion": ["2D"]}, 'this is a board of another game: it has "accordion"'),
    ],
)
def test_a_fault_is_named(small, changes, message):
    with pytest.raises(FormatError) as refusal:
        read(small, SMALL | changes)
    assert str(refusal.value).startswith(message)
