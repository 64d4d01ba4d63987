# What one column, waste, reserve or cell adds to an evaluation. A search meets the same piles again
# and again, so the answers are cached.

cimport cython
from libc.stdint cimport uint8_t, uint32_t, uint64_t

from .bits cimport CardSet
from .hosts cimport Hosting
from .rules cimport PAIR_KINDS, Features
from .state cimport State
from .weights cimport Weights

cdef enum:
    CACHE_BITS = 10

# The cards that the foundations take now, and those that they would take after them
cdef struct Wanted:
    CardSet now, next

cdef struct PileCost:
    int cost, digging
    uint32_t region, phase
    CardSet faces
    Wanted dug_for  # the cards of the pile that `digging` was worked out for
    Hosting hosting


@cython.final
cdef class PileCosts:
    cdef const Features* features
    cdef Weights weights
    cdef int column_pair_cost[PAIR_KINDS]
    cdef int side_pair_cost[PAIR_KINDS]
    cdef uint64_t hashes[1 << CACHE_BITS]
    cdef PileCost* cache

    cdef int begin(self, const Features* features, const Weights* weights) except -1
    cdef const PileCost* cost_of(self, const State* state, int pile, Wanted wanted) noexcept nogil
    cdef void weigh_column(self, const uint8_t* cards, int size, PileCost* found) noexcept nogil
    cdef void weigh_side_pile(self, const uint8_t* cards, int size, PileCost* found) noexcept nogil
