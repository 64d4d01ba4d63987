"""Who is let in, and what a request may ask for."""

import pytest

from cardtable_web import create_app, limits

JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize("host", ["localhost:8052", "127.0.0.1", "[::1]:8052"])
def test_loopback_names_are_served(client, host):
    assert client.get("/", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "host",
    [
        "cards.example",
        "localhost.example",
        "192.0.2.7",
        "a@localhost",
        "localhost/a",
        "[",
        "",
        "localhost:x",
    ],
)
@pytest.mark.parametrize("path", ["/", "/api/games", "/static/js/main.js"])
def test_a_foreign_host_is_refused(client, host, path):
    assert client.get(path, headers={"Host": host}).status_code == 403


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "http://127.0.0.1:8052"}, 200),
        ({"Origin": "http://127.0.0.1:9000"}, 403),
        ({"Origin": "http://cards.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
    ],
)
def test_other_sites_cannot_use_the_api(client, headers, status):
    assert client.post("/api/tables", json={"game": "golf"}, headers=headers).status_code == status


def test_a_shared_link_may_be_followed_from_another_site(client):
    assert client.get("/play/golf/1", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 200


def test_a_token_is_needed_once_and_then_leaves_the_address(connect):
    with connect(create_app(token="sesame"), base_url="http://192.0.2.7:8052") as phone:
        for path in ("/", "/api/games", "/static/js/main.js", "/?token=sesam", "/?token=é"):
            assert phone.get(path).status_code == 403
        assert phone.get("/?token=sesame", headers={"Host": "cards.example"}).status_code == 403
        page = phone.get("/play/klondike/7?draw=3&token=sesame")
        assert page.url == "http://192.0.2.7:8052/play/klondike/7?draw=3"
        assert "httponly" in page.history[0].headers["set-cookie"].lower()
        assert phone.get("/api/games").status_code == 200


@pytest.mark.parametrize("path", ["/", "/api/revision", "/static/art/back.svg", "/nowhere"])
def test_every_answer_has_a_strict_policy(client, path):
    policy = client.get(path).headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_a_request_cannot_name_a_file(client, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (file := tmp_path / "klondike.py").write_text("open('ran', 'w').close()")
    for name in (str(file), "klondike.py", "./klondike.py", "rules.json"):
        for body in ({"game": name}, {"game": "klondike", "house_rules": [name]}):
            assert client.post("/api/tables", json=body).status_code == 404
        body = {"game": "klondike", "options": {"house_rules": name}}
        assert client.post("/api/tables", json=body).status_code == 422
    assert client.get("/api/games/klondike.py").status_code == 404
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("content", "status", "words"),
    [
        (b"{", 400, "not a JSON object"),
        (b"\xff\xfe\xfd", 400, "not a JSON object"),
        (b"[" * 4000, 400, "not a JSON object"),
        (b"{}", 400, "game is missing"),
        (b'{"game": 7}', 400, "game must be text"),
        (b'{"game": "\\ud800"}', 404, "unknown game"),
        (b'{"game": "klondyke"}', 404, "did you mean 'klondike'"),
        (b'{"game": "golf", "deal": true}', 400, "deal must be a whole number"),
        (b'{"game": "golf", "deal": 0}', 422, "deal numbers run from 1"),
        (b'{"game": "golf", "house_rules": [1]}', 400, "list of texts"),
        (b'{"game": "klondike", "options": {"draw": [2]}}', 422, "takes 1 or 3"),
        (b" " * (limits.BODY_BYTES + 1), 413, "at most 4096 bytes"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_body_gets_a_reason(client, content, status, words):
    response = client.post("/api/tables", content=content, headers=JSON)
    assert response.status_code == status
    assert words in response.json()["error"]


def test_a_form_is_refused(client):
    assert client.post("/api/tables", data={"game": "golf"}).status_code == 415


def test_tables_are_limited_and_idle_ones_make_room(client, sit, monkeypatch):
    monkeypatch.setattr(limits, "OPEN_TABLES", 2)
    idle, busy = sit("golf", deal=1), sit("golf", deal=2)
    idle.play("deal")
    busy.play("deal")
    assert client.post("/api/tables", json={"game": "golf", "deal": 3}).status_code == 429
    monkeypatch.setattr(limits, "IDLE_SECONDS", 0)
    sit("golf", deal=3)
    assert (idle.do("undo")["played"], busy.do("undo")["played"]) == (0, 0)


@pytest.mark.parametrize("field", ["saved", "table", "replaces", "deal"])
def test_half_a_surrogate_pair_is_only_an_unknown_name(client, field):
    content = f'{{"game": "golf", "{field}": "\\ud800"}}'
    status = client.post("/api/tables", content=content, headers=JSON).status_code
    assert status == (422 if field == "deal" else 200)


def test_content_types_do_not_come_from_the_system(client, monkeypatch):
    monkeypatch.setattr("starlette.responses.guess_type", lambda *_: ("text/plain", None))
    paths = ("/", "/static/css/page.css", "/static/js/main.js", "/static/art/back.svg")
    types = [client.get(path).headers["content-type"].partition(";")[0] for path in paths]
    assert types == ["text/html", "text/css", "text/javascript", "image/svg+xml"]


@pytest.mark.parametrize(
    "attempt",
    [
        {"kind": "drag"},
        {"kind": "throw", "cards": [], "pile": "t1"},
        {"kind": "drag", "cards": [], "pile": "t1"},
        {"kind": "drag", "cards": [["t1", 9]], "pile": "t2"},
        {"kind": "drag", "cards": [[["t1"], 0]], "pile": "t2"},
        {"kind": "tap", "cards": [], "pile": "nowhere"},
    ],
)
def test_a_malformed_gesture_is_refused(sit, attempt):
    assert sit("klondike", deal=7).post("play", attempt=attempt).status_code == 400


def test_a_request_cannot_name_a_bots_file(sit, tmp_path):
    (file := tmp_path / "bot.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w').close()")
    table = sit("whist", deal=7)
    table.play(table.state["moves"][0]["text"])
    assert table.post("advance", bot=str(file)).status_code == 422
    assert not (tmp_path / "ran").exists()
