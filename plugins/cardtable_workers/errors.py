"""The ways in which guarded work ends early."""

from cardtable import CardtableError


class PluginTimeout(CardtableError):
    """One call into a plugin did not return. The message names the plugin, file and line."""


class DeadlineExceeded(CardtableError):
    """The work as a whole ran past its deadline, though no one call was stuck."""


class WorkerError(CardtableError):
    """A worker process died, or the work could not be sent to it."""


class Cancelled(CardtableError):
    """The work was called off, or its pool was closed."""
