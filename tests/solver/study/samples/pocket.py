"""Pocket: Klondike with twenty cards, quick to solve and often lost."""

from cardtable import (
    ACE,
    DOWN,
    OTHER_COLOUR,
    REST,
    SAME_SUIT,
    UP,
    Deck,
    Draw,
    Goal,
    Option,
    Piles,
    Recycle,
    Shift,
    all_empty,
    hookimpl,
    rank,
)


@hookimpl
def cardtable_options():
    return [
        Option("draw", 1, "cards turned at a time", choices=(1, 3)),
        Option("open", False, "deal every card face up, with no stock"),
    ]


@hookimpl
def cardtable_layout(options):
    columns, facing = (5, "up") if options.open else ((2, 3, 4, 5), "top")
    return [
        Deck(ranks=range(1, 6)),
        Piles("stock", deal=REST, facing="down"),
        Piles("waste", at=(1, 0)),
        Piles("foundation", 4, at=(2, 0)),
        Piles("tableau", 4, at=(0, 1), fan="down", deal=columns, facing=facing),
    ]


@hookimpl
def cardtable_rules(options):
    return [
        Shift("found", "tableau waste", to="foundation", onto=UP & SAME_SUIT, empty=ACE),
        Shift(
            "build",
            "tableau waste",
            to="tableau",
            onto=DOWN & OTHER_COLOUR,
            empty=rank(5),
            runs=True,
        ),
        Shift("take-back", "foundation", like="build"),
        Draw("draw", size=options.draw),
        Recycle("redeal"),
        Goal(all_empty("tableau stock waste")),
    ]
