"""Openings: Microsoft's numbers, cards placed during the deal, and shuffled redeals."""

import pytest

from cardtable import KING, LAST_DEAL, Table, load_game

DEALS = range(1, 31)


def held(position, group):
    return [" ".join(map(str, position[pile])) for pile in position.piles(group)]


def test_the_first_freecell_deal_is_microsofts():
    assert held(load_game("freecell").deal(1), "t1") == ["JD KD 2S 4C 3S 6D 6S"]


@pytest.mark.parametrize(
    ("name", "theirs"),
    [
        ("freecell", "freecell"),
        ("bakers-game", "bakers_game"),
        ("eight-off", "eight_off"),
        ("seahaven-towers", "seahaven"),
        ("forecell", "forecell"),
    ],
)
def test_deals_agree_with_pysol_cards(name, theirs):
    pytest.importorskip("pysol_cards", reason="pysol-cards is not installed")
    from pysol_cards.cards import CardRenderer
    from pysol_cards.deal_game import Game
    from pysol_cards.random_base import RandomBase

    game = load_game(name)
    for number in [*range(1, 201), *range(11982, LAST_DEAL, LAST_DEAL // 100), LAST_DEAL]:
        board = Game(theirs, number, RandomBase.DEALS_MS).calc_layout_string(CardRenderer(True))
        lines = board.splitlines()
        cells = lines.pop(0).split()[1:] if lines[0].startswith("Freecells:") else []
        ours = game.deal(number)
        assert held(ours, "tableau") == lines, number
        assert list(map(str, ours.cards("cell"))) == [card for card in cells if card != "-"]


@pytest.mark.parametrize("name", ["bakers-dozen", "good-measure"])
def test_kings_are_sunk(name):
    for position in map(load_game(name).deal, DEALS):
        for column in position.piles("tableau"):
            kings = [KING(card) for card in position[column]]
            assert kings == sorted(kings, reverse=True)


def test_citadel_sends_home_only_what_fits_as_it_is_dealt():
    citadel, castle = load_game("citadel"), load_game("beleaguered-castle")
    for number in DEALS:
        dealt, plain = citadel.deal(number), castle.deal(number)
        tops, columns = dict.fromkeys("CDHS", 1), [[] for _ in range(8)]
        for turn in range(48):
            card = plain[f"t{turn % 8 + 1}"][turn // 8]
            if card.rank == tops[card.suit] + 1:
                tops[card.suit] += 1
            else:
                columns[turn % 8].append(card)
        assert [list(dealt[pile]) for pile in dealt.piles("tableau")] == columns


def test_penguins_base_is_the_bottom_card_of_the_first_column():
    for position in map(load_game("penguin").deal, DEALS):
        base = position["t1"][0].rank
        assert [card.rank for card in position.cards("foundation")] == [base] * 3
        assert position.var("base") == base


def test_gaps_has_four_gaps_and_no_ace():
    for position in map(load_game("gaps").deal, DEALS):
        ranks = [card.rank for card in position.cards("tableau")]
        assert len(ranks) == 48
        assert 1 not in ranks


@pytest.mark.parametrize("name", ["la-belle-lucie", "gaps"])
def test_a_shuffled_redeal_follows_from_the_deal_number(name):
    game = load_game(name, redeals=2)
    table = Table(game.deal(5))
    first = table.play("deal").position
    second = table.play("deal").position
    assert len({p.cards("tableau") for p in (table.opening, first, second)}) == 3
    table.restart()
    assert table.play("deal").position == first
    assert game.parse_position(str(first)).play("deal") == second
    reseeded = game.parse_position(str(first).replace("seed: 5", "seed: 6"))
    assert reseeded.play("deal").contents != second.contents
