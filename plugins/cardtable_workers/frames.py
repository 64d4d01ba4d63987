"""Finding, on a thread's stack, the calls that cardtable has made into plugins."""

import sys
from importlib import metadata
from pathlib import Path
from traceback import walk_stack
from types import FrameType

# Other people's packages are named cardtable_* too, so ours are listed. Built-in games are plugins.
_CALLERS = {"cardtable"} | {
    f"cardtable_{name}" for name in ("bots", "formats", "harness", "play", "solver", "store")
}
_FRONT_ENDS = {f"cardtable_{name}" for name in ("agents", "cli", "web", "workers")}
_LIBRARIES = {"dask", "distributed", "matplotlib", "numpy"}
"""Dependencies whose calls may rightly take a long time."""
_INTERMEDIARIES = {"attr", "attrs", "pluggy", *sys.stdlib_module_names}
_DEBUGGERS = {"bdb", "pdb", "_pydevd_bundle"}


def stack(top: FrameType) -> list[FrameType]:
    """A thread's frames, outermost first."""
    return [frame for frame, _ in walk_stack(top)][::-1]


def plugin_calls(frames: list[FrameType]) -> list[FrameType]:
    """The frames of cardtable's calls into plugins: hooks, relations, conditions, bots, imports.

    A command's own module does not count when it is called back, as it may be to show progress.
    """
    calls: list[FrameType] = []
    commands, caller = set[str](), ""
    for frame in frames:
        is_generated = frame.f_code.co_filename.startswith("<")  # as a named tuple's methods are
        if (package := _package(frame)) in _INTERMEDIARIES or is_generated:
            continue
        if caller in _CALLERS and package not in _CALLERS | _FRONT_ENDS | _LIBRARIES:
            if frame.f_code.co_filename not in commands:
                calls.append(frame)
        elif caller == "click":
            commands.add(frame.f_code.co_filename)
        caller = package
    return calls


def is_being_debugged(frames: list[FrameType]) -> bool:
    return any(_package(frame) in _DEBUGGERS for frame in frames)


def place(call: FrameType, frames: list[FrameType]) -> str:
    """The line that a call has reached in its own file, as in "loops.py, line 5"."""
    file = call.f_code.co_filename
    last = next(frame for frame in reversed(frames) if frame.f_code.co_filename == file)
    # A jump back to the top of a loop may have no line.
    return f"{Path(file).name}, line {last.f_lineno or last.f_code.co_firstlineno}"


def plugin_name(call: FrameType) -> str:
    """The name of the one entry point in the frame's module, or else that of its file."""
    module, names = call.f_globals.get("__name__"), set[str]()
    for distribution in metadata.distributions():
        try:
            ours = (entry for entry in distribution.entry_points if "cardtable." in entry.group)
            names |= {entry.name for entry in ours if entry.value.partition(":")[0] == module}
        except (OSError, ValueError, TypeError):  # a malformed package
            continue
    return names.pop() if len(names) == 1 else Path(call.f_code.co_filename).stem.replace("_", "-")


def _package(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__")).partition(".")[0]
