"""What Whist's scenarios cannot say: each deal of a long game, and what the seats know."""

from cardtable import HIDDEN, Table, load_game


def test_the_deal_goes_round_and_everyone_remembers_the_turn_up():
    table = Table(load_game("whist", target=100).deal(1))
    hands = set()
    for dealer in (3, 0, 1, 2, 3):
        opening, hand = table.position, f"h{dealer + 1}"
        (card,) = opening["turnup"]
        assert opening.var("trumps") == card.suit
        assert (opening.turn, len(opening[hand])) == ((dealer + 1) % 4, 12)
        hands.add(opening["h1"])
        for played in range(52):
            if played == 3:
                view = table.view((dealer + 1) % 4)
                assert view[hand] == (HIDDEN,) * 13
                assert all(card in view.sample(seed)[hand] for seed in range(5))
            table.play(table.position.legal_moves()[0])
    assert len(hands) == 5
