"""Solutions as other solvers write them, played out from a position."""
