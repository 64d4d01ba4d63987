# Features of rows of single cards, in which a move fills a gap.

from .rules cimport Rule
from .state cimport State

cdef struct RowFeatures:
    int links  # cards that follow their neighbours
    int prefixes  # cards in a run from the start of a row
    int placed  # cards in the places where they will end
    int chained  # moves that can be made one after another, each into the gap that the last left
    int open_ends  # gaps that then come to the start of a row


cdef void measure_rows(const State* state, const Rule* rule, RowFeatures* found) noexcept nogil
