"""No tap or drag is lost or doubled, whatever the network does."""

import pytest

from cardtable import load_game

NO_MOVE_HOME = {"autoplay": False}


@pytest.mark.parametrize(
    ("size", "apart"), [("phone", 0.12), pytest.param("desktop", 0.26, marks=pytest.mark.slow)]
)
def test_ten_quick_taps_deal_ten_cards(server, player, size, apart):
    me = player(f"{server.url}/play/klondike/7", size, **NO_MOVE_HOME)
    release = me.hold("play")
    for number in range(10):
        me.tap("stock", after=apart, clicks=number + 1, wait=False)
    release()
    me.wait()
    assert len(me.faces("waste")) == 10


@pytest.mark.slow
def test_a_double_click_deals_one_row_however_slow(server, player):
    me = player(f"{server.url}/play/spider/7")
    for rows, apart in enumerate((0.1, 0.55), 1):
        me.tap("stock")
        me.tap("stock", after=apart)
        assert len(me.faces("stock")) == 50 - 10 * rows


@pytest.mark.slow
def test_a_double_click_does_not_play_the_card_underneath(server, player, saved_position):
    me = player(server.url + saved_position("klondike", "waste: AS AH"), **NO_MOVE_HOME)
    me.tap("waste")
    me.tap("waste", after=0.3, clicks=2)
    assert me.faces("waste") == ["AS"]


@pytest.mark.parametrize("size", ["desktop", "phone"])
@pytest.mark.slow
def test_a_tap_may_slide(server, player, size):
    me = player(f"{server.url}/play/klondike/7", size)
    me.tap("stock", slide=8)
    me.tap("t7", slide=8)
    assert (len(me.faces("waste")), me.faces("t3")[-1]) == (1, "4H")


@pytest.mark.parametrize(
    "answered", [pytest.param("during the drag", marks=pytest.mark.slow), "after the drop"]
)
def test_a_drag_begun_just_after_a_tap_is_played(server, player, expect, answered):
    me = player(f"{server.url}/play/klondike/7")
    release = me.hold("play")
    me.tap("stock", wait=False)
    me.lift("t1", -1, to="t7")
    if answered == "after the drop":
        me.let_go(wait=False)
    release()
    expect(me.cards("waste")).to_have_count(1)
    if answered == "during the drag":
        me.let_go()
    me.wait()
    assert me.faces("t7")[-2:] == ["4H", "3S"]


@pytest.mark.slow
def test_a_request_that_hangs_is_shown_and_sent_again(server, player, expect):
    me, hung = player(), []
    me.page.clock.install()
    me.open(f"{server.url}/play/klondike/7")
    me.page.route("**/play", lambda route: route.continue_() if hung else hung.append(route))
    me.tap("stock", wait=False)
    me.wait_until(lambda: hung)
    me.page.clock.run_for(1100)
    expect(me.page.locator("#connection")).to_contain_text("server")
    me.page.clock.run_for(9000)
    expect(me.cards("waste")).to_have_count(1)
    expect(me.page.locator("#connection")).to_be_empty()


def test_a_move_whose_answer_is_lost_is_made_once_and_nobody_is_blamed(server, player, expect):
    me, lost = player(f"{server.url}/play/klondike/7"), []

    def lose_the_first(route):
        if lost:
            return route.continue_()
        lost.append(route.fetch())
        return route.abort()

    me.page.route("**/play", lose_the_first)
    me.tap("stock", wait=False)
    me.tap("stock")
    assert (len(lost), len(me.faces("waste"))) == (1, 2)
    expect(me.page.locator("#message")).to_be_empty()


@pytest.mark.slow
def test_undo_waits_for_the_move_before_it(server, player, expect):
    me = player(f"{server.url}/play/klondike/7")
    release = me.hold("play")
    me.tap("stock", wait=False)
    me.page.keyboard.press("u")
    release()
    expect(me.page.get_by_role("button", name="Redo")).to_be_enabled()
    assert me.faces("waste") == []


@pytest.mark.slow
def test_a_card_comes_back_from_a_foundation_by_a_drag_alone(
    server, player, expect, saved_position
):
    me = player(server.url + saved_position("klondike", "f1: AC 2C\nt1: 3H"), **NO_MOVE_HOME)
    me.tap("f1")
    expect(me.page.locator("#message")).to_have_text("To take the two of clubs back, drag it.")
    assert me.faces("f1") == ["AC", "2C"]
    me.drag("f1", "t1")
    assert me.faces("t1") == ["3H", "2C"]


@pytest.mark.parametrize("name", ["pyramid", "klondike"])
@pytest.mark.slow
def test_dragging_the_stocks_card_to_the_waste_deals_it(server, player, name):
    me = player(f"{server.url}/play/{name}/7")
    me.drag("stock", "waste")
    assert me.faces("waste") == list(map(str, load_game(name).deal(7).play("deal")["waste"]))


@pytest.mark.parametrize("size", ["phone", "sideways"])
@pytest.mark.slow
def test_no_tool_shifts_when_a_moves_button_goes(server, player, expect, saved_position, size):
    me = player(server.url + saved_position("pyramid", "stock: 5C\nt28: 2C", rest="f1"), size)
    new_deal = me.page.get_by_role("button", name="New deal").last
    before = new_deal.bounding_box()
    me.page.locator("#moves button").click()
    expect(me.page.locator("#moves button")).to_have_count(0)
    assert me.page.locator("#toolbar button").first.bounding_box() == before
