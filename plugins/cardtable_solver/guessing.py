"""How far a position seems from a win, for a game whose rules are Python and cannot be read."""

from collections.abc import Hashable
from functools import lru_cache

from cardtable import Cards, FillGap, Pile, Position

CARD = 16
FAULT = 10
FREEDOM = 8


class Guesser:
    """Call it with a position for a distance, and a name for its region of the search."""

    def __init__(self, start: Position) -> None:
        game = start.game
        self._columns = [pile.index for pile in game.layout.piles if _is_column(pile)]
        self._cells = [pile.index for pile in game.layout.piles if pile.group == "cell"]
        self._home = [pile.index for pile in game.layout.piles if pile.group == "foundation"]
        self._gaps = [rule for rule in game.rules.values() if isinstance(rule, FillGap)]
        self._faults = lru_cache(maxsize=4096)(_faults)

    def __call__(self, position: Position) -> tuple[int, Hashable]:
        contents = position.contents
        home = sum([len(contents[pile]) for pile in self._home])
        distance = CARD * (sum([len(contents[pile]) for pile in self._cells]) - home)
        dug = []
        for pile in self._columns:
            faults, height = self._faults(contents[pile])
            distance += FAULT * faults
            dug.append(height)
        if not self._columns:
            # With no columns to put in order, the best sign is having many moves.
            held = [pile for pile, cards in enumerate(contents) if cards]
            distance += CARD * len(held) - FREEDOM * len(position.rule_moves())
            dug = [len(held)]
        for rule in self._gaps:
            dug = _rows_in_order(position, rule)
            distance -= CARD * sum(dug)
        return distance, hash(tuple(dug))


def _is_column(pile: Pile) -> bool:
    return pile.spread and pile.group != "foundation"


def _faults(column: Cards) -> tuple[int, int]:
    """How disorderly a column is, and the height of its last card that is out of order."""
    faults, height, lowest = min(len(column), 1), 0, 14
    for place, card in enumerate(column):
        faults += (card.rank > lowest) + 2 * (not card.face_up)
        lowest = min(lowest, card.rank)
        if place and column[place - 1].rank != card.rank + 1:
            faults, height = faults + 1, place
    return faults, height


def _rows_in_order(position: Position, rule: FillGap) -> list[int]:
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
    return lengths
