"""Rules whose cards lie in lines, one to a place: "sequences" (Gaps) and "accordion"."""

from functools import reduce
from operator import or_

from cardtable import (
    ACE,
    ANY,
    DOWN,
    NEVER,
    OTHER_COLOUR,
    REST,
    SAME_RANK,
    SAME_SUIT,
    UP,
    Declarations,
    FillGap,
    Goal,
    Leap,
    Piles,
    Relation,
    each_holds,
    exactly,
    rank,
    rows_in_order,
    set_aside,
)

from .layout import even_rows
from .schema import Spec

_MATCHES = {
    "any-suit": ANY,
    "red-black": OTHER_COLOUR,
    "same-suit": SAME_SUIT,
    "same-rank": SAME_RANK,
}
_ROW_SUITS = "CHSD"


def gaps_layout(spec: Spec) -> Declarations:
    return [
        Piles("tableau", spec.cards, across=spec.top_rank, deal=1, limit=1, noun="place"),
        Piles("aces", aside=True, limit=spec.sequences.rows),
    ]


def gaps_moves(spec: Spec) -> Declarations:
    rows, top = spec.sequences, spec.top_rank
    left, right = "L" in rows.direction, "R" in rows.direction
    twos = [exactly(f"2{suit}") for suit in _ROW_SUITS * spec.packs] if rows.fixed_suit else rank(2)
    return [
        set_aside(ACE, "tableau", to="aces"),
        FillGap(
            "fill",
            across=top,
            after=_in_sequence(UP, rows.build) if left else NEVER,
            first=twos if left else None,
            before=_in_sequence(DOWN, rows.build) if right else NEVER,
            last=rank(top) if right else None,
        ),
        Goal(rows_in_order("tableau", top, _in_sequence(UP, rows.build))),
    ]


def accordion_layout(spec: Spec) -> Declarations:
    size = spec.accordion.size
    line = Piles("tableau", size, across=even_rows(size), deal=1, noun="pile")
    return [line, Piles("unused", deal=REST, aside=True)] if size < spec.cards else [line]


def accordion_moves(spec: Spec) -> Declarations:
    line = spec.accordion
    matches = ("any-suit",) if "any-suit" in line.matches else line.matches
    return [
        Leap("leap", steps=line.offsets, onto=reduce(or_, (_MATCHES[name] for name in matches))),
        Goal(each_holds("t1", line.size, "every card must be in one pile")),
    ]


def _in_sequence(direction: Relation, policy: str) -> Relation:
    return direction if policy == "any-suit" else direction & _MATCHES[policy]
