# A relaxed plan: the game played out greedily, as if any card in the way could be set aside.
# What it has to set aside, and for how long, shows conflicts between piles that no one pile shows.

from .state cimport State

cdef struct RelaxedPlan:
    int set_aside, side_set_aside  # the cards taken off columns, and off wastes and reserves
    int soon  # the same cards, counted for more the sooner they are in the way
    int peak  # the most that lie aside at one time
    int waiting  # the cards that lie aside, summed over all the moves to a foundation


cdef void make_relaxed_plan(const State* state, int stock_cost, RelaxedPlan* plan) noexcept nogil
