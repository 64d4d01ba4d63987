# How far a position seems from a win. It orders a search, and never changes a verdict.

cimport cython
from libc.stdint cimport uint8_t, uint32_t

from .bits cimport PILES, PileSet
from .hosts cimport Hosting
from .pile_costs cimport PileCost, PileCosts, Wanted
from .rules cimport Features, Sizes
from .state cimport State
from .weights cimport Weights

cdef struct Estimate:
    int distance
    int stage  # lower as the game goes on
    uint32_t region  # the same for positions that have dug equally far into each column
    uint32_t phase  # the same for those with the same cards face down and on the foundations


@cython.final
cdef class Evaluator:
    cdef const Features* features
    cdef Weights weights
    cdef PileCosts pile_costs
    cdef PileSet weighed  # the piles in which the cards matter, and not only their number
    cdef int card_cost[PILES]
    cdef int card_stage[PILES]
    cdef bint digs, builds, plans
    cdef const Sizes* deal_needs  # of a deal that waits for piles to be filled, or NULL
    cdef bint must_deal  # so that filling them comes before all else
    # Of the position last given to `prepare`
    cdef uint8_t size[PILES]
    cdef PileCost costs[PILES]
    cdef PileSet held
    cdef Estimate total, foundations
    cdef Wanted wanted

    cdef void prepare(self, State* state) noexcept nogil
    cdef void estimate(self, State* state, Estimate* estimate) noexcept nogil
    cdef int weigh_plan(self, const State* state) noexcept nogil
    cdef Estimate weigh_foundations(self, const State* state, Wanted* wanted) noexcept nogil
    cdef int weigh_hosting(self, const State* state, const Hosting* table) noexcept nogil
    cdef int weigh_table(self, State* state) noexcept nogil
