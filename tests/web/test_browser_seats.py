"""Games of several seats in a real browser."""

import re

import pytest

from cardtable import load_game, search_games
from cardtable_bots import hint
from cardtable_play import GameInPlay
from cardtable_store import Store

WATCH_SCORES = """() => {
    window.cardsInTrickOnceScored = new Set();
    new MutationObserver(() => {
        const scores = [...document.querySelectorAll(".seat p b")];
        const trick = document.querySelectorAll("[data-pile^=trick] .card");
        if (scores.some((b) => b.textContent !== "0")) cardsInTrickOnceScored.add(trick.length);
    }).observe(document.querySelector("#seats"), { childList: true });
}"""
THREE_HANDED = '''
"""Three take turns to draw, or to play to one pile."""
from cardtable import *

@hookimpl
def cardtable_layout():
    return [
        Seats(3),
        Piles("hand", 3, fan="right", deal=5, owned=True, private=True),
        Piles("stock", deal=REST, facing="down"),
        Piles("discard", at=(0, 1)),
        Var("trumps", "spades"),
    ]

@hookimpl
def cardtable_rules():
    return [
        Play("play", to="discard"),
        Draw("draw", to="hand", ends_turn=True),
        Goal(Need("a hand must be empty", lambda b: not all(b[p] for p in b.piles("hand")))),
    ]
'''


@pytest.mark.slow
def test_a_hand_of_hearts(server, player, expect):
    me = player(f"{server.url}/play/hearts/7", "phone")
    page, prompt = me.page, me.page.locator("#prompt")
    expect(prompt).to_have_text(re.compile("Choose 3 cards .* West"))
    dealt = me.faces("h1")
    for place in (0, 4, 8):
        me.tap("h1", place)
    me.press("Pass 3 cards to West")
    expect(page.locator(".received")).to_have_count(3)
    assert set(dealt) - set(me.faces("h1")) == {dealt[0], dealt[4], dealt[8]}
    dimmed_at_times = False
    for held in range(13, 0, -1):
        expect(prompt).to_have_text("Your turn")
        hand = me.faces("h1")
        assert len(hand) == held
        free = page.locator("[data-pile=h1] .card:not(.dimmed)").first.get_attribute("data-face")
        if not dimmed_at_times and (barred := page.locator(".dimmed")).count():
            dimmed_at_times = True
            me.tap("h1", hand.index(barred.last.get_attribute("data-face")))
            expect(page.locator("#message")).to_contain_text(
                "you must follow suit", ignore_case=True
            )
            assert not me.overlaps("#message", ".seat")
        if held == 7:
            expect(page.locator(".seat li", has_text="This hand")).to_have_count(4)
            expect(page.locator("#status")).to_contain_text("broken", ignore_case=True)
            expect(page.locator("#status")).not_to_contain_text("Phase")
            me.press("Last trick")
            expect(page.locator("dialog .card")).to_have_count(4)
            me.press("Close")
        me.tap("h1", hand.index(free), wait=False)
        expect(me.cards("h1")).not_to_have_count(held)
    assert dimmed_at_times
    totals = page.locator("dialog tbody tr").last.locator("td")
    expect(totals).to_have_count(4)
    assert sum(map(int, totals.all_inner_texts())) in (26, 78)
    expect(page.get_by_role("dialog")).to_contain_text("ends at 100")
    me.press("Play on")
    expect(prompt).to_contain_text("East")
    assert Store().unfinished(load_game("hearts"))[0].moves == 64


def test_cards_are_passed_by_keyboard_and_undone_together(server, player, expect):
    me = player(f"{server.url}/play/hearts/7")
    dealt = me.faces("h1")
    me.page.locator('#board [tabindex="0"]').focus()
    for key in ("Enter", "ArrowLeft", "Enter", "ArrowLeft", "Enter", "Tab", "Enter"):
        me.page.keyboard.press(key)
    expect(me.page.locator("#prompt")).to_have_text("Your turn")
    assert not set(dealt[-3:]) & set(me.faces("h1"))
    me.page.keyboard.press("u")
    expect(me.page.locator("#prompt")).to_contain_text("Choose 3 cards")
    assert me.faces("h1") == dealt


@pytest.mark.slow
def test_a_strangers_game_with_shared_piles(start_server, player, expect, tmp_path):
    (file := tmp_path / "three.py").write_text(THREE_HANDED)
    me = player(start_server(str(file)).address, "phone")
    expect(me.page.locator(".seat")).to_have_count(3)
    expect(me.fact("Trumps")).to_have_text("spades")
    assert me.corner("discard")[1] > me.corner("stock")[1]
    me.tap("stock")
    expect(me.cards("h1")).to_have_count(6)
    expect(me.page.locator("#prompt")).to_have_text("Your turn")
    card = me.faces("h1")[0]
    me.lift("h1", 0, to="discard")
    me.let_go()
    assert card in me.faces("discard")


@pytest.mark.slow
def test_whist_shows_sides_and_tricks_and_scores_after_the_last_trick(server, player, expect):
    with Store() as store:
        play = GameInPlay.start(store, load_game("whist"), 7, bots="simple")
        while len(play.view()["h1"]) > 1 or not play.is_waiting:
            play.play(play.view().legal_moves()[0]) if play.is_waiting else play.advance()
    me = player(f"{server.url}/play/whist", "phone")
    seats = me.page.locator(".seat")
    expect(seats).to_contain_text(["You", "West", "North partner", "East"])
    expect(me.page.locator(".seat .dealer")).to_have_count(1)
    tricks = me.page.locator(".seat li", has_text="Tricks").locator("b").all_inner_texts()
    assert sum(map(int, tricks)) == 12
    assert me.page.locator("[data-pile^=won] [data-count]").count() == 0
    me.page.evaluate(WATCH_SCORES)
    me.tap("h1", wait=False)
    expect(me.page.locator("dialog thead th")).to_have_text(
        ["Hand", "You and North", "West and East"]
    )
    expect(me.page.locator("dialog thead th").first).to_have_css("position", "sticky")
    assert me.page.evaluate("[...cardsInTrickOnceScored]") == [0]


@pytest.mark.slow
def test_the_sheet_marks_a_moon(server, player, expect, saved_position):
    last_trick = "round: 4\nturn: 0\nh1: AC\nh2: 2D\nh3: 3D\nh4: QS"
    me = player(server.url + saved_position("hearts", last_trick, rest="won1"))
    me.tap("h1", wait=False)
    hand = me.page.locator("dialog tbody tr").first.locator("td")
    expect(hand).to_have_text([re.compile("^0.*moon"), *[re.compile("^26")] * 3])


@pytest.mark.slow
def test_a_long_hand_takes_two_rows_and_the_prompt_names_a_draw(
    server, player, expect, saved_position
):
    hand = " ".join(rank + suit for suit in "CDH" for rank in "234567")
    text = f"turn: 0\nh1: {hand}\nh2: KC\nh3: KD\nh4: KH\nwaste: QS"
    me = player(server.url + saved_position("crazy-eights", text), "phone")
    corners = [me.corner("h1", place) for place in (0, 1, 17)]
    assert corners[1][0] - corners[0][0] > 20
    assert corners[2][1] - corners[0][1] > 30
    expect(me.page.locator("#prompt")).to_have_text("Your turn: draw")
    expect(me.page.get_by_role("button", name="Last trick")).to_be_hidden()


@pytest.mark.slow
def test_a_card_with_several_plays_offers_their_labels(server, player, expect):
    game = load_game("stealing-bundles")
    with Store() as store:
        play, rivals = first_position_with_rival_plays(store, game)
        labels = [play.view().label(move) for move in rivals]
    me = player(f"{server.url}/play/stealing-bundles/{play.deal}", "phone")
    me.page.route("**/advance", lambda route: None)
    me.tap("h1", me.faces("h1").index(str(rivals[0].card)))
    expect(me.page.locator("#prompt button")).to_have_text([*labels, "Cancel"])
    with me.page.expect_response("**/play"):
        me.press(labels[-1])
    play.refresh()
    assert play.table.moves[-1] == rivals[-1]


def first_position_with_rival_plays(store, game):
    for deal in range(1, 50):
        play = GameInPlay.start(store, game, deal, bots="simple")
        while not play.outcome:
            moves = play.view().legal_moves()
            if rivals := [m for m in moves if sum(o.card == m.card for o in moves) > 1]:
                return play, [move for move in rivals if move.card == rivals[0].card]
            play.play(moves[0]) if moves else play.advance()
    return pytest.fail("no card ever has two plays")


def test_bids_are_a_row_of_buttons_and_stay_in_view(server, player, expect):
    me = player(f"{server.url}/play/spades/7", "phone")
    expect(me.page.locator("#prompt button")).to_have_count(14)
    assert not me.overlaps("#prompt", "[data-pile=h1] .card")
    me.press("Bid 4")
    expect(me.page.locator("#prompt")).to_have_text("Your turn")
    bids = me.page.locator(".seat li", has_text="Bid")
    expect(bids).to_have_count(4)
    expect(bids.first).to_have_text("Bid 4")
    expect(me.fact("Trumps")).to_have_text("spades")


@pytest.mark.slow
@pytest.mark.parametrize("name", [game.name for game in search_games() if game.seats != 1])
@pytest.mark.slow
def test_a_hand_of_each_game_is_played_by_its_gestures(server, player, expect, name):
    """The simple bot chooses, and each move is made as a person would make it."""
    me = player(f"{server.url}/play/{name}/7", "phone")
    with Store() as store:
        play = GameInPlay.resume(store, me.page.evaluate("history.state.table"))
        while not (view := play.view()).sheet:
            turn = hint(view).moves
            for move in turn:
                make(me, view, move)
            if len(turn) > 1:
                me.page.locator("#prompt button").click()
            me.page.locator("#prompt :is(p, button), dialog .sheet").first.wait_for()
            made = play.moves_made
            play.refresh()
            assert play.table.moves[made : made + len(turn)] == turn
    expect(me.page.locator("dialog .sheet tbody tr")).to_have_count(2)


def make(me, view, move):
    kind, cards, pile = view.gesture(move)
    button = me.page.locator(f"[data-move='{move.text}']")
    rivals = sum(view.gesture(other).cards == cards for other in view.legal_moves())
    if kind == "tap":
        me.tap(pile, wait=False)
    for name, index in cards:
        me.tap(name, me.faces(name).index(str(view[name][index])), wait=False)
    if kind == "button" or (cards and rivals > 1):
        button.click()
    me.wait()
