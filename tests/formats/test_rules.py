"""Each key of a rules file has the effect that it names."""

import pickle

import pytest

from cardtable import LoadError, OptionError
from cardtable_formats import load_rules, parse_rules, rules_text

NO_FOUNDATIONS = {"foundations": {"present": False}}
LINES = NO_FOUNDATIONS | {"tableau_piles": {"count": 0}}


def moves(position, source, target=""):
    return {
        str(move)
        for move in position.legal_moves()
        if move.source == source and (move.target or "").startswith(target)
    }


def sizes(position, group):
    return [len(position[pile]) for pile in position.piles(group)]


def cards(position, group):
    return " ".join(map(str, position.cards(group)))


@pytest.mark.parametrize(
    ("tableau", "stock", "expected"),
    [
        ({}, 0, [7, 7, 7, 7, 6, 6, 6, 6]),
        ({"count": 10, "diagonal deal": True}, 0, [1, 2, 3, 4, 5, 6, 7, 8, 8, 8]),
        ({"count": 9, "diagonal deal": True}, 10, [1, 2, 3, 4, 5, 6, 7, 7, 7]),
        ({"count": 4, "diagonal deal": True}, 37, [3, 3, 4, 5]),
        ({"count": 3}, 52, [0, 0, 0]),
    ],
)
def test_the_tableau_gets_the_cards_that_are_left(rules, tableau, stock, expected):
    assert sizes(rules(tableau_piles=tableau, stock={"size": stock}).deal(1), "tableau") == expected


def test_the_other_piles_get_what_is_asked(rules):
    position = rules(
        max_rank=10,
        two_decks=True,
        tableau_piles={"count": 2, "face up cards": "top"},
        foundations={"initial cards": "all"},
        cells={"count": 3, "pre-filled": 2},
        reserve={"size": 4},
        stock={"size": 60},
    ).deal(1)
    assert cards(position, "foundation") == "AC AD AH AS AC AD AH AS"
    assert sizes(position, "cell reserve stock waste") == [1, 1, 0, 1, 1, 1, 1, 60, 0]
    assert [card.face_up for card in position.cards("tableau")] == [False, False, True] * 2


@pytest.mark.parametrize(
    ("policy", "targets"),
    [("any-suit", "t2 t3 t4 t5"), ("red-black", "t3 t5"), ("same-suit", "t2 t5"), ("no-build", "")],
)
def test_build_policy(rules, position, policy, targets):
    game = rules(tableau_piles={"count": 5, "build policy": policy}, stock={"size": 9})
    start = position(game, "waste: 7H\nt2: 8H\nt3: 8S\nt4: 8D\nt1: 6H")
    assert moves(start, "waste") == {f"waste-{target}" for target in targets.split()}


@pytest.mark.parametrize(
    ("policy", "fillers"),
    [
        ("any", {"t1-t3", "t1-t3x2", "t2-t3", "waste-t3", "f1-t3"}),
        ("no-build", set()),
        ("kings", {"t1-t3x2"}),
        ("auto-reserve-then-any", {"t1-t3", "t1-t3x2", "t2-t3", "waste-t3", "f1-t3"}),
        ("auto-reserve-then-waste", {"waste-t3"}),
        ("auto-waste-then-stock", {"t1-t3", "t2-t3", "waste-t3", "f1-t3"}),
    ],
)
def test_spaces_policy(rules, position, policy, fillers):
    game = rules(
        max_rank=6,
        tableau_piles={"count": 3, "spaces policy": policy, "move built group": "yes"},
        foundations={"removable": True},
        stock={"size": 9},
    )
    start = position(game, "t1: 6H 5S\nt2: 3D\nwaste: 3C\nf1: AC")
    assert {str(move) for move in start.legal_moves() if move.target == "t3"} == fillers


@pytest.mark.parametrize(
    ("policy", "others", "filler"),
    [
        ("auto-reserve-then-any", "r1: 9C 9D\nwaste: 9H", "9D"),
        ("auto-reserve-then-waste", "r1: 9C 9D\nwaste: 9H", "9D"),
        ("auto-reserve-then-waste", "waste: 9H", ""),
        ("auto-waste-then-stock", "r1: 9D\nwaste: 9C 9H", "9H"),
        ("auto-waste-then-stock", "stock: 9S", "9S"),
    ],
)
def test_a_space_fills_by_itself(rules, position, policy, others, filler):
    game = rules(
        tableau_piles={"count": 1, "spaces policy": policy},
        reserve={"size": 5, "stacked": True},
        stock={"size": 9},
    )
    assert cards(position(game, f"t1: AS\n{others}").play("t1-f"), "t1") == filler


@pytest.mark.parametrize(
    ("groups", "policy", "from_longer", "from_run"),
    [
        ("no", "same-as-build", {1}, {1}),
        ("yes", "same-as-build", {1, 2, 3}, {1, 2}),
        ("partial-if-card-above-buildable", "same-as-build", {1, 2, 3}, {1, 2}),
        ("whole-pile", "same-as-build", set(), {2}),
        ("maximal-group", "same-as-build", {3}, {2}),
        ("yes", "same-suit", {1, 2}, {1}),
        ("yes", "red-black", {1}, {1, 2}),
        ("yes", "no-build", {1}, {1}),
    ],
)
def test_move_built_group(rules, position, groups, policy, from_longer, from_run):
    tableau = {"count": 4, "move built group": groups, "move built group policy": policy}
    start = position(rules(tableau_piles=tableau), "t1: 2D 9H 8S 7S\nt2: 5H 4C")
    into_space = [move for move in start.legal_moves() if move.target == "t3"]
    assert {move.size for move in into_space if move.source == "t1"} == from_longer
    assert {move.size for move in into_space if move.source == "t2"} == from_run


def test_the_group_policy_does_not_say_where_a_run_lands(rules, position):
    tableau = {"count": 3, "move built group": "yes", "move built group policy": "same-suit"}
    start = position(rules(tableau_piles=tableau), "t1: 8S 7S\nt2: 9H\nt3: 2C")
    assert moves(start, "t1") == {"t1-t2x2"}


@pytest.mark.parametrize("base", ["6", "random"])
def test_ranks_count_from_the_base_and_wrap_at_the_top_rank(rules, position, base):
    game = rules(
        max_rank=8,
        tableau_piles={"count": 6, "spaces policy": "kings"},
        foundations={"base card": base, "initial cards": "one"},
        stock={"size": 9},
    )
    start = position(game, "f1: 6C 7C 8C\nt1: AC\nt2: 8H\nt3: 5D\nt4: 6D")
    assert moves(start, "t1") == {"t1-f1"}
    assert moves(start, "t2") == {"t2-t1"}
    assert moves(start, "t3") == {"t3-t5", "t3-t6"}
    assert moves(start, "t4") == {"t4-f2", "t4-f3", "t4-f4"}


@pytest.mark.parametrize(("initial", "count"), [("none", 0), ("one", 1), ("all", 4)])
def test_a_random_base_differs_from_deal_to_deal(rules, initial, count):
    game = rules(foundations={"base card": "random", "initial cards": initial})
    deals = [game.deal(number) for number in range(1, 9)]
    assert len({position.var("base") for position in deals}) > 3
    for position in deals:
        assert [card.rank for card in position.cards("foundation")] == [
            position.var("base")
        ] * count
        assert game.parse_position(str(position)) == position


@pytest.mark.parametrize(("removable", "expected"), [(True, {"f1-t1", "f1-c1"}), (False, set())])
def test_a_removable_card_goes_to_the_tableau_or_a_cell(rules, position, removable, expected):
    game = rules(
        tableau_piles={"count": 2}, foundations={"removable": removable}, cells={"count": 1}
    )
    assert moves(position(game, "f1: AC\nt1: 2H\nt2: 9C"), "f1") == expected


def test_only_a_pile_that_is_exactly_a_suit_goes_home_whole(rules, position):
    game = rules(max_rank=3, foundations={"only complete pile moves": True})
    start = position(game, "t1: 3C 2C AC\nt2: 2S 3H 2H AH\nt3: AD")
    assert moves(start, "t1", "f") == {f"t1-f{number}x3" for number in range(1, 5)}
    assert not moves(start, "t2", "f") | moves(start, "t3", "f")


@pytest.mark.parametrize(("loops", "expected"), [(True, {"t1", "t2"}), (False, {"t1"})])
def test_the_hole_takes_neighbours(rules, position, loops, expected):
    hole = {"present": True, "base card": "5H", "build loops": loops}
    game = rules(max_rank=5, hole=hole, **NO_FOUNDATIONS)
    assert cards(game.deal(1), "f1") == "5H"
    start = position(game, "f1: 5H\nt1: 4C\nt2: AD\nt3: 3S\nt8: 2S")
    assert {move.source for move in start.legal_moves() if move.target == "f1"} == expected


def test_a_hole_must_hold_the_stock_too(rules, position):
    stock = {"size": 2, "deal type": "hole"}
    game = rules(max_rank=2, hole={"present": True}, stock=stock, **NO_FOUNDATIONS)
    start = position(game, "stock: AC", rest="f1")
    assert not start.is_won
    assert start.play("deal").is_won


def test_cells_take_from_the_reserve_and_waste_but_not_from_each_other(rules, position):
    game = rules(cells={"count": 2}, reserve={"size": 1}, stock={"size": 9})
    start = position(game, "c1: 5C\nr1: 5D\nwaste: 5H\nt1: 5S")
    parked = {str(move) for move in start.legal_moves() if (move.target or "").startswith("c")}
    assert parked == {"r1-c2", "waste-c2", "t1-c2"}


@pytest.mark.parametrize("redeal", [True, False])
def test_the_stock_turns_in_batches_and_may_go_round(rules, redeal):
    once = rules(stock={"size": 5, "deal count": 3, "redeal": redeal}).deal(1).play("deal")
    assert sizes(once, "stock waste") == [2, 3]
    assert ("deal" in map(str, once.play("deal").legal_moves())) == redeal


def test_the_stock_deals_a_row_as_far_as_it_goes_even_into_spaces(rules, position):
    game = rules(tableau_piles={"count": 4}, stock={"size": 9, "deal type": "tableau piles"})
    dealt = position(game, "stock: 2C 3C\nt2: 9H", rest="t4").play("deal")
    assert [cards(dealt, pile) for pile in ("t1", "t2", "t3")] == ["3C", "9H 2C", ""]


@pytest.mark.parametrize(
    ("sequences", "expected"),
    [
        ({}, {"2C-t1", "2D-t1", "2H-t1", "2S-t1", "3H-t5"}),
        ({"fixed suit": True}, {"2C-t1", "3H-t5"}),
        ({"direction": "R"}, {"2C-t1", "2D-t5", *(f"3{s}-t{n}" for s in "CDHS" for n in (9, 12))}),
        (
            {"direction": "LR", "build policy": "red-black", "fixed suit": True},
            {"2C-t1", "2D-t1", "2H-t1", "3C-t5", "3S-t5", "2C-t5", "2S-t5"}
            | {f"3{suit}-t{number}" for suit in "CDHS" for number in (9, 12)},
        ),
    ],
)
def test_sequences(rules, sequences, expected):
    game = rules(max_rank=3, sequences={"count": 4, **sequences}, **LINES)
    places = "- 3C 2S  2H - 3D  2D 3H -  2C 3S -".split()
    text = "\n".join(f"t{n}: {card}" for n, card in enumerate(places, 1) if card != "-")
    start = game.parse_position(text)
    assert {f"{start.top(move.source)}-{move.target}" for move in start.legal_moves()} == expected
    assert sorted(sizes(game.deal(1), "tableau")) == [0] * 4 + [1] * 8


def test_accordion(rules):
    accordion = {"size": 4, "moves": ["L3", "R1"], "build policies": ["same-rank", "red-black"]}
    start = rules(accordion=accordion, **LINES).parse_position("t1: 5C\nt2: 9S\nt3: 2H\nt4: 5S")
    assert set(map(str, start.legal_moves())) == {"t4-t1", "t2-t3", "t3-t4"}
    closed = start.play("t2-t3")
    assert [cards(closed, pile) for pile in ("t1", "t2", "t3", "t4")] == ["5C", "2H 9S", "5S", ""]
    assert start.play("t3-t4").play("t2-t3").legal_moves() == ()


def test_house_rules_fit_and_options_are_refused(rules, position):
    tableau = {"count": 3, "spaces policy": "kings"}
    sections = {"tableau_piles": tableau, "foundations": {"removable": True}}
    game = rules(["any-card-fills-a-space", "no-taking-back"], cells={"count": 1}, **sections)
    start = position(game, "t1: 2H\nf1: AC\nt3: 9C")
    assert (moves(start, "t1"), moves(start, "f1")) == ({"t1-t2", "t1-c1"}, set())
    with pytest.raises(OptionError, match="unknown option 'name'"):
        parse_rules("{}", "plain", name="x")


def test_a_game_is_made_again_from_its_text_or_its_pickle(tmp_path):
    path = tmp_path / "Baker's Two.json"
    path.write_text('# two cells\n{"cells":\n{"count": 2}}')
    game = load_rules(path)
    path.unlink()
    assert (game.name, rules_text(game)) == ("bakers-two", '{"cells": {"count": 2}}')
    assert parse_rules(rules_text(game), game.name) == game != parse_rules("{}", game.name)
    assert pickle.loads(pickle.dumps(game.deal(1))) == game.deal(1)


@pytest.mark.parametrize(
    ("sections", "message"),
    [
        ({"cels": {}}, "unknown key 'cels'; did you mean 'cells'?"),
        ({"hole": {"loops": True}}, "\"hole\": unknown key 'loops'"),
        ({"stock": {"deal type": "wast"}}, '"stock": "deal type": unknown value \'wast\'; did'),
        ({"cells": 4}, '"cells": expected an object between { and }, not 4'),
        ({"cells": {"count": True}}, '"cells": "count": expected a whole number from 0 to 200'),
        ({"cells": {"count": 10**9}}, '"cells": "count": expected a whole number from 0 to 200'),
        ({"cells": {"count": 200}}, "a layout needs from 1 to 200 piles, not 212"),
        ({"stock": {"size": 105}}, '"stock": "size": expected a whole number from 0 to 104'),
        ({"stock": {"size": 53}}, "the rules deal 53 cards, but the deck has 52"),
        ({"stock": {"size": 1, "deal type": "hole"}}, '"deal type" is "hole", which these'),
        ({"two_decks": "yes"}, "\"two decks\": expected true or false, not 'yes'"),
        ({"cells": {"pre-filled": 1}}, '"pre-filled" is 1, but the "count" of cells is 0'),
        ({"tableau_piles": {"count": 0}}, "52 cards are left for the tableau"),
        ({"max_rank": 5, "foundations": {"base card": "6"}}, '"base card" is above'),
        ({"accordion": {"moves": ["L53"]}}, '"accordion": "moves": expected L or R and a number'),
        ({"hole": {"present": True}}, 'the rules must have one goal, not "foundations" and "hole"'),
        (NO_FOUNDATIONS, "the rules have no goal"),
        (NO_FOUNDATIONS | {"sequences": {"count": 4}}, '"sequences" needs "tableau piles"'),
        (LINES | {"sequences": {"count": 3}}, '"sequences" needs one row for each ace'),
        (LINES | {"accordion": {"size": 9}}, '"accordion" needs both "moves" and'),
        (
            {"foundations": {"only complete pile moves": True, "initial cards": "one"}},
            'with "only complete pile moves" and "initial cards"',
        ),
    ],
)
def test_a_fault_is_named(rules, sections, message):
    with pytest.raises(LoadError) as refusal:
        rules(**sections)
    assert str(refusal.value).startswith(f"sample: {message}")
