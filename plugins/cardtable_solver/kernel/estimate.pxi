# How far a position seems from a win. It orders the search, and never changes a verdict.

cdef struct Estimate:
    int distance
    int stage  # lower as the game goes on
    uint32_t region  # the same for positions that have dug equally far into each column


cdef inline Estimate estimate(const Table* table) noexcept nogil:
    cdef const Weights* weights = &table.rules.weights
    cdef Piles piles = table.held
    cdef Cards wanted = progress_of(table).wanted if weights.dig else 0
    cdef Estimate guess
    cdef int pile
    guess.distance = weights.glut * glut(table) if weights.glut else 0
    guess.distance += 0 if weights.columns & ~table.held else weights.cramped
    guess.stage = guess.region = 0
    while piles:
        pile = pop(&piles)
        guess.distance += weights.card[pile] * table.size[pile] + weights.pile[pile]
        guess.stage += weights.stage[pile] * table.size[pile]
        if has(weights.columns, pile):
            weigh_column(table, pile, wanted, &guess)
        elif has(weights.wastes, pile):
            guess.distance += weights.wasted * own_blockers(table, pile)
    return guess


cdef inline void weigh_column(
    const Table* table, int pile, Cards wanted, Estimate* guess
) noexcept nogil:
    cdef const Weights* weights = &table.rules.weights
    cdef const uint8_t* cards = &table.cards[pile][0]
    cdef int size = table.size[pile], lowest_level = 255, place, face, cost
    cdef int pairs = 0, blockers = 0, own = 0, to_dig = 0, dug = 0
    cdef Cards beneath = 0
    for place in range(1, size + 1):
        face = cards[place] & (FACES - 1)
        cost = weights.pair[cards[place - 1]][cards[place]]
        pairs += cost
        dug = place if cost else dug
        blockers += weights.level[face] > lowest_level
        own += weights.earlier[face] & beneath != 0
        to_dig += wanted & beneath != 0
        lowest_level = min(lowest_level, weights.level[face])
        beneath |= bit(face)
    guess.distance += pairs + weights.blocker * blockers + weights.own_blocker * own
    guess.distance += weights.dig * to_dig + (weights.height * size * size >> 2)
    cdef uint32_t term = (cards[1] * 256 + dug) * 0x9E3779B1U if dug else 0
    guess.region += (term ^ term >> 15) * 0x85EBCA6BU


cdef inline int own_blockers(const Table* table, int pile) noexcept nogil:
    cdef Cards beneath = 0
    cdef int place, face, found = 0
    for place in range(1, table.size[pile] + 1):
        face = table.cards[pile][place] & (FACES - 1)
        found += table.rules.weights.earlier[face] & beneath != 0
        beneath |= bit(face)
    return found


cdef inline int glut(const Table* table) noexcept nogil:
    """The pairs of cards in the columns that have one code."""
    cdef Piles piles = table.rules.weights.columns & table.held
    cdef uint8_t seen[CODES]
    cdef int pile, place, pairs = 0
    memset(seen, 0, CODES)
    while piles:
        pile = pop(&piles)
        for place in range(1, table.size[pile] + 1):
            pairs += seen[table.cards[pile][place]]
            seen[table.cards[pile][place]] += 1
    return pairs
