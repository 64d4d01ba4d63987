"""Plays the steps of a solution, backtracking when a step can mean more than one move."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile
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
    """The first reading in which every step is legal. An error names the furthest step reached."""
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
    if not targets:
        raise IllegalMove(f"{position.game.info.title} has no foundation")
    direct = next(filter(None, (_direct(position, source, pile, size) for pile in targets)), {})
    ways: Meanings = [[direct[n]] for n in sorted(direct)]
    if target and (not direct or not position[target]):
        sizes = [size] if size else _run_sizes(position, source, target)
        ways += filter(
            None, (expand(position, source, target, n) for n in sizes if n not in direct)
        )
    if ways:
        return ways
    # The game words the refusal. Given a group, it picks the pile that was most likely meant.
    ending = f"{target or targets[0].name.rstrip('0123456789')}{f'x{size}' if size else ''}"
    return [[position.find_move(f"{source}-{ending}")]]


def _direct(position: Position, source: Pile, target: Pile, size: int) -> dict[int, Move]:
    """The legal moves between two piles, by how many cards they carry."""
    return {
        move.size: move
        for move in position.legal_moves()
        if (move.source, move.target) == (source.name, target.name) and size in (0, move.size)
    }


def _run_sizes(position: Position, source: Pile, target: Pile) -> Sequence[int]:
    """How many cards a solver may have carried, if they descend in rank and fit the target."""
    cards = position[source][::-1]
    run = list(takewhile(lambda pair: pair[1].rank == cards[0].rank + pair[0], enumerate(cards)))
    top = position.top(target)
    return [n + 1 for n, card in run if top is None or card.rank + 1 == top.rank]
