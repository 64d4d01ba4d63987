"""Every game's positions survive each format that can hold them, and the rest are refused."""

import random

import pytest

from cardtable import CardtableError, load_game
from cardtable_formats import FORMATS, FormatError, parse_position, parse_rules, write_position

OPENINGS_HELD = {
    "freecell": {"fc-solve", "pysol", "solvitaire"},
    "eight-off": {"fc-solve", "pysol", "solvitaire"},
    "simple-simon": {"fc-solve", "pysol", "solvitaire"},
    "double-freecell": {"fc-solve", "pysol", "solvitaire"},
    "klondike": {"pysol", "solvitaire", "klondike-solver"},
    "golf": {"pysol", "solvitaire"},
    "spider": {"pysol", "solvitaire"},
    "yukon": {"pysol", "solvitaire"},
    "canfield": {"solvitaire"},
    "calculation": {"solvitaire"},
    "gaps": {"fc-solve", "pysol", "solvitaire"},
    "hearts": set(),
}
# Solvitaire has no jokers, and no place for these games' extra foundations.
TOO_ODD = {"contradance", "mount-olympus", "sultan", "thieves"}
SCRAPS = [
    *'{}[]",:#-*<>\\/\n\r\t\0 0159TAKcsH♥²٣\ud800\u2028',
    *("null", "true", "-1", "1e999", "[]", "{}", '""', "/*", "9" * 200, "\n\n", "H-K", "<AS>"),
    *("Talon:", "Foundations:", "FC:", "Game: 1\n", "t1:", "\n0:", "\n8:", '"hole":', "base:"),
]
RULES = """{"max rank": 9, "two decks": false, "cells": {"count": 2, "pre-filled": 1},
"tableau piles": {"count": 5, "spaces policy": "kings", "diagonal deal": true},
"foundations": {"base card": "random", "initial cards": "one"}, "hole": {"base card": "AS"},
"stock": {"size": 9, "deal count": 3}, "accordion": {"moves": ["L1"]}}"""


def written(position):
    texts = {}
    for format in FORMATS:
        try:
            texts[format] = write_position(position, format)
        except FormatError as refusal:
            assert str(refusal).startswith(f"the {format} format cannot hold this position")
    return texts


def play_of(position):
    """What a player can tell: like piles in any order, and only the top of a lone foundation."""
    piles = {}
    for pile in position.game.layout.piles:
        if not pile.aside:
            piles.setdefault(pile.group, []).append(position[pile])
    if len(piles.get("foundation", ())) == 1:
        piles["foundation"] = [(position.top("f1"), len(position["f1"]))]
    for group in piles.keys() & {"foundation", "reserve"}:
        piles[group].sort()
    return piles, len(position.legal_moves()), position.is_won


def spoilt(text, rng):
    for _ in range(rng.randint(1, 3)):
        start = rng.randrange(len(text) + 1)
        end = start + rng.choice((0, 1, 1, 3, 30, 1000))
        text = text[:start] + rng.choice((*SCRAPS, "", text[:start])) + text[end:]
    return text


def test_positions_survive_each_format_that_holds_them(any_game, playout):
    game = load_game(any_game)
    positions = playout(game, 11, 40)
    for position in (positions[0], positions[len(positions) // 2], positions[-1]):
        texts = written(position)
        assert parse_position(game, texts.pop("notation")) == position
        for text in texts.values():
            assert play_of(parse_position(game, text)) == play_of(position)
    assert ("solvitaire" in written(positions[0])) == (game.seats == 1 and any_game not in TOO_ODD)


@pytest.mark.parametrize(("name", "formats"), OPENINGS_HELD.items())
def test_an_opening_is_held_by_just_these_formats(name, formats):
    assert set(written(load_game(name).deal(1))) == {"notation", *formats}


@pytest.mark.parametrize(
    ("name", "moves", "format", "reason"),
    [
        ("klondike", [], "fc-solve", "it has no place for the stock"),
        ("klondike", ["deal"], "pysol", "it has no place for the waste"),
        ("yukon", [], "fc-solve", "it has no face-down cards"),
        ("freecell", [], "klondike-solver", "it holds only an opening of seven columns"),
        ("penguin", [], "fc-solve", "its foundations start from the ace"),
        ("la-belle-lucie", ["deal"], "solvitaire", "it would lose the variable 'redeals'"),
        ("freecell", [], "fcsolve", "unknown format 'fcsolve'; did you mean 'fc-solve'"),
    ],
)
def test_a_refusal_says_what_the_format_lacks(name, moves, format, reason):
    position = load_game(name).deal(1)
    for move in moves:
        position = position.play(move)
    with pytest.raises(FormatError, match=reason):
        write_position(position, format)


@pytest.mark.parametrize("name", OPENINGS_HELD)
@pytest.mark.slow
def test_no_text_makes_a_deal_reader_raise_another_error(name, playout):
    game, rng = load_game(name), random.Random(name)
    models = [*playout(game, 2, 30)[::30], load_game("klondike").deal(1)]
    texts = [text for position in models for text in written(position).values()]
    refused = 0
    for _ in range(200):
        try:
            position = parse_position(game, spoilt(rng.choice(texts), rng))
        except FormatError as refusal:
            assert str(refusal).isprintable()
            refused += 1
        else:
            cards = [card.up for pile in position.contents for card in pile]
            assert sorted(cards) == sorted(game.layout.deck.cards)
    assert refused > 100


def test_no_text_makes_the_rules_reader_raise_another_error():
    rng, refused = random.Random(1), 0
    for _ in range(1000):
        try:
            parse_rules(spoilt(RULES, rng)).deal(1).legal_moves()
        except CardtableError as refusal:
            assert str(refusal).isprintable() and "Error" not in str(refusal)
            refused += 1
    assert 500 < refused < 1000
