"""When a search must stop."""

from threading import Event
from time import monotonic

from attrs import frozen

from .result import Limit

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

    def blame(self, nodes: int) -> Limit:
        """The limit that has stopped a search of so many positions."""
        if self.cancel is not None and self.cancel.is_set():
            return "cancel"
        return "nodes" if nodes >= self.nodes else "time" if self.reached() else "memory"
