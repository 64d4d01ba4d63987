import pytest

from cardtable import load_game
from cardtable_harness import HarnessError, examine, record_playthrough

AMENDED = """
    from cardtable import *
    @hookimpl
    def cardtable_{}():
        return [{}]
"""


def messages(path):
    return [failure.message for failure in examine(path, only="playthrough", strict=True).failures]


def test_a_recording_is_small_and_stable(twin):
    path = twin("klondike")
    file = record_playthrough(load_game(path))
    text = file.read_bytes()
    assert len(text) < 2000
    assert record_playthrough(load_game(path)).read_bytes() == text
    file.write_bytes(text.decode().replace("\n", " \r\n").encode("utf-16"))
    assert messages(path) == []


@pytest.mark.parametrize(
    ("hook", "change", "message"),
    [
        ("rules", 'Amend("build", onto=ANY)', "it had"),
        ("rules", 'Drop("draw")', "deal, is now refused"),
        ("layout", 'Deck(shuffle="microsoft")', "it had 'stock: "),
    ],
)
def test_a_change_is_noticed_until_it_is_recorded(hook, change, message, twin):
    record_playthrough(load_game(twin("klondike")))
    path = twin("klondike", code=AMENDED.format(hook, change))
    (found,) = messages(path)
    assert message in found
    assert found.endswith("--record")
    record_playthrough(load_game(path))
    assert messages(path) == []


def test_a_damaged_file_is_a_failure(twin):
    path = twin("golf")
    file = record_playthrough(load_game(path))
    file.write_text(file.read_text()[:100])
    assert "it needs the lines" in messages(path)[0]


def test_only_the_default_options_are_recorded(twin):
    with pytest.raises(HarnessError, match="default options"):
        record_playthrough(load_game(twin("klondike"), draw=3))
