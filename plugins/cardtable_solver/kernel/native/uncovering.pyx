"""Breadth-first search for the ways to turn up a card that the player has not seen, for hints."""

cimport cython
from libc.stdint cimport uint8_t, uint32_t

from .bits cimport FACE_DOWN, PILES, PileSet, bit, pop
from .keys cimport Key, hash_of, pack, unpack
from .successors cimport Successors
from .transpositions cimport Node, TranspositionTable

cdef enum:
    MOST_POSITIONS = 4096
    MOST_WAYS = 64
    MEMORY = 1 << 24


@cython.final
cdef class Uncovering(Successors):
    cdef TranspositionTable table
    cdef PileSet hiding, untouched
    cdef uint8_t unseen[PILES]  # the place of each hiding pile's topmost unseen card
    cdef uint32_t queue[MOST_POSITIONS]
    cdef uint32_t ways[MOST_WAYS]
    cdef int queue_size, way_count
    cdef uint32_t parent

    def __init__(self, rules, start, unseen, untouched):
        """`unseen` has piles and heights from 0. No move may change a pile of `untouched`."""
        cdef int pile
        Successors.__init__(self, rules, start, bool)
        self.table = TranspositionTable(MEMORY)
        self.table.rules = self.state.rules
        for pile, height in unseen:
            self.hiding |= bit(pile)
            self.unseen[pile] = height + 1
        for pile in untouched:
            self.untouched |= bit(pile)

    def paths(self):
        """The fingerprints of the positions on each way, the shortest ways first."""
        cdef const Node* node
        cdef int taken = 0
        with nogil:
            self.play_forced_moves()
            while taken < self.queue_size and not self.done:
                self.parent, taken = self.queue[taken], taken + 1
                node = self.table.node(self.parent)
                unpack(self.state, <const uint8_t*>(node + 1), node.dealt)
                self.expand()
        self.raise_fault()
        return [self.table.path_to(self.ways[n]) for n in range(self.way_count)]

    cdef int reach(self) except -1 nogil:
        cdef Key key
        if self.state.changed & self.untouched:
            return 0
        pack(self.state, &key)
        cdef long long number = self.table.add(&key, hash_of(&key), self.parent)
        if number > 0 and self.has_uncovered():
            self.ways[self.way_count] = number
            self.way_count += 1
        elif number > 0:
            self.queue[self.queue_size] = number
            self.queue_size += 1
        self.done = self.way_count == MOST_WAYS or self.queue_size == MOST_POSITIONS
        return 0

    cdef bint has_uncovered(self) noexcept nogil:
        cdef PileSet piles = self.hiding
        cdef int pile
        while piles:
            pile = pop(&piles)
            if self.state.size[pile] < self.unseen[pile]:
                return True
            if self.state.cards[pile][self.unseen[pile]] < FACE_DOWN:
                return True
        return False
