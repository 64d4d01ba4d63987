"""The command `cardtable serve`."""

import re
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardtable_web import Server


@pytest.fixture
def serve(cli, monkeypatch):
    """The command, with a server that stops as soon as it has started."""
    monkeypatch.setattr("cardtable_cli.commands.serve._favour_quick_answers", lambda: None)
    run = Server.run

    def run_briefly(server):
        server.stop()
        with ThreadPoolExecutor() as pool:  # Playwright may have an event loop in this thread
            pool.submit(run, server).result()

    monkeypatch.setattr(Server, "run", run_briefly)
    return lambda *args: cli("serve", "--no-browser", "--port", 0, *args)


@pytest.mark.parametrize(
    ("args", "path"),
    [
        ([], "/"),
        (["Idiot's Delight"], "/play/king-albert"),
        (["klondike", "-o", "draw=3", "--deal", 7], r"/play/klondike/7\?draw=3"),
        (["klondike", "--house-rule", "Aces First"], r"/play/klondike\?house_rules=aces-first"),
        (["freecell", "--deal", "ms:617"], "/play/freecell/ms:617"),
        (["golf", "--host", "127.0.0.1"], r"/play/golf\?token=[\w-]{22}"),
    ],
)
def test_the_address_is_printed(serve, args, path):
    run = serve(*args)
    assert run.status == 0
    assert re.match(rf"Play at http://127\.0\.0\.1:\d+{path}\n", run.out)


def test_a_position_from_a_file_is_saved_and_named(serve, cli, tmp_path):
    (file := tmp_path / "deal.txt").write_text(cli("deal", "golf", "--deal", 3).out)
    assert re.search(r"/play/golf/saved-\w{16}\n", serve("golf", "--from", file).out)


def test_a_broken_file_is_served_so_that_it_can_be_mended(serve, tmp_path):
    (file := tmp_path / "mine.py").write_text("def (")
    run = serve(file)
    assert (run.status, "SyntaxError" in run.err, "/play/mine" in run.out) == (0, True, True)


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["klondyke"], "did you mean 'klondike'"),
        (["missing.py"], "cannot read"),
        (["klondike", "-o", "draw=2"], "takes 1 or 3"),
        (["hearts", "--bots", "strnog"], "did you mean 'strong'"),
        (["gaps", "--deal", "ms:1"], "has no layout"),
        (["--deal", 7], "need a GAME"),
        (["--host", "klondike"], "must be an address"),
    ],
)
def test_bad_arguments_get_a_reason(serve, args, words):
    run = serve(*args)
    assert run.status != 0
    assert words in run.err


def test_a_port_in_use_is_reported(serve):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = serve("--port", taken.getsockname()[1])
    assert run.status == 1
    assert "cannot listen on 127.0.0.1" in run.err
