"""The keys of a rules file, with their defaults and the values that each takes."""

# ruff: noqa: RUF009 (`_key` and `_section` return attrs fields)

import re
from collections.abc import Callable
from typing import Any, TypeVar

import attrs
from attrs import frozen

from cardtable import Card, unknown

from ..cards import read_card, read_rank
from ..loose_json import shown
from ..text import FormatError, error_context

MOST_PILES = 200
MOST_CARDS = 104

Reader = Callable[[object], Any]
_Section = TypeVar("_Section")


def _key(name: str, default: object, read: Reader) -> Any:
    return attrs.field(default=default, metadata={"key": name, "read": read})


def _section(name: str, section: type) -> Any:
    return _key(name, section(), lambda value: read_section(section, value))


def _truth(value: object) -> bool:
    if not isinstance(value, bool):
        raise FormatError(f"expected true or false, not {shown(value)}")
    return value


def _number(least: int, most: int) -> Reader:
    def read(value: Any) -> int:
        is_number = isinstance(value, int | float) and not isinstance(value, bool)
        if not is_number or value not in range(least, most + 1):
            raise FormatError(f"expected a whole number from {least} to {most}, not {shown(value)}")
        return int(value)

    return read


def _word(value: object) -> str:
    if not isinstance(value, str):
        raise FormatError(f"expected a word in quotes, not {shown(value)}")
    return value.strip()


def _one_of(*choices: str) -> Reader:
    def read(value: object) -> str:
        for choice in choices:
            if choice.lower() == _word(value).lower():
                return choice
        raise FormatError(unknown("value", value, choices))

    return read


def _list_of(read_item: Reader) -> Reader:
    def read(value: object) -> tuple[Any, ...]:
        if not isinstance(value, list):
            raise FormatError(f"expected a list, not {shown(value)}")
        return tuple(dict.fromkeys(map(read_item, value)))

    return read


def _or_random(read: Callable[[str], object]) -> Reader:
    return lambda value: None if _word(value).lower() == "random" else read(_word(value))


def _offset(value: object) -> int:
    found = re.fullmatch(r"([LR])([0-9]{1,2})", _word(value).upper())
    if not found or not 1 <= int(found[2]) <= 52:
        raise FormatError(f"expected L or R and a number from 1 to 52, not {shown(value)}")
    return int(found[2]) * (-1 if found[1] == "L" else 1)


_PILES = _number(0, MOST_PILES)
_CARDS = _number(0, MOST_CARDS)
_SUITS = ("any-suit", "red-black", "same-suit")
_SPACES = (
    "any",
    "no-build",
    "kings",
    "auto-reserve-then-any",
    "auto-reserve-then-waste",
    "auto-waste-then-stock",
)
_GROUPS = ("no", "yes", "whole-pile", "maximal-group", "partial-if-card-above-buildable")


@frozen
class Tableau:
    count: int = _key("count", 8, _PILES)
    build: str = _key("build policy", "any-suit", _one_of(*_SUITS, "no-build"))
    spaces: str = _key("spaces policy", "any", _one_of(*_SPACES))
    groups: str = _key("move built group", "no", _one_of(*_GROUPS))
    group_build: str = _key(
        "move built group policy", "same-as-build", _one_of("same-as-build", *_SUITS, "no-build")
    )
    diagonal: bool = _key("diagonal deal", False, _truth)
    face_up: str = _key("face up cards", "all", _one_of("all", "top"))


@frozen
class Foundations:
    present: bool = _key("present", True, _truth)
    initial: str = _key("initial cards", "none", _one_of("none", "one", "all"))
    base: int | None = _key("base card", 1, _or_random(read_rank))
    """None if it is random."""
    removable: bool = _key("removable", False, _truth)
    whole_suits: bool = _key("only complete pile moves", False, _truth)


@frozen
class Hole:
    present: bool = _key("present", False, _truth)
    base: Card | None = _key("base card", Card("AS"), _or_random(lambda text: read_card(text).up))
    """None if it is random."""
    loops: bool = _key("build loops", True, _truth)


@frozen
class Cells:
    count: int = _key("count", 0, _PILES)
    filled: int = _key("pre-filled", 0, _CARDS)


@frozen
class Reserve:
    size: int = _key("size", 0, _CARDS)
    stacked: bool = _key("stacked", False, _truth)


@frozen
class Stock:
    size: int = _key("size", 0, _CARDS)
    deals_to: str = _key("deal type", "waste", _one_of("waste", "tableau piles", "hole"))
    draw: int = _key("deal count", 1, _number(1, MOST_CARDS))
    redeal: bool = _key("redeal", False, _truth)


@frozen
class Sequences:
    rows: int = _key("count", 0, _PILES)
    direction: str = _key("direction", "L", _one_of("L", "R", "LR"))
    build: str = _key("build policy", "same-suit", _one_of(*_SUITS))
    fixed_suit: bool = _key("fixed suit", False, _truth)


@frozen
class Accordion:
    size: int = _key("size", 0, _CARDS)
    offsets: tuple[int, ...] = _key("moves", (), _list_of(_offset))
    """Places to the right, or to the left if negative."""
    matches: tuple[str, ...] = _key("build policies", (), _list_of(_one_of(*_SUITS, "same-rank")))


@frozen
class Spec:
    """All that a rules file says."""

    top_rank: int = _key("max rank", 13, _number(1, 13))
    two_decks: bool = _key("two decks", False, _truth)
    tableau: Tableau = _section("tableau piles", Tableau)
    foundations: Foundations = _section("foundations", Foundations)
    hole: Hole = _section("hole", Hole)
    cells: Cells = _section("cells", Cells)
    reserve: Reserve = _section("reserve", Reserve)
    stock: Stock = _section("stock", Stock)
    sequences: Sequences = _section("sequences", Sequences)
    accordion: Accordion = _section("accordion", Accordion)

    @property
    def packs(self) -> int:
        return 2 if self.two_decks else 1

    @property
    def cards(self) -> int:
        return 4 * self.packs * self.top_rank

    @property
    def has_waste(self) -> bool:
        return self.stock.size > 0 and self.stock.deals_to == "waste"

    @property
    def cards_at_home(self) -> int:
        """How many cards start on the foundations or in the hole."""
        if not self.foundations.present:
            return int(self.hole.present)
        return {"none": 0, "one": 1, "all": 4 * self.packs}[self.foundations.initial]

    @property
    def tableau_cards(self) -> int:
        elsewhere = self.cards_at_home + self.cells.filled + self.stock.size + self.reserve.size
        return self.cards - elsewhere


def read_section(section: type[_Section], given: object) -> _Section:
    if not isinstance(given, dict):
        raise FormatError(f"expected an object between {{ and }}, not {shown(given)}")
    fields = {field.metadata["key"]: field for field in attrs.fields(section)}  # type: ignore[arg-type]
    values = {}
    for key, value in given.items():
        field = fields.get(key.strip().lower())
        if field is None:
            raise FormatError(unknown("key", key, fields))
        with error_context(f'"{field.metadata["key"]}"'):
            if field.name in values:
                raise FormatError("this key is given twice")
            values[field.name] = field.metadata["read"](value)
    return section(**values)
