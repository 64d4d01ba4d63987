"""Blue Moon: Gaps with the aces at the start of the rows, which run from ace to king.

The rules are those of PySolFC.
"""

from cardtable import ACE, SAME_SUIT, UP, About, Amend, Declarations, Drop, Goal, Options, Setup
from cardtable import extract, hookimpl, rows_in_order, worded

cardtable_about = About("Blue Moon", aliases="Rangoon")
cardtable_extends = "gaps"


@hookimpl
def cardtable_options() -> Declarations:
    return [Amend("redeals", default=2), Drop("fixed_suits")]


@hookimpl
def cardtable_layout() -> Declarations:
    return [Amend("tableau", count=56, across=14, deal=([0] + [1] * 13) * 4), Drop("aces")]


@hookimpl
def cardtable_rules(options: Options) -> Declarations:
    dealt = "t2..t14 t16..t28 t30..t42 t44..t56"
    aces = extract(ACE, dealt, to="t1 t15 t29 t43")
    return [
        Setup("set-aside", worded("The aces go to the start of the rows, and stay there", aces)),
        Amend("fill", across=14, first=None),
        *([Amend("redeal", twos=[ACE] * 4)] if options.redeals else []),
        Goal(rows_in_order("tableau", 14, UP & SAME_SUIT)),
    ]
