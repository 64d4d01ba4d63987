"""The entry point. It imports the rest inside `main`, so that Ctrl-C is quiet from the start."""

import gc
import sys

_INTERRUPTED = 130


def _import_core() -> None:
    """Its classes last as long as the process, so the garbage collector need never walk them."""
    if "cardtable" not in sys.modules:
        gc.disable()
        import cardtable  # noqa: F401

        gc.freeze()
        gc.enable()


def main() -> None:
    try:
        _import_core()
        from .dispatch import run

        status = run()
    except KeyboardInterrupt:
        status = _INTERRUPTED
    except RuntimeError as error:
        # Python 3.11 wraps an interrupt that comes while a class is being made.
        if not isinstance(error.__cause__, KeyboardInterrupt):
            raise
        status = _INTERRUPTED
    sys.exit(status)
