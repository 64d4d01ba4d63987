import pytest

from cardtable import CardtableError, IllegalMove, Table, load_game, obvious_move


def texts(plies):
    return [str(ply.move) for ply in plies]


def home(**tops):
    """Foundation lines, built up to these ranks."""
    return "".join(
        f"f{number}: {' '.join(rank + suit for rank in 'A23456789TJQK'[:top])}\n"
        for number, (suit, top) in enumerate(tops.items(), 1)
    )


def test_undo_and_redo_take_automatic_moves_with_their_cause(klondike, position):
    table = Table(position(klondike, "t1: <AS> 8H\nt2: <2D> 9S"))
    table.play("t1-t2")
    assert texts(table.autoplay()) == ["t1-f1"]
    end, score = table.position, table.score
    assert table.undo()
    assert (table.position, table.score, table.undo()) == (table.opening, 0, False)
    assert table.redo()
    assert (table.position, table.score, table.redo()) == (end, score, False)


def test_a_refused_move_changes_nothing(klondike):
    table = Table(klondike.deal(1))
    table.play("deal")
    table.undo()
    with pytest.raises(IllegalMove):
        table.play("t1-t2")
    assert (table.position, table.can_redo) == (table.opening, True)


def test_a_seat_undoes_back_to_its_own_move():
    table = Table(load_game("hearts").deal(1))
    for _ in range(9):
        table.play(table.position.legal_moves()[0])
    assert table.undo(seat=0)
    assert (len(table.moves), table.position.turn) == (2, 0)
    assert table.redo(seat=0)
    assert len(table.moves) == 9


def test_a_position_cannot_be_changed(klondike):
    with pytest.raises(AttributeError):
        klondike.deal(1).contents = ()


class TestAutoplay:
    def test_a_card_that_others_may_need_stays(self, klondike, position):
        table = Table(position(klondike, home(H=4, S=2, C=4, D=4) + "t1: 5H"))
        assert not table.autoplay(finish=False)

    def test_a_card_that_none_can_need_goes(self, klondike, position):
        table = Table(position(klondike, home(H=4, S=3, C=3, D=2) + "t1: 5H"))
        assert texts(table.autoplay(finish=False)) == ["t1-f1"]

    def test_more_care_is_taken_where_cards_may_come_back(self, position):
        text = home(H=4, S=4, C=4, D=1) + "t1: 5H"
        assert not Table(position(load_game("klondike"), text)).autoplay(finish=False)
        strict = load_game("klondike", ["no-taking-back"])
        assert Table(position(strict, text)).autoplay(finish=False)

    @pytest.mark.parametrize(("draw", "played"), [(1, ["waste-f1"]), (3, [])])
    def test_a_waste_drawn_by_threes_is_left_alone(self, position, draw, played):
        table = Table(position(load_game("klondike", draw=draw), "waste: AS\nt1: <2C> 9H"))
        assert texts(table.autoplay()) == played

    def test_a_card_taken_back_is_not_sent_straight_home(self, klondike, position):
        table = Table(position(klondike, home(H=2) + "t1: <5C> 3S"))
        table.play("f1-t1")
        assert not table.autoplay()

    def test_a_plainly_won_game_finishes(self, klondike, position):
        table = Table(position(klondike, home(H=10, S=10, C=10, D=10) + "t1: KH QS"))
        table.autoplay(safe=False)
        assert table.position.is_won

    def test_a_game_with_cards_still_hidden_does_not(self, klondike, position):
        table = Table(position(klondike, home(H=10, S=10, C=10, D=10) + "t1: <KH> QS"))
        assert not table.autoplay(safe=False)


class TestProgress:
    BLOCKED = "stock: <9C> <9S>\nt1: KS\nt2: KC\nt3: KH\nt4: KD\nt5: 5S\nt6: 5C\nt7: 3S"

    def test_a_stock_that_only_goes_round_is_stuck(self, klondike, position):
        table = Table(position(klondike, self.BLOCKED, rest="t7"))
        assert table.position.legal_moves()
        assert table.is_stuck

    def test_a_playable_card_deep_in_the_stock_is_progress(self, klondike, position):
        assert not Table(position(klondike, self.BLOCKED.replace("9C", "QH"), rest="t7")).is_stuck

    def test_moves_only_into_a_cell_are_progress(self, position):
        tops = "\n".join(f"t{n}: {c}" for n, c in enumerate("KS KC KH KD 9S 9C 9H 9D".split(), 1))
        start = position(load_game("freecell"), tops)
        assert {move.target[0] for move in start.legal_moves()} == {"c"}
        assert not Table(start).is_stuck


def test_the_obvious_move_is_home_then_a_card_then_a_space_then_a_cell(position):
    game, chosen = load_game("freecell"), []
    full = "".join(f"t{n}: {card}\n" for n, card in enumerate("KS KC KH KD 9S 9C".split(), 2))
    for text in ("f1: AH\nt2: 3S\n", "t2: 3S\n", "t2: 9S\n", full + "t8: 9H\n"):
        start = position(game, text + "t1: 2H")
        chosen.append(str(obvious_move(start, start.legal_moves(), "t1")))
    assert chosen == ["t1-f1", "t1-t2", "t1-t3", "t1-c1"]


def test_a_move_that_cannot_be_taken_back_is_progress_under_any_rule():
    table = Table(load_game("accordion").deal(1))
    while moves := table.position.legal_moves():
        assert not table.is_stuck
        table.play(moves[0])
    assert table.is_stuck


def test_no_card_goes_home_by_itself_where_other_rules_may_need_it(variant, position):
    body = """
        @hookimpl
        def cardtable_rules():
            return [Match("pair", "tableau", pair=total(14), to="waste")]
    """
    table = Table(position(load_game(variant(body)), "t1: <2C> AS\nt2: KS"))
    assert not table.autoplay()


def test_a_table_takes_a_position_and_a_view_a_seat(klondike):
    with pytest.raises(CardtableError, match=r"a table takes a position.*not a Game"):
        Table(klondike)
    with pytest.raises(CardtableError, match="klondike has only seat 0, not 1"):
        Table(klondike.deal(1)).view(1)
    with pytest.raises(CardtableError, match="hearts has seats 0 to 3, not '0'"):
        Table(load_game("hearts").deal(1)).view("0")


def test_no_reason_is_made_up_for_a_rule_that_gives_none(variant):
    body = """
    class Terse(Play):
        concerns = Rule.concerns

    @hookimpl
    def cardtable_rules():
        return [Terse("play", to="trick")]
    """
    with pytest.raises(IllegalMove, match="the rules do not allow that move now"):
        load_game(variant(body, "whist")).deal(1).play("2C")
