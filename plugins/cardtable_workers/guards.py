"""Guards for a whole command, and for one request of a server."""

import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from queue import SimpleQueue
from typing import Any, TextIO, TypeVar, cast

from cardtable import CardtableError

from .frames import is_being_debugged, plugin_calls, stack
from .watching import watchdog

_T = TypeVar("_T")


@contextmanager
def guard_command(
    report: Callable[[str], object], *, strict_output: bool = False
) -> Iterator[None]:
    """Run a command under the watchdog, with whatever plugins print sent to standard error.

    If a plugin cannot be interrupted, `report` gets the message and the process ends with status 1.
    `strict_output` also diverts what is written straight to file descriptor 1, as by a subprocess.
    """

    def give_up(error: CardtableError) -> None:
        try:
            report(f"Error: {error}")
        finally:
            os._exit(1)

    with ExitStack() as guards:
        output = guards.enter_context(_private_stdout()) if strict_output else sys.stdout
        guards.enter_context(redirect_stdout(cast(TextIO, _Output(output))))
        guards.enter_context(watchdog(last_resort=give_up))
        yield


def run_in_thread(function: Callable[..., _T], *args: object, deadline: float | None = None) -> _T:
    """Call a function under the watchdog, in a thread that is abandoned if it cannot be stopped."""
    outcomes = SimpleQueue[tuple[Any, BaseException | None]]()

    def work() -> None:
        try:
            with watchdog(deadline=deadline, last_resort=lambda error: outcomes.put((None, error))):
                result = function(*args)
            outcomes.put((result, None))
        except BaseException as error:
            outcomes.put((None, error))

    threading.Thread(target=work, daemon=True).start()
    result, error = outcomes.get()
    if error:
        raise error
    return cast(_T, result)


class _Output:
    """Standard output for the command, and standard error for a plugin that the command calls."""

    def __init__(self, output: TextIO) -> None:
        self._output = output

    def write(self, text: str) -> int:  # a method, because a plugin may keep it for later
        return self._stream().write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream(), name)

    def _stream(self) -> TextIO:
        frames = stack(sys._getframe())
        diverted = plugin_calls(frames) and not is_being_debugged(frames)
        return sys.stderr if diverted else self._output


@contextmanager
def _private_stdout() -> Iterator[TextIO]:
    """Standard output on a new file descriptor, while number 1 leads to standard error."""
    shared: TextIO = sys.stdout
    if sys.stdout is not sys.__stdout__ or sys.__stderr__ is None:  # replaced, or closed
        yield shared
        return
    shared.flush()
    private = os.fdopen(os.dup(1), "w", encoding=shared.encoding, errors=shared.errors)
    os.dup2(2, 1)
    try:
        yield private
    finally:
        with suppress(OSError):
            shared.flush()
        os.dup2(private.fileno(), 1)
        private.close()
