# A set of cards has bit `int(card)` for each, and a set of piles has bit `pile.index`.

ctypedef uint64_t Cards
ctypedef uint64_t Piles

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
    """
    int lowest(uint64_t members) noexcept nogil

cdef enum:
    FACE_DOWN = 64
    FACES = 64
    CODES = 128  # cards of either facing; code 0 stands for an empty pile
    PILES = 64
    CARDS = 208
    ROOM = 240  # for a pile's cards, with slack so that they can be copied in blocks
    BLOCK = 16

# The set that holds one card. A face-down card is in no set.
cdef Cards ONLY[CODES]
cdef int _code
for _code in range(CODES):
    ONLY[_code] = (<Cards>1) << _code if 0 < _code < FACES else 0


cdef inline uint64_t bit(int place) noexcept nogil:
    return (<uint64_t>1) << place


cdef inline bint has(uint64_t members, int place) noexcept nogil:
    return (members >> place) & 1


cdef inline int pop(uint64_t* members) noexcept nogil:
    """Remove the lowest member, and return it."""
    cdef int place = lowest(members[0])
    members[0] &= members[0] - 1
    return place


cdef inline int count(uint64_t members) noexcept nogil:
    cdef int found = 0
    while members:
        members &= members - 1
        found += 1
    return found


cdef inline void copy_cards(uint8_t* to, const uint8_t* cards, int size) noexcept nogil:
    """Copy in whole blocks, which is quicker. It may overrun by a block."""
    cdef int done = BLOCK
    memcpy(to, cards, BLOCK)
    while done < size:
        memcpy(to + done, cards + done, BLOCK)
        done += BLOCK


cdef uint64_t as_set(members):
    cdef uint64_t found = 0
    for member in members:
        found |= bit(member)
    return found
