# A set of cards has bit `int(card)` for each, and a set of piles has bit `pile.index`.

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy

ctypedef uint64_t CardSet
ctypedef uint64_t PileSet

cdef extern from *:
    """
    #if defined(__GNUC__) || defined(__clang__)
    #define lowest(set) __builtin_ctzll(set)
    #else
    static int lowest(unsigned long long set) {
        int place = 0, width;
        for (width = 32; width; width >>= 1)
            if (!(set & ((1ULL << width) - 1))) { set >>= width; place += width; }
        return place;
    }
    #endif
    #define EVERY_CARD (~1ULL)
    """
    int lowest(uint64_t members) noexcept nogil
    const CardSet EVERY_CARD

cdef enum:
    NONE = -1
    FACE_DOWN = 64
    FACES = 64
    CODES = 128  # cards of either facing; code 0 stands for an empty pile
    PILES = 64
    CARDS = 208
    ROOM = 240  # for a pile's cards, with slack so that they can be copied in blocks
    BLOCK = 16


cdef inline uint64_t bit(int place) noexcept nogil:
    return (<uint64_t>1) << place


cdef inline CardSet only(int card) noexcept nogil:
    """The set that holds one card. A face-down card is in no set."""
    return <CardSet>(<unsigned>(card - 1) < FACES - 1) << (card & (FACES - 1))


cdef inline int face_of(int card) noexcept nogil:
    return card & (FACES - 1)


cdef inline bint has(uint64_t members, int place) noexcept nogil:
    return (members >> place) & 1


cdef inline int pop(uint64_t* members) noexcept nogil:
    """Remove the lowest member, and return it."""
    cdef int place = lowest(members[0])
    members[0] &= members[0] - 1
    return place


cdef inline int count(uint64_t members) noexcept nogil:
    members -= (members >> 1) & 0x5555555555555555ULL
    members = (members & 0x3333333333333333ULL) + ((members >> 2) & 0x3333333333333333ULL)
    return ((members + (members >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56


cdef inline uint64_t mix(uint64_t word) noexcept nogil:
    """SplitMix64's finaliser: each bit of the result depends on every bit of the word."""
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9ULL
    word = (word ^ word >> 27) * 0x94D049BB133111EBULL
    return word ^ word >> 31


cdef inline uint32_t scatter(int card, int number) noexcept nogil:
    """A quick hash, of which several may be added together."""
    cdef uint32_t term = (card * 256 + number) * 0x9E3779B1U
    return (term ^ term >> 15) * 0x85EBCA6BU


cdef inline uint64_t next_random(uint64_t* seed) noexcept nogil:
    seed[0] += 0x9E3779B97F4A7C15ULL
    return mix(seed[0])


cdef inline void copy_cards(uint8_t* to, const uint8_t* cards, int size) noexcept nogil:
    """Copy in whole blocks, which is quicker. It may overrun by a block."""
    cdef int done = BLOCK
    memcpy(to, cards, BLOCK)
    while done < size:
        memcpy(to + done, cards + done, BLOCK)
        done += BLOCK
