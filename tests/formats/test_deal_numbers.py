"""Other programs' deal numbers."""

import json

import pytest

from cardtable import NotationError, load_game
from cardtable_formats import parse_position

FREECELL = load_game("freecell")


@pytest.mark.parametrize(
    ("name", "deal", "first_column"),
    [
        ("freecell", "ms:24", "4C 2C 9C 8C QS 4S 2H"),
        ("freecell", "fcpro:4080477571", "7C 3S QS 8C QD 5C TS"),
        ("freecell", "fcpro:5261578333", "9S 5S 2S KC 7D 9H 8D"),
        ("freecell", "pysol:12345678901234567890", "AH 8C 5C TS TC 7C 2C"),
        ("golf", "pysol:2356", "TC 8S 6C AS 5D"),
        ("spider", "pysol:89761804004586516736", "<9D> <5S> <8D> <7C> <TD> 4C"),
    ],
)
def test_a_number_gives_the_other_programs_deal(name, deal, first_column):
    assert " ".join(map(str, load_game(name).deal(deal)["t1"])) == first_column


@pytest.mark.parametrize(
    "name", "freecell bakers-game golf klondike thumb-and-pouch vegas-klondike whitehead".split()
)
@pytest.mark.parametrize(
    "deal", ["pysol:31999", "pysol:32001", f"pysol:{10**20 - 1}", f"ms:{2**31}", f"ms:{2**33 - 1}"]
)
def test_pysols_own_generator_agrees(name, deal, pysol_board):
    game, (source, number) = load_game(name), deal.split(":")
    assert game.deal(deal) == parse_position(game, pysol_board(name, int(number), source))


def test_pysolfc_changes_shuffle_at_32000():
    assert FREECELL.deal("pysol:31999") == FREECELL.deal("ms:31999") == FREECELL.deal(31999)
    assert FREECELL.deal("pysol:32000") != FREECELL.deal("ms:32000")


@pytest.mark.parametrize(
    ("game", "deal", "message"),
    [
        (load_game("spiderette"), "pysol:1", "Spiderette has no layout for other programs"),
        (load_game("hearts"), "ms:1", "Hearts has no layout"),
        (load_game("spider", suits=1), "pysol:1", "need the usual deck and layout of Spider"),
        (FREECELL, f"fcpro:{2**33}", "run from 1 to 8589934591"),
        (FREECELL, f"pysol:{10**20}", "run from 0 to 99999999999999999999"),
    ],
)
def test_a_number_that_does_not_fit_is_refused(game, deal, message):
    with pytest.raises(NotationError, match=message):
        game.deal(deal)


def test_a_variant_in_a_file_is_dealt_as_the_game_that_it_extends(tmp_path):
    (path := tmp_path / "mine.py").write_text('cardtable_extends = "freecell"')
    assert load_game(path).deal("pysol:99999").contents == FREECELL.deal("pysol:99999").contents


def test_the_command_takes_a_number_as_pysolfc_writes_it(cli):
    report = json.loads(cli("deal", "freecell", "--deal", "MS617", "--json").out)
    assert (report["deal"], report["position"]) == ("ms:617", str(FREECELL.deal(617)))
