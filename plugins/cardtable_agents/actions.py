"""A fixed numbering of a game's moves, worked out from its rules."""

from collections.abc import Iterator
from itertools import combinations, product

from cardtable import (
    Capture,
    CardtableError,
    Choose,
    Deal,
    Draw,
    FillGap,
    Flip,
    Game,
    Leap,
    Match,
    Move,
    Play,
    Position,
    Recycle,
    Redeal,
    Rule,
    Shift,
    Take,
)


class Actions:
    """Each text that the rules could offer has a number of its own.

    Moves that cannot be listed beforehand, such as melds or those of an author's own rule, share
    `spare` numbers at the end, which they take in the order of their texts.
    """

    def __init__(self, game: Game, spare: int) -> None:
        start = game.deal(1)
        listed = [_texts(rule, start) for rule in game.rules.values() if not rule.auto]
        self.texts = tuple(dict.fromkeys(text for texts in listed for text in texts or ()))
        self.count = len(self.texts) + spare * (None in listed)
        self._numbers = {text: number for number, text in enumerate(self.texts)}

    def legal(self, position: Position) -> dict[int, Move]:
        """The legal moves by their numbers."""
        numbers, moves = self._numbers, position.legal_moves()
        found = {numbers[move.text]: move for move in moves if move.text in numbers}
        if len(found) < len(moves):
            others = sorted((m for m in moves if m.text not in numbers), key=lambda m: m.text)
            if len(self.texts) + len(others) > self.count:
                raise CardtableError(f"this position needs spare={len(others)} actions or more")
            found.update(enumerate(others, len(self.texts)))
        return found


def _texts(rule: Rule, start: Position) -> list[str] | None:
    """Every move that the rule could ever offer, or None if its fields do not say."""
    cards = dict.fromkeys(start.game.layout.deck.cards)
    if type(rule).moves.__module__.partition(".")[0] != "cardtable":
        return None
    match rule:
        case Shift():
            return [move.text for move in _shifts(rule, start)]
        case FillGap() | Leap():
            ends = product(start.piles(rule.source), repeat=2)
            return [Move.shift("", one, other).text for one, other in ends if one is not other]
        case Match():
            return [Move.pair("", *pair).text for pair in combinations(start.piles(rule.source), 2)]
        case Draw() | Recycle() | Redeal() | Deal():
            return ["deal"]
        case Flip():
            return [f"flip {pile}" for pile in start.piles(rule.source)]
        case Play() if len(shared := [p for p in start.piles(rule.to) if p.owner is None]) > 1:
            return [f"{card} to {pile} {rule.how}".strip() for card in cards for pile in shared]
        case Play():
            return [Move.play("", "", "", card, rule.how).text for card in cards]
        case Capture():
            return [f"{card} takes {pile}" for card in cards for pile in start.piles(rule.takes)]
        case Take():
            return [rule.word or rule.name]
        case Choose():
            return [move.text for move in rule.moves(start)]
    return None


def _shifts(rule: Shift, start: Position) -> Iterator[Move]:
    runs = [rule.size] if rule.size else range(1, _longest_run(rule, start) + 1)
    for source, target in product(start.piles(rule.source), start.piles(rule.to or "")):
        for size in runs if source.runs else [1]:
            if source is not target and (target.limit is None or size <= target.limit):
                yield Move.shift("", source, target, size)


def _longest_run(rule: Shift, start: Position) -> int:
    deck, follows = start.game.layout.deck.cards, rule.masks(start).runs
    tops, length = set(deck), 0
    while tops and length < len(deck):
        further = {card for card in set(deck) if any(follows[top] >> card & 1 for top in tops)}
        tops, length = further, len(deck) if further == tops else length + 1
    return length
