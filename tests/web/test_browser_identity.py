"""The page, the server and the store agree about a game, through reloads, tabs and restarts."""

import re

import pytest

from cardtable import load_game
from cardtable_play import GameInPlay, clock_text
from cardtable_store import Store

CASTLE = """
from cardtable import Amend, hookimpl
cardtable_extends = "beleaguered-castle"

@hookimpl
def cardtable_layout():
    return [Amend("tableau", count={columns}, at=(0, 1), across=None, fan="down", deal={deal})]
"""
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def tally(name):
    with Store() as store:
        return [(line.won, line.lost, line.open) for line in store.statistics(name)]


def give_up(me, expect):
    deal = me.page.inner_text("#deal")
    me.press("New deal")
    expect(me.page.get_by_role("dialog")).to_contain_text("will count as lost")
    me.press("New deal")
    expect(me.page.locator("#deal")).not_to_have_text(deal)


def test_a_game_outlives_its_server(start_server, player, expect):
    server = start_server("klondike", host="127.0.0.1")
    me = player(server.address, autoplay=False)
    me.tap("stock")
    server.stop()
    me.tap("stock", wait=False)
    expect(me.page.locator("#connection")).to_contain_text("does not answer")
    server = start_server("klondike", host="127.0.0.1", port=server.port)
    expect(me.cards("waste")).to_have_count(2)
    expect(me.page.locator("#connection")).to_be_empty()

    server.stop()
    with Store() as store:
        GameInPlay.resume(store, store.unfinished()[0].id).play("deal")
    server = start_server("klondike", host="127.0.0.1", port=server.port)
    me.focus()
    expect(me.cards("waste")).to_have_count(3)

    server.stop()
    start_server("klondike", host="127.0.0.1", port=server.port)
    give_up(me, expect)
    assert (tally("klondike"), Store().unfinished()) == ([(0, 1, 0)], [])


@pytest.mark.slow
def test_a_stale_tab_catches_up_and_learns_that_the_game_was_given_up(server, player, expect):
    first = player(f"{server.url}/play/klondike/7")
    second = player()
    second.page.route("**/clock", lambda route: None)
    second.open(f"{server.url}/play/klondike/7")
    first.tap("stock")
    second.tap("stock")
    expect(second.page.locator("#message")).to_contain_text("another window")
    assert second.faces("waste") == first.faces("waste")
    give_up(first, expect)
    second.tap("stock")
    expect(second.page.locator("#offer")).to_contain_text("given up")
    assert tally("klondike") == [(0, 1, 0)]


@pytest.mark.slow
def test_a_result_survives_a_reload_and_reads_as_in_the_terminal(
    server, player, expect, nearly_won, winning_line, cli
):
    move = nearly_won("king-albert", 1).table.position.find_move(winning_line("king-albert")[1][-1])
    me = player(f"{server.url}/play/king-albert")
    me.tap(move.source)
    ending = me.page.get_by_role("dialog", name="You win!")
    result = ending.inner_text()
    me.open(me.page.url)
    assert ending.inner_text() == result
    me.press("Close")
    me.press("Restart")
    me.wait()
    me.press("New deal")  # which costs nothing, and so asks nothing
    expect(me.page.locator("#deal")).not_to_have_text("Deal 30")
    with Store() as store:
        for deal in (1, 2):
            play = GameInPlay.start(store, load_game("king-albert"), deal)
            play.play(play.view().legal_moves()[0])
        play.abandon()
        best = clock_text(store.statistics("king-albert")[0].best_seconds)
    me.press("Statistics")
    me.page.get_by_role("dialog").wait_for()
    figures = me.page.locator("dialog dd").all_inner_texts()
    assert figures[:3] == ["3", "1 (50%)", "1"]
    assert best in figures
    assert best in result
    assert re.search(r"\W+".join(map(re.escape, figures[:6])), cli("stats").out)


@pytest.mark.slow
def test_the_clock_stops_while_the_page_is_hidden_and_never_goes_back(server, player, expect):
    me = player()
    me.page.clock.install()
    me.open(f"{server.url}/play/klondike/7")
    me.page.route("**/clock", lambda route: None)
    me.page.clock.fast_forward(30_000)
    expect(me.fact("Time")).to_have_text(re.compile(r"0:[3-5]\d|1:\d\d"))
    me.page.unroute("**/clock")
    with me.page.expect_response(lambda r: "false" in (r.request.post_data or "")) as paused:
        me.page.evaluate(HIDE, True)
    assert paused.value.json()["clock_runs_for"] == 0
    me.page.clock.run_for(500)
    shown = me.fact("Time").inner_text()
    me.page.clock.fast_forward(60_000)
    assert me.fact("Time").inner_text() == shown
    me.page.evaluate(HIDE, False)
    me.tap("stock")  # the server has counted far less than the page showed
    assert me.fact("Time").inner_text() >= shown


@pytest.mark.slow
def test_restart_asks_before_it_wipes_a_match(server, player, expect):
    me = player(f"{server.url}/play/whist/7")
    me.tap("h1")
    expect(me.page.locator("#prompt")).to_have_text("Your turn")
    for answer, cards in (("Keep playing", 12), ("Restart", 13)):
        me.press("Restart")
        me.page.get_by_role("dialog").get_by_role("button", name=answer).click()
        expect(me.cards("h1")).to_have_count(cards)


@pytest.mark.slow
def test_a_reload_keeps_the_cards_chosen_and_those_received(server, player, expect):
    me = player(f"{server.url}/play/hearts/7")
    for place in (0, 4):
        me.tap("h1", place)
    me.open(me.page.url)
    expect(me.page.locator(".chosen")).to_have_count(2)
    me.tap("h1", 8)
    me.page.locator("#prompt button").click()
    expect(me.page.locator("#prompt")).to_have_text("Your turn")
    me.open(me.page.url)
    expect(me.page.locator(".received")).to_have_count(3)


@pytest.mark.slow
def test_tabs_share_their_settings(server, player, expect):
    first = player(f"{server.url}/play/golf/1")
    second = first.another_tab(f"{server.url}/play/golf/2")
    first.press("Options")
    first.page.get_by_label("Four-colour deck").check()
    second.press("Options")
    second.page.get_by_label("Cloth").select_option("blue")
    for tab in (first, second):
        expect(tab.page.locator("body.four-colours[data-felt=blue]")).to_have_count(1)


@pytest.mark.slow
def test_carry_on_lists_each_live_game(start_server, player, expect, tmp_path):
    (file := tmp_path / "mine.py").write_text('cardtable_extends = "golf"')
    with Store() as store:
        for source, deal in (("klondike", 1), ("klondike", 2), (file, 3), ("black-hole", 7)):
            play = GameInPlay.start(store, load_game(source), deal)
            play.play(play.view().legal_moves()[0])
        while moves := play.view().legal_moves():
            play.play(moves[0])
    me = player()
    me.page.goto(start_server(str(file)).url)
    saves = me.page.locator("section", has_text="Carry on").get_by_role("link")
    expect(saves).to_contain_text(["Deal 3", "Deal 2", "Deal 1"])
    expect(saves).to_have_count(3)
    saves.last.click()
    expect(me.page.locator("#deal")).to_have_text("Deal 1")


@pytest.mark.slow
def test_an_edit_that_changes_the_deal_is_reported(start_server, player, expect, tmp_path):
    (file := tmp_path / "castle.py").write_text(CASTLE.format(columns=8, deal=6))
    me = player(f"{start_server(str(file)).url}/play/castle/1")
    move = load_game(file).deal(1).legal_moves()[0]
    me.drag(move.source, move.target)
    file.write_text(CASTLE.format(columns=12, deal=4))
    expect(me.page.locator("#message")).to_contain_text("the rules have changed")
    expect(me.cards("t12")).to_have_count(4)


@pytest.mark.parametrize("answer", ["Deal with these", "Discard them"])
@pytest.mark.slow
def test_options_closed_with_the_cross_are_not_dropped_in_silence(server, player, expect, answer):
    me = player(f"{server.url}/play/klondike/7", "sideways")
    me.press("Options")
    expect(me.page.get_by_role("button", name="Deal with these")).to_be_in_viewport(ratio=1)
    me.page.get_by_label("No taking back").check()
    me.press("Close")
    me.page.get_by_role("dialog", name="Use the new options?").get_by_text(answer).click()
    expect(me.page).to_have_url(re.compile("no-taking-back" if "Deal" in answer else "/7$"))
