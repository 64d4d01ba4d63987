"""Worker processes, time limits, and guards against a plugin that prints or never returns."""

from .errors import Cancelled, DeadlineExceeded, PluginTimeout, WorkerError
from .guards import guard_command, run_in_thread
from .pool import Pool, as_finished, cores
from .watching import watchdog

__all__ = [
    "Cancelled",
    "DeadlineExceeded",
    "PluginTimeout",
    "Pool",
    "WorkerError",
    "as_finished",
    "cores",
    "guard_command",
    "run_in_thread",
    "watchdog",
]
