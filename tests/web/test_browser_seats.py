"""Games of several seats in a real browser."""

from cardtable import load_game
from cardtable_store import Store

THREE_HANDED = '''
"""Three take turns to draw, or to play to one pile."""
from cardtable import *

@hookimpl
def cardtable_layout():
    return [
        Seats(3),
        Piles("hand", 3, fan="right", deal=5, owned=True, private=True),
        Piles("stock", deal=REST, facing="down"),
        Piles("discard", at=(1, 0)),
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


def test_a_hand_of_hearts(server, player, expect):
    me = player(f"{server.url}/play/hearts/7", "phone")
    page, prompt = me.page, me.page.locator("#prompt")
    expect(prompt).to_have_text("Choose 3 cards for West")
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
        if held == 7:
            me.press("Last trick")
            expect(page.locator("dialog .card")).to_have_count(4)
            me.press("Close")
        page.touchscreen.tap(*me.corner("h1", hand.index(free)))
        expect(me.cards("h1")).not_to_have_count(held)
    assert dimmed_at_times
    totals = page.locator("dialog tbody tr").last.locator("td")
    expect(totals).to_have_count(4)
    assert sum(map(int, totals.all_inner_texts())) in (26, 78)
    me.press("Play on")
    expect(prompt).to_have_text("Choose 3 cards for East")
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
    expect(me.page.locator("#prompt")).to_have_text("Choose 3 cards for West")
    assert me.faces("h1") == dealt


def test_a_strangers_game_with_shared_piles(start_server, player, expect, tmp_path):
    (file := tmp_path / "three.py").write_text(THREE_HANDED)
    me = player(start_server(str(file)).address, "phone")
    expect(me.page.locator(".seat")).to_have_count(3)
    expect(me.fact("Trumps")).to_have_text("spades")
    me.tap("stock")
    expect(me.cards("h1")).to_have_count(6)
    expect(me.page.locator("#prompt")).to_have_text("Your turn")
    card = me.faces("h1")[0]
    me.lift("h1", 0, to="discard")
    me.let_go()
    assert card in me.faces("discard")
