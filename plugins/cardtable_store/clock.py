"""Playing time."""

import time

IDLE_LIMIT = 120.0
"""Seconds. The clock stops this long after the last sign of the player."""


class Clock:
    """Counts the seconds for which it runs, and stops by itself when the player is idle."""

    def __init__(self, seconds: float, running: bool) -> None:
        self._counted = seconds
        self._started = time.monotonic() if running else None

    @property
    def seconds(self) -> float:
        return self._counted + self._elapsed()

    @property
    def runs_for(self) -> float:
        """How much longer it will run if nothing happens."""
        return 0.0 if self._started is None else IDLE_LIMIT - self._elapsed()

    def start(self) -> None:
        """Start it, or put off the idle limit if it is running."""
        self._counted, self._started = self.seconds, time.monotonic()

    def stop(self) -> None:
        self._counted, self._started = self.seconds, None

    def add(self, seconds: float) -> None:
        self._counted += max(seconds, 0)

    def _elapsed(self) -> float:
        return 0.0 if self._started is None else min(time.monotonic() - self._started, IDLE_LIMIT)
