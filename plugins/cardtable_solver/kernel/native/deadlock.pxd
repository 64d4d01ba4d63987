# Proofs, with no search, that a position is lost. ../deadlocks.py says when they apply, and why
# they are sound.

from .state cimport State


cdef bint is_deadlocked(const State* state) noexcept nogil
