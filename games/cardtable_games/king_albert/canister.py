"""Canister: eight open columns, with runs built in any suit.

The rules are those of PySolFC. Some books move single cards, or build in alternate colours.
"""

from cardtable import DOWN, About, Amend, Declarations, hookimpl

cardtable_about = About("Canister")
cardtable_extends = "somerset"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("foundation", at=(2, 0)),
        Amend("tableau", count=8, deal=(6, 6, 7, 7, 7, 7, 6, 6)),
    ]


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", onto=DOWN, runs=True)]
