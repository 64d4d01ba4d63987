"""Moves as text: what a typed move may stand for, and lists of moves."""

import re
from collections.abc import Iterable

from ..errors import UnreadableMove, quoted, unknown
from ..model.board import Board
from ..model.cards import Card
from ..model.gestures import Gesture
from ..model.layout import Layout
from ..model.moves import Move
from ..model.piles import Pile

_TWO_PILES = re.compile(r"([a-z]+\d*) ?([-+ ]) ?([a-z]+?\d*)(?: ?x(\d{1,4}))?")


def write_moves(moves: Iterable[Move | str]) -> str:
    """Moves on one line, with commas between them if any has a space in it."""
    texts = list(map(str, moves))
    return (", " if any(" " in text for text in texts) else " ").join(texts)


def attempts(layout: Layout, typed: str) -> list[Move]:
    """The usual moves that lower-case text may stand for: several, if it names a group like `f`."""
    if typed == "deal":
        return [Move.deal("")]
    members = [member.strip() for member in typed.split("+")]
    if members[1:] and all(map(Card.parse, members)):
        return [Move.meld("", "", "", tuple(Card(member).up for member in members))]
    if members[2:]:
        return [Move.group("", [_one_pile(layout, member) for member in members])]
    first, _, how = typed.partition(" ")
    if card := Card.parse(first):
        return [Move.play("", "", "", card.up, how)]
    if not (parts := _TWO_PILES.fullmatch(typed)):
        return []
    first, sign, second, size = parts.groups()
    source = _one_pile(layout, first)
    if size is not None and (sign == "+" or not int(size)):
        raise UnreadableMove(f"{quoted(typed)} is not a move")
    if sign == "+":
        return [Move.pair("", source, pile) for pile in _piles(layout, second)]
    return [Move.shift("", source, pile, int(size or 0)) for pile in _piles(layout, second)]


def gesture_text(board: Board, gesture: Gesture) -> str:
    """What a gesture would be in the usual notation, whether or not it is legal."""
    piles = [board.pile(name) for name, _ in gesture.cards]
    if gesture.kind == "drag" and piles:
        return f"{piles[0]}-{gesture.pile}x{len(piles)}"
    if piles and piles[0].role == "hand":
        return "+".join(str(board[name][index]) for name, index in gesture.cards)
    if piles:
        return "+".join(map(str, piles))
    turns = gesture.pile and board.pile(gesture.pile).role != "stock"
    return (
        f"flip {gesture.pile}" if turns and board.pile(gesture.pile).facing == "manual" else "deal"
    )


def _one_pile(layout: Layout, name: str) -> Pile:
    pile, *others = _piles(layout, name)
    if others:
        raise UnreadableMove(f"say which {pile.noun} to move from, as in {pile}")
    return pile


def _piles(layout: Layout, name: str) -> tuple[Pile, ...]:
    if named := [pile for pile in layout.piles if pile.name == name]:
        return tuple(named)
    for abbreviated in (False, True):
        for group in layout.groups:
            meant = group.name.startswith(name) if abbreviated else name == group._stem
            if meant and name and group.count:
                return layout.select(group.name)
    raise UnreadableMove(unknown("pile", name, (pile.name for pile in layout.piles)))
