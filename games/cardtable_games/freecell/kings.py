"""Kings: two decks in eight columns of any length, each headed by a king, and eight cells.

The rules are those of PySolFC.
"""

from cardtable import KING, NEVER, About, Amend, Deck, Declarations, Draft, Setup, Shift, hookimpl

cardtable_about = About("Kings", aliases=("King's Plume", "Retinue of Kings"))
cardtable_extends = "freecell"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("cells", fixed=8)]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Deck(packs=2),
        Amend("foundation", count=8, at=(0, 0)),
        Amend("cell", at=(0, 1)),
        Amend("tableau", at=(0, 2), start=[KING], deal=[103] + [0] * 7),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [
        Setup("cut-at-kings", cut_at_kings),
        Amend("build", empty=NEVER, carry=None),
        Amend("park", source="tableau foundation"),
        Shift("take-back", "foundation", like="build"),
    ]


def cut_at_kings(draft: Draft) -> None:
    """Column 1 is then cut at each later king, which heads the next column."""
    for column in reversed(draft.piles("t2..t8")):
        above_king = [KING(card) for card in reversed(draft["t1"])].index(True)
        draft.move("t1", column, above_king + 1)
