# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True
# cython: initializedcheck=False, auto_pickle=False
"""The compiled search. It runs from tables, and knows no game.

Each part uses only those before it.
"""

cimport cython
from cpython.exc cimport PyErr_CheckSignals
from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free, malloc
from libc.string cimport memcmp, memcpy, memset

include "bits.pxi"  # sets of cards and of piles
include "rules.pxi"  # a game as tables
include "table.pxi"  # the cards, and undo
include "moves.pxi"  # legal moves and what they do
include "homing.pxi"  # cards that go home without a choice
include "keys.pxi"  # one key for positions that are as good as each other
include "estimate.pxi"  # how far a position seems from a win
include "offers.pxi"  # what a search may lift
include "errands.pxi"  # cards fetched to be built on
include "successors.pxi"  # the moves that are worth trying
include "store.pxi"  # the positions seen
include "queue.pxi"  # those waiting
include "shorten.pxi"  # needless moves
include "line.pxi"  # a win as real moves
include "search.pxi"  # best-first search
include "listing.pxi"  # legal moves, for tests
