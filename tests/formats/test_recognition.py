"""Seeded properties of all the formats together, and formats from other packages."""

import pickle
import random
import re
from contextlib import suppress

import pytest

from cardtable import CardtableError, LoadError, load_game, refresh_plugins
from cardtable_formats import (
    FORMATS,
    AmbiguousFormat,
    FormatError,
    is_game_file,
    is_rules_file,
    open_game,
    parse_position,
    parse_rules,
    parse_solution,
    rules_text,
    write_position,
)
from cardtable_formats.deals.reading import deal_formats

GAMES = "freecell eight-off klondike golf pyramid tri-peaks spider simple-simon yukon".split()
SCRAPS = [
    *'\n : - -- ?? <??> ==> <== < > " { [ & # 0 8: 10 AS H-5 1h 0h v2 DR3 NEW x ² ٣ İ \ud800'.split(
        " "
    ),
    *(
        "\n\n",
        "Talon:",
        "spider",
        "Move a card ",
        "<state>",
        "\n====================\n",
        "9" * 5000,
    ),
]


def texts(position, printer, is_opening):
    """The position in each format that can hold it."""
    name, found = position.game.name, []
    for format in FORMATS:
        with suppress(FormatError):
            found.append(write_position(position, format))
    if name in ("freecell", "eight-off"):
        found += [printer.printout(position), printer.kpat(position.game.deal(1), position)]
    if name == "klondike":
        found += [printer.arrows(position), printer.kpat(position.game.deal(1), position)]
    if is_opening and name in ("pyramid", "tri-peaks"):
        found.append(printer.deck(position))
    if is_opening and name in ("freecell", "simple-simon", "yukon"):
        found.append(printer.rows(position))
    return found


def spoil(text, rng):
    pieces = re.split(r"(\s+)", text)
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(pieces) + 1)
        pieces[start : start + rng.choice([0, 1, 1, 9, 999])] = rng.sample(
            SCRAPS, rng.randint(0, 2)
        )
    return "".join(pieces)


@pytest.mark.parametrize("name", GAMES)
def test_no_text_in_one_format_is_read_as_another_position(name, printer, playout):
    game = load_game(name)
    for number, position in enumerate(playout(game, 11, 40)[::8]):
        for text in texts(position, printer, number == 0):
            again = parse_position(game, text)
            for pile in position.piles("tableau"):
                assert again[pile] == position[pile], text
            claimed = [one for one in deal_formats().values() if one.recognises(game, text)]
            assert {game.parse_position(one.read(game, text)) for one in claimed} == {again}


def spoil_deals(name, printer, rounds):
    game, rng = load_game(name), random.Random(name)
    samples, formats = texts(game.deal(4), printer, True), [None] * 12 + list(deal_formats())
    refused = 0
    for _ in range(rounds):
        try:
            parse_position(game, spoil(rng.choice(samples), rng), format=rng.choice(formats))
        except FormatError:
            refused += 1
    assert refused > rounds / 2


@pytest.mark.parametrize("name", [*GAMES, "hearts", "gaps"])
def test_a_spoilt_deal_raises_only_our_error(name, printer):
    spoil_deals(name, printer, 60)


@pytest.mark.slow
@pytest.mark.parametrize("name", [*GAMES, "hearts", "gaps"])
@pytest.mark.exhaustive
def test_thousands_of_spoilt_deals_raise_only_our_error(name, printer):
    spoil_deals(name, printer, 2000)


def test_a_spoilt_solution_raises_only_our_error(printer, playout):
    rng, deals = random.Random(1), [load_game(name).deal(4) for name in (*GAMES, "hearts")]
    states = "\n====================\n".join(map(printer.printout, playout(deals[0].game, 4, 3)))
    samples = [
        states,
        "1a 2b 3h 45v2",
        "DR2 W1 F1 34-2 H1 NEW",
        "Move 2 cards from stack 0 to stack 1",
    ]
    formats = [None, "notation", "standard", "klondike-solver", "fc-solve-states", "fc-solve-moves"]
    refused = 0
    for _ in range(200):
        try:
            text = spoil(rng.choice(samples), rng)
            parse_solution(
                rng.choice([deals[0], rng.choice(deals)]), text, format=rng.choice(formats)
            )
        except FormatError:
            refused += 1
    assert refused > 100


STRANGER = """
from attrs import frozen
from cardtable import Goal, Piles, Shift, all_empty
from cardtable_formats import DealFormat

def read(game, text):
    lines = text.replace("mirror", "").strip().splitlines()
    return "\\n".join(f"t{n}: {line}" for n, line in enumerate(reversed(lines), 1))

MIRROR = DealFormat(recognises=lambda game, text: text.startswith("mirror"), read=read)
CRASH = DealFormat(recognises=lambda game, text: text == "crash", read=lambda game, text: 1 / 0)

@frozen
class Columns:
    text: str

    def layout(self):
        return [Piles("tableau", int(self.text), deal="rest"), Piles("foundation", at=(0, 1))]

    def rules(self):
        return [Shift("found", "tableau", to="foundation"), Goal(all_empty("tableau"))]
"""
ENTRY_POINTS = """
[cardtable.deal_formats]
mirror = strange_formats:MIRROR
crash = strange_formats:CRASH
absent = strange_formats:ABSENT
[cardtable.rule_loaders]
cols = strange_formats:Columns
"""


@pytest.fixture
def stranger(tmp_path, monkeypatch):
    (tmp_path / "strange_formats.py").write_text(STRANGER)
    (info := tmp_path / "strange-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: strange\nVersion: 1\n")
    (info / "entry_points.txt").write_text(ENTRY_POINTS)
    with monkeypatch.context() as patch:
        patch.syspath_prepend(tmp_path)
        refresh_plugins()
        yield
    refresh_plugins()


def test_a_strangers_format_is_recognised_and_cannot_take_over_ours(stranger, caplog):
    game = load_game("freecell")
    board = write_position(game.deal(1), "pysol")
    assert parse_position(game, board) == game.deal(1)
    assert "the format 'absent' from strange" in caplog.text
    with pytest.raises(AmbiguousFormat, match="as columns and as mirror"):
        parse_position(game, "mirror\n" + board)
    assert parse_position(game, board, format="mirror")["t8"] == game.deal(1)["t1"]
    with pytest.raises(LoadError, match=r"the format 'crash' is broken: ZeroDivisionError"):
        parse_position(game, "crash")


def test_a_strangers_rules_file_is_a_game_that_can_be_stored(stranger, tmp_path):
    (path := tmp_path / "Five.COLS").write_text("5\n")
    assert is_rules_file(path) and is_game_file("mine.py") and not is_game_file("json")
    game = open_game(path)
    assert (game.name, len(game.layout.select("tableau"))) == ("five", 5)
    assert parse_rules(rules_text(game), game.name) == pickle.loads(pickle.dumps(game)) == game
    path.write_text("five")
    with pytest.raises(CardtableError, match="five"):
        open_game(path)
