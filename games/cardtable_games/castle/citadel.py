"""Citadel: Beleaguered Castle, with cards going home during the deal.

The rules are those of PySolFC, without its shortcut of moving several cards through spaces.
"""

from cardtable import SAME_SUIT, UP, About, Declarations, Draft, Setup, hookimpl

cardtable_about = About("Citadel")
cardtable_extends = "beleaguered-castle"


@hookimpl
def cardtable_rules() -> Declarations:
    return [Setup("found-while-dealing", found_while_dealing)]


def found_while_dealing(draft: Draft) -> None:
    """A card that fits a foundation as it is dealt goes there, and its column misses that turn."""
    columns, fits = draft.piles("tableau"), UP & SAME_SUIT
    for row in zip(*(draft[column] for column in columns), strict=True):
        for column, card in zip(columns, row, strict=True):
            for foundation in draft.piles("foundation"):
                if fits(card, draft[foundation][-1]):
                    draft.move_card(card, column, foundation)
