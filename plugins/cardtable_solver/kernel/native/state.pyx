"""Carries positions between Python and the kernel."""

from libc.stdlib cimport free, malloc
from libc.string cimport memset

from .bits cimport CODES
from .rules cimport DISCARD


cdef State* new_state(const Rules* rules, host) except NULL:
    """The caller keeps the rules and the host alive until it calls `free_state`."""
    cdef State* state = <State*>malloc(sizeof(State))
    if not state:
        raise MemoryError
    memset(state, 0, <char*>state.cards - <char*>state)
    state.rules, state.host = rules, <void*>host
    for pile in range(PILES):
        state.cards[pile][0] = 0
    for index in range(rules.rule_count):
        if rules.rule[index].kind == DISCARD:
            kept = host.verdicts = host.verdicts or bytearray(VERDICTS * sizeof(Verdict))
            state.verdicts = <Verdict*><char*>kept
    return state


cdef void free_state(State* state) noexcept:
    free(state)


cdef int load(State* state, start) except -1:
    """Begin from a `Start`."""
    cdef int pile
    lay_out(state, start.contents, start.values)
    state.seed, state.fault = start.seed, NO_FAULT
    state.start_single, state.start_face_down = 0, state.face_down
    for pile in range(state.rules.pile_count):
        copy_cards(state.start[pile], state.cards[pile], state.size[pile] + 1)
        state.start_single |= <PileSet>(state.size[pile] == 1) << pile
    forget(state)
    return 0


cdef int lay_out(State* state, contents, values) except -1:
    """Replace the variables, and each pile not given as None, in a way that `rewind` undoes."""
    cdef int pile, place, size, total = 0
    if len(contents) != state.rules.pile_count or len(values) != state.rules.variable_count:
        raise ValueError("the position does not fit the game")
    for pile in range(state.rules.pile_count):
        cards = contents[pile]
        if cards is None:
            continue
        size = len(cards)
        total += size
        if total > state.rules.card_count:
            raise ValueError("the position has more cards than the game's deck")
        save(state, pile)
        for place in range(size):
            state.cards[pile][place + 1] = state.rules.stand_in[<unsigned>cards[place] % CODES]
        resize(state, pile, size)
    for place in range(state.rules.variable_count):
        state.values[place] = values[place]
    return 0


cdef tuple contents_of(const State* state):
    cdef int pile
    return tuple(
        [state.cards[pile][1 : state.size[pile] + 1] for pile in range(state.rules.pile_count)]
    )


cdef bytes values_of(const State* state):
    return state.values[: state.rules.variable_count]
