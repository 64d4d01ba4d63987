"""Any card fills a space: an empty column takes any card or run."""

from cardtable import ANY, Amend, ByRole, Declarations, hookimpl


@hookimpl
def cardtable_rules() -> Declarations:
    return [Amend(ByRole("build"), empty=ANY)]
