"""Conditions, effects, roles and ways of dealing."""

import pytest

import cardtable as ct
from cardtable import MOVED, SOURCE, TARGET, Amend, Card, LoadError, Move, Table, load_game

TEXT = "t1: <5D> 9C 8H\nt2: 9S\nf1: AH 2H"


@pytest.mark.parametrize(
    ("need", "holds"),
    [
        (ct.holding("t1..t3", 4), True),
        (ct.holding(TARGET, least=2), False),
        (ct.holding(SOURCE, most=3), True),
        (ct.card_is(ct.top_of("foundation"), ct.rank(2, 3)), True),
        (ct.card_is(ct.bottom_of("t1", 2), ct.BLACK), True),
        (ct.card_is(ct.card_in("t1"), ct.rank(5)), False),  # it is face down
        (ct.relates(MOVED, ct.SAME_SUIT & ct.higher(), ct.top_of("foundation")), True),
        (ct.in_runs("foundation", ct.UP, 2), True),
        (ct.in_runs("t1", ct.ANY, 3), False),
        (ct.leaving(2), True),
        (ct.leaving(3), False),
        (ct.moving(1) & ~ct.all_empty("t2"), True),
        (ct.all_empty("t1") | ct.all_empty("t2"), False),
    ],
    ids=lambda value: getattr(value, "reason", ""),
)
def test_a_condition(position, klondike, need, holds):
    board, move = position(klondike, TEXT), Move.shift("build", "t1", "t2")
    assert (need.holds(board, move), (~need).holds(board, move)) == (holds, not holds)
    assert (~need).reason != need.reason


@pytest.mark.parametrize(
    "change",
    [
        ct.Require("build", ~ct.holding("tablaeu", 1)),
        ct.Require("build", ct.card_is(ct.top_of("tablaeu"), ct.ACE)),
        Amend("draw", then=ct.close_up("tablaeu")),
        ct.Step("step", ct.all_empty("stock"), ct.only_if(ct.all_empty("tablaeu"), ct.close_up())),
    ],
)
def test_a_wrong_name_is_found_at_load(declare, change):
    with pytest.raises(LoadError, match="did you mean 'tableau'"):
        declare(rules=[change], extends="klondike")


def test_a_space_may_take_one_card_only(declare, position):
    game = declare(rules=[ct.Require("build", ct.one_card_to_a_space())], extends="klondike")
    with pytest.raises(ct.IllegalMove, match="only a single card"):
        position(game, "t1: 2C KC QH").play("t1-t2x2")


def test_bound_foundations_take_their_own_suit(declare, position):
    game = declare(rules=[ct.Require("found", ct.bound("foundation", "CSHD"))], extends="klondike")
    assert position(game, "t1: AH").find_move("t1-f").target == "f3"


def test_a_space_refills_from_one_pile_or_else_another(declare, position):
    game = declare(rules=[ct.Refill("refill", "waste stock", to="t1 t2")], extends="klondike")
    after = position(game, "t1: AH\nwaste: 5C\nstock: 9D").play("t1-f")
    assert (after["t1"], after["t2"]) == ((Card("5C"),), (Card("9D"),))


def test_gathered_cards_come_up_in_the_order_named(declare, position):
    rule = ct.Deal("draw", [ct.gather("t2..t1"), ct.deal_cards("t3", 3)], limit=1)
    game = declare(rules=[rule, ct.Drop("redeal")], extends="klondike")
    after = position(game, "t1: AH\nt2: 5C 9D", rest="waste").play("deal")
    assert " ".join(map(str, after["t3"])) == "5C 9D AH"
    with pytest.raises(ct.IllegalMove, match="no redeals left"):
        after.play("deal")


def test_any_pattern_of_face_down_cards_is_dealt(declare):
    game = declare([Amend("tableau", faces="du")], extends="klondike")
    assert [card.face_up for card in game.deal(1)["t6"]] == [False, True] * 3


def test_jokers_are_cards_with_no_rank(declare):
    game = declare([ct.Deck(jokers=2)], extends="klondike")
    joker = Card("XX")
    assert game.parse_position(str(game.deal(1))).cards("stock tableau") == game.deal(1).cards(
        "stock tableau"
    )
    assert game.layout.deck.cards.count(joker) == 2
    assert not ct.DOWN(joker, Card("AS"))
    assert ct.stacked(on=ct.JOKER)(Card("5C"), joker)


def test_runs_follow_the_pile_and_not_its_drawing(declare, position):
    game = declare([Amend("tableau", fan=None, runs=True)], extends="klondike")
    assert position(game, "t1: 8D\nt2: 7C 6H").find_move("t2-t1").size == 2


def test_a_grid_decides_what_touches(declare, position):
    game = declare([Amend("tableau", grid=5, spacing=(2, 2))], extends="monte-carlo")
    assert position(game, "t1: 5C\nt7: 5D\nt3: 5H").legal_moves()[0].text == "t1+t7"


def test_cards_left_at_the_end_are_scored(declare, position):
    rules = [ct.Points("left", -1, left_in="tableau")]
    table = Table(position(declare(rules=rules, extends="golf"), "t1: 9C 2C\nf1: 3C", rest="f1"))
    assert table.play("t1-f").score == -1


STRANGERS_LAYOUT = [
    ct.Piles("talon", deal=ct.REST, facing="down"),
    ct.Piles("heap", at=(1, 0)),
    ct.Piles("home", 4, role="foundation", at=(3, 0)),
    ct.Piles("row", 4, at=(0, 1), fan="down", deal=1),
]
STRANGERS_RULES = [
    ct.Shift("up", "row heap", to="home", onto=ct.UP, empty=ct.ACE),
    ct.Shift("across", "row heap home", to="row", onto=ct.DOWN, empty=ct.KING),
    ct.Draw("turn", "talon", to="heap"),
    ct.Goal(ct.all_empty("row talon heap")),
]


def test_roles_that_are_not_declared_follow_from_the_rules(declare):
    layout = declare(STRANGERS_LAYOUT, STRANGERS_RULES).layout
    roles = {pile.group: pile.role for pile in layout.piles}
    assert roles == {"talon": "stock", "heap": "waste", "home": "foundation", "row": "tableau"}


@pytest.mark.parametrize(
    ("house_rule", "changed"),
    [
        ("no-taking-back", "home1-row1"),
        ("any-card-fills-a-space", "row1-row4"),
        ("aces-first", "deal"),
    ],
)
def test_house_rules_fit_a_game_with_names_of_its_own(declare, position, house_rule, changed):
    def allows(*house_rules):
        game = declare(STRANGERS_LAYOUT, STRANGERS_RULES, house_rules=house_rules)
        start = position(game, "home1: AC\nrow1: 2D\nrow2: AS", rest="talon")
        return changed in map(str, start.legal_moves())

    assert allows() != allows(house_rule)


def test_a_house_rule_says_what_the_game_lacks():
    with pytest.raises(LoadError, match="FreeCell has no taking back"):
        load_game("freecell", ["no-taking-back"])


def test_a_text_with_unknown_cards_gives_a_view(klondike):
    lines = str(klondike.deal(1)).splitlines()
    lines[0] = "stock: " + "?? " * 23 + "5S"
    with pytest.raises(ct.UnknownCards):
        klondike.parse_position("\n".join(lines))
    view = klondike.parse_view("\n".join(lines))
    assert view.known[0] == (ct.HIDDEN,) * 23 + (Card("<5S>"),)
    assert view.legal_moves() == klondike.deal(1).legal_moves()


@pytest.mark.parametrize(
    ("text", "deal"), [(" 7", 7), ("MS 617", "ms:617"), ("pysol:0", "pysol:0")]
)
def test_a_deal_number_has_one_spelling(text, deal):
    assert ct.read_deal(text) == deal


@pytest.mark.parametrize("fault", [ZeroDivisionError, SystemExit])
def test_a_failing_relation_names_its_file_and_line(declare, fault):
    def broken(card, beneath):
        raise fault

    game = declare(rules=[Amend("build", onto=ct.Relation("odd", broken))], extends="freecell")
    with pytest.raises(ct.RuleError, match=r"'odd' failed.*\(test_vocabulary.py, line \d+\)$"):
        game.deal(1).legal_moves()
