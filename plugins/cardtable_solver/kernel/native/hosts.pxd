# Which cards could be built on which, across the table. A host is a card that takes another, its
# guest. A card is unbuilt if it does not lie on a host.

from libc.stdint cimport uint8_t

from .bits cimport FACE_DOWN, CardSet, bit, face_of
from .rules cimport Features

# Of one pile, or of several together
cdef struct Hosting:
    CardSet taken  # by the top card
    CardSet taken_next  # by the card beneath the highest unbuilt one
    CardSet taken_ever  # by any card that has no guest
    CardSet taken_in_run
    CardSet first, second  # the highest unbuilt card, and the next
    CardSet unbuilt
    CardSet run_start  # the lowest card that moves with the top one


cdef inline void host_in_column(
    const Features* features, const uint8_t* cards, int size, Hosting* hosting
) noexcept nogil:
    cdef CardSet card = bit(face_of(cards[1])), taken = 0, ever = 0, beneath = 0, in_run
    cdef CardSet first = card, second = 0, unbuilt = card, run_start = card
    cdef int place, under
    for place in range(2, size + 1):
        under, card = face_of(cards[place - 1]), bit(face_of(cards[place]))
        taken = features.guests[under]
        if not taken & card or cards[place - 1] >= FACE_DOWN:
            first, second, unbuilt, run_start = card, first, unbuilt | card, card
            beneath, ever = taken, ever | taken
        elif not features.guests_in_run[under] & card:
            run_start = card
    under = face_of(cards[size])
    taken, in_run = features.guests[under], features.guests_in_run[under]
    hosting[0] = Hosting(taken, beneath, ever | taken, in_run, first, second, unbuilt, run_start)


cdef inline void host_beside(const uint8_t* cards, int size, Hosting* hosting) noexcept nogil:
    """For a waste, reserve or cell, on which nothing is built."""
    hosting.first = hosting.run_start = bit(face_of(cards[size]))
    hosting.second = bit(face_of(cards[size - 1]))


cdef inline void join(Hosting* total, const Hosting* part) noexcept nogil:
    total.taken |= part.taken
    total.taken_next |= part.taken_next
    total.taken_ever |= part.taken_ever
    total.taken_in_run |= part.taken_in_run
    total.first |= part.first
    total.second |= part.second
    total.unbuilt |= part.unbuilt
    total.run_start |= part.run_start
