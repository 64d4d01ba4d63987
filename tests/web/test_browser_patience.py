"""Playing a patience in a real browser."""

import re

import pytest

from cardtable import Table, load_game, obvious_move


@pytest.mark.parametrize(("name", "size"), [("klondike", "desktop"), ("king-albert", "phone")])
@pytest.mark.slow
def test_a_game_is_won_by_dragging_and_tapping(server, player, expect, winning_line, name, size):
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
    expect(me.page.locator("dialog dt:text-is('Won') + dd")).to_have_text("1 (100%)")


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


@pytest.mark.slow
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
    me.page.get_by_role("dialog", name="Give up this game?").wait_for()
    me.press("New deal")
    expect(me.page.locator("#deal")).not_to_have_text("Deal 7")
    assert me.page.url.rpartition("/")[2] == me.page.inner_text("#deal").split()[1]


@pytest.mark.parametrize("motion", [True, False])
@pytest.mark.slow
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


@pytest.mark.slow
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


def test_a_game_from_the_terminal_is_finished_automatically(
    server, player, expect, nearly_won, winning_line
):
    session = nearly_won("king-albert", 8)
    me = player(f"{server.url}/play/king-albert", motion=True)
    expect(me.fact("Moves")).to_have_text(str(len(session.table.history)))
    me.page.wait_for_function("() => !document.getAnimations().length")
    move = session.table.position.find_move(winning_line("king-albert")[1][-8])
    me.drag(move.source, move.target)
    expect(me.page.locator(".celebration .card")).to_have_count(52)


@pytest.mark.slow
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


@pytest.mark.slow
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


@pytest.mark.slow
def test_a_picked_up_card_stands_out_and_the_arrows_skip_covered_cards(server, player, expect):
    me = player(f"{server.url}/play/pyramid/7")
    keys, visited = me.page.keyboard, set()
    me.page.locator('#board [tabindex="0"]').focus()
    for _ in range(12):
        keys.press("ArrowRight")
        visited.add(me.page.evaluate("document.activeElement.parentElement.dataset.pile"))
    assert {pile for pile in visited if pile[0] == "t"} == {f"t{n}" for n in range(22, 29)}
    me.open(f"{server.url}/play/freecell/1")
    me.cards("t1").last.focus()
    keys.press("Space")
    expect(me.page.locator(".picked")).to_have_css("background-color", "rgb(214, 232, 255)")
    keys.press("Escape")
    keys.press("Shift+ArrowUp")
    expect(me.cards("t1").nth(5)).to_be_focused()
    keys.press("ArrowUp")
    expect(me.page.locator("[data-pile=t1] :focus")).to_have_count(0)


@pytest.mark.slow
def test_foundations_show_the_rank_that_they_want_unless_it_is_plain(server, player):
    me = player(f"{server.url}/play/calculation/7")
    wanted = "marks => marks.map(mark => mark.dataset.wants)"
    assert me.page.locator("[data-wants]").evaluate_all(wanted) == ["2", "4", "6", "8"]
    me.open(f"{server.url}/play/klondike/7")
    assert me.page.locator("[data-wants]").count() == 0


@pytest.mark.slow
def test_a_refusal_uses_no_notation(server, player, expect):
    me = player(f"{server.url}/play/gaps/7")
    position = load_game("gaps").deal(7)
    gap = next(pile.name for pile in position.piles("tableau") if not position[pile])
    king = next(
        p.name for p in position.piles("tableau") if position[p] and position[p][0].rank == 13
    )
    me.drag(king, gap)
    expect(me.page.locator("#message")).to_contain_text("gap")
    expect(me.page.locator("#message")).not_to_contain_text(re.compile(r"(\bt|place )\d"))


@pytest.mark.parametrize("name", ["klondike", "hearts"])
@pytest.mark.slow
def test_the_rules_use_no_notation(server, player, expect, name):
    me = player(f"{server.url}/play/{name}/7")
    me.press("Rules")
    expect(me.page.get_by_role("dialog")).not_to_contain_text(re.compile(r"\b[a-z]\d\b|_| = "))


@pytest.mark.slow
def test_a_tap_on_an_empty_place_fills_it_if_one_card_can(server, player):
    me = player(f"{server.url}/play/poker-square/7")
    card = me.faces("stock")[-1]
    me.tap("t13")
    assert me.faces("t13") == [card]
