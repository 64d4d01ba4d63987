"""Solvitaire's deal JSON, in its own spelling and the others that are in circulation."""

import json
from typing import Any

from cardtable import Card, Cards, Game, Position, counted, unknown

from ..cards import read_card
from ..loose_json import looks_like_json, read_object, shown
from ..text import FormatError, error_context
from ..traits import (
    Role,
    closes_up,
    deals_to,
    has_suit_foundations,
    hides_cards,
    hole_of,
    piles_of,
    row_length,
    sample_opening,
)
from .builder import PositionBuilder
from .format import DealFormat

_KEYS = (
    *("tableau piles", "sequences", "accordion"),
    *("stock", "waste", "reserve", "cells", "foundations", "hole"),
)
_ROLES: dict[str, Role] = {
    "stock": "stock",
    "waste": "waste",
    "reserve": "reserve",
    "cells": "cell",
}
_OTHER_SPELLINGS = {"foundation": "foundations"}


def _read(game: Game, text: str) -> str:
    given, builder = _read_keys(text), PositionBuilder(game)
    _read_tableau(builder, given)
    for key, role in _ROLES.items():
        piles = _piles(given, key)
        if len(piles_of(game, role)) == 1 or role in ("stock", "waste"):
            piles = [_joined(piles)]
        builder.spread(role, piles, f'"{key}"')
    for card in _joined(_piles(given, "hole")):
        builder.top_of_hole(card, '"hole"')
    _read_foundations(builder, given)
    return builder.notation()


def _write(position: Position) -> str:
    game = position.game

    def piles(role: Role, *, facing: bool = False) -> list[list[str]]:
        return [_spelt(position[pile], facing) for pile in piles_of(game, role)]

    def flat(role: Role) -> list[str]:
        return [card for pile in piles(role) for card in pile]

    def places(role: Role) -> list[str]:
        return [pile[-1] if pile else "" for pile in piles(role)]

    entries: dict[str, Any] = {}
    if across := row_length(game):
        row = places("tableau")
        entries["sequences"] = [row[n : n + across] for n in range(0, len(row), across)]
    elif closes_up(game):
        if not all(piles("tableau")):
            raise FormatError("it holds only the opening of an accordion")
        entries["accordion"] = flat("tableau")
    elif piles("tableau"):
        entries["tableau piles"] = piles("tableau", facing=True)
    entries |= {key: flat(_ROLES[key]) for key in ("stock", "waste") if piles(_ROLES[key])}
    if piles("reserve"):
        stacks = len(piles("reserve")) > 1 and max(map(len, piles("reserve"))) > 1
        entries["reserve"] = (piles if stacks or deals_to(game, "reserve") else flat)("reserve")
    if flat("cell"):  # Solvitaire 0.10 refuses this key, so it is written only when needed
        entries["cells"] = places("cell")
    if hole_of(game) and flat("foundation"):
        entries["hole"] = flat("foundation")[-1]
    elif piles("foundation") and not hole_of(game):
        entries["foundations"] = (flat if has_suit_foundations(game) else piles)("foundation")
    return "{\n" + ",\n".join(_entry(key, value) for key, value in entries.items()) + "\n}"


def _read_keys(text: str) -> dict[str, Any]:
    given: dict[str, Any] = {}
    for spelling, value in read_object(text).items():
        key = spelling.strip().lower()
        key = _OTHER_SPELLINGS.get(key, key)
        if isinstance(value, dict) and key in _KEYS:
            raise FormatError("this is a rules file, not a deal; give it in place of the game")
        if key not in _KEYS:
            raise FormatError(unknown("key", spelling, _KEYS))
        if key in given:
            raise FormatError(f'the key "{key}" is given twice')
        given[key] = value
    if not given:
        raise FormatError("the file is empty: its JSON lists no cards")
    return given


def _read_tableau(builder: PositionBuilder, given: dict[str, Any]) -> None:
    game, across = builder.game, row_length(builder.game)
    key = "sequences" if across else "accordion" if closes_up(game) else "tableau piles"
    for other in ("tableau piles", "sequences", "accordion"):
        if other != key and given.get(other):
            raise builder.other_game(f'it has "{other}", and {game.info.title} has "{key}"')
    piles = _places_in_rows(given, across) if across else _piles(given, key)
    columns = builder.columns(len(piles), "column" if key == "tableau piles" else "place")
    for number, (pile, cards) in enumerate(zip(columns, piles, strict=True), 1):
        held = cards if hides_cards(game, pile) else [card.up for card in cards]
        builder.put(pile, held, f'"{key}", pile {number}')


def _places_in_rows(given: dict[str, Any], across: int) -> list[list[Card]]:
    places = []
    with error_context('"sequences"'):
        for number, row in enumerate(_as_list(given.get("sequences", [])), 1):
            if len(entries := _as_list(row)) != across:
                raise FormatError(f"row {number} has {counted(len(entries), 'place')} of {across}")
            places += [_cards(entry) for entry in entries]
    return places


def _read_foundations(builder: PositionBuilder, given: dict[str, Any]) -> None:
    game, piles = builder.game, _piles(given, "foundations")
    if "foundations" not in given:
        builder.send_home(_starters_left_out(builder), '"foundations"')
    elif has_suit_foundations(game) or len(piles) != len(piles_of(game, "foundation")):
        builder.send_home(_joined(piles), '"foundations"')
    else:
        builder.spread("foundation", piles, '"foundations"')


def _starters_left_out(builder: PositionBuilder) -> list[Card]:
    """The base cards, if every foundation starts with one and the file has none of them."""
    game = builder.game
    piles = [sample_opening(game)[pile] for pile in piles_of(game, "foundation")]
    starters = [cards[0] for cards in piles if cards]
    if len(starters) < len(piles) or not has_suit_foundations(game):
        return []
    left_out = all(builder.unplaced[card] >= starters.count(card) for card in starters)
    return starters if left_out else []


def _piles(given: dict[str, Any], key: str) -> list[list[Card]]:
    """The cards of each entry under the key. A lone card counts as a pile of one."""
    with error_context(f'"{key}"'):
        return [_cards(entry) for entry in _as_list(given.get(key, []))]


def _as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value] if value != "" else []


def _cards(entry: object) -> list[Card]:
    return [_card(word) for word in _as_list(entry) if word != ""]


def _card(word: object) -> Card:
    if word == "##":
        raise FormatError('face-down cards are given as "##", so the deal cannot be rebuilt')
    if not isinstance(word, str):
        raise FormatError(f'expected a card in quotes, as in "7C", not {shown(word)}')
    card = read_card(word.strip())
    return card.down if word.strip()[-1].islower() else card


def _joined(piles: list[list[Card]]) -> list[Card]:
    return [card for pile in piles for card in pile]


def _spelt(cards: Cards, facing: bool) -> list[str]:
    return [
        str(card.up)[0].replace("T", "10")
        + (card.suit.lower() if facing and not card.face_up else card.suit)
        for card in cards
    ]


def _entry(key: str, value: object) -> str:
    """One key of the object, with a line for each pile."""
    if isinstance(value, list) and value and isinstance(value[0], list):
        rows = ",\n".join(f"    {json.dumps(row)}" for row in value)
        return f'  "{key}": [\n{rows}\n  ]'
    return f'  "{key}": {json.dumps(value)}'


FORMAT = DealFormat(
    recognises=lambda game, text: looks_like_json(text),
    read=_read,
    write=_write,
    roles=("tableau", "foundation", "cell", "stock", "waste", "reserve"),
)
