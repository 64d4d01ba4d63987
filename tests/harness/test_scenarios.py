import codecs
import re
from pathlib import Path

import pytest

from cardtable import NotationError, load_game
from cardtable_harness import examine
from cardtable_harness.fragments import complete_position

HEAD = 'version = 1\n[[scenario]]\nname = "It"\n'
KINGS = HEAD + 'position = """\nt1: <5D> KH QS\nt2: 9C\n"""\n'


def messages(path):
    return [failure.message for failure in examine(path, only=["scenarios", "win"]).failures]


def test_the_manuals_example_passes(twin):
    page = (Path(__file__).parents[2] / "docs/testing.md").read_text(encoding="utf-8")
    example = re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1]
    report = examine(twin("klondike", example), only=["scenarios", "win"], strict=True)
    assert report.failures == ()


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ('allowed = "t2-t3"', "t2-t3 should be allowed, but is refused: only a king"),
        ('only = "deal"', "no other move should be legal, but there is t1-t3x2"),
        ('refused = { t1-t3 = "" }', "t1-t3 should be refused, but the rule 'build' allows it"),
        ('refused = { t2-t3 = "ace" }', "should be refused with 'ace', but the reason is: only"),
        ('refused = { t2-t33 = "" }', "unknown pile 't33'"),
        ('play = ["t1-t3", "t2-t1"]', "after t1-t3x2: t2-t1 should be playable"),
        ('expect = "t2:"', "t2 should hold nothing, but holds 9C"),
        ('expect = "t1: ... KH"', "t1 should hold ... KH, but holds <5D> KH QS"),
        ('options = { redeals = 2 }\nexpect = "redeals: 1"', "redeals should be 1, but is 0"),
        ('result = "won"', "the result should be 'won', but is 'playing'"),
        ('play = "t1-t3"\nscore = 0', "the score should be 0, but is 5"),
        ("winners = [0]", "the winners should be [0], not []"),
        ('play = "deal"\n[[scenario.then]]\nallowed = "t2-t3"', "after deal: t2-t3 should be"),
        ('alowed = "deal"', "scenario 'It': unknown key 'alowed'; did you mean 'allowed'?"),
        ("allowed = 3", "allowed takes moves"),
        ('refused = ["deal"]', "refused takes a table of strings"),
        ('result = "win"', "did you mean 'won'?"),
        ("", "it expects nothing"),
        ('deal = 1\nplay = "deal"', "either a position or a deal"),
        ('options = { draw = 2 }\nplay = "deal"', "takes 1 or 3"),
        ('rest = "stok"\nplay = "deal"', "did you mean 'stock'?"),
        ('play = "deal', "twin.scenarios.toml: Unterminated string"),
        ('play = "deal"\n[[scenario]]\nname = "It"\ndeal = 1\nplay = "deal"', "another scenario"),
    ],
)
def test_a_wrong_scenario_is_told(keys, message, twin):
    (found,) = messages(twin("klondike", KINGS + keys))
    assert message in found


@pytest.mark.parametrize(("text", "message"), [("", "version = 1"), ("version = 2", "not 2")])
def test_the_version_is_checked(text, message, twin):
    assert message in messages(twin("klondike", text))[0]


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: codecs.BOM_UTF8 + text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace(" ", "\N{NO-BREAK SPACE}").encode(),
        lambda text: text.replace("KH QS", "k♥,\tq♠  # a run").encode(),
    ],
)
def test_files_are_read_as_people_save_them(encode, twin):
    (found,) = messages(twin("klondike", encode(KINGS + 'play = "t1-t3"\nexpect = "t3:"')))
    assert found.endswith("holds KH QS")


def test_a_win_must_be_played(twin):
    path = twin("klondike", HEAD + 'position = "f1: AS"\nrest = "foundation"\nresult = "won"')
    (failure,) = examine(path, only="win", strict=True).failures
    assert "no scenario plays a move that wins" in failure.message


def test_an_expected_failure_must_fail(twin):
    excuse = '\n[expected_failures]\nscenarios = "not written yet"'
    report = examine(twin("klondike", KINGS + 'allowed = "t2-t3"' + excuse), only="scenarios")
    assert (report.failures, report.expected) == ((), {"scenarios": "not written yet"})
    assert "take it out" in messages(twin("klondike", KINGS + 'allowed = "deal"' + excuse))[0]


@pytest.mark.parametrize(
    ("game", "fragment", "rest", "tops"),
    [
        ("klondike", "t1: KS KH QH", "foundation", "f1: KC f2: KD f3: JH f4: QS"),
        ("canfield", "base: 3\nt1: 2S", "foundation", "f1: 2C f4: AS"),
        ("double-klondike", "f1: QS\nt1: KS", "foundation", "f1: QS f2: KC f5: KS"),
        ("spider", "t1: KS..2S\nt2: AS", "foundation", "t1: 2S f7: KH f8: None"),
        ("golf", "f1: 5H\nt1: 6H", "foundation", "f1: 5H stock: None"),
        ("king-albert", "t9: 5H", "", "t9: 5H t8: KS t7: None"),
        ("klondike", "stock: 2C", "", "stock: <2C>"),
    ],
)
def test_where_the_other_cards_go(game, fragment, rest, tops):
    position = complete_position(load_game(game), fragment, rest)
    found = [f"{pile}: {position.top(pile)}" for pile in re.findall(r"(\w+):", tops)]
    assert " ".join(found) == tops


def test_hands_are_topped_up():
    position = complete_position(load_game("hearts"), "h1: 2C QS")
    assert [len(position[pile]) for pile in position.piles("hand")] == [13] * 4


@pytest.mark.parametrize(
    ("fragment", "rest", "message"),
    [
        ("t1: 5H\nt2: 5H", "", "t2 has one 5H too many"),
        ("t1: 5H\nt1: 6H", "", "t1 is given twice"),
        ("t1: 5H..9S", "", "keeps to one suit"),
        ("t1: 5H", "cell", "47 cards have no place"),
    ],
)
def test_bad_fragments(fragment, rest, message):
    with pytest.raises(NotationError, match=message):
        complete_position(load_game("freecell"), fragment, rest)
