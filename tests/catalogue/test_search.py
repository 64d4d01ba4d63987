"""`search_games`, and `cardtable list` over it."""

import json

import pytest

from cardtable import Listing, LoadError, search_games


def names(*args, **filters):
    return [game.name for game in search_games(*args, **filters)]


@pytest.mark.parametrize(
    ("text", "name", "matched"),
    [
        ("spider", "spider", "Spider"),
        ("Spider Solitaire", "spider", "Spider"),
        ("spider solit", "spider", "Spider"),
        ("solitaire", "klondike", "Solitaire"),
        ("russian", "russian-solitaire", "Russian Solitaire"),
        ("free cell", "freecell", "FreeCell"),
        ("tripeaks", "tri-peaks", "Tri Peaks"),
        ("fan", "fan", "Fan"),
        ("DEMON", "canfield", "Demon"),
        ("baker\u2019s dozen", "bakers-dozen", "Baker's Dozen"),
        ("la belle lucié", "la-belle-lucie", "La Belle Lucie"),
        ("streets & alleys", "streets-and-alleys", "Streets and Alleys"),
        ("klondyke", "klondike", "Klondike"),
        ("avoid the hearts", "hearts", ""),
    ],
)
def test_the_best_match_comes_first(text, name, matched):
    best = search_games(text)[0]
    assert (best.name, best.matched) == (name, matched)


@pytest.mark.parametrize("text", ["zzzz", "???", "x" * 10**6], ids=len)
def test_nonsense_matches_nothing(text):
    assert search_games(text) == []


def test_well_known_games_lead():
    flags = [game.well_known for game in search_games()]
    assert flags == sorted(flags, reverse=True)
    assert 5 < sum(flags) < 15


def test_filters():
    assert {"yukon", "alaska"} <= set(names(family="YUKON")) - set(names(family="spider"))
    assert ("spider" in names(decks=2), "spiderette" in names(decks=2)) == (True, False)
    assert {"freecell", "gaps"} <= set(names(hidden=False)) - set(names(hidden=True))
    assert {"klondike", "hearts"} <= set(names(hidden=True))
    with pytest.raises(LoadError, match=r"choose from .*Yukon"):
        search_games(family="yukom")


def test_undecided_deals_count_against_both_bounds_on_the_odds():
    mine = [Listing(name="mine", title="Mine", summary="", family="Mine", odds=(0.4, 0.6))]
    bounds = [{"min_odds": 0.4}, {"min_odds": 0.5}, {"max_odds": 0.5}, {"max_odds": 0.6}]
    assert ["mine" in names(extra=mine, **bound) for bound in bounds] == [True, False, False, True]


def test_list_says_which_name_matched(cli):
    first = cli("list", "demon", "solitaire").out.splitlines()[0]
    assert first.split()[:2] == ["canfield", "Demon"]
    assert cli("list").out.startswith("Well known\n")


def test_list_filters(cli):
    found = json.loads(cli("list", "--open", "--min-odds", "90%", "--decks", 1, "--json").out)
    assert "freecell" in [game["name"] for game in found]
    assert all(game["odds"][0] >= 0.9 and not game["hidden"] for game in found)
    assert "no game passes" in cli("list", "--decks", 40).err
    assert cli("list", "--min-odds", 101).status == 2
