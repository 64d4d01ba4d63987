"""Every game at every size, accessibility, and the author's page."""

import re
from pathlib import Path

import pytest

from cardtable import list_games, load_game, search_games
from cardtable_store import Session, Store, read_record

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
SIZES = ("desktop", "phone", "sideways")
JOKERS = """
from cardtable import Deck, Piles, hookimpl, Shift, Goal, all_empty

@hookimpl
def cardtable_layout():
    return [Deck(jokers=2), Piles("tableau", 6, fan="down", deal=9), Piles("foundation", at=(7, 0))]

@hookimpl
def cardtable_rules():
    return [Shift("found", "tableau", to="foundation"), Goal(all_empty("tableau"))]
"""
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.slow
def test_every_game_fits_the_screen(server, player, size):
    me = player(f"{server.url}/play/klondike/2", size)
    # The cards are still laid out and measured; painting them too would double the time taken.
    me.page.evaluate("document.querySelector('main').style.visibility = 'hidden'")
    faults = {}
    for name in list_games():
        me.page.evaluate(GO_TO, f"/play/{name}/1")
        me.page.wait_for_selector(f"#board[data-game={name}] .card", state="attached")
        faults[name] = me.page.evaluate(OFF_THE_TABLE)
    assert {name: piles for name, piles in faults.items() if piles} == {}


@pytest.mark.slow
def test_a_long_column_closes_up(server, player):
    game = load_game("yukon")
    column = " ".join(map(str, game.layout.deck.cards[:30]))
    rest = " ".join(f"<{card}>" for card in game.layout.deck.cards[30:-1])
    with Store() as store:
        saved = Session.start(store, game.parse_position(f"t1: {column}\nt2: {rest} KS"))
    me = player(f"{server.url}/play/yukon/saved-{saved.id}", "sideways")
    assert len(me.faces("t1")) == 30
    assert me.page.evaluate(OFF_THE_TABLE) == []


@pytest.mark.slow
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
    for name, dialogs in (
        ("klondike", ["Options", "Rules", "Open a deal"]),
        ("hearts", ["Scores"]),
    ):
        me.open(f"{server.url}/play/{name}/7")
        audit(name)
        for dialog in dialogs:
            me.press(dialog)
            me.page.get_by_role("dialog").wait_for()
            audit(dialog)
            me.press("Close")
    assert found == {}


@pytest.mark.slow
def test_the_picker_searches_filters_and_shows_previews(server, player, expect):
    me = player()
    me.page.goto(server.url)
    links, search = me.page.get_by_role("link"), me.page.get_by_role("searchbox")
    expect(me.page.get_by_role("heading", level=3).first).to_have_text("Well known")
    expect(me.page.locator(".search")).to_contain_text(f"{len(list_games())} games")
    me.page.get_by_label("Decks").select_option("2 decks")
    me.page.get_by_label("Cards", exact=True).select_option("Hidden cards")
    expect(links.locator("b")).to_have_text([g.title for g in search_games(decks=2, hidden=True)])
    for menu in ("Decks", "Cards"):
        me.page.get_by_label(menu, exact=True).select_option(index=0)
    search.fill("Idiot's delight solitaire")
    expect(links.first).to_contain_text("Also called Idiot's Delight")
    expect(links.first.locator("svg .front")).to_have_count(52)
    search.press("Enter")
    expect(me.page.locator("#title")).to_have_text("King Albert")


@pytest.mark.slow
def test_no_address_is_a_dead_end(server, player, expect):
    me = player(f"{server.url}/play/klondike/7?utm_source=x&draw=3")
    assert me.page.url == f"{server.url}/play/klondike/7?draw=3"
    me.open(f"{server.url}/play/demon")
    expect(me.page.locator("#title")).to_have_text("Canfield")
    me.page.goto(f"{server.url}/play/klondike?draw=2")
    expect(me.page.get_by_role("alert")).to_contain_text("takes 1 or 3")
    me.press("Play it with the usual options")
    expect(me.page.locator("#title")).to_have_text("Klondike")
    for path in ("/play", "/nowhere"):
        me.page.goto(server.url + path)
        me.press("Close")
        me.press("Choose a game")
        expect(me.page.get_by_role("searchbox")).to_be_visible()


@pytest.mark.parametrize("name", ["gaps", "accordion"])
@pytest.mark.slow
def test_long_rows_wrap_to_fill_an_upright_phone(server, player, expect, name):
    me = player(f"{server.url}/play/{name}/1", "phone")
    last = me.page.locator("[data-pile=t52] > *").last.bounding_box()
    assert last["width"] >= 36
    assert last["y"] > 400
    for part in ("#title", "#deal"):
        expect(me.page.locator(part)).to_be_in_viewport(ratio=1)


@pytest.mark.slow
def test_a_joker_has_a_face_and_a_name(start_server, player, expect, tmp_path):
    (file := tmp_path / "jokes.py").write_text(JOKERS)
    me = player(start_server(str(file)).address)
    expect(me.page.get_by_role("button", name="joker").first).to_contain_text("JOKER")


@pytest.mark.slow
def test_deals_come_by_number_paste_or_file_and_leave_as_a_record(server, player, expect, cli):
    me = player(f"{server.url}/play/freecell/ms:617")
    expect(me.page.locator("#deal")).to_have_text("Deal ms:617")
    assert me.faces("t1") == "7D TD TH KD 4C 4S JD".split()
    me.drag("t1", "c1")
    with me.page.expect_download() as download:
        me.press("Save a record")
    assert download.value.suggested_filename == "freecell-ms-617.txt"
    record = read_record(download.value.path())
    assert (record.deal, record.moves[0]) == ("ms:617", "t1-c1")

    me.press("Open a deal")
    me.page.get_by_role("textbox").fill("t1: 7D banana")
    me.press("Open")
    expect(me.page.get_by_role("dialog")).to_contain_text("banana")
    me.page.get_by_role("textbox").fill(cli("deal", "freecell", "--deal", 3).out)
    me.press("Open")
    expect(me.page).to_have_url(re.compile("/saved-"))
    assert me.faces("t1") == list(map(str, load_game("freecell").deal(3)["t1"]))

    me.press("Open a deal")
    utf16 = Path(download.value.path()).read_text().encode("utf-16")
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": utf16}
    me.page.get_by_label("Or open a file").set_input_files(file)
    expect(me.cards("c1")).to_have_attribute("data-face", "JD")


def test_an_authors_file_is_loaded_again_when_saved(start_server, player, expect, tmp_path):
    file = tmp_path / "my_game.py"
    file.write_text(VARIANT.format(title="First", summary="Mine.", draw=1))
    me = player(f"{start_server(str(file)).url}/play/my-game/7")
    me.tap("stock")
    expect(me.cards("waste")).to_have_count(1)
    address = me.page.url
    file.write_text("def cardtable_rules(:\n")
    expect(me.page.get_by_role("alert")).to_contain_text("my_game.py, line 1")
    file.write_text(VARIANT.format(title="Second", summary="Mine.", draw=1))
    expect(me.page.locator("#title")).to_have_text("Second")
    expect(me.page.get_by_role("alert")).to_be_hidden()
    assert me.page.url == address
    expect(me.cards("waste")).to_have_count(1)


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


@pytest.mark.slow
def test_the_printed_address_lets_a_browser_in(start_server, player):
    server = start_server("golf", host="127.0.0.1")
    me = player()
    assert me.page.goto(f"{server.url}/play/golf").status == 403
    me.open(server.address)
    assert "token" not in me.page.url
    assert len(me.faces("t1")) == 5
