"""Writes a position in another format, or refuses if the format would lose part of it."""

from collections.abc import Iterator

from cardtable import NotationError, Position, listed

from ..registry import find_format, guarded
from ..text import FormatError
from ..traits import deals_to, has_suit_foundations, hole_of
from .format import DEAL_FORMATS, DealFormat
from .reading import deal_formats

FORMATS = ("notation", "fc-solve", "pysol", "solvitaire", "klondike-solver")
"""The built-in names that `write_position` takes. It takes those of installed formats too."""


def write_position(position: Position, format: str) -> str:
    """The text of a file that holds the position. `FormatError` says why if there is none."""
    name, found = format.strip().lower(), find_format(DEAL_FORMATS, DealFormat, format)
    if found.write is None:
        others = listed([name for name, one in deal_formats().items() if one.write], "or")
        raise FormatError(f"the {name} format is only read; write {others}")
    try:
        _check_roles(position, found)
        with guarded(name):
            text = found.write(position).removesuffix("\n")
            if text != str(position):
                _check_reads_back(position, found, text)
    except FormatError as error:
        title = position.game.info.title
        raise FormatError(
            f"the {name} format cannot hold this position of {title}: {error}"
        ) from None
    return f"{text}\n"


def _check_roles(position: Position, format: DealFormat) -> None:
    for pile in position.game.layout.piles if format.roles else ():
        if position[pile] and not pile.aside and pile.role not in (format.roles or ()):
            raise FormatError(f"it has no place for the {pile.group}")


def _check_reads_back(position: Position, format: DealFormat, text: str) -> None:
    game = position.game
    try:
        again = game.parse_position(format.read(game, text))
    except NotationError:
        raise FormatError("it cannot say how these cards lie") from None
    for (part, ours), (_, theirs) in zip(
        _parts_in_play(position), _parts_in_play(again), strict=True
    ):
        if ours != theirs:
            raise FormatError(f"it would lose {part}")


def _parts_in_play(position: Position) -> Iterator[tuple[str, object]]:
    """All that makes a difference to play, part by part."""
    game = position.game
    alike = {"foundation": has_suit_foundations(game), "reserve": not deals_to(game, "reserve")}
    for group in game.layout.groups:
        places = game.layout.select(group.name)
        piles, role = [position[pile] for pile in places], places[0].role if places else ""
        if group.aside:
            piles = [tuple(sorted(cards)) for cards in piles]
        elif role == "foundation" and hole_of(game):
            piles = [piles[0][-1:]]
        order = sorted(piles) if alike.get(role) else piles
        yield f"how the cards lie in the {group.name}", order
    for variable, value in zip(game.layout.variables, position.values, strict=True):
        if not variable.secret:
            yield f"the variable {variable.name!r}", value
