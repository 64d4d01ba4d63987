"""Any card fills a space: an empty column takes any card or run."""

from cardtable import ANY, Amend, Declarations, hookimpl


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend("build", empty=ANY)]
