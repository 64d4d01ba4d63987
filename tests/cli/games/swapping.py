"""Swapping: a patience with a move of a sort that no front end has heard of."""

from itertools import combinations

from attrs import frozen

from cardtable import (
    SAME_SUIT,
    UP,
    Deck,
    Gesture,
    Goal,
    Move,
    Piles,
    Rule,
    Shift,
    all_empty,
    hookimpl,
    rank,
)


@frozen
class Swap(Rule):
    def moves(self, board):
        for first, second in combinations(filter(board.top, board.piles("tableau")), 2):
            yield Move(f"swap {first} {second}", "swap", self.name, first.name, second.name)

    def apply(self, draft, move):
        first, second = draft[move.source], draft[move.target]
        draft.lay(move.source, (second[-1], *first[:-1]))
        draft.lay(move.target, (first[-1], *second[:-1]))

    def describe(self, layout):
        return "Two columns may swap their top cards, which go to the bottom."

    def move_label(self, board, move):
        return f"Swap {board.top(move.source).symbol} and {board.top(move.target).symbol}"

    def move_gesture(self, board, move):
        return Gesture.select(*((end, len(board[end]) - 1) for end in (move.source, move.target)))


@hookimpl
def cardtable_layout():
    return [
        Deck(suits="S", ranks=range(1, 7)),
        Piles("foundation"),
        Piles("tableau", 3, at=(0, 1), fan="down", deal=2),
    ]


@hookimpl
def cardtable_rules():
    return [
        Shift("found", "tableau", to="foundation", onto=UP & SAME_SUIT, empty=rank(1)),
        Swap("swap"),
        Goal(all_empty("tableau")),
    ]
