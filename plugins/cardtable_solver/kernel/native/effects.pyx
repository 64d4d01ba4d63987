"""Each function takes the first of some sibling effects, and goes through them in order."""

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.string cimport memcpy, memmove

from .bits cimport CARDS, FACE_DOWN, NONE, face_of, has, next_random
from .callbacks cimport python_acts
from .conditions cimport all_hold
from .rules cimport CLOSE_UP, DEAL_CARDS, EXTRACT, GATHER, ONLY_IF, PYTHON_ACTION, SET_VARIABLE
from .rules cimport SINK, Effect
from .state cimport pour, resize, room_in, save, transfer


cdef void run_effects(State* state, int first) noexcept nogil:
    cdef const Effect* node
    cdef int n
    while first != NONE:
        node = &state.rules.effects[first]
        if node.action == ONLY_IF:
            if all_hold(state, node.condition, NULL):
                run_effects(state, node.first)
        elif node.action == DEAL_CARDS:
            deal_cards(state, node)
        elif node.action == GATHER:
            gather(state, node)
        elif node.action == CLOSE_UP:
            close_up(state, &node.row)
        elif node.action == EXTRACT:
            for n in range(node.row.count):
                extract(state, node, node.row.pile[n])
        elif node.action == SINK:
            for n in range(node.row.count):
                sink(state, node, node.row.pile[n])
        elif node.action == SET_VARIABLE:
            n = node.size if all_hold(state, node.condition, NULL) else node.otherwise
            state.values[node.number] = n
        else:
            python_acts(state, node.number)
        first = node.next


cdef bint would_act(State* state, int first) noexcept nogil:
    """Whether any of them would move a card."""
    while first != NONE and not moves_a_card(state, &state.rules.effects[first]):
        first = state.rules.effects[first].next
    return first != NONE


cdef bint moves_a_card(State* state, const Effect* node) noexcept nogil:
    cdef int n, pile, place
    if node.action == ONLY_IF:
        return all_hold(state, node.condition, NULL) and would_act(state, node.first)
    if node.action == DEAL_CARDS:
        for n in range(node.to.count):
            if cards_to_deal(state, node, node.to.pile[n]):
                return True
    for n in range(node.row.count):
        pile = node.row.pile[n]
        if node.action == GATHER and state.size[pile] > node.size:
            return True
        if node.action == CLOSE_UP and n and state.size[pile]:
            if not state.size[node.row.pile[n - 1]]:
                return True
        for place in range(1, state.size[pile] + 1 if node.action == EXTRACT else 0):
            if is_of_kind(node, state.cards[pile][place]):
                return True
    if node.action == PYTHON_ACTION:
        return all_hold(state, node.condition, NULL)
    return node.action == SINK


cdef inline int cards_to_deal(const State* state, const Effect* node, int pile) noexcept nogil:
    if node.spaces_only and state.size[pile]:
        return 0
    return min(node.size, <int>state.size[node.row.pile[0]], room_in(state, pile))


cdef void deal_cards(State* state, const Effect* node) noexcept nogil:
    cdef int n, size
    for n in range(node.to.count):
        if size := cards_to_deal(state, node, node.to.pile[n]):
            pour(state, node.row.pile[0], node.to.pile[n], size, 0 if node.face_up else FACE_DOWN)


cdef void gather(State* state, const Effect* node) noexcept nogil:
    cdef uint8_t cards[CARDS]
    cdef int total = 0, stock = node.to.pile[0], n, pile, cut, place
    for n in range(node.row.count):
        pile = node.row.pile[n]
        if (cut := state.size[pile] - node.size) > 0:
            save(state, pile)
            for place in range(cut):
                cards[total + place] = state.cards[pile][place + 1] | FACE_DOWN
            memmove(&state.cards[pile][1], &state.cards[pile][cut + 1], node.size)
            resize(state, pile, node.size)
            total += cut
    save(state, stock)
    memmove(&state.cards[stock][total + 1], &state.cards[stock][1], state.size[stock])
    if node.shuffle:
        shuffle(cards, total, state.seed + (<uint64_t>crc32(cards, total) << 32))
    for place in range(total):
        state.cards[stock][total - place] = cards[place]
    resize(state, stock, state.size[stock] + total)


cdef void shuffle(uint8_t* cards, int total, uint64_t seed) noexcept nogil:
    """The core's standard shuffle."""
    cdef uint8_t left[CARDS]
    cdef int n, index
    memcpy(left, cards, total)
    for n in range(total):
        index = next_random(&seed) % <uint64_t>(total - n)
        cards[n], left[index] = left[index], left[total - n - 1]


cdef uint32_t crc32(const uint8_t* data, int size) noexcept nogil:
    cdef uint32_t crc = 0xFFFFFFFFU
    cdef int n, _
    for n in range(size):
        crc ^= data[n]
        for _ in range(8):
            crc = crc >> 1 ^ (0xEDB88320U if crc & 1 else 0)
    return ~crc


cdef void close_up(State* state, const Row* row) noexcept nogil:
    cdef int n, filled = 0
    for n in range(row.count):
        if state.size[row.pile[n]]:
            transfer(state, row.pile[n], row.pile[filled], state.size[row.pile[n]])
            filled += 1


cdef inline bint is_of_kind(const Effect* node, int card) noexcept nogil:
    return has(node.face_down_cards if card >= FACE_DOWN else node.face_up_cards, face_of(card))


cdef void extract(State* state, const Effect* node, int pile) noexcept nogil:
    cdef int kept = 0, place, card, n, target
    save(state, pile)
    for place in range(1, state.size[pile] + 1):
        card = state.cards[pile][place]
        if is_of_kind(node, card):
            n = 0
            while n + 1 < node.to.count and state.size[node.to.pile[n]]:
                n += 1
            target = node.to.pile[n]
            save(state, target)
            state.cards[target][state.size[target] + 1] = card
            resize(state, target, state.size[target] + 1)
        else:
            kept += 1
            state.cards[pile][kept] = card
    resize(state, pile, kept)


cdef void sink(State* state, const Effect* node, int pile) noexcept nogil:
    """Each place keeps its facing."""
    cdef uint8_t old[CARDS]
    cdef int size = state.size[pile], laid = 0, sinking, n
    save(state, pile)
    memcpy(old, &state.cards[pile][1], size)
    for sinking in range(1, -1, -1):
        for n in range(size):
            if is_of_kind(node, old[n]) == sinking:
                state.cards[pile][laid + 1] = face_of(old[n]) | (old[laid] & FACE_DOWN)
                laid += 1
    resize(state, pile, size)
