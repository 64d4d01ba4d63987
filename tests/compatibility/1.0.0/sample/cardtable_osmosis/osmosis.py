"""Osmosis: each suit has a row, and a rank seeps down from one row to the next.

The top row takes its suit in any order. Each row below starts with the top row's first rank, and
then takes a card of its own suit once that rank is in the row above. Nothing is built.

The rules are those of Wikipedia's article on the game.
"""

from cardtable import ACE, REST, SAME_SUIT, About, Board, Declarations, Draw, Goal, Invariant, Move
from cardtable import Need, Option, Options, Piles, Recycle, Shift, all_empty, base_rank, hookimpl

cardtable_about = About("Osmosis", family="Osmosis", aliases="Treasure Trove")

ROW_ABOVE = {"f2": "f1", "f3": "f2", "f4": "f3"}


@hookimpl
def cardtable_options() -> Declarations:
    return [
        Option("draw", 3, "cards turned at a time", choices=(1, 3)),
        Option("peek", False, "the reserves are dealt face up"),
    ]


@hookimpl
def cardtable_layout(options: Options) -> Declarations:
    return [
        Piles("reserve", 4, across=1, fan="right", deal=4, facing="up" if options.peek else "top"),
        Piles("foundation", 4, at=(2.5, 0), across=1, fan="right", deal=(1, 0, 0, 0)),
        Piles("stock", at=(7.5, 0), deal=REST, facing="down"),
        Piles("waste", at=(7.5, 1), fan="right", shown=options.draw),
        base_rank(),
    ]


@hookimpl
def cardtable_rules(options: Options) -> Declarations:
    return [
        # With base=, ACE stands for the rank that the top row began with.
        Shift(
            "found",
            "reserve waste",
            to="foundation",
            onto=SAME_SUIT,
            empty=ACE,
            base="base",
            when=Need("the card's rank must already be in the row above", seeps_down),
        ),
        Draw("draw", size=options.draw),
        Recycle("redeal"),
        Goal(all_empty("reserve stock waste")),
        Invariant("rows", Need("each rank in a row is also in the row above", rows_nest)),
    ]


def ranks(board: Board, row: str) -> set[int]:
    return {card.rank for card in board[row]}


def seeps_down(board: Board, move: Move) -> bool:
    above = ROW_ABOVE.get(move.target)
    return above is None or board[move.source][-1].rank in ranks(board, above)


def rows_nest(board: Board) -> bool:
    return all(ranks(board, row) <= ranks(board, above) for row, above in ROW_ABOVE.items())
