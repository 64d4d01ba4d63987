"""One time limit, shared among several searches."""

from threading import Event
from time import monotonic

from cardtable import Position

from .result import Result, Shorten, SolverError, Verdict
from .solving import solve


class Clock:
    def __init__(self, seconds: float, cancel: Event | None = None) -> None:
        if not seconds > 0:
            raise SolverError(f"a time limit is a number of seconds above 0, not {seconds!r}")
        self._deadline = monotonic() + seconds
        self._cancel = cancel or Event()

    @property
    def cancelled(self) -> bool:
        return self._cancel.is_set()

    @property
    def left(self) -> float:
        """The seconds that remain: none, once the caller has cancelled."""
        return 0 if self.cancelled else max(0, self._deadline - monotonic())

    def solve(
        self, position: Position, seconds: float, nodes: int | None = None, shorten: Shorten = True
    ) -> Result:
        """Search for that long, or for the time that is left."""
        seconds = min(seconds, self.left)
        return solve(position, seconds, nodes=nodes, shorten=shorten, cancel=self._cancel)

    def verdict(self, position: Position, seconds: float, nodes: int | None = None) -> Verdict:
        """As `solve`, but quicker, because no win is made fit to read."""
        return self.solve(position, seconds, nodes, shorten=False).verdict
