"""Nestor: clear eight open columns and a reserve of four by pairs of one rank.

The rules are those of PySolFC.
"""

from cardtable import SAME_RANK, About, Declarations, Draft, Goal, Match, Piles, Setup, all_empty
from cardtable import hookimpl

cardtable_about = About("Nestor", family="Pairing")


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("tableau", 8, at=(0, 1), fan="down", deal=6),
        Piles("reserve", 4, at=(1, 0), deal=1, limit=1),
        Piles("foundation", at=(7, 0), noun="discard pile"),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Setup("separate-ranks", separate_ranks),
        Match("pair", "tableau reserve", pair=SAME_RANK),
        Goal(all_empty("tableau reserve")),
    ]


def separate_ranks(draft: Draft) -> None:
    """The cards are dealt so that no column has two of one rank."""
    piles = draft.piles("tableau reserve")
    for column in draft.piles("tableau"):
        for place in range(len(draft[column])):
            cards = list(draft[column])
            ranks = [card.rank for card in cards]
            if ranks[place] not in ranks[:place]:
                continue
            # Some pile lacks the repeated rank and has a rank that this column lacks.
            pile, card = next(
                (pile, card)
                for pile in piles
                if all(held.rank != ranks[place] for held in draft[pile])
                for card in draft[pile]
                if card.rank not in ranks
            )
            draft.lay(pile, (cards[place] if held == card else held for held in draft[pile]))
            draft.lay(column, (*cards[:place], card, *cards[place + 1 :]))
