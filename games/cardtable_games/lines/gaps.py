"""Gaps: move cards into the gaps until each row runs from two to king.

The rules are those of Solvitaire's one-deal Gaps. Most books allow two redeals.
"""

from cardtable import ACE, SAME_SUIT, UP, About, Declarations, FillGap, Goal, Option, Options, Piles
from cardtable import exactly, hookimpl, rank, rows_in_order, set_aside

cardtable_about = About("Gaps", family="Lines", aliases=("Montana", "Spaces"))


@hookimpl
def cardtable_options() -> Declarations:
    return [Option("fixed_suits", False, "the rows must be clubs, hearts, spades and diamonds")]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("tableau", 52, across=13, deal=1, limit=1, noun="place"),
        Piles("aces", aside=True, limit=4),
    ]


@hookimpl
def cardtable_rules(options: Options) -> Declarations:
    twos = [exactly(f"2{suit}") for suit in "CHSD"] if options.fixed_suits else rank(2)
    return [
        set_aside(ACE, "tableau", to="aces"),
        FillGap("fill", across=13, after=UP & SAME_SUIT, first=twos),
        Goal(rows_in_order("tableau", 13, UP & SAME_SUIT)),
    ]
