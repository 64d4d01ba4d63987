"""Sides, dealers, tricks, the score sheet and sealed variables."""

import random
from itertools import combinations

import cardtable as ct
from cardtable import Card, Fact, Table, load_game


def play_a_hand(table):
    while not table.view(0).sheet:
        table.play(table.position.legal_moves()[0])
    return table.view(0)


def test_a_view_has_the_tricks_in_the_order_played():
    table = Table(load_game("whist").deal(1))
    for card in "8H 6H KH AH KC 7C TC 3C".split():
        table.play(card)
    plays = tuple(zip((3, 0, 1, 2), map(Card, "KC 7C TC 3C".split()), strict=True))
    view = table.view(1)
    assert (len(view.tricks), view.last_trick) == (2, ct.Trick(plays, winner=3))
    assert Fact("tricks", "Tricks", "2", 3) in view.facts()


def test_partners_share_a_row_of_the_sheet_and_the_deal_passes():
    view = play_a_hand(Table(load_game("spades").deal(1)))
    (row,) = view.sheet
    assert row.points == row.totals == view.scores
    assert row.points[:2] == row.points[2:]
    assert row.notes[0].startswith("bid 0, took")
    assert (view.dealer, view.turn, view.tricks, view.var("bid")) == (0, 1, (), (-1,) * 4)


def test_steps_written_in_python_give_tricks_and_hands_too(declare):
    def sweep(draft):
        for pile in draft.piles("trick"):
            draft.move(pile, "won2")
        draft.add_scores([0, 1])

    rules = [
        ct.Play("play", to="trick"),
        ct.Step("sweep", lambda board: len(board.cards("trick")) == 2, sweep),
        ct.Goal(ct.all_empty("hand trick")),
    ]
    view = play_a_hand(Table(declare([ct.Seats(2), *ct.trick_table(2, deal=26)], rules).deal(1)))
    assert (view.sheet[0].points, view.last_trick.winner) == ((0, 26), 1)


def test_the_history_credits_the_mover_and_hides_a_passed_card():
    table = Table(load_game("hearts").deal(1))
    table.play("8H")
    mine, theirs = (table.view(seat).history[0] for seat in (0, 1))
    assert (mine.seat, mine.label, mine.move.text) == (0, "Pass 8♥", "8H")
    assert (theirs.seat, theirs.label, theirs.move) == (0, "Pass", None)


def test_a_sealed_bid_is_hidden_until_all_have_bid(declare):
    game = declare([ct.Amend("bid", sealed=ct.during("bid"))], extends="spades")
    tables = [Table(game.deal(1)) for _ in range(2)]
    for table, bid in zip(tables, ("bid 3", "bid 5"), strict=True):
        table.play(bid)
    view = tables[0].view(1)
    assert view == tables[1].view(1)
    assert view.history == tables[1].view(1).history
    assert [fact for fact in view.facts() if fact.name == "bid"] == [Fact("bid", "Bid", "?", 0)]
    samples = [view.sample(seed).var("bid") for seed in range(20)]
    assert {bids[1:] for bids in samples} == {(-1, -1, -1)}
    assert len(guesses := {bids[0] for bids in samples}) > 3
    assert -1 not in guesses
    for _ in range(3):
        tables[0].play("bid 2")
    assert tables[0].view(1).var("bid") == (3, 2, 2, 2)


def test_a_hand_is_sorted_with_the_left_bower_among_the_trumps():
    game = load_game("euchre")
    board = game.parse_position(f"trumps: H\n{game.deal(1)}")
    hand = game.layout.order.sort(board, [Card(text) for text in "JH AD JD 9H AS".split()])
    assert " ".join(map(str, hand)) == "AD AS 9H JD JH"


def test_a_readout_is_a_fact(declare):
    spades = ct.Readout("spades", lambda view, seat: len(view[f"h{seat + 1}"]), owned=True)
    view = Table(declare([spades], extends="whist").deal(1)).view(0)
    assert Fact("spades", "Spades", "12", 3) in view.facts()


def least_deadwood(melds, hand):
    groups = (g for size in (3, 4, 5) for g in combinations(hand, size) if melds.is_meld(g))
    rests = ([card for card in hand if card not in group] for group in groups)
    return min([sum(map(melds.value, hand)), *(least_deadwood(melds, rest) for rest in rests)])


def test_the_best_melds_are_those_that_trying_every_group_finds():
    melds, rng = ct.Melds(), random.Random(1)
    for _ in range(40):
        hand = rng.sample(ct.Deck(ranks=range(7, 13)).cards, 9)
        assert melds.deadwood(hand) == least_deadwood(melds, hand)
