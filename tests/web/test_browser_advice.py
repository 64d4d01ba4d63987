"""Hints, "Can I win?", solutions and winnable deals in a real browser."""

import pytest

from cardtable import load_game
from cardtable_play import GameInPlay
from cardtable_solver import Review, difficulty, solve
from cardtable_store import Store
from cardtable_web import limits
from cardtable_web.routes import TableRoutes

GOLF_END = "f1: 6D\nt1: 6C 5C\nt2: 7C"
NOTE_PAUSES = """const wait = setTimeout;
window.pauses = [];
window.setTimeout = (call, pause, ...rest) => {
    const caller = new Error().stack.split("\\n")[2];
    if (caller.includes("solution.js")) pauses.push(pause);
    return wait(call, pause, ...rest);
};"""


@pytest.mark.slow
def test_go_back_names_and_marks_the_move_and_stuck_wipes_no_answer(
    server, player, expect, saved_position
):
    me = player(
        server.url + saved_position("golf", f"{GOLF_END}\nt3: 8C 7D", rest="f1"), "sideways"
    )
    release = me.hold("stuck")
    me.tap("t3")
    me.press("Can I win?")
    offer = me.page.locator("#offer")
    expect(offer).to_contain_text("7♦")
    with me.page.expect_response("**/stuck"):
        release()
    assert not me.overlaps("#offer", "#board .card")
    me.press("Go back to before move 1")
    expect(me.page.locator(".hinted")).to_have_attribute("data-face", "7D")
    expect(offer).to_contain_text("7♦")


@pytest.mark.slow
def test_a_solution_can_be_paused_stepped_and_stopped_and_is_not_the_players_win(
    server, player, expect, nearly_won
):
    nearly_won("king-albert", 12)
    me = player(f"{server.url}/play/king-albert")
    me.press("Hint")
    expect(me.page.locator(".hinted")).to_have_count(1)
    expect(me.page.locator(".lit")).to_have_count(1)

    def watch(interrupt):
        """Starts the solution, interrupts its first move, and gives the moves made meanwhile."""
        before, release = int(me.fact("Moves").inner_text()), me.hold("follow")
        me.press("Can I win?")
        me.press("Watch the solution")
        me.press("Watch")
        me.page.get_by_role("button", name="Pause").wait_for()
        interrupt()
        release()
        me.wait()
        me.page.wait_for_timeout(200)
        return int(me.fact("Moves").inner_text()) - before

    assert watch(lambda: me.page.keyboard.press("Escape")) == 1
    expect(me.page.locator("#offer")).to_be_empty()
    assert watch(lambda: me.press("Rules")) == 1
    me.press("Close")
    before = int(me.fact("Moves").inner_text())
    me.press("Step")
    expect(me.fact("Moves")).to_have_text(str(before + 1))
    me.press("Speed: fast")
    for label in ("Speed: relaxed", "Speed: normal", "Play"):
        me.press(label)
    expect(me.page.get_by_role("dialog", name="The solver finished this game.")).to_be_visible()
    (line,) = Store().statistics("king-albert")
    assert (line.won, line.best_seconds) == (0, None)


@pytest.mark.slow
def test_go_back_is_offered_when_the_losing_move_is_not_known(server, player, expect, monkeypatch):
    # How far the solver narrows this game's loss down depends on the machine, so fix its answer.
    async def search(*_):
        return Review("unwinnable", (), None, "it could be won before move 8", last_winnable=7)

    monkeypatch.setattr(TableRoutes, "_search", search)
    with Store() as store:
        play = GameInPlay.start(store, load_game("aces-up"), 3, autoplay=False)
        for _ in range(18):
            play.play(next(m for m in play.view().legal_moves() if not m.target.startswith("t")))
    me = player(f"{server.url}/play/aces-up/3")
    me.press("Can I win?")
    me.press("Go back to before move 8")
    expect(me.fact("Moves")).to_have_text("7")
    expect(me.page.locator(".hinted")).to_have_count(1)


@pytest.mark.slow
def test_a_solution_runs_quickly_through_a_string_of_deals(server, player, expect, saved_position):
    me = player(pace="normal")
    me.page.add_init_script(NOTE_PAUSES)
    me.open(server.url + saved_position("golf", "f1: JD\nt1: 4C 5C\nstock: 6D 9C 9H", rest="f1"))
    me.press("Can I win?")
    me.press("Watch the solution")
    expect(me.page.get_by_role("dialog", name="The solver finished this game.")).to_be_visible()
    pauses = me.page.evaluate("pauses")
    assert max(pauses[:3]) * 5 < pauses[3]


@pytest.mark.slow
def test_cancelled_searches_do_not_pile_up_and_a_deal_has_its_difficulty(server, player, expect):
    me = player(f"{server.url}/play/spider/7", difficulty="easy")
    for _ in range(limits.SEARCHES + 1):
        with me.page.expect_request("**/deals"):
            me.press("New deal")
        me.press("Cancel")
    me.open(f"{server.url}/play/klondike/7")
    me.press("Hint")
    expect(me.page.locator(".hinted").first).to_be_visible()
    me.press("New deal")
    expect(me.page.locator("#deal")).not_to_have_text("Deal 7")
    deal = int(me.page.inner_text("#deal").split()[1])
    assert difficulty(load_game("klondike").deal(deal), timeout=60).grade == "easy"


@pytest.mark.slow
def test_a_hint_uses_the_rules_own_label(server, player, expect, saved_position):
    with Store() as store:
        cruel = GameInPlay.start(store, load_game("cruel"), 3, autoplay=False)
        while moves := [move for move in cruel.view().legal_moves() if move.text != "deal"]:
            cruel.play(moves[0])
    me = player()
    aces_up = saved_position("aces-up", "t1: AD 2C\nt2: AC\nt3: AH\nt4: AS", rest="f1")
    for path, words in ((aces_up, "2♣ to the discard pile."), ("/play/cruel/3", "Redeal.")):
        me.open(server.url + path)
        me.press("Hint")
        expect(me.page.locator("#message")).to_have_text(words)
        expect(me.page.locator(".hinted")).to_have_count(1)


@pytest.mark.slow
def test_a_check_for_being_stuck_is_dropped_at_the_next_move(server, player):
    me, asked = player(), []
    me.page.route("**/stuck", lambda route: asked.append(route))
    me.open(f"{server.url}/play/klondike/7")
    me.wait_until(lambda: asked)
    with me.page.expect_event("requestfailed") as dropped:
        me.tap("stock")
    assert dropped.value.url.endswith("/stuck")


@pytest.mark.slow
def test_winnable_deals_only_passes_over_a_deal_that_was_just_looked_at(server, player, expect):
    me = player(f"{server.url}/play/king-albert/1", winnable=True)
    me.page.click("#games")
    me.page.get_by_role("searchbox").fill("king albert")
    me.page.keyboard.press("Enter")
    expect(me.page.locator("#deal")).not_to_have_text("Deal 1")
    deal = int(me.page.inner_text("#deal").split()[1])
    assert solve(load_game("king-albert").deal(deal), timeout=60).verdict == "winnable"


@pytest.mark.slow
def test_a_search_for_a_deal_takes_no_move_and_can_be_cancelled(server, player, expect):
    me, asked = player(f"{server.url}/play/klondike/7", difficulty="easy"), []
    me.page.route("**/deals", lambda route: asked.append(route.request))
    me.press("New deal")
    expect(me.page.get_by_role("dialog")).to_contain_text("Looking for a deal that is easy")
    for key in "ndn":
        me.page.keyboard.press(key)
    me.wait_until(lambda: asked)
    with me.page.expect_event("requestfailed"):
        me.press("Cancel")
    assert [request.post_data_json["difficulty"] for request in asked] == ["easy"]
    expect(me.fact("Moves")).to_have_text("0")
    expect(me.page.locator("#deal")).to_have_text("Deal 7")
