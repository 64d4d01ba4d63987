"""Plays the steps of a solution, going back on one whose meaning a later step rules out."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from cardtable import IllegalMove, Move, Pile, Position, counted, quoted

from ..lines import Line
from ..text import FormatError
from ..traits import Role, piles_of
from .supermoves import expand

MOST_STEPS = 20_000

Meanings = list[Sequence[Move]]
"""Each run of moves that a step may stand for, the likeliest first."""


class Step(NamedTuple):
    text: str
    line: Line
    meanings: Callable[[Position], Meanings]
    """Raises `IllegalMove` if there is none."""


def check_length(steps: int) -> None:
    if steps > MOST_STEPS:
        raise FormatError(f"the solution is longer than the limit of {MOST_STEPS:,} steps")


def follow(start: Position, steps: Sequence[Step]) -> list[Move]:
    """The first reading in which every step is legal. Failing that, the furthest one is blamed."""
    if not steps:
        raise FormatError("found no moves")
    check_length(len(steps))
    played: list[Sequence[Move]] = []
    waiting: list[tuple[int, Position, Sequence[Move]]] = [(0, start, ())]
    seen: set[tuple[int, Position]] = set()
    furthest = (-1, "")
    while waiting and len(seen) <= MOST_STEPS:
        done, position, moves = waiting.pop()
        played[done:] = [moves]
        for move in moves:
            position = position.play(move)
        if done == len(steps):
            return [move for moves in played for move in moves]
        if (done, position) not in seen:
            seen.add((done, position))
            try:
                meanings = steps[done].meanings(position)
            except IllegalMove as error:
                furthest = max(furthest, (done, error.reason), key=lambda fault: fault[0])
            else:
                waiting += [(done + 1, position, moves) for moves in reversed(meanings)]
    done, reason = furthest
    step = steps[done]
    raise FormatError(f"{step.line.where}: step {done + 1}, {quoted(step.text)}: {reason}")


def move_words(lines: Iterable[Line], pattern: re.Pattern[str]) -> Iterator[tuple[str, Line]]:
    """The words of the lines that list moves, slips included. Titles and remarks are skipped."""
    for line in lines:
        moves = sum(bool(pattern.fullmatch(word)) for word in line.words)
        if moves and (2 * moves > len(line.words) or not line.has_long_word):
            yield from ((word, line) for word in line.words)


def numbered_pile(position: Position, role: Role, index: int) -> Pile:
    piles = piles_of(position.game, role)
    if not 0 <= index < len(piles):
        noun = "column" if role == "tableau" else role
        held = counted(len(piles), noun) if piles else f"no {noun}"
        raise IllegalMove(f"{position.game.info.title} has {held}")
    return piles[index]


def shifts(position: Position, source: Pile, target: Pile | None, size: int = 0) -> Meanings:
    """The ways to move cards between piles, fewest first. No target is home; size 0 is any."""
    targets = (target,) if target else piles_of(position.game, "foundation")
    for pile in targets:
        found = [
            move
            for move in position.legal_moves()
            if (move.source, move.target) == (source.name, pile.name) and size in (0, move.size)
        ]
        if found:
            return [[move] for move in sorted(found, key=lambda move: move.size)]
    if target and position[source] and (routes := _expansions(position, source, target, size)):
        return routes
    if not targets:
        raise IllegalMove(f"{position.game.info.title} has no foundation")
    # The game words the refusal. Given a group, it picks the pile that was most likely meant.
    ending = f"{target or targets[0].name.rstrip('0123456789')}{f'x{size}' if size else ''}"
    return [[position.find_move(f"{source}-{ending}")]]


def _expansions(position: Position, source: Pile, target: Pile, size: int) -> Meanings:
    """A run whose size is not given starts one rank below the card that it lands on."""
    top, cards = position.top(target), position[source][::-1]
    fitting = [n for n, card in enumerate(cards, 1) if top and card.rank + 1 == top.rank]
    sizes = [size] if size else fitting[:1]
    return [moves for size in sizes if (moves := expand(position, source, target, size))]
