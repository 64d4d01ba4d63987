"""Spiderette: Spider with one deck, laid out like Klondike.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Declarations, Options, hookimpl

cardtable_about = About("Spiderette")
cardtable_extends = "spider"


@hookimpl
def cardtable_layout(options: Options) -> Declarations:
    return [
        Amend("deck", packs=4 // options.suits),
        Amend("foundation", count=4, at=(3, 0)),
        Amend("tableau", count=7, deal=range(1, 8)),
    ]
