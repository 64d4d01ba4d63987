from types import ModuleType

import pytest

from cardtable import IllegalMove, LoadError, Shift, hookimpl, load_game


@pytest.mark.parametrize("name", ["klondike", "forecell", "yukon", "bakers-dozen", "scorpion"])
def test_any_card_fills_a_space(position, name):
    with pytest.raises(IllegalMove, match="empty column"):
        position(load_game(name), "t1: 2C 7H").play("t1-t2")
    loosened = load_game(name, house_rules=["any-card-fills-a-space"])
    assert str(position(loosened, "t1: 2C 7H").play("t1-t2").top("t2")) == "7H"


@pytest.mark.parametrize("name", ["klondike", "king-albert", "streets", "fan"])
def test_no_taking_back(position, name):
    text = "f1: AH\nt1: 2S\nt2: 2H"
    assert "take-back" in {move.rule for move in position(load_game(name), text).legal_moves()}
    strict = position(load_game(name, house_rules=["no-taking-back"]), text)
    assert "f1" not in {move.source for move in strict.legal_moves()}


@pytest.mark.parametrize("name", ["klondike", "freecell", "yukon"])
def test_aces_first(position, name):
    game = load_game(name, house_rules=["aces-first"])
    start = position(game, "t1: 9D AS\nt2: 7H\nt3: 8S", rest="t1")
    with pytest.raises(IllegalMove, match="an ace can go home"):
        start.play("t2-t3")
    assert start.play("t1-f").play("t2-t3")["t2"] == ()


def test_aces_first_knows_every_foundation_of_calculation(position):
    game = load_game("calculation", house_rules=["aces-first"])
    start = position(game, "f2: QC\nt1: AS\nwaste: 9D")
    assert [str(move) for move in start.legal_moves()] == ["t1-f2"]


@pytest.mark.parametrize(
    ("name", "rule"),
    [("freecell", "no-taking-back"), ("golf", "any-card-fills-a-space"), ("hearts", "aces-first")],
)
def test_a_house_rule_that_does_not_fit_says_so(name, rule):
    with pytest.raises(LoadError, match=f"the house rule {rule} does not fit {name}"):
        load_game(name, house_rules=[rule])


def test_no_taking_back_drops_every_way_back():
    variant = ModuleType("variant")
    variant.cardtable_extends = "freecell"
    variant.cardtable_rules = hookimpl(
        lambda: [
            Shift("take-back", "foundation", like="build"),
            Shift("take-back-to-cell", "foundation", to="cell"),
        ]
    )
    game = load_game(variant, house_rules=["no-taking-back"])
    assert list(game.rules) == ["found", "build", "park"]
