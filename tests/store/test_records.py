import os
import random
import re

import pytest

from cardtable import Table, load_game
from cardtable_formats import parse_rules
from cardtable_store import Record, RecordError, is_record, parse_record, read_record, write_record

CLEAN = """cardtable record 1
game: klondike
options: draw=3, redeals=unlimited, scoring=standard
deal: 7
moves:
1. t1-t7
2. t7-t3x2
3. deal
"""


def test_the_text_is_as_documented(written):
    table = Table(load_game("klondike", draw=3).deal(7))
    for move in ("t1-t7", "t7-t3", "deal"):
        table.play(move)
    assert written(Record.of(table, 7)).read_bytes() == CLEAN.encode()


def test_every_game_survives_a_record(any_game, wander, written):
    game = load_game(any_game)
    numbered = wander(Table(game.deal(5)), 6)
    imported = wander(Table(numbered.position), 6)
    for table, deal in ((numbered, 5), (imported, None)):
        record = read_record(written(Record.of(table, deal)))
        assert (record.deal, record.table().history) == (deal, table.history)


def test_automatic_moves_are_marked(nearly_won, written):
    table = Table(nearly_won)
    table.play("t1-f")
    table.autoplay()
    path = written(Record.of(table))
    assert path.read_text().endswith("1. t1-f3\n2. t2-f4*\n")
    assert read_record(path).table().history == table.history


def test_a_rules_file_travels_inside_its_record(wander, written):
    rules = '{"tableau piles": {"count": 8}, "cells": {"count": 4}}'
    table = wander(Table(parse_rules(rules, "klondike", ["aces-first"]).deal(1)), 5)
    path = written(Record.of(table, 1))
    assert read_record(path).table().position == table.position
    with pytest.raises(RecordError, match=r"a game of 'klondike\.json', not of klondike$"):
        read_record(path, load_game("klondike"))


def test_a_variable_may_share_its_name_with_a_heading(game_file, written):
    variables = "def cardtable_layout(): return [Var('moves', 0), Var('deal', 0)]"
    game_file.write_text(f"{game_file.read_text()}from cardtable import *\n@hookimpl\n{variables}")
    game = load_game(game_file)
    record = Record.of(Table(game.parse_position(f"moves: 3\ndeal: 4\n{game.deal(1)}")))
    assert read_record(written(record), game) == record


TYPED = {
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "capitals": CLEAN.upper().encode(),
    "tabs": CLEAN.replace(" ", "\t").encode(),
    "indented and spaced": CLEAN.replace("\n", "  \n\n   ").encode(),
    "comments": CLEAN.replace("\n", " # moves: 1\n# deal: 9\n").encode(),
    "title": f"Café game: my best\n\n{CLEAN}".encode("cp1252"),
    "one line": CLEAN.replace("\n1.", " 1)").replace("\n2. ", ", 2.").replace("\n3.", ";").encode(),
    "no numbers": re.sub(r"\d\. ", "", CLEAN).encode(),
    "bare numbers": re.sub(r"\n(\d)\.", r" \1", CLEAN).encode(),
    "spaces in moves": CLEAN.replace("t1-t7", "t1 t7").replace("-t3x2", " - t3 x2").encode(),
    "short": b"Cardtable record v1\ndeal: 7\ngame: Solitaire\noption: draw = 3\n"
    b"moves: t1-t7 t7-t3 deal",
}


@pytest.mark.parametrize("kind", TYPED)
def test_a_record_reads_as_people_save_and_type_it(kind, tmp_path):
    (tmp_path / "typed.txt").write_bytes(TYPED[kind])
    assert read_record(tmp_path / "typed.txt") == parse_record(CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (CLEAN, "\n# nothing\n", "it is empty"),
        (CLEAN, "t1: AS", "it is not a record"),
        ("record 1", "record 3\nnovelty: yes", "version 3 record, from a newer cardtable"),
        ("record 1", "record one", "line 1: 'one' is no version"),
        ("game: klondike\n", "", "names no game"),
        ("klondike", "klondyke", "did you mean 'klondike'"),
        ("options:", "opitons:", "line 3: unknown heading 'opitons'; did you mean 'options'"),
        ("draw=3", "draw=5", "option 'draw' takes 1 or 3"),
        ("draw=3", "draw", "line 3: write an option as KEY=VALUE"),
        ("draw=3", "draw=3 draw=1", "'draw' is given twice"),
        ("draw=3", "house_rules=x.py", "unknown option 'house_rules'"),
        ("draw=3,", "name=x\nrules: {}\n#", "unknown option 'name'"),
        ("deal: 7", "deal: 7\ndeal: 8", "line 5: deal is already given on line 4"),
        ("deal: 7", "", "either 'deal:'"),
        ("deal: 7", "deal: 0", "deal numbers run from 1"),
        ("deal: 7", "deal: seven", "line 4: 'seven' is no deal number"),
        ("deal: 7", "position:\n t1: AS\n t2: AS", "line 6: one AS too many"),
        ("moves:\n", "", "line 5: expected a heading like 'moves:'"),
        ("t7-t3x2", "t7-f1", "move 2, 't7-f1', is not legal: "),
        ("3. deal", "3. \x1b[2J", r"move 3, '\\x1b\[2J', is not legal"),
        pytest.param("3. deal", "deal " * 49_999, "at most 50,000 moves", id="long"),
        pytest.param("3. deal", "#" * 1_000_000, "at most 1 MB", id="large"),
    ],
)
def test_a_bad_record_gets_its_own_message(old, new, message):
    with pytest.raises(RecordError, match=message):
        parse_record(CLEAN.replace(old, new))


def test_no_text_raises_anything_but_our_error():
    rng = random.Random(1)
    pieces = re.findall(r"\w+|\W", CLEAN)
    spare = [*pieces, "position:", "rules:", "house rules:", "\0", "\ud800", "²", "9" * 5000, "*"]
    refused = 0
    for _ in range(150):
        text = list(pieces)
        for _ in range(rng.randint(1, 3)):
            text[rng.randrange(len(text))] = rng.choice(spare)
        try:
            parse_record("".join(text))
        except RecordError:
            refused += 1
    assert 0 < refused < 150


def test_a_record_must_agree_with_what_the_user_asked_for(klondike):
    assert parse_record(CLEAN, klondike).game.options["draw"] == 3
    for game, message in [
        (load_game("freecell"), "a game of 'klondike', not of freecell"),
        (load_game("klondike", scoring="vegas"), "scoring=standard, not vegas"),
        (load_game("klondike", ["aces-first"]), "without the house rule aces-first"),
    ]:
        with pytest.raises(RecordError, match=message):
            parse_record(CLEAN, game)


@pytest.mark.parametrize("line", ["game: {}", "game: klondike\nhouse rules: {}"])
def test_a_record_never_runs_the_file_that_it_names(game_file, line, klondike, monkeypatch):
    monkeypatch.chdir(game_file.parent)
    for spelling in (game_file, game_file.name, f"{game_file}/", game_file.stem):
        for named in (None, klondike):
            with pytest.raises(RecordError):
                parse_record(CLEAN.replace("game: klondike", line.format(spelling)), named)
    assert not game_file.with_suffix(".ran").exists()


def test_a_record_gives_away_no_folder(game_file, house_rule_file, written):
    game = load_game(game_file, [house_rule_file])
    path = written(Record.of(Table(game.deal(1)), 1))
    assert "game: my-game.py\n" in path.read_text() and "rules: strict.py\n" in path.read_text()
    assert read_record(path, game).game == game


def test_records_are_told_from_deals(klondike):
    assert is_record(f"\ufeff# mine\n{CLEAN}") and is_record("cardtable record 9")
    assert not is_record(f"# from a cardtable record\n{klondike.deal(1)}")


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "game.txt"
    path.write_text("cardtable record 1")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(RecordError, match=r"cannot write .*game\.txt: No space left"):
        write_record(parse_record(CLEAN), path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["cardtable record 1"]


@pytest.mark.skipif(os.name != "posix", reason="needs links and permissions")
def test_writing_keeps_a_link_and_permissions(tmp_path):
    real, link = tmp_path / "real.txt", tmp_path / "link.txt"
    real.touch(0o600)
    link.symlink_to(real)
    write_record(parse_record(CLEAN), link)
    assert (real.read_text(), real.stat().st_mode & 0o777) == (CLEAN, 0o600)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"cardtable record 3\n", "from a newer cardtable"),
        (b"t1: AS", "other than a record"),
        (b"\x89PNG\r\n\x1a\n\0", "other than a record"),
    ],
)
def test_only_a_record_that_we_know_is_written_over(tmp_path, content, reason):
    path = tmp_path / "game.txt"
    path.write_bytes(content)
    with pytest.raises(RecordError, match=reason):
        write_record(parse_record(CLEAN), path)
    assert path.read_bytes() == content


def test_a_canfield_deal_whose_base_is_the_king_comes_back(written):
    deals = map(load_game("canfield").deal, range(1, 200))
    opening = next(deal for deal in deals if str(deal.cards("foundation")[0])[0] == "K")
    assert read_record(written(Record.of(Table(opening)))).opening == opening
