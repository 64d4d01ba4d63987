import random
from threading import Event

import pytest

from cardtable import Position, Table, load_game
from cardtable_solver import SolverError, solve, suggest
from cardtable_solver.kernel import ways_to_uncover


def follow_hints(table, timeout=5, after_each=lambda: None):
    """The positions passed through, until there is no hint."""
    passed = [table.position]
    while move := suggest(table.view(), timeout):
        passed.append(table.play(move).position)
        after_each()
        assert len(passed) < 400, "the hints do not come to an end"
    return passed


def with_hidden_cards_swapped(position, seed):
    hidden = [card for cards in position.contents for card in cards if not card.face_up]
    random.Random(seed).shuffle(hidden)
    contents = [
        tuple(card if card.face_up else hidden.pop() for card in cards)
        for cards in position.contents
    ]
    return Position(position.game, contents, position.values)


@pytest.mark.parametrize("deal", range(1, 7))
def test_swapping_hidden_cards_does_not_change_the_hint(pocket, forget, deal):
    opening = pocket("no-taking-back", draw=3).deal(deal)
    swapped = with_hidden_cards_swapped(opening, deal)
    assert swapped != opening
    hint = suggest(Table(opening).view(), 60)
    forget()
    assert suggest(Table(swapped).view(), 60) == hint
    assert hint in opening.legal_moves()


def test_it_says_when_to_draw(position):
    game = load_game("klondike")
    blocked = position(game, "t1: <AS> 9H\nt2: 9D\nstock: <2C>")
    assert str(suggest(Table(blocked).view(), 0.2)) == "deal"


def test_it_prefers_uncovering_a_card_to_drawing(pocket):
    position = pocket().parse_position(
        "f1: AC 2C 3C\nf2: AD 2D 3D\nf3: AH 2H 3H\nt1: <AS> <2S> <3S> 4H\nt2: 5S\n"
        "stock: <4C> <5C> <4D> <5D> <5H> <4S>"
    )
    assert suggest(Table(position).view()).source == "t1"


@pytest.mark.parametrize("remembers", [True, False])
@pytest.mark.parametrize("deal", [4, 6, 9, 15])
def test_following_hints_wins_a_winnable_open_deal(pocket, forget, deal, remembers):
    table = Table(pocket("no-taking-back", open=True).deal(deal))
    winnable = solve(table.position, 60).verdict == "winnable"
    passed = follow_hints(table, after_each=(lambda: None) if remembers else forget)
    assert table.position.is_won == winnable
    assert len(set(passed)) == len(passed)


@pytest.mark.parametrize("remembers", [True, False])
@pytest.mark.parametrize(("draw", "deal"), [(1, 1), (1, 2), (3, 3), (3, 4), (3, 8)])
def test_hints_never_go_round_in_a_circle(pocket, forget, draw, deal, remembers):
    table = Table(pocket("no-taking-back", draw=draw).deal(deal))
    passed = follow_hints(table, after_each=(lambda: None) if remembers else forget)
    # The stock may be turned again, but no card is moved twice from the same position.
    plays = [p for p, move in zip(passed, table.moves, strict=False) if move.kind != "deal"]
    assert len(set(plays)) == len(plays)
    assert table.position.is_won or solve(table.position, 60).verdict == "unwinnable"


def test_a_card_that_was_passed_over_is_found_again(pocket):
    table = Table(
        pocket().parse_position(
            "f1: AC 2C 3C 4C 5C\nf2: AD 2D 3D 4D 5D\nf3: AH 2H 3H 4H 5H\n"
            "stock: <5S> <AS> <4S> <3S> <2S>"
        )
    )
    for _ in range(20):
        table.play("deal")
    follow_hints(table)
    assert table.position.is_won


def test_there_is_no_hint_when_the_stock_only_goes_round(pocket):
    table = Table(
        pocket("no-taking-back").parse_position(
            "f1: AC 2C 3C 4C 5C\nf2: AD 2D 3D 4D 5D\nt1: <AS> <4S> 5S\nt2: <AH> <4H> 5H\n"
            "t3: 2S\nt4: 2H\nstock: <3H> <3S>"
        )
    )
    follow_hints(table)
    assert [str(move) for move in table.moves] == ["deal", "deal"]
    assert table.position.legal_moves()


def test_a_cancelled_hint_is_still_legal():
    cancel = Event()
    cancel.set()
    view = Table(load_game("klondike").deal(1)).view()
    assert suggest(view, 3600, cancel=cancel) in view.legal_moves()


def test_a_position_is_refused_because_it_shows_every_card():
    with pytest.raises(SolverError, match="takes a View, not a Position"):
        suggest(load_game("klondike").deal(1))


def test_a_game_of_several_seats_is_refused():
    with pytest.raises(SolverError, match="hearts is not a patience"):
        suggest(Table(load_game("hearts").deal(1)).view())


@pytest.mark.parametrize("name", ["accordion", "gaps"])
def test_a_game_without_foundations_has_a_hint_although_undecided(name):
    view = Table(load_game(name).deal(1)).view()
    assert suggest(view, 0.01) in view.legal_moves()


@pytest.mark.parametrize("timeout", [60, 0.001])
def test_a_finished_suit_stays_while_a_deal_needs_its_cards(timeout):
    table = Table(
        load_game("spiderette").parse_position(
            "stock: <TS> <3S> <AS> <9S> <6S> <8S> <7S> <QS> <5S> <4S>\n"
            "f1: KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC\n"
            "f2: KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D AD\n"
            "t1: JS 2S\nt3: KS\nt4: KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH"
        )
    )
    while len(table.position["stock"]) == 10 and (hint := suggest(table.view(), timeout)):
        table.play(hint)
        assert not table.position["f3"]
        assert len(table.moves) < 40
    assert table.moves or timeout < 1


def test_the_same_holds_where_the_loss_is_too_long_to_search_out():
    suit = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"
    position = load_game("spider", suits=1).parse_position(
        "stock: <9S> <3S> <8S> <QS> <5S> <4S> <JS> <TS> <AS> <6S>\n"
        + "".join(f"f{n}: {suit}\n" for n in range(1, 7))
        + f"t2: 2S\nt7: {suit}\nt9: KS\nt10: 7S"
    )
    assert position.pile(suggest(Table(position).view(), 60).target).role == "tableau"


def test_each_way_to_uncover_a_card_does_uncover_one():
    """The search sorts like columns, so it cannot watch for a card by its column's number."""
    lengths = []
    for deal in range(1, 11):
        start = load_game("klondike", draw=3).deal(deal)
        columns = [pile.index for pile in start.piles("tableau")]
        for way in ways_to_uncover(start, columns[1:], ()):
            position = start
            for move in way:
                position = position.play(move)
            assert sum(not card.face_up for card in position.cards("tableau")) < 21
            lengths.append(len(way))
    assert max(lengths) > 5
