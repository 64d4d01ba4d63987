"""A rule owns its moves: their text, label, gesture and prompt."""

import pytest
from attrs import frozen

import cardtable as ct
from cardtable import Gesture, IllegalMove, Move, Table, load_game, read_moves, write_moves


@frozen
class Swap(ct.Rule):
    label: str = "a field of the author's own"

    def moves(self, board):
        return [Move("swap t1 t2", "swap", self.name)]

    def apply(self, draft, move):
        first, second = draft["t1"], draft["t2"]
        draft.lay("t1", second)
        draft.lay("t2", first)

    def describe(self, layout):
        return "The first two columns may change places."


def texts(position):
    return [move.text for move in position.legal_moves()]


def test_a_move_of_a_new_sort_is_a_labelled_button(declare):
    start = declare(rules=[Swap("swap")], extends="freecell").deal(1)
    move = start.find_move("Swap  T1 t2")
    assert (start.label(move), start.gesture(move)) == ("Swap t1 t2", Gesture.button())
    assert start.play(move)["t1"] == start["t2"]


def test_moves_with_spaces_read_back_with_or_without_commas():
    start, moves = load_game("spades").deal(1), ["bid 3", "bid 1", "bid 10", "bid 0", "AC"]
    assert write_moves(moves) == "bid 3, bid 1, bid 10, bid 0, AC"
    for text in (write_moves(moves), " ".join(moves)):
        assert list(map(str, read_moves(start, text))) == moves
    with pytest.raises(IllegalMove, match="13 at most"):
        list(read_moves(start, "bid 9 bid 1 bid 9"))


def test_a_choice_may_be_typed_in_a_players_words():
    assert load_game("spades").deal(1).find_move("bid nil").text == "bid 0"


@pytest.mark.parametrize(
    ("name", "text", "move", "label", "gesture"),
    [
        ("klondike", "t1: 8D\nt2: 7C 6H", "t2-t1x2", "7♣ onto 8♦", ("drag", 2, "t1")),
        ("klondike", "t1: AD", "t1-f1", "A♦ to a foundation", ("drag", 1, "f1")),
        ("klondike", "t1: AD", "deal", "Deal", ("tap", 0, "stock")),
        ("aces-up", "t1: 5D\nt2: AD", "t1-f1", "5♦ to the discard pile", ("drag", 1, "f1")),
        ("cruel", "t1: 5D", "deal", "Redeal", ("button", 0, "")),
        ("monte-carlo", "t1: 5D\nt2: 5C", "t1+t2", "5♦ with 5♣", ("select", 2, "")),
        ("monte-carlo", "t1: 5D", "deal", "Close up", ("tap", 0, "stock")),
    ],
)
def test_labels_and_gestures(position, name, text, move, label, gesture):
    start = position(load_game(name), text)
    made = start.gesture(found := start.find_move(move))
    assert (start.label(found), (made.kind, len(made.cards), made.pile)) == (label, gesture)
    assert start.find_move(start.attempt(made)) == found


def test_the_pass_is_one_prompt_and_one_turn():
    class First:
        def choose(self, view):
            return view.legal_moves()[0]

    table = Table(load_game("hearts").deal(1))
    assert table.view(0).prompt == ct.Prompt("Choose 3 cards to pass", 3, 0, recipient=1)
    seating = ct.Seating({0: First()})
    assert len(seating.step(table)) == 3
    assert (seating.is_waiting(table), seating.step(table)) == (True, [])


def test_a_second_play_of_a_card_needs_its_own_text(declare):
    def game(how):
        layout = [ct.Piles("bin", at=(9, 0))]
        return declare(layout, [ct.Play("bin", to="bin", how=how)], extends="whist").deal(1)

    kept, hidden = game("").hidden_moves()[0]
    assert (kept.rule, hidden.rule) == ("play", "bin")
    assert game("away").hidden_moves() == []
    assert str(game("away").play("AC away").top("bin")) == "AC"


def test_a_move_that_an_earlier_rule_offers_too_is_the_earlier_rules(declare):
    game = declare(rules=[ct.Draw("again", size=3)], extends="klondike")
    assert len(game.deal(1).play(Move.deal("again", "stock"))["waste"]) == 1


def test_several_piles_are_discarded_in_any_order(declare, position):
    rule = ct.Discard("run", cards=ct.consecutive(wrap=True), size=3)
    start = position(declare(rules=[rule], extends="aces-up"), "t1: KC\nt2: 9S\nt3: 2D\nt4: AH")
    assert "t1+t3+t4" in texts(start)
    assert len(start.play("t4+t1+t3")["f1"]) == 3
    with pytest.raises(IllegalMove, match="must be of consecutive ranks"):
        start.play("t1+t2+t3")


def test_a_meld_is_laid_from_the_hand(declare):
    rule = ct.Lay("lay", to="melds", cards=ct.ONE_SUIT & ct.consecutive(), size=range(2, 4))
    start = declare([ct.Piles("melds", at=(9, 0))], [rule], extends="whist").deal(1)
    move = start.find_move("4d+3d")
    assert (start.label(move), len(start.gesture(move).cards)) == ("Lay 3♦ 4♦", 2)
    assert len(start.play(move)["melds"]) == 2
    with pytest.raises(IllegalMove, match="ace of spades is not in your hand"):
        start.play("AS+KS")


def test_a_card_is_turned_by_hand(declare):
    layout = [ct.Amend("tableau", facing="manual")]
    start = declare(layout, [ct.Flip("flip")], extends="klondike").deal(1)
    assert start.game.parse_position(str(start)) == start
    turned = start.play("flip t3")
    assert turned.top("t3").face_up
    with pytest.raises(IllegalMove, match="t3 has no card to turn up"):
        turned.play("flip t3")


def test_the_rule_that_is_meant_for_the_move_explains_its_refusal(declare, position):
    rules = [
        ct.Amend("build", empty=ct.NEVER),
        ct.Shift("fill", "tableau", to="tableau", onto=ct.NEVER, only=ct.KING),
    ]
    start = position(declare(rules=rules, extends="klondike"), "t1: 5C\nt2: 9D")
    with pytest.raises(IllegalMove, match="cannot go on the nine of diamonds"):
        start.play("t1-t2")


def test_a_foundation_says_what_it_wants():
    assert {card.rank for card in load_game("calculation").deal(1).wanted("f3")} == {6}
