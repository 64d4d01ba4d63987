"""No taking back: a card that has gone to a foundation stays there."""

from cardtable import ByRole, Declarations, Drop, hookimpl


@hookimpl
def cardtable_rules() -> Declarations:
    return [Drop(ByRole("take-back"))]
