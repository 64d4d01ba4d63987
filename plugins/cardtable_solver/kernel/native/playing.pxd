# What a move does, exactly as the core has it.

from .state cimport Move, State


cdef void play(State* state, Move move) noexcept nogil
