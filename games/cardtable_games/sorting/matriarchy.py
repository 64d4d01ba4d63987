"""Matriarchy: build down from the queens and up from the kings, turning more cards in each pass.

There are 11 passes through the stock. As the piles stand, a suit earns one more if a king's pile
and the queen's below it hold 13 cards or more, or two if its four piles hold all 26. No game has
more than 18 passes.

The rules are those of PySolFC.
"""

from cardtable import DOWN, KING, NEVER, REST, SAME_SUIT, About, Board, Deal, Deck, Declarations
from cardtable import Draft, Goal, Need, Piles, Readout, Shift, Var, all_empty, bound, gather
from cardtable import hookimpl, leaving, step

cardtable_about = About("Matriarchy", family="Sorting")

TURNED = (*range(2, 13), *range(11, 4, -1))


@hookimpl
def cardtable_layout() -> Declarations:
    queens = "- " * 8 + "QC QC QS QS QH QH QD QD"
    return [
        Deck(packs=2),
        Piles("stock", at=(0, 0), deal=REST, facing="down"),
        Piles("waste", at=(0, 1), deal=2),
        Piles("tableau", 16, at=(1.25, 0), across=8, spacing=(1, 3), fan="down", start=queens),
        Var("redeals", choices=range(len(TURNED)), displayed=False),
        Readout("pass", progress),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    suits = bound("t1..t8", "CCSSHHDD").worded("a king must go above a queen of his own suit")
    stays = leaving().worded("a column's bottom card never moves")
    up = step(1, wrap=True) & SAME_SUIT
    words = (
        "A card, or a run that goes the right way, may also move from one column to another. A "
        "column's bottom card never moves."
    )
    return [
        Shift("build", "waste", to="t1..t8", onto=up, empty=KING, when=suits),
        Shift("build-2", "waste", to="t9..t16", onto=DOWN & SAME_SUIT, empty=NEVER),
        Shift("build-3", "tableau", like="build", runs=True, when=stays, wording=words),
        Shift("build-4", "tableau", like="build-2", runs=True, wording=""),
        Deal("draw", turn, when=Need("the stock may not run short in the last pass", may_turn)),
        Goal(all_empty("stock waste")),
    ]


def passes(board: Board) -> int:
    pairs = [len(board.cards(f"t{n} t{n + 8}")) for n in range(1, 9)]
    suits = zip(pairs[::2], pairs[1::2], strict=True)
    return min(11 + sum(2 if sum(suit) == 26 else max(suit) >= 13 for suit in suits), len(TURNED))


def may_turn(board: Board) -> bool:
    used = int(board.var("redeals"))
    return len(board["stock"]) >= TURNED[used] or used + 1 < passes(board)


def turn(draft: Draft) -> None:
    """Two cards are turned to the waste in the first pass, three in the second, and so on up to 12,
    then 11, 10 and down to 5. If the stock runs short, the waste is turned over to make up the
    number, and the next pass begins."""
    used = draft.var("redeals")
    if len(draft["stock"]) < TURNED[used]:
        draft.set("redeals", used + 1)
    for _ in range(TURNED[used]):
        if not draft["stock"]:
            gather("waste")(draft)
        draft.move("stock", "waste", face_up=True)


def progress(board: Board) -> str:
    used = board.var("redeals")
    return f"{used + 1} of {max(passes(board), used + 1)}, turning {TURNED[used]}"
