"""How far a position seems from a win, for the search in plain Python."""

from functools import lru_cache
from typing import NamedTuple

from cardtable import Cards, FillGap, Pile, Position, Recycle, Shift

CARD = 16
FAULT = 10
FREEDOM = 8


class Estimate(NamedTuple):
    distance: int
    stage: int
    """Greater as the game goes on."""
    region: int | None = None
    """The same for positions that have dug equally far into each column."""


class Heuristic:
    """Call it with each position of one game."""

    def __init__(self, start: Position) -> None:
        piles, rules = start.game.layout.piles, start.game.rules.values()
        self._home = [pile.index for pile in piles if pile.role == "foundation"]
        self._cells = [pile.index for pile in piles if pile.role == "cell"]
        self._columns = [p.index for p in piles if _is_column(p)]
        recycled = any(isinstance(rule, Recycle) and rule.limit != 0 for rule in rules)
        self._stocks = [pile.index for pile in piles if pile.role == "stock" and not recycled]
        self._gaps = [rule for rule in rules if isinstance(rule, FillGap)]
        self._builds = any(isinstance(rule, Shift) and _builds(rule, start) for rule in rules)
        self._faults = lru_cache(maxsize=4096)(_faults)

    def __call__(self, position: Position) -> Estimate:
        contents = position.contents
        home = sum([len(contents[pile]) for pile in self._home])
        undealt = sum([len(contents[pile]) for pile in self._stocks])
        distance = CARD * (sum([len(contents[pile]) for pile in self._cells]) - home)
        if self._builds:
            faults = [self._faults(contents[pile]) for pile in self._columns]
            distance += FAULT * sum([number for number, _ in faults])
            return Estimate(distance, -undealt // 4, hash(tuple([dug for _, dug in faults])))
        # With no columns to put in order, the best sign is having many moves.
        distance -= FREEDOM * len(position.rule_moves())
        if self._gaps:
            rows = _rows_in_order(position, self._gaps[0])
            return Estimate(distance, sum(rows), hash(rows))
        stage = -undealt if self._stocks else home or contents.count(())
        return Estimate(distance, stage)


def _is_column(pile: Pile) -> bool:
    return pile.role == "tableau" and pile.limit != 1


def _builds(rule: Shift, start: Position) -> bool:
    onto_columns = any(map(_is_column, start.piles(rule.to or "")))
    return onto_columns and any(rule.masks(start).onto)


def _faults(column: Cards) -> tuple[int, int]:
    """How disorderly a column is, and the height of its last card that is out of order."""
    faults, height, lowest = min(len(column), 1), 0, 14
    for place, card in enumerate(column):
        faults += (card.rank > lowest) + 2 * (not card.face_up)
        lowest = min(lowest, card.rank)
        if place and column[place - 1].rank != card.rank + 1:
            faults, height = faults + 1, place
    return faults, height


def _rows_in_order(position: Position, rule: FillGap) -> tuple[int, ...]:
    """For each row, how many cards from its left end are in order."""
    piles, lengths = position.piles(rule.source), []
    for start in range(0, len(piles), rule.across):
        length, last = 0, None
        for pile in piles[start : start + rule.across]:
            card = position.top(pile)
            if card is None or not (rule.after(card, last) if last else card.rank <= 2):
                break
            length, last = length + 1, card
        lengths.append(length)
    return tuple(lengths)
