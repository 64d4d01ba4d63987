"""Big Spider: Spider with three decks and thirteen columns.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Declarations, Options, hookimpl

cardtable_about = About("Big Spider", aliases="Spiderwort")
cardtable_extends = "spider"


@hookimpl
def cardtable_layout(options: Options) -> Declarations:
    return [
        Amend("deck", packs=12 // options.suits),
        Amend("foundation", count=12, at=(1, 0)),
        Amend("tableau", count=13, deal=6),
    ]
