"""Gaps: move cards into the gaps until each row runs from two to king.

The rules are those of Solvitaire's one-deal Gaps. Most books allow two redeals: set `redeals`.
"""

from collections.abc import Sequence

from attrs import frozen

from cardtable import ACE, SAME_SUIT, UP, About, Board, Declarations, Draft, FillGap, Goal, Kind
from cardtable import Layout, Move, Option, Options, Pile, Piles, Redeal, Setup, exactly, extract
from cardtable import hookimpl, rank, rows_in_order

cardtable_about = About("Gaps", family="Lines", aliases=("Montana", "Spaces"))

FOLLOWS = UP & SAME_SUIT


@hookimpl
def cardtable_options() -> Declarations:
    return [
        Option("redeals", 0, "shuffled redeals", choices=(0, 2), numbers=range(100)),
        Option("fixed_suits", False, "the rows must be clubs, hearts, spades and diamonds"),
    ]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("tableau", 52, across=13, deal=1, limit=1, noun="place"),
        Piles("aces", aside=True, limit=4),
    ]


@hookimpl
def cardtable_rules(options: Options) -> Declarations:
    twos = [exactly(f"2{row}") if options.fixed_suits else rank(2) for row in "CHSD"]
    redeal = Reshuffle("redeal", shuffle=True, limit=options.redeals, twos=twos)
    return [
        Setup("set-aside", extract(ACE, "tableau", to="aces")),
        FillGap("fill", across=13, after=FOLLOWS, first=twos if options.fixed_suits else rank(2)),
        *([redeal] if options.redeals else []),
        Goal(rows_in_order("tableau", 13, FOLLOWS)),
    ]


@frozen(kw_only=True)
class Reshuffle(Redeal):
    """A redeal that spares the run at the start of each row."""

    twos: Sequence[Kind]

    def apply(self, draft: Draft, move: Move) -> None:
        places = draft.piles(self.source)
        across = len(places) // len(self.twos)
        rows = [places[start : start + across] for start in range(0, len(places), across)]
        rests = [unfinished_part(draft, *pair) for pair in zip(rows, self.twos, strict=True)]
        loose = [card for rest in rests for place in rest for card in draft[place]]
        draft.set("redeals", draft.var("redeals") + 1)
        cards = draft.shuffled(loose, salt=draft.var("redeals"))
        for gap, *others in rests:
            draft.lay(gap, ())
            for place in others:
                draft.lay(place, [cards.pop()])

    def describe(self, layout: Layout) -> str:
        return f"{super().describe(layout)} A run that starts a row stays, and a gap follows it."


def unfinished_part(board: Board, row: Sequence[Pile], two: Kind) -> Sequence[Pile]:
    """The places that come after the run at the start of a row."""
    last = None
    for done, place in enumerate(row):
        card = board.top(place)
        if card is None or not (FOLLOWS(card, last) if last else two(card)):
            return row[done:]
        last = card
    return ()
