"""How well a position stands, judged by its face-up cards and the game's own rules."""

from itertools import pairwise

from cardtable import Cards, Pile, Position, Shift

HOME = 5
FACE_DOWN = -8
WAITING = -2
"""A card in a stock, waste or reserve, where no move can put it."""
IN_A_CELL = -1
SPACE = 1


class Evaluation:
    """Call it with positions of one game. More is better."""

    def __init__(self, position: Position) -> None:
        shifts = [rule for rule in position.game.rules.values() if isinstance(rule, Shift)]
        self._builds: dict[Pile, list[tuple[int, ...]]] = {}
        """For each pile that moves can add to, the tables of which cards belong together on it."""
        for rule in shifts:
            masks = rule.masks(position)
            for pile in position.piles(rule.to or ""):
                tables = self._builds.setdefault(pile, [])
                tables += [table for table in {masks.onto, masks.runs} if table not in tables]
        self._worth: list[dict[Cards, int]] = [{} for _ in position.contents]

    def __call__(self, position: Position) -> int:
        total = 0
        piles = position.game.layout.piles
        for pile, cards, known in zip(piles, position.contents, self._worth, strict=True):
            if cards not in known:
                known[cards] = self._judge(pile, cards)
            total += known[cards]
        return total

    def _judge(self, pile: Pile, cards: Cards) -> int:
        if pile.role == "foundation":
            return HOME * len(cards)
        worth = FACE_DOWN * sum(not card.face_up for card in cards) * (pile.role != "stock")
        if pile not in self._builds:
            return worth + WAITING * len(cards)
        if pile.limit == 1:
            return worth + IN_A_CELL * len(cards)
        for beneath, card in pairwise(cards):
            worth += sum(table[beneath] >> card & 1 for table in self._builds[pile])
        return worth if cards else SPACE
