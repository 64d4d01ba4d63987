"""Golf: clear seven columns onto one pile, a rank up or down at a time.

The rules are those of PySolFC. A queen may go on a king, which the strictest books forbid.
"""

from cardtable import REST, About, Declarations, Draw, Goal, Option, Options, Piles, Shift
from cardtable import all_empty, hookimpl, neighbour

cardtable_about = About("Golf", family="Golf")


@hookimpl
def cardtable_options() -> Declarations:
    return [Option("wrap", False, "the ace and the king are neighbours")]


@hookimpl
def cardtable_layout() -> Declarations:
    return [
        Piles("tableau", 7, at=(0, 1), fan="down", deal=5),
        Piles("foundation", at=(3.5, 0), deal=1),
        Piles("stock", at=(2.5, 0), deal=REST, facing="down"),
    ]


@hookimpl
def cardtable_rules(options: Options) -> Declarations:
    return [
        Shift("found", "tableau", to="foundation", onto=neighbour(wrap=options.wrap)),
        Draw("draw", to="foundation"),
        Goal(all_empty("tableau")),
    ]
