"""The entry point. It imports the rest inside `main`, so that Ctrl-C is quiet from the start."""

import sys

_INTERRUPTED = 130


def main() -> None:
    try:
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
