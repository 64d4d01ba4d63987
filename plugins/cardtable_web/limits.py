"""How much one server takes on."""

from cardtable_formats import MOST_BYTES

BODY_BYTES = 4096
IMPORT_BYTES = MOST_BYTES * 4 // 3 + BODY_BYTES
"""For the one route that takes a file, which comes in base64."""
OPEN_TABLES = 250
IDLE_SECONDS = 300
"""A table left this long may be closed to make room. It is saved, and opens again when used."""
SOLVERS = 2
NICENESS = 10
"""Searches run at a lower priority than the server."""
SEARCHES = 4
"""Hints, reviews and searches for a deal, running or waiting."""
QUICK_POSITIONS = 12
"""How far the server itself looks for a way forward, before it asks a worker if a game is stuck."""
HINT_SECONDS = 5
REVIEW_SECONDS = 5
WINNABLE_SECONDS = 20
GRACE_SECONDS = 10
"""A worker that is still busy this long after its search should have ended is killed."""
