import random

import pytest

from cardtable import HIDDEN, Position, Table, load_game


def play_at_random(table, moves, seed=1):
    rng = random.Random(seed)
    for _ in range(moves):
        table.play(rng.choice(table.position.legal_moves()))
        yield table.position


def test_a_view_hides_other_hands_the_seed_and_other_seats_moves():
    table = Table(load_game("hearts").deal(77))
    view = table.view(1)
    assert view["h2"] == table.position["h2"]
    assert set(view.cards("h1 h3 h4")) == {HIDDEN}
    assert (view.var("seed"), view.legal_moves()) == (0, ())


def test_swapping_hidden_cards_changes_nothing_that_a_seat_sees():
    start = load_game("hearts").deal(3)
    hands = list(start.contents)
    hands[1], hands[3] = hands[3], hands[1]
    tables = Table(start), Table(Position(start.game, hands, start.values))
    for table, choice in zip(tables, (0, -1), strict=True):
        for _ in range(11):
            table.play(table.position.legal_moves()[choice if table.position.turn else 0])
    assert tables[0].view(0) == tables[1].view(0)


def test_a_seat_remembers_what_it_passed():
    table = Table(load_game("hearts").deal(3))
    list(play_at_random(table, 12))
    passed = {move.card for move in table.moves[:3]}
    assert all(passed <= set(table.view(0).sample(seed)["h2"]) for seed in range(10))


def test_a_seat_remembers_the_order_of_a_stock_that_it_has_been_through(klondike):
    table = Table(klondike.deal(1))
    assert table.view().sample(1)["stock"] != table.position["stock"]
    for _ in range(25):
        table.play("deal")
    assert set(table.view()["stock"]) == {HIDDEN}
    assert table.view().sample(1)["stock"] == table.position["stock"]


@pytest.mark.parametrize("seed", range(3))
def test_samples_agree_with_voids_and_voids_with_the_truth(seed):
    table, voids = Table(load_game("hearts").deal(seed + 1)), 0
    for position in play_at_random(table, 100, seed):
        view = table.view(position.turn)
        sample = view.sample(seed)
        assert sample.legal_moves() == position.legal_moves()
        assert sample.game.parse_position(str(sample)) == sample
        for hand, lacking in view.lacks.items():
            voids += 1
            assert not lacking & {*position[hand], *sample[hand]}
    assert voids


def test_a_view_outlives_later_moves_and_undo(klondike):
    table = Table(klondike.deal(1))
    table.play("deal")
    view, events = table.view(), table.view().events
    table.undo()
    assert table.view().events == ()
    table.play("t2-f")
    assert table.view().events != view.events == events
