# How far a position seems from a win. It orders a search, and never changes a verdict.

cimport cython
from libc.stdint cimport uint32_t

from .bits cimport PILES, CardSet
from .hosts cimport Guests, Hosting
from .rules cimport PAIR_KINDS, CompiledRules, Features, Sizes
from .state cimport State

# ../weights.py says what each means.
cdef struct Weights:
    int card, stock, waste, reserve, cell, cover
    int column, foot, foot_rank, top_rank, no_space, cramped, height, hidden
    int hosted, hosted_next, host_next, hosted_deep, hosted_in_stock, joins_run, no_host, hosts
    int gap, loose, rising, apart, blocker, own_blocker, dig, dig_next, disorder
    int side_blocker, side_own_blocker, side_dig, side_apart
    int uneven, duplicate, mobility, affinity, shortfall, link, prefix, placed, chain, open_end
    int set_aside, side_set_aside, soon_aside, peak_aside, time_aside, stock_cost, margin
    int depth, diversity, spread, noise, patience, excavate
    int fetches, put_off, undealt, unplayed, turn

cdef struct Estimate:
    int distance
    int stage  # lower as the game goes on
    uint32_t region  # the same for positions that have dug equally far into each column
    uint32_t phase  # the same for those with the same cards face down and at home

# One pile's part in an estimate
cdef struct Share:
    Estimate estimate
    CardSet faces
    Hosting hosting


@cython.final
cdef class Evaluator:
    cdef const Features* features
    cdef Weights weights
    cdef int card_cost[PILES]
    cdef int card_stage[PILES]
    cdef int column_pair_cost[PAIR_KINDS]
    cdef int side_pair_cost[PAIR_KINDS]
    cdef Guests guests
    cdef bint digs, builds, plans
    cdef const Sizes* deal_needs  # of a deal that waits for piles to be filled, or NULL
    cdef bint must_deal  # so that filling them comes before all else
    # Of the position last given to `prepare`
    cdef Share shares[PILES]
    cdef Estimate total
    cdef CardSet wanted, wanted_next

    cdef void prepare(self, State* state) noexcept nogil
    cdef void estimate(self, State* state, Estimate* estimate) noexcept nogil
    cdef void weigh(
        self, const State* state, int pile, CardSet wanted, CardSet wanted_next, Share* share
    ) noexcept nogil
    cdef int weigh_plan(self, const State* state) noexcept nogil
    cdef int weigh_hosting(self, const State* state, const Hosting* hosting) noexcept nogil
    cdef int weigh_table(self, State* state) noexcept nogil
