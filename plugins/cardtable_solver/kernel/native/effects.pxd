# The interpreter of effects. Each action does what the core's class of that name does.

from .rules cimport Row
from .state cimport State


cdef void run_effects(State* state, int first) noexcept nogil
cdef bint would_act(State* state, int first) noexcept nogil
cdef void close_up(State* state, const Row* row) noexcept nogil
