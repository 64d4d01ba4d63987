"""Camelot: fill a square of sixteen, discarding tens, until the court cards frame it.

Kings go in the corners, queens along the top and bottom, and jacks at the sides.

The rules are those of PySolFC.
"""

from cardtable import JACK, KING, NEVER, QUEEN, REST, About, Declarations, Goal, Match, Piles, Shift
from cardtable import Var, all_empty, hookimpl, none_empty, rank, set_var, total, var_is, worded

cardtable_about = About("Camelot", family="Pairing", aliases="Kings in the Corners")

PLACES = {
    "build": (rank(*range(1, 11)).worded("an ace or a number card"), "tableau"),
    "build-king": (KING, "t1 t4 t13 t16"),
    "build-queen": (QUEEN, "t2 t3 t14 t15"),
    "build-jack": (JACK, "t5 t8 t9 t12"),
}


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("stock", at=(0, 0), deal=REST, facing="top", counted=True),
        Piles("tableau", 16, at=(1.25, 0), grid=4, limit=1, noun="place"),
        Piles("foundation", at=(0, 3), noun="discard pile"),
        Var("discarding", choices=(0, 1), shown_as=("", "allowed").__getitem__),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    is_full = (none_empty("tableau") | all_empty("stock")).worded(
        "the square must be full, or the stock empty"
    )
    note = worded(
        "If that fills the square or ends the stock, discarding may begin",
        set_var("discarding", is_full),
    )
    allowed = var_is("discarding", 1).worded(
        "cards are discarded only once the square is full or the stock empty"
    )
    return [
        *(
            Shift(name, "stock", to=to, only=kind, onto=NEVER, then=note)
            for name, (kind, to) in PLACES.items()
        ),
        Match("pair", "tableau", pair=total(10), when=allowed),
        Shift("found", "tableau", to="foundation", only=rank(10), when=allowed),
        Goal(
            all_empty("stock"), all_empty("t6 t7 t10 t11", "the four middle places must be empty")
        ),
    ]
