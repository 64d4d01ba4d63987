"""Files as people save and type them read like clean ones, and bad ones are refused."""

import io
import re
import sys

import pytest

from cardtable import LoadError, load_game
from cardtable_formats import (
    FormatError,
    decode_text,
    load_rules,
    parse_position,
    parse_rules,
    read_position,
    read_text,
    write_position,
)

SAMPLES = [
    ("seahaven-towers", "fc-solve"),
    ("golf", "pysol"),
    ("klondike", "pysol"),
    ("king-albert", "solvitaire"),
    ("klondike", "klondike-solver"),
    ("klondike", "notation"),
    ("hearts", "notation"),
]
RULES = '{\n  "tableau piles": {"build policy": "red-black"},\n  "cells": {"count": 4}\n}\n'
SYMBOLS = dict(zip("CDHS", "♣♦♥♠", strict=True))

HABITS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "old mac": lambda text: text.replace("\n", "\r"),
    "no final newline": str.rstrip,
    "end of file mark": lambda text: text + "\x1a",
    "indented": lambda text: text.replace("\n", " \n\t"),
    "tabs": lambda text: re.sub(r"(?<![a-z]) ", "\t", text),
    "hard spaces": lambda text: re.sub(r"(?<![a-z]) ", "\xa0", text),
    "commas": lambda text: re.sub(r"(?<=[CDHS>]) ", ", ", text),
    "trailing commas": lambda text: text.replace('"]', '",]').replace("4}", "4,},"),
    "blank lines": lambda text: "\n" + text.replace("\n", "\n\n"),
    "comments": lambda text: "# AS 2S {\n" + text.replace("\n", " # KH, it's \"odd\n// 7C\n"),
    "title": lambda text: f"My deal as of May\n\n{text}",
    "title with a colon": lambda text: f"Tuesday: deal #24\n{text}",
    "title like a label": lambda text: f"FreeCell: deal 24\n{text}",
    "title like a card": lambda text: f"Ad hoc\n{text}",
    "curly quotes": lambda text: re.sub(r'"(.*?)"', "\u201c\\1\u201d", text),
    "title in brackets": lambda text: f"[Deal 24]\n{text}",
    "underlined title": lambda text: f"Deal 24\n=======\n{text}",
    "code fence": lambda text: f"```text\n{text}```\n",
    "lower case": str.lower,
    "upper case": str.upper,
    "10 for T": lambda text: re.sub(r"\bT([CDHS])\b", r"10\1", text),
    "T for 10": lambda text: re.sub(r"\b10([CDHS])\b", r"T\1", text),
    "symbols": lambda text: re.sub(r"(?<=[\dATJQK])[CDHS]\b", lambda m: SYMBOLS[m[0]], text),
}
ENCODINGS = ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


@pytest.fixture(scope="module", params=SAMPLES, ids="-".join)
def sample(request):
    name, format = request.param
    position = load_game(name).deal(7)
    return position, write_position(position, format)


@pytest.mark.parametrize("typing", HABITS)
def test_a_habit_of_typing_changes_no_deal(sample, typing):
    position, text = sample
    assert parse_position(position.game, HABITS[typing](text)) == position


@pytest.mark.parametrize("typing", HABITS)
def test_a_habit_of_typing_changes_no_rules(typing):
    assert parse_rules(HABITS[typing](RULES)) == parse_rules(RULES)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_an_encoding_changes_nothing(sample, encoding, tmp_path):
    position, text = sample
    path = tmp_path / "rules.json"
    path.write_bytes(f"# Donne n° 7, très dure\n{text}".encode(encoding))
    assert read_position(position.game, path) == position
    path.write_bytes(RULES.encode(encoding))
    assert load_rules(path) == parse_rules(RULES)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("ending", ["", "\n"])
def test_suit_signs_do_not_mislead_the_decoder(sample, encoding, ending):
    text = "\u200b" + HABITS["symbols"](sample[1]) + ending
    assert decode_text(text.encode(encoding)) == text


def test_a_title_in_another_code_page_spoils_no_card(sample):
    position, text = sample
    data = f"# ゲーム、番号\n{text}".encode("shift_jis")
    assert parse_position(position.game, decode_text(data)) == position


def test_a_dash_is_standard_input(sample, monkeypatch):
    position, text = sample
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode("utf-16"))))
    assert read_position(position.game, "-") == position


def test_the_command_converts_a_file(sample, cli):
    position, text = sample
    run = cli("deal", position.game.name, "--from", "-", input=text)
    assert (run.status, run.out) == (0, f"{position}\n")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "the file is empty"),
        (b"\xef\xbb\xbf \r\n# nothing\r\n", "the file is empty"),
        (b"{}", "the file is empty"),
        (b"Dear diary", "found no deal in any known format; line 1 is 'Dear diary'"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR and so on", "this is not a text file"),
        (b" " * 1_000_001, "the file is larger than the limit of 1 MB"),
        (b"AS\n" * 100_001, "the file is longer than the limit of 100,000 lines"),
        (b"AS " * 10_001, "a deal is longer than the limit of 10,000 words"),
        (b"[" * 100_000, "the JSON is nested deeper than the limit of 20 levels"),
        (b'{"stock":' * 10_000, "the JSON is nested deeper than the limit of 20 levels"),
        (b'{"stock": ' + b"9" * 5000 + b"}", "a number is too long"),
        (b'Title\n{"stock": [\n"AS" "2S"]}', "line 3, column 6: not valid JSON"),
        (b'{"stock": [], "stock": []}', "the key 'stock' is given twice"),
        (b'[["AS"]]', "expected one JSON object"),
        (b"Title\n\nt1: AS\nt2: 1X", "line 4: '1X' is not a card"),
        (b"redeals: 1\nt1: AS", "line 1: unknown pile 'redeals'"),
        (b"t1: AS\nt9: 2S", "this is a board of another game: line 2 has the pile t9"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_with_its_fault(content, message, tmp_path):
    path = tmp_path / "deal.txt"
    path.write_bytes(content)
    with pytest.raises(FormatError) as refusal:
        read_position(load_game("freecell"), path)
    assert str(refusal.value).startswith(f"{path}: {message}")


def test_a_text_has_the_same_limit_as_a_file():
    with pytest.raises(FormatError, match="limit of 1 MB"):
        parse_position(load_game("freecell"), "\n" * 1_000_001)
    with pytest.raises(LoadError, match="limit of 1 MB"):
        parse_rules("{}" + " " * 1_000_000)


@pytest.mark.parametrize("name", ["absent.json", ".", "bad\0name"])
def test_a_path_that_cannot_be_read_is_named(name, tmp_path):
    with pytest.raises(FormatError, match="cannot read"):
        read_text(tmp_path / name)
    with pytest.raises(LoadError, match="cannot read"):
        load_rules(tmp_path / name)
