"""Writes a position in another format, or refuses if the format would lose part of it."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardtable import NotationError, Position, unknown

from ..text import FormatError
from .boards import write_fc_solve, write_pysol
from .klondike_solver import write_digits
from .reading import parse_position
from .shape import deals_to_reserve, founds_by_suit, hole_of, piles_of
from .solvitaire import write_json


class _Format(NamedTuple):
    write: Callable[[Position], str]
    groups: str
    """The groups of piles that it has a place for."""


_OTHERS = {
    "fc-solve": _Format(write_fc_solve, "tableau foundation cell"),
    "pysol": _Format(write_pysol, "tableau foundation cell stock"),
    "solvitaire": _Format(write_json, "tableau foundation cell stock waste reserve"),
    "klondike-solver": _Format(write_digits, "tableau stock"),
}
FORMATS = ("notation", *_OTHERS)
"""The names that `write_position` takes."""


def write_position(position: Position, format: str) -> str:
    """The text of a file that holds the position. `FormatError` says why if there is none."""
    name = format.strip().lower()
    if name not in FORMATS:
        raise FormatError(unknown("format", format, FORMATS))
    try:
        return f"{position if name == 'notation' else _faithfully(position, _OTHERS[name])}\n"
    except FormatError as error:
        title = position.game.info.title
        raise FormatError(
            f"the {name} format cannot hold this position of {title}: {error}"
        ) from None


def _faithfully(position: Position, format: _Format) -> str:
    for pile in position.game.layout.piles:
        if position[pile] and not pile.aside and pile.group not in format.groups.split():
            raise FormatError(f"it has no place for the {pile.group}")
    text = format.write(position)
    try:
        again = parse_position(position.game, text)
    except NotationError:
        raise FormatError("it cannot say how these cards lie") from None
    for (part, ours), (_, theirs) in zip(_essence(position), _essence(again), strict=True):
        if ours != theirs:
            raise FormatError(f"it would lose {part}")
    return text


def _essence(position: Position) -> Iterator[tuple[str, object]]:
    """All that makes a difference to play, part by part."""
    game = position.game
    alike = {"foundation": founds_by_suit(game), "reserve": not deals_to_reserve(game)}
    for group in game.layout.groups:
        piles = [position[pile] for pile in piles_of(game, group.name)]
        if group.aside:
            piles = [tuple(sorted(cards)) for cards in piles]
        elif group.name == "foundation" and hole_of(game):
            piles = [piles[0][-1:]]
        order = sorted(piles) if alike.get(group.name) else piles
        yield f"how the cards lie in the {group.name}", order
    for variable, value in zip(game.layout.variables, position.values, strict=True):
        if not variable.secret:
            yield f"the variable {variable.name!r}", value
