"""Playing a patience in a real browser."""

import re
from pathlib import Path

import pytest

from cardtable import Table, load_game, obvious_move
from cardtable_store import Session, Store

WINS = Path(__file__).with_name("wins")


def winning_line(name):
    (file,) = WINS.glob(f"{name}-*.txt")
    return int(file.stem.rpartition("-")[2]), file.read_text().split()


def nearly_won(name, moves_left):
    """Save a game as the terminal would, a few moves from its end."""
    deal, line = winning_line(name)
    with Store() as store:
        session = Session.start(store, load_game(name).deal(deal), deal, autoplay=False)
        for move in line[:-moves_left]:
            session.play(move)
    return session


@pytest.mark.parametrize(("name", "size"), [("klondike", "desktop"), ("king-albert", "phone")])
def test_a_game_is_won_by_dragging_and_tapping(server, player, expect, name, size):
    deal, line = winning_line(name)
    table = Table(load_game(name).deal(deal))
    me = player(f"{server.url}/play/{name}/{deal}", size, autoplay=False)
    used = set()
    for text in line:
        position = table.position
        move = table.play(text).move
        obvious = obvious_move(position, position.legal_moves(), move.source, move.size)
        if move.kind == "deal" or (move == obvious and move.target.startswith("f")):
            me.tap(move.source, -move.size)
            used.add("tap")
        else:
            me.drag(move.source, move.target, move.size)
            used.add("drag")
        expect(me.fact("Moves")).to_have_text(str(len(table.history)))
    assert used == {"tap", "drag"}
    expect(me.page.get_by_role("dialog", name="You win!")).to_be_visible()
    me.press("Close")
    me.press("Statistics")
    expect(me.page.locator("dialog dt:text-is('Won') + dd")).to_have_text("1")


def test_targets_are_lit_and_a_refused_card_slides_back(server, player, expect):
    me = player(f"{server.url}/play/klondike/7")
    assert [me.faces(pile)[-1] for pile in ("t1", "t2", "t7")] == ["3S", "4C", "4H"]
    home = me.corner("t1")
    me.lift("t1", -1, to="t2")
    expect(me.page.locator(".lit")).to_have_attribute("data-face", "4H")
    me.let_go()
    expect(me.page.locator("#message")).to_contain_text("colour")
    assert me.corner("t1") == home
    assert me.faces("t1") == ["3S"]


def test_a_double_click_plays_once(server, player):
    me = player(f"{server.url}/play/spider/7")
    me.page.mouse.dblclick(*me.corner("stock"))
    me.wait()
    assert len(me.faces("stock")) == 40


def test_a_stale_tab_is_refused_and_catches_up(server, player, expect):
    first, second = (player(f"{server.url}/play/klondike/7") for _ in range(2))
    first.tap("stock")
    second.tap("stock")
    expect(second.page.locator("#message")).to_contain_text("moved on")
    assert second.faces("waste") == first.faces("waste")
    assert len(second.faces("waste")) == 1


def test_undo_redo_restart_and_a_new_deal(server, player, expect):
    me = player(f"{server.url}/play/klondike/7", motion=True)
    me.page.wait_for_function("() => !document.getAnimations().length")
    me.tap("t7")
    after = me.faces("t3"), me.faces("t7")
    assert after[0][-1] == "4H"
    for label, top in (("Undo", "5S"), ("Redo", "4H"), ("Restart", "5S")):
        me.press(label)
        me.wait()
        assert me.faces("t3")[-1] == top
    me.press("New deal")
    expect(me.page.locator("#deal")).not_to_have_text("Deal 7")
    assert me.page.url.rpartition("/")[2] == me.page.inner_text("#deal").split()[1]


@pytest.mark.parametrize("motion", [True, False])
def test_cards_move_unless_reduced_motion_is_asked_for(server, player, motion):
    me = player(motion=motion)
    me.page.add_init_script(
        """const animate = Element.prototype.animate;
        window.animated = 0;
        Element.prototype.animate = function (...given) {
            window.animated += 1;
            return animate.apply(this, given);
        };"""
    )
    me.open(f"{server.url}/play/klondike/7")
    assert (me.page.evaluate("animated") >= 28) == motion


def test_the_keyboard_alone_plays_and_moves_are_announced(server, player, expect):
    me = player(f"{server.url}/play/klondike/7")
    keys, focus = me.page.keyboard, me.page.locator(":focus")

    def go_to(key, name):
        for _ in range(20):
            keys.press(key)
            if name in (focus.get_attribute("aria-label") or ""):
                return
        pytest.fail(f"{key} never reaches {name}")

    go_to("Tab", "stock")
    keys.press("Enter")
    expect(me.cards("waste")).to_have_count(1)
    go_to("ArrowDown", "three of spades, column 1")
    keys.press("Space")
    expect(me.page.get_by_role("log")).to_contain_text("It can go to column 7")
    go_to("ArrowRight", "column 7")
    keys.press("Space")
    expect(me.page.get_by_role("log")).to_contain_text("Three of spades to column 7.")
    expect(focus).to_have_attribute("aria-label", "three of spades, column 7")
    keys.press("ArrowUp")
    keys.press("Enter")
    expect(me.cards("t3")).to_have_count(5)
    assert me.faces("t3")[-3:] == ["5S", "4H", "3S"]
    keys.press("u")
    expect(me.cards("t3")).to_have_count(3)
    keys.press("g")
    me.page.get_by_role("searchbox").wait_for()
    keys.type("golf")
    keys.press("Enter")
    expect(me.page.locator("#title")).to_have_text("Golf")


def test_a_reload_and_a_restarted_server_carry_on(start_server, player, expect):
    server = start_server()
    me = player(f"{server.url}/play/klondike?draw=3")
    me.tap("stock")
    waste = me.faces("waste")
    me.open(me.page.url)
    assert me.faces("waste") == waste
    server.stop()
    me.tap("stock")
    expect(me.page.locator("#message")).to_contain_text("does not answer")
    start_server(port=server.port)
    me.tap("stock")
    expect(me.cards("waste")).to_have_count(6)
    assert me.faces("waste")[:3] == waste


def test_a_game_from_the_terminal_is_finished_automatically(server, player, expect):
    session = nearly_won("king-albert", 8)
    me = player(f"{server.url}/play/king-albert", motion=True)
    expect(me.fact("Moves")).to_have_text(str(len(session.table.history)))
    me.page.wait_for_function("() => !document.getAnimations().length")
    move = session.table.position.find_move(winning_line("king-albert")[1][-8])
    me.drag(move.source, move.target)
    expect(me.page.locator(".celebration .card")).to_have_count(52)


def test_a_hint_and_the_solution(server, player, expect):
    nearly_won("king-albert", 6)
    me = player(f"{server.url}/play/king-albert")
    me.press("Hint")
    expect(me.page.locator(".hinted")).to_have_count(1)
    expect(me.page.locator(".lit")).to_have_count(1)
    me.press("Can I win?")
    me.press("Watch the solution")
    expect(me.page.get_by_role("dialog", name="You win!")).to_be_visible()


def test_options_and_house_rules_go_into_the_address(server, player, expect):
    me = player(f"{server.url}/play/klondike/7", "phone")
    me.press("Options")
    me.page.get_by_label("Four-colour deck").check()
    me.page.get_by_label("cards turned at a time").select_option("3")
    me.page.get_by_label("No taking back").check()
    me.page.get_by_label("Deal number").fill("12")
    me.press("Deal with these")
    expect(me.page).to_have_url(f"{server.url}/play/klondike/12?draw=3&house_rules=no-taking-back")
    me.open(me.page.url)
    me.tap("stock")
    assert len(me.faces("waste")) == 3
    fills = "cards => new Set(cards.map(card => getComputedStyle(card).fill)).size"
    me.open(f"{server.url}/play/freecell/1")
    assert me.page.locator(".card svg").evaluate_all(fills) == 4


def test_pairs_are_dragged_together_and_a_redeal_has_a_button(server, player, expect):
    pair = next(m for m in load_game("pyramid").deal(7).legal_moves() if m.kind == "pair")
    me = player(f"{server.url}/play/pyramid/7", autoplay=False)
    me.drag(pair.target, pair.source)
    assert len(me.faces("f1")) == 2
    me.open(f"{server.url}/play/la-belle-lucie/7")
    me.press("Redeal")
    expect(me.fact("Redeals")).to_have_text(re.compile(r"^1\b"))
    after = load_game("la-belle-lucie").deal(7).play("deal")
    me.wait()
    assert me.faces("t1") == list(map(str, after["t1"]))
