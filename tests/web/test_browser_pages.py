"""Every game at every size, accessibility, and the author's page."""

import pytest

from cardtable import game_info, list_games, load_game
from cardtable_store import Session, Store

OFF_THE_TABLE = """() => {
    const table = document.querySelector("main").getBoundingClientRect();
    const cards = [...document.querySelectorAll("#board .card")];
    const astray = cards.filter((card) => {
        const { left, right, top, bottom, width } = card.getBoundingClientRect();
        const inside = left >= table.left && right <= table.right;
        return !(inside && top >= table.top && bottom <= table.bottom && width >= 20);
    });
    const { scrollWidth } = document.body;
    const faults = astray.map((card) => card.parentElement.dataset.pile);
    if (scrollWidth > innerWidth || table.bottom > innerHeight) faults.push("the page scrolls");
    return cards.length ? faults : ["no cards"];
}"""
# The page's own way to another game, which is much quicker than loading it again.
GO_TO = """(address) => {
    history.pushState(null, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
}"""
VARIANT = '''"""{summary}"""
from cardtable import About, Amend, hookimpl

cardtable_extends = "klondike"
cardtable_about = About({title!r})

@hookimpl
def cardtable_options():
    return [Amend("draw", default={draw})]
'''
MARKUP = "<img src=x onerror=alert(1)>"


def one_of_each_family():
    return {game_info(name).family: name for name in list_games()}.values()


@pytest.mark.parametrize(
    ("size", "games"),
    [("desktop", list_games), ("phone", list_games), ("sideways", one_of_each_family)],
)
def test_every_game_fits_the_screen(server, player, size, games):
    me = player(f"{server.url}/play/klondike/2", size)
    # The cards are still laid out and measured; painting them too would double the time taken.
    me.page.evaluate("document.querySelector('main').style.visibility = 'hidden'")
    faults = {}
    for name in games():
        me.page.evaluate(GO_TO, f"/play/{name}/1")
        me.page.wait_for_selector(f"#board[data-game={name}] .card", state="attached")
        faults[name] = me.page.evaluate(OFF_THE_TABLE)
    assert {name: piles for name, piles in faults.items() if piles} == {}


def test_a_long_column_closes_up(server, player):
    game = load_game("yukon")
    column = " ".join(map(str, game.layout.deck.cards[:30]))
    rest = " ".join(f"<{card}>" for card in game.layout.deck.cards[30:-1])
    with Store() as store:
        saved = Session.start(store, game.parse_position(f"t1: {column}\nt2: {rest} KS"))
    me = player(f"{server.url}/play/yukon/saved-{saved.id}", "sideways")
    assert len(me.faces("t1")) == 30
    assert me.page.evaluate(OFF_THE_TABLE) == []


def test_axe_finds_nothing_serious(server, player, axe):
    me = player()
    found = {}

    def audit(scene):
        for violation in axe.run(me.page).response["violations"]:
            if violation["impact"] in ("serious", "critical"):
                found[scene, violation["id"]] = [node["html"] for node in violation["nodes"]]

    me.page.goto(server.url)
    me.page.get_by_role("searchbox").fill("spider")
    audit("picker")
    for name, dialogs in (("klondike", ["Options", "Rules"]), ("hearts", ["Scores"])):
        me.open(f"{server.url}/play/{name}/7")
        audit(name)
        for dialog in dialogs:
            me.press(dialog)
            me.page.get_by_role("dialog").wait_for()
            audit(dialog)
            me.press("Close")
    assert found == {}


def test_the_picker_searches_names_and_shows_previews(server, player, expect):
    me = player()
    me.page.goto(server.url)
    expect(me.page.get_by_role("link")).to_have_count(len(list_games()))
    me.page.get_by_role("searchbox").fill("Idiot's")
    expect(me.page.get_by_role("link").locator("svg .front")).to_have_count(52)
    me.page.get_by_role("link").click()
    expect(me.page.locator("#title")).to_have_text("King Albert")


def test_an_authors_file_is_loaded_again_when_saved(start_server, player, expect, tmp_path):
    file = tmp_path / "my_game.py"
    file.write_text(VARIANT.format(title="First", summary="Mine.", draw=1))
    me = player(start_server(str(file)).address)
    me.tap("stock")
    address = me.page.url
    file.write_text("def cardtable_rules(:\n")
    expect(me.page.get_by_role("alert")).to_contain_text("my_game.py, line 1")
    file.write_text(VARIANT.format(title="Second", summary="Mine.", draw=1))
    expect(me.page.locator("#title")).to_have_text("Second")
    expect(me.page.get_by_role("alert")).to_be_hidden()
    assert me.page.url == address
    assert len(me.faces("waste")) == 1


def test_text_from_plugins_and_addresses_stays_text(start_server, player, expect, tmp_path):
    file = tmp_path / "marked.py"
    file.write_text(VARIANT.format(title=MARKUP, summary=MARKUP, draw=1))
    server = start_server(str(file))
    me = player(server.address)
    expect(me.page.locator("#title")).to_have_text(MARKUP)
    for opener in (me.page.get_by_role("button", name="Rules"), me.page.locator("#games")):
        opener.click()
        expect(me.page.get_by_role("dialog")).to_contain_text(MARKUP)
        assert me.page.locator("img").count() == 0
        me.press("Close")
    me.page.goto(f"{server.url}/play/klondike?draw={MARKUP}")
    expect(me.page.get_by_role("alert")).to_contain_text(MARKUP)
    assert me.page.locator("img").count() == 0


def test_the_printed_address_lets_a_browser_in(start_server, player):
    server = start_server("golf", host="127.0.0.1")
    me = player()
    assert me.page.goto(f"{server.url}/play/golf").status == 403
    me.open(server.address)
    assert "token" not in me.page.url
    assert len(me.faces("t1")) == 5
