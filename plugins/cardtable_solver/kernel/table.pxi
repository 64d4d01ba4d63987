# The cards, changed in place. `mark` notes a moment, and `rewind` returns to it.

cdef enum:
    MOST_MARKS = 64

cdef struct Table:
    const Rules* rules
    # A pile's cards start at place 1. Place 0 stays 0, so `cards[pile][size]` is always its top.
    uint8_t cards[PILES][ROOM]
    uint8_t size[PILES]
    uint8_t top[PILES]
    Piles held, face_down
    int redeals
    uint8_t feed[ROOM]  # the stock of a feed, as it was laid out
    bint restless  # the automatic rules never came to rest
    # Each pile as it was before its first change since the last mark
    Piles saved
    int history_size
    uint8_t history[MOST_MARKS * (CARDS + 2 * PILES) + ROOM]

cdef struct Mark:
    Piles saved
    int history_size, redeals


cdef inline void resize(Table* table, int pile, int size) noexcept nogil:
    cdef uint8_t top = table.cards[pile][size]
    table.size[pile], table.top[pile] = size, top
    table.held = (table.held & ~bit(pile)) | (<Piles>(size > 0) << pile)
    table.face_down = (table.face_down & ~bit(pile)) | (<Piles>(top >= FACE_DOWN) << pile)


cdef inline Mark mark(Table* table) noexcept nogil:
    cdef Mark moment
    moment.saved, moment.history_size = table.saved, table.history_size
    moment.redeals = table.redeals
    table.saved = 0
    return moment


cdef inline void save(Table* table, int pile) noexcept nogil:
    """Call this before changing a pile."""
    if has(table.saved, pile):
        return
    cdef int size = table.size[pile]
    cdef uint8_t* entry = table.history + table.history_size
    copy_cards(entry, &table.cards[pile][1], size)
    entry[size], entry[size + 1] = size, pile
    table.history_size += size + 2
    table.saved |= bit(pile)


cdef inline void rewind(Table* table, Mark moment) noexcept nogil:
    cdef int pile, size
    while table.history_size > moment.history_size:
        pile = table.history[table.history_size - 1]
        size = table.history[table.history_size - 2]
        table.history_size -= size + 2
        copy_cards(&table.cards[pile][1], table.history + table.history_size, size)
        resize(table, pile, size)
    table.saved, table.redeals = moment.saved, moment.redeals


cdef inline void forget(Table* table) noexcept nogil:
    """Keep every change, and drop all marks."""
    table.saved, table.history_size = 0, 0


cdef inline void transfer(Table* table, int source, int target, int size) noexcept nogil:
    """Move cards together, keeping their order and facing."""
    cdef int left = table.size[source] - size
    if source == target:
        return
    save(table, source)
    save(table, target)
    copy_cards(&table.cards[target][table.size[target] + 1], &table.cards[source][left + 1], size)
    resize(table, source, left)
    resize(table, target, table.size[target] + size)


cdef inline void pour(Table* table, int source, int target, int size, int facing) noexcept nogil:
    """Move cards one by one, and give them a facing: 0 or `FACE_DOWN`."""
    save(table, source)
    save(table, target)
    cdef const uint8_t* taken = &table.cards[source][table.size[source]]
    cdef uint8_t* laid = &table.cards[target][table.size[target] + 1]
    cdef int n
    for n in range(size):
        laid[n] = (taken[-n] & (FACES - 1)) | facing
    resize(table, source, table.size[source] - size)
    resize(table, target, table.size[target] + size)


cdef inline bint is_covered(const Table* table, int pile) noexcept nogil:
    return table.rules.covers[pile] & table.held != 0


cdef inline void turn_up(Table* table) noexcept nogil:
    cdef Piles piles = table.face_down & table.rules.turning
    cdef int pile
    while piles:
        pile = pop(&piles)
        if not is_covered(table, pile):
            save(table, pile)
            table.cards[pile][table.size[pile]] -= FACE_DOWN
            resize(table, pile, table.size[pile])


cdef inline bint sizes_hold(const Table* table, const Sizes* sizes) noexcept nogil:
    cdef Piles piles = sizes.piles
    cdef int pile
    while piles:
        pile = pop(&piles)
        if not sizes.least[pile] <= table.size[pile] <= sizes.most[pile]:
            return False
    return True


cdef inline bint is_won(const Table* table) noexcept nogil:
    return sizes_hold(table, &table.rules.goal)


cdef inline bint is_calm(const Table* table) noexcept nogil:
    """Whether no more cards can be dealt across the table."""
    return table.held & table.rules.dealing == 0


cdef inline Piles alike(const Table* table, int pile) noexcept nogil:
    """The piles that may change places with this one, itself included."""
    if has(table.rules.dealt_to, pile) and not is_calm(table):
        return bit(pile)
    return table.rules.alike[pile]


cdef inline int run_start(const Table* table, int pile, const Cards* runs) noexcept nogil:
    """The place of the lowest card of the pile's top run."""
    cdef const uint8_t* cards = &table.cards[pile][0]
    cdef int place = table.size[pile]
    while place > 1 and runs[cards[place - 1]] & ONLY[cards[place]]:
        place -= 1
    return place


cdef lay_out(Table* table, contents, int redeals):
    """Put a position's cards on the table."""
    if len(contents) != table.rules.pile_count or sum(map(len, contents)) > CARDS:
        raise ValueError("the position does not fit the game")
    for pile, cards in enumerate(contents):
        read_bytes(&table.cards[pile][1], [table.rules.stand_in[card % CODES] for card in cards])
        resize(table, pile, len(cards))
    table.redeals = redeals
    memcpy(table.feed, table.cards[table.rules.feed.stock], ROOM)


cdef list contents_of(const Table* table):
    return [
        table.cards[pile][1 : table.size[pile] + 1] for pile in range(table.rules.pile_count)
    ]
