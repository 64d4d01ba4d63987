import random

import pytest

from cardtable import Table, load_game
from cardtable_play import GameInPlay, cards_received, narrate, result_text, score_sheet


def played_out(play):
    while not play.view().is_over:
        play.play(play.view().legal_moves()[0]) if play.is_waiting else play.advance()
    return play


@pytest.mark.parametrize(
    ("seat", "told"),
    [
        (0, "You take 6 cards from Player 2's bundle."),
        (1, "Player 1 takes 6 cards from your bundle."),
    ],
)
def test_a_steal_is_credited_to_the_thief_and_counted(position, seat, told):
    text = "h1: 7C 2D\nh2: 3C 4D\nbundle2: 5C 5D 6C 6D 7H 7D"
    table = Table(position(load_game("stealing-bundles"), text))
    table.play(next(move for move in table.position.legal_moves() if move.rule == "steal"))
    move, steal = narrate(table.view(seat))
    assert move.startswith("Player 1: " if seat else "You: ")
    assert steal == told


def test_a_pass_and_a_trick_are_told_from_each_chair():
    table = Table(load_game("hearts").deal(1))
    for _ in range(12):
        table.play(table.position.legal_moves()[0])
    cards = [move.card for move in table.moves[:3]]
    passed = " ".join(card.symbol for card in table.game.layout.order.sort(table.position, cards))
    assert f"You give {passed} to West." in narrate(table.view(0))
    assert f"You get {passed} from South." in narrate(table.view(1))
    assert set(cards_received(table.view(1))) == set(cards)
    for _ in range(4):
        table.play(table.position.legal_moves()[0])
    winner = table.position.turn
    (line,) = narrate(table.view(winner), since=12)
    assert line.count(",") == 3 and line.endswith(". You take the trick.")
    assert cards_received(table.view(1)) == ()


@pytest.mark.parametrize("name", ["hearts", "whist", "stealing-bundles"])
def test_narration_names_no_card_that_the_seat_has_not_seen(name):
    table, rng = Table(load_game(name).deal(3)), random.Random(3)
    for made in range(40):
        table.play(rng.choice(table.position.legal_moves()))
        view = table.view(1)
        seen = {card.up.symbol for event in view.events for card in event.cards}
        seen |= {card.up.symbol for cards in view.known for card in cards}
        words = " ".join(narrate(view, made)).replace(",", "").replace(".", "").split()
        assert {word for word in words if word[-1] in "♣♦♥♠"} <= seen


def test_the_sheet_has_a_column_for_each_side(store):
    play = played_out(GameInPlay.start(store, load_game("whist"), 1, people=[2], bots="random"))
    sheet, scores = score_sheet(play.view()), play.view().scores
    assert sheet.headings == ("You and South", "West and East")
    assert sheet.rows[-1].totals == scores[:2] and max(scores) >= sheet.target
    assert tuple(map(sum, zip(*(row.points for row in sheet.rows), strict=True))) == scores[:2]
    endings = {0: "You and South win!", 1: "West and East win."}
    assert result_text(play) == endings[play.view().winners[0]]


def test_automatic_moves_are_told(store):
    play = GameInPlay.start(store, load_game("klondike"), 1)
    play.play("deal")
    assert narrate(play.view()) == ["Home by itself: A♠."]
