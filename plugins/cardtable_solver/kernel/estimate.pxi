# How far a position seems from a win. It orders the search, and never changes a verdict.

cdef struct Estimate:
    int distance
    uint32_t region  # the same for positions that have dug equally far into each column


cdef inline Estimate estimate(const Table* table) noexcept nogil:
    cdef const Weights* weights = &table.rules.weights
    cdef Piles piles = table.held
    cdef Cards wanted = progress_of(table).wanted if weights.dig else 0, beneath
    cdef const uint8_t* cards
    cdef int pile, size, place, card, face, lowest_level, cost, dug, distance = 0
    cdef uint32_t region = 0, term
    while piles:
        pile = pop(&piles)
        size = table.size[pile]
        distance += weights.card[pile] * size + weights.pile[pile]
        if not has(weights.columns, pile):
            continue
        cards = &table.cards[pile][0]
        beneath, lowest_level, dug = 0, 255, 0
        distance += weights.height * size * size >> 2
        for place in range(1, size + 1):
            card = cards[place]
            face = card & (FACES - 1)
            cost = weights.pair[cards[place - 1]][card]
            dug = place if cost else dug
            distance += (
                cost
                + weights.hidden * (card >= FACE_DOWN)
                + weights.blocker * (weights.level[face] > lowest_level)
                + weights.own_blocker * (weights.earlier[face] & beneath != 0)
                + weights.dig * has(wanted, face) * (size - place)
            )
            lowest_level = min(lowest_level, weights.level[face])
            beneath |= bit(face)
        if dug:
            term = (cards[1] * 256 + dug) * 0x9E3779B1U
            region += (term ^ term >> 15) * 0x85EBCA6BU
    cdef Estimate found
    found.distance, found.region = distance, region
    return found
