"""How much one server takes on."""

BODY_BYTES = 4096
OPEN_TABLES = 250
IDLE_SECONDS = 300
"""A table left this long may be closed to make room. It is saved, so its page opens it again."""
SOLVERS = 2
SEARCHES = 4
"""Hints, reviews and searches for a winnable deal, running or waiting."""
REVIEW_SECONDS = 5
WINNABLE_SECONDS = 20
