"""Which game a name means, when other packages are installed too."""

import subprocess
import sys

import pytest

from cardtable import LoadError, game_info, list_games, load_game, refresh_plugins, search_games
from cardtable.loading import names

GAMES = "[cardtable.games]\n"


def module(title, extends="golf", aliases=()):
    return (
        f"from cardtable import About\ncardtable_about = About({title!r}, aliases={aliases!r})\n"
        f"cardtable_extends = {extends!r}\n"
    )


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a copy of a package first on the path."""
    made = []

    def add(package, entry_points, **modules):
        info = tmp_path / str(len(list(tmp_path.iterdir()))) / f"{package}-1.dist-info"
        info.mkdir(parents=True)
        (info / "METADATA").write_text(f"Name: {package}\nVersion: 1\n")
        (info / "entry_points.txt").write_text(entry_points)
        for name, text in modules.items():
            info.with_name(f"{name}.py").write_text(text)
        made.extend(modules)
        monkeypatch.syspath_prepend(info.parent)
        refresh_plugins()

    yield add
    monkeypatch.undo()
    refresh_plugins()
    for name in made:
        sys.modules.pop(name, None)


def test_a_strangers_game_wins_and_the_built_in_stays_reachable(install):
    install("theirs", GAMES + "spider = their_spider", their_spider=module("Theirs"))
    assert game_info("spider").title == "Theirs"
    ours = load_game("cardtable:spider")
    assert (ours.info.title, load_game(ours.source)) == ("Spider", ours)
    assert {"spider", "cardtable:spider"} <= set(list_games())
    assert game_info("spiderette").extends == "cardtable:spider"
    assert {"spider", "cardtable:spider"} <= {game.name for game in search_games("spider")}


def test_the_long_name_of_an_uncontested_game_is_the_same_game():
    assert load_game("cardtable:golf") == load_game("golf")
    assert game_info("cardtable:Black Lady").name == "hearts"


def test_a_stranger_may_extend_the_game_whose_name_it_takes(install):
    install("theirs", GAMES + "golf = their_golf", their_golf=module("Theirs", "golf"))
    assert game_info("golf").extends == "cardtable:golf"


def test_a_strangers_alias_takes_any_name_but_one_of_the_first_release(install):
    text = module("Mine", aliases=("Klondike", "Demon", "Yukon"))
    install("theirs", GAMES + "mine = their_game", their_game="print('noise')\n" + text)
    names._index()["yukon"]["first_release"] = False
    found = [game_info(name).name for name in ("klondike", "demon", "yukon", "cardtable:yukon")]
    assert found == ["klondike", "mine", "mine", "cardtable:yukon"]
    assert game_info("alaska").extends == "cardtable:yukon"


def test_two_strangers_are_told_apart_by_package(install):
    install("one", GAMES + "same = game_one", game_one=module("One"))
    install("two", GAMES + "same = game_two", game_two=module("Two"))
    with pytest.raises(LoadError, match=r"claimed by both two .* and one .* two:same or one:same"):
        load_game("same")
    assert load_game("one:same").name == "one:same"


def test_a_shadowed_copy_of_a_package_does_not_count(install):
    install("theirs", GAMES + "mine = old_place\ngone = old_place")
    install("Theirs", GAMES + "mine = new_place", new_place=module("New"))
    assert game_info("mine").title == "New"
    assert "gone" not in list_games()


@pytest.mark.parametrize("line", ["bad = not a module!", "bad", "bad ="])
def test_a_malformed_entry_point_costs_only_its_own_game(line, install):
    install("theirs", f"{GAMES}{line}\ngood = good_game", good_game=module("Good"))
    assert game_info("good").title == "Good"
    with pytest.raises(LoadError, match=r"'bad' from theirs .* names a module"):
        load_game("bad")
    assert [game.name for game in search_games() if game.error] == ["bad"]


def test_a_mistyped_name_and_a_search_import_no_built_in_game():
    script = """if True:
        import sys, cardtable
        cardtable.search_games("spider")
        try:
            cardtable.load_game("klondyke")
        except cardtable.LoadError as error:
            print(error, [name for name in sys.modules if name.startswith("cardtable_games.")])
    """
    said = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert said.endswith("did you mean 'klondike'? []\n")
