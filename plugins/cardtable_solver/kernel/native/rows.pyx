"""A row is `rule.size` of the rule's sources. `rule.onto` tells what may follow each card."""

from libc.stdint cimport uint8_t
from libc.string cimport memset

from .bits cimport FACES, PILES, CardSet, PileSet, bit, face_of, lowest, only, pop

cdef enum:
    LONGEST_CHAIN = 24


cdef void measure_rows(const State* state, const Rule* rule, RowFeatures* found) noexcept nogil:
    cdef uint8_t cards[PILES]
    cdef uint8_t place_of[FACES]
    cdef CardSet present = 0
    cdef PileSet gaps = 0, starts = 0
    cdef int column = 0, left = 0, due = 0, place, card, _
    cdef bint in_order = False, follows
    memset(found, 0, sizeof(RowFeatures))
    for place in range(rule.sources.count):
        card = cards[place] = state.top[rule.sources.pile[place]]
        place_of[face_of(card)], present = place, present | only(card)
        gaps |= <PileSet>(card == 0) << place
        if column == 0:
            in_order = (rule.place_takes[place] or state.rules.features.starters) & only(card) != 0
            due, starts = card if in_order else 0, starts | bit(place)
        else:
            follows = rule.onto[left] & only(card) != 0
            in_order &= follows
            due = lowest(rule.onto[due]) if rule.onto[due] else 0
            found.links += follows
        found.prefixes += in_order
        found.placed += due != 0 and card == due
        left, column = card, 0 if column + 1 == rule.size else column + 1
    while gaps:
        place = pop(&gaps)
        for _ in range(LONGEST_CHAIN):
            if starts & bit(place) or not rule.onto[cards[place - 1]] & present:
                break
            card = cards[place] = lowest(rule.onto[cards[place - 1]] & present)
            place_of[card], place = place, place_of[card]
            cards[place] = 0
            found.chained += 1
        found.open_ends += starts & bit(place) != 0
