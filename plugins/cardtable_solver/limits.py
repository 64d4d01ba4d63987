"""When a search must stop."""

from threading import Event
from time import monotonic

from attrs import frozen

NO_LIMIT = 2**63


@frozen
class Limits:
    deadline: float
    """A reading of `time.monotonic`."""
    memory: int = 2**30
    nodes: int = NO_LIMIT
    cancel: Event | None = None

    def reached(self) -> bool:
        """Whether the time is up or the caller has cancelled."""
        return monotonic() >= self.deadline or (self.cancel is not None and self.cancel.is_set())
