# A position, changed in place. `mark` notes a moment, and `rewind` returns to it.

from libc.stdint cimport uint8_t, uint64_t
from libc.string cimport memcpy

from .bits cimport CARDS, FACE_DOWN, PILES, ROOM, CardSet, PileSet
from .bits cimport bit, copy_cards, face_of, has, only, pop
from .rules cimport VARIABLES, Rules, Sizes

cdef enum:
    MOST_MARKS = 96
    VERDICTS = 1 << 14

# Why the kernel's play can no longer be trusted. A search stops at once, and decides nothing.
cdef enum Fault:
    NO_FAULT, NEVER_AT_REST, PYTHON_RAISED, OUT_OF_ROOM

cdef struct Move:
    uint8_t kind, rule, source, target, size
    uint8_t card  # the lowest card that moves
    uint8_t turned  # if not 0, deal first, until the waste holds so many cards
    uint8_t recycled  # whether that dealing turns the waste over
    PileSet piles  # of a move that takes a card from each of several; or a custom move's number

# Whether some cards pass a rule's test of several together
cdef struct Verdict:
    CardSet once, twice
    int rule
    bint passes

cdef struct State:
    const Rules* rules
    void* host  # the Python object that runs whatever part of the rules is Python
    uint64_t seed  # of the game's later shuffles
    Fault fault
    uint64_t python_work  # not yet charged to the search
    Verdict* verdicts
    uint8_t values[VARIABLES]
    uint8_t size[PILES]
    uint8_t top[PILES]
    PileSet held, face_down
    PileSet start_single, start_face_down  # the piles loaded with one card, or a hidden top
    PileSet changed  # since `forget`
    PileSet saved  # since the last mark
    int history_size
    # A pile's cards start at place 1. Place 0 stays 0, so `cards[pile][size]` is always its top.
    uint8_t cards[PILES][ROOM]
    uint8_t start[PILES][ROOM]  # the cards as they were loaded
    # Each pile as it was before its first change since the last mark
    uint8_t history[MOST_MARKS * (CARDS + 2 * PILES) + ROOM]

cdef struct Mark:
    PileSet saved, changed
    int history_size
    uint8_t values[VARIABLES]


cdef State* new_state(const Rules* rules, host) except NULL
cdef void free_state(State* state) noexcept
cdef int load(State* state, start) except -1
cdef int lay_out(State* state, contents, values) except -1
cdef tuple contents_of(const State* state)
cdef bytes values_of(const State* state)


cdef inline Move make_move(int kind, int rule, int source, int target, int size) noexcept nogil:
    cdef Move move
    move.kind, move.rule, move.source, move.target, move.size = kind, rule, source, target, size
    move.card = move.turned = move.recycled = move.piles = 0
    return move


cdef inline void resize(State* state, int pile, int size) noexcept nogil:
    cdef uint8_t top = state.cards[pile][size]
    state.size[pile], state.top[pile] = size, top
    state.held = (state.held & ~bit(pile)) | (<PileSet>(size > 0) << pile)
    state.face_down = (state.face_down & ~bit(pile)) | (<PileSet>(top >= FACE_DOWN) << pile)


cdef inline Mark mark(State* state) noexcept nogil:
    cdef Mark moment
    moment.saved, moment.changed = state.saved, state.changed
    moment.history_size = state.history_size
    memcpy(moment.values, state.values, VARIABLES)
    state.saved = 0
    return moment


cdef inline void save(State* state, int pile) noexcept nogil:
    """Call this before changing a pile."""
    if has(state.saved, pile):
        return
    cdef int size = state.size[pile]
    cdef uint8_t* entry = state.history + state.history_size
    copy_cards(entry, &state.cards[pile][1], size)
    entry[size], entry[size + 1] = size, pile
    state.history_size += size + 2
    state.saved |= bit(pile)
    state.changed |= bit(pile)


cdef inline void rewind(State* state, const Mark* moment) noexcept nogil:
    cdef int pile, size, end = state.history_size
    while end > moment.history_size:
        pile, size = state.history[end - 1], state.history[end - 2]
        end -= size + 2
        copy_cards(&state.cards[pile][1], state.history + end, size)
        resize(state, pile, size)
    state.history_size, state.saved, state.changed = end, moment.saved, moment.changed
    memcpy(state.values, moment.values, VARIABLES)


cdef inline void forget(State* state) noexcept nogil:
    """Keep every change, and drop all marks."""
    state.saved = state.changed = state.history_size = 0


cdef inline void transfer(State* state, int source, int target, int size) noexcept nogil:
    """Move cards together, keeping their order and facing."""
    cdef int left = state.size[source] - size
    if source == target:
        return
    save(state, source)
    save(state, target)
    copy_cards(&state.cards[target][state.size[target] + 1], &state.cards[source][left + 1], size)
    resize(state, source, left)
    resize(state, target, state.size[target] + size)


cdef inline void pour(State* state, int source, int target, int size, int facing) noexcept nogil:
    """Move cards one by one, and give them a facing: 0 or `FACE_DOWN`."""
    save(state, source)
    save(state, target)
    cdef const uint8_t* taken = &state.cards[source][state.size[source]]
    cdef uint8_t* laid = &state.cards[target][state.size[target] + 1]
    cdef int n
    for n in range(size):
        laid[n] = face_of(taken[-n]) | facing
    resize(state, source, state.size[source] - size)
    resize(state, target, state.size[target] + size)


cdef inline void turn_over(State* state, int pile) noexcept nogil:
    save(state, pile)
    state.cards[pile][state.size[pile]] ^= FACE_DOWN
    resize(state, pile, state.size[pile])


cdef inline bint is_covered(const State* state, int pile) noexcept nogil:
    return state.rules.covers[pile] & state.held != 0


cdef inline void turn_up(State* state) noexcept nogil:
    cdef PileSet piles = state.face_down & state.rules.turning
    cdef int pile
    while piles:
        pile = pop(&piles)
        if not is_covered(state, pile):
            turn_over(state, pile)


cdef inline bint sizes_hold(const State* state, const Sizes* sizes) noexcept nogil:
    if state.held & sizes.empty:
        return False
    cdef PileSet piles = sizes.piles & ~sizes.empty
    cdef int pile
    while piles:
        pile = pop(&piles)
        if not sizes.least[pile] <= state.size[pile] <= sizes.most[pile]:
            return False
    return True


cdef inline bint is_dealt_out(const State* state) noexcept nogil:
    """Whether no more cards can be dealt across the table."""
    return state.held & state.rules.dealing == 0


cdef inline PileSet alike(const State* state, int pile) noexcept nogil:
    """The piles that may change places with this one, itself included."""
    if has(state.rules.dealt_to, pile) and not is_dealt_out(state):
        return bit(pile)
    return state.rules.alike[pile]


cdef inline int run_start(const State* state, int pile, const CardSet* runs) noexcept nogil:
    """The place of the lowest card of the pile's top run."""
    cdef const uint8_t* cards = &state.cards[pile][0]
    cdef int place = state.size[pile]
    while place > 1 and runs[cards[place - 1]] & only(cards[place]):
        place -= 1
    return place


cdef inline CardSet tops_of(const State* state, PileSet piles) noexcept nogil:
    cdef CardSet tops = 0
    piles &= state.held
    while piles:
        tops |= only(state.top[pop(&piles)])
    return tops


cdef inline int talon_card(const State* state, int turned) noexcept nogil:
    """The top of the waste, once dealing has brought it to so many cards."""
    cdef int stock = state.rules.talon.stock, waste = state.rules.talon.waste
    cdef int more = turned - state.size[waste]
    if more <= 0:
        return state.cards[waste][turned]
    return state.cards[stock][state.size[stock] + 1 - more] - FACE_DOWN


cdef inline int room_in(const State* state, int pile) noexcept nogil:
    return max(0, state.rules.limit[pile] - state.size[pile])
