"""Geoffrey: Russian Solitaire in eight columns, of which the first four are open.

The rules are those of PySolFC.
"""

from cardtable import About, Amend, Declarations, hookimpl

cardtable_about = About("Geoffrey", aliases="Thornq")
cardtable_extends = "russian-solitaire"


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Amend("foundation", at=(4, 0)),
        Amend("tableau", count=8, deal=[7] * 4 + [6] * 4, buried=[0] * 4 + [4] * 4),
    ]
