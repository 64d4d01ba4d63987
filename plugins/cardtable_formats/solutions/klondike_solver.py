"""Klondike-Solver's moves: `DR3`, `NEW`, `F5`, `W1`, `5S` and `34-3`."""

import re
from functools import partial

from cardtable import Game, IllegalMove, Move, Pile, Position, UnreadableMove

from ..lines import Line, read_lines
from ..traits import draw_size, piles_of
from .format import SolutionFormat
from .steps import Meanings, Step, follow, move_words, numbered_pile, shifts

_MOVE = re.compile(
    r"DR(?P<draws>[1-9][0-9]?)|(?P<redeal>NEW)|F(?P<turned>[1-7])"
    r"|(?P<source>[1-7WCDHS])(?P<target>[1-7CDHS])(?:-(?P<size>[1-9][0-9]?))?",
    re.IGNORECASE,
)


def _words(text: str) -> list[tuple[str, Line]]:
    """The program prints the board first, and each line of that has a colon."""
    lines = (line for line in read_lines(text) if not line.has_colon or line.label == "moves")
    return list(move_words(lines, _MOVE))


def _recognises(game: Game, text: str) -> bool:
    return draw_size(game) is not None and bool(_words(text))


def _read(position: Position, text: str) -> list[Move]:
    steps = [Step(word, line, partial(_meanings, word.upper())) for word, line in _words(text)]
    return follow(position, steps)


def _meanings(word: str, position: Position) -> Meanings:
    found = _MOVE.fullmatch(word)
    if not found:
        raise UnreadableMove("expected a move like DR3, NEW, W1, 5S or 34-3")
    if found["turned"]:  # here cards turn up by themselves
        return [[]]
    if found["draws"] or found["redeal"]:
        return [_deals(position, int(found["draws"] or 1), bool(found["redeal"]))]
    source, target = _source(position, found["source"]), found["target"]
    if target.isdigit():
        column = numbered_pile(position, "tableau", int(target) - 1)
        return shifts(position, source, column, int(found["size"] or 1))
    if (card := position.top(source)) and card.suit != target:
        raise IllegalMove(f"the card there is the {card.name}, which is of another suit")
    return shifts(position, source, None, int(found["size"] or 1))


def _deals(position: Position, count: int, is_redeal: bool) -> list[Move]:
    """Drawing and redealing are one move of ours, so the stock says which it would be."""
    stock, moves = numbered_pile(position, "stock", 0), []
    for _ in range(count):
        if is_redeal == bool(position[stock]):
            raise IllegalMove("the stock still has cards" if is_redeal else "the stock is empty")
        moves.append(position.find_move("deal"))
        position = position.play(moves[-1])
    return moves


def _source(position: Position, name: str) -> Pile:
    if name.isdigit():
        return numbered_pile(position, "tableau", int(name) - 1)
    if name == "W":
        return numbered_pile(position, "waste", 0)
    for pile in piles_of(position.game, "foundation"):
        if (card := position.top(pile)) and card.suit == name:
            return pile
    raise IllegalMove("that suit's foundation is empty")


FORMAT = SolutionFormat(recognises=_recognises, read=_read)
