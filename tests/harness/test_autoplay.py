"""Which cards go home by themselves, in the built-in games and in variants that once lost."""

import attrs
import pytest

from cardtable import (
    ANY,
    NEVER,
    Amend,
    Deal,
    Draw,
    Flip,
    Recycle,
    Refill,
    Require,
    Shift,
    Table,
    all_empty,
    bound,
    deal_cards,
    load_game,
    none_empty,
)
from cardtable.introspection import DealCards
from cardtable_harness.fragments import complete_position

SUIT = "KS..AS"


def automatic(game, text, rest=""):
    game = load_game(game) if isinstance(game, str) else game
    table = Table(complete_position(game, text, rest))
    return " ".join(str(ply.move) for ply in table.autoplay(finish=False))


@pytest.mark.parametrize(
    ("rules", "played"),
    [
        ([], "t1-f1"),
        ([Amend("build", empty=ANY), Require("draw", none_empty("tableau"))], ""),
        ([Amend("draw", to="tableau", spaces_only=True)], ""),
        ([Shift("refill", "waste", to="tableau", onto=NEVER, auto=True)], ""),
        ([Refill("refill", "waste stock")], ""),
        ([Amend("found", then=deal_cards("t2"))], ""),
        ([Amend("build", lift="longest")], ""),
        ([Draw("turn", to="t1", spaces_only=True, auto=True)], ""),
        ([Require("take-back", all_empty("stock"))], "t1-f1"),
        ([Require("found", bound("foundation", "CSHD"))], "t1-f2"),
    ],
)
def test_a_lone_ace_goes_only_if_no_rule_minds_the_space(rules, played, variant):
    assert automatic(load_game(variant("klondike", rules=rules)), "t1: AS") == played


@pytest.mark.parametrize(
    ("game", "text", "played"),
    [
        ("forty-thieves", "t1: 9C AS\nt2: 9D 2S", "t1-f1"),
        ("forty-thieves", "f1: AS\nf2: AS\nt2: 9D 2S", "t2-f1"),
        ("sir-tommy", "t1: 9C AS", "t1-f1"),
        ("la-belle-lucie", "t1: 9C AS", ""),
        ("la-belle-lucie", "redeals: 2\nt1: 9C AS", "t1-f1"),
        ("yukon", "t1: 9C AS", "t1-f1"),
    ],
)
def test_cards_of_other_games(game, text, played):
    assert automatic(game, text) == played


def test_a_finished_suit_stays_while_it_may_be_needed_to_fill_spaces():
    text = f"stock: <KD> <QD>\nt1: {SUIT}\nt2: JD..AD"
    assert automatic("spiderette", text, "foundation") == ""


def test_a_finished_suit_goes_once_the_win_is_in_sight():
    text = f"t1: {SUIT}\nt2: 4D..AD KD..5D"
    assert automatic("spiderette", text, "foundation") == "t1-f3x13"


def test_a_finished_suit_goes_where_no_other_card_could_use_it():
    assert automatic("scorpion", f"stock:\nt1: <4D> {SUIT}") == "t1-f1x13"


READ_BY_THE_PROOF = {
    Shift: "source to onto empty only runs lift size carry base like",
    Draw: "source to size spaces_only",
    Recycle: "limit source to",
    Refill: "source to size longest",
    Flip: "source",
    Deal: "limit do source",
    DealCards: "to size source spaces_only face_up",
}


@pytest.mark.parametrize("kind", READ_BY_THE_PROOF)
def test_the_proof_was_written_for_every_field(kind):
    """A new field may change what a rule does, so cardtable.play.safety must allow for it first."""
    fields = {field.name for field in attrs.fields(kind) if field.init}
    common = {"name", "when", "prefer", "auto", "ends_turn", "then", "wording"}
    assert fields - common == set(READ_BY_THE_PROOF[kind].split())
