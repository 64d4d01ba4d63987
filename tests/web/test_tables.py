"""Opening, changing and resuming tables through the API."""

import json
import random
import re
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from itertools import zip_longest

import pytest

from cardtable import load_game, search_games
from cardtable_play import GameInPlay
from cardtable_store import Session, Store
from cardtable_web import create_app
from cardtable_web.requested_game import RequestedGame

SEVERAL_SEATS = [
    pytest.param(game.name, marks=[] if game.name == "hearts" else pytest.mark.slow)
    for game in search_games()
    if game.seats != 1
]
CARD = r"\b[2-9TJQKA][CDHS]\b|(?:10|[2-9JQKA])[♣♦♥♠]"
BOT = """
class Bot:
    def __init__(self, game, seed): ...
    def choose(self, view):
        return view.legal_moves()[{choice}]
"""
SEALED = """
from cardtable import Amend, during, hookimpl
cardtable_extends = "spades"

@hookimpl
def cardtable_layout():
    return [Amend("bid", sealed=during("bid"))]
"""


def test_a_refused_move_says_why_and_changes_nothing(sit, client):
    table = sit("klondike", deal=7)
    response = table.post("play", moves=["t1-t2"])
    assert response.status_code == 422
    assert "colour" in response.json()["error"]
    assert client.get(table.url).json()["version"] == table.state["version"]


def test_of_simultaneous_copies_of_a_move_one_is_played(sit, client):
    table = sit("klondike", deal=7)
    body = {"version": table.state["version"], "moves": ["deal"]}
    with ThreadPoolExecutor(6) as pool:
        answers = pool.map(lambda _: client.post(f"{table.url}/play", json=body), range(6))
        assert sorted(answer.status_code for answer in answers) == [200] + [409] * 5
    assert client.get(table.url).json()["played"] == 1


def test_a_move_from_before_an_undo_is_stale(sit):
    table = sit("klondike", deal=7)
    old = table.state["version"]
    table.play("deal")
    table.do("undo")
    assert table.post("play", moves=["deal"], version=old).status_code == 409


def test_moves_made_in_the_terminal_are_taken_up(sit, client):
    table = sit("klondike", deal=7)
    table.play("deal")
    with Store() as store:
        Session.resume(store, store.unfinished()[0].id).play("deal")
    assert table.post("play", moves=["deal"]).status_code == 409
    assert client.get(table.url).json()["played"] == 2


def test_an_address_with_a_deal_is_exact_and_one_without_takes_the_newest(sit):
    sit("klondike", deal=7, options={"draw": 3}).play("deal")
    assert sit("klondike").game["address"] == "/play/klondike/7?draw=3"
    assert sit("klondike", options={"draw": 1}).state["played"] == 0
    assert sit("klondike", deal=7).state["played"] == 0
    assert sit("klondike", deal=7, options={"draw": "3"}).state["played"] == 1


def test_a_game_with_no_number_goes_by_its_save(sit):
    with Store() as store:
        saved = Session.start(store, load_game("golf").deal(5)).id
    sit("golf", deal=6)
    assert sit("golf", saved=saved).game["address"] == f"/play/golf/saved-{saved}"
    assert "no saved game" in sit("golf", saved="0").state["notices"][0]


def test_a_new_deal_gives_the_old_one_up_unless_it_fails(sit, client):
    old = sit("klondike", deal=7)
    old.play("deal")
    body = {"game": "klondike", "new": True, "replaces": old.state["table"]}
    assert client.post("/api/tables", json=body | {"deal": -1}).status_code == 422
    old.play("deal")
    new = sit(**body)
    (line,) = client.get(f"{new.url}/statistics").json()["statistics"]
    assert (line["played"], line["lost"]) == (1, 1)
    assert old.post("undo").status_code == 404


def test_play_goes_on_when_nothing_can_be_saved(sit, home):
    (home / "cardtable.sqlite3").write_text("not a database, " * 50)
    table = sit("klondike", deal=7)
    assert "not being saved" in table.state["notices"][0]
    table.play("deal")
    assert sit("klondike", deal=7).state["played"] == 1


def test_a_pass_is_played_whole_or_not_at_all(sit, client):
    table = sit("hearts", deal=7)
    first, second, *others = table.state["piles"]["h1"]
    assert table.state["choice"] == {"count": 3, "rule": "pass", "for": 1}
    for moves in ([first, second, first], [first, second, *others[:2]]):
        assert table.post("play", moves=moves).status_code == 422
    assert client.get(table.url).json()["played"] == 0
    table.play(first, second, others[0])
    assert table.do("advance", bot="simple")["turn"] == 2
    assert table.do("undo")["played"] == 0
    assert table.do("redo")["played"] == 6


def test_nobody_moves_for_another_seat(sit):
    table = sit("hearts", deal=7)
    assert table.post("advance").status_code == 422
    table.play(*table.state["piles"]["h1"][:3])
    wests = load_game("hearts").deal(7)["h2"]
    reasons = {table.post("play", moves=[card]).json()["error"] for card in (str(wests[0]), "JC")}
    assert reasons == {"it is not your turn"}


@pytest.mark.parametrize("name", ["klondike", "tri-peaks", "canfield", *SEVERAL_SEATS])
def test_no_answer_names_a_card_that_is_out_of_sight(sit, name):
    rng = random.Random(1)
    with Store() as store:
        session = Session.start(store, load_game(name).deal(7))
        table = sit(name, saved=session.id)
        seen = set()
        for _ in range(45):
            session.refresh()
            position = session.table.position
            open_piles = (p for p in position.game.layout.piles if not (p.private and p.owner))
            in_sight = [card for pile in open_piles for card in position[pile] if card.face_up]
            # A card may be played and gathered, or played and buried, within one answer.
            for event in (event for ply in session.table.history for event in ply.events):
                if event.kind == "move" and not position.pile(event.target).private:
                    in_sight += [card for card in event.cards if card.face_up]
            seen |= {name for card in in_sight for name in (str(card), card.symbol)}
            if table.state.get("sheet"):  # the hands are shown when they are scored
                break
            assert set(re.findall(CARD, json.dumps(table.state, ensure_ascii=False))) <= seen
            for pile in position.game.layout.piles:
                faces = zip(position[pile], table.state["piles"][pile.name], strict=True)
                hidden = pile.private and pile.owner
                assert all(face == "??" for card, face in faces if hidden or not card.face_up)
            if table.state["over"]:
                break
            if table.state["turn"]:
                table.do("advance", bot="random")
            else:
                table.play(rng.choice(table.state["moves"])["text"], autoplay=False)


def test_no_answer_depends_on_a_sealed_bid(connect, sit, tmp_path):
    (file := tmp_path / "sealed.py").write_text(SEALED)
    answers = []
    for choice in (3, 5):
        (bot := tmp_path / f"bids_{choice}.py").write_text(BOT.format(choice=choice))
        with connect(create_app(file, bot=str(bot)), base_url="http://localhost") as client:
            with Store() as store:
                play = GameInPlay.start(store, load_game(file), 7, people=[1])
            state = sit("sealed", client, saved=play.id).do("advance")
            answers.append(state | dict.fromkeys(("table", "seconds", "clock_runs_for")))
    assert answers[0] == answers[1]
    assert [fact["text"] for fact in state["facts"] if fact["name"] == "bid"] == ["?"]


def test_a_change_that_is_sent_again_gets_the_same_answer(sit):
    table = sit("klondike", deal=7)
    first = table.play("deal", request="one")
    assert table.play("deal", request="one", version=0) == first
    assert table.post("play", moves=["deal"], request="two", version=0).status_code == 409


def test_a_new_deal_costs_no_loss_that_was_not_agreed_to(sit, client):
    table = sit("klondike", deal=7)
    assert table.state["costs"]["deal"] is None
    body = {"game": "klondike", "new": True, "replaces": table.state["table"], "version": 0}
    table.play("deal")
    assert client.post("/api/tables", json=body).status_code == 409
    assert "count as lost" in table.do("restart")["costs"]["deal"]


def test_a_bot_in_a_file_plays_every_seat(connect, sit, tmp_path):
    (file := tmp_path / "my_bot.py").write_text(BOT.format(choice=13))
    with connect(create_app(bot=str(file)), base_url="http://localhost") as client:
        table = sit("spades", client, deal=7)
        table.play("bid 1")
        assert table.do("advance", bot="simple")["narration"] == ["West: bid 13."]
        assert client.get(f"{table.url}/choices").json()["bots"] == ["my-bot"]


def test_an_import_may_name_its_format(client):
    rows = zip_longest(*(load_game("freecell").deal(3)[f"t{n}"] for n in range(1, 9)), fillvalue="")
    text = "\n".join(" ".join(map(str, row)) for row in rows)
    body = {"game": "freecell", "content": b64encode(text.encode()).decode()}
    assert "saved-" in client.post("/api/imports", json=body | {"format": "rows"}).json()["address"]
    for bad, status in (
        ({"content": "?"}, 400),
        ({"format": "nonsense"}, 422),
        ({"content": ""}, 422),
    ):
        assert client.post("/api/imports", json=body | bad).status_code == status


def test_cards_turned_back_over_are_hidden_again(sit):
    table = sit("klondike", deal=7, options={"draw": 3})
    for _ in range(9):
        table.play("deal", autoplay=False)
    assert {face for event in table.state["events"] for face in event["cards"]} == {"??"}


def test_the_last_trick_is_in_the_order_played(sit):
    table, played = sit("hearts", deal=7), []
    while not table.state["last_trick"]:
        if table.state["turn"]:
            state = table.do("advance", bot="simple")
        else:
            state = table.play(table.state["moves"][0]["text"])
        played += [e["cards"][0] for e in state["events"] if e["rule"] == "play"]
    trick = table.state["last_trick"]
    assert [each["card"] for each in trick["cards"]] == played
    assert trick["winner"] == table.state["turn"]


def test_only_house_rules_that_fit_are_offered(sit, client):
    def offered(name):
        choices = client.get(f"{sit(name).url}/choices").json()
        return {rule["name"] for rule in choices["house_rules"]}

    assert "no-taking-back" in offered("klondike") - offered("hearts")


def test_a_table_says_when_it_is_stuck(sit, client):
    game = load_game("black-hole")
    position = game.deal(7)
    table = sit("black-hole", deal=7)
    assert client.get(f"{table.url}/stuck").json() == {"stuck": False}
    while not position.is_over:
        table.play(str(move := position.legal_moves()[0]), autoplay=False)
        position = position.play(move)
    assert client.get(f"{table.url}/stuck").json() == {"stuck": True}


def test_a_file_that_is_saved_while_a_game_opens_costs_no_moves(
    connect, sit, tmp_path, monkeypatch
):
    (file := tmp_path / "mine.py").write_text('cardtable_extends = "klondike"')
    read = RequestedGame.read

    def read_then_begin_to_save(*args):
        requested = read(*args)
        file.write_text("")
        return requested

    with connect(create_app(file), base_url="http://localhost") as client:
        sit("mine", client, deal=7).play("deal")
        with monkeypatch.context() as patch:
            patch.setattr(RequestedGame, "read", read_then_begin_to_save)
            assert client.post("/api/tables", json={"game": "mine", "deal": 7}).status_code == 409
        file.write_text('cardtable_extends = "klondike"')
        assert sit("mine", client, deal=7).state["played"] == 1


def test_moves_that_edited_rules_refuse_give_way_to_the_same_deal(connect, sit, tmp_path):
    file = tmp_path / "My Game.py"
    file.write_text('cardtable_extends = "klondike"')
    with connect(create_app(file), base_url="http://localhost") as client:
        sit("my-game", client, deal=7).play("deal")
        file.write_text('cardtable_extends = "freecell"\n')
        table = sit("my-game", client, deal=7)
        assert (table.state["deal"], table.state["played"]) == (7, 0)
        assert "cannot be resumed" in table.state["notices"][0]
