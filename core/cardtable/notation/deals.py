"""Deal numbers as text: ours, and other programs', such as `ms:617`."""

import re

from ..errors import NotationError, quoted
from ..model.shuffle import LAST_DEAL

_FOREIGN = re.compile(r"([a-z][a-z-]{0,30}) ?:? ?([0-9]{1,30})")


def read_deal(deal: int | str) -> int | str:
    """A deal's number, or its source and number in their usual spelling: "ms:617"."""
    text = str(deal).strip().lower() if isinstance(deal, str) else ""
    if foreign := _FOREIGN.fullmatch(text):
        return f"{foreign[1]}:{int(foreign[2])}"
    number = int(text) if re.fullmatch("[0-9]{1,30}", text) else deal
    if isinstance(number, bool) or not isinstance(number, int) or not 1 <= number <= LAST_DEAL:
        raise NotationError(f"deal numbers run from 1 to {LAST_DEAL}, not {quoted(deal)}")
    return number
