"""Writes and reads keys. In order, a key holds:

- whether the stock is dealt out;
- the talon as one row, or a feed's top discard;
- the variables;
- the size of each pile that only ever shrinks, which tells its cards too;
- the top of each pile that is told by that alone;
- each other set of like piles, sorted;
- the cards that may hop between twin hosts, as a set.
"""

from libc.string cimport memcmp, memcpy, memset

from .bits cimport CARDS, FACE_DOWN, PILES, CardSet, PileSet
from .bits cimport bit, copy_cards, has, lowest, only, pop
from .rules cimport REDEALS, Building
from .safe_moves cimport floats
from .state cimport forget, is_covered, is_dealt_out, pour, resize, run_start, tops_of, turn_over

cdef enum:
    USELESS = FACE_DOWN + 1  # for any top discard that nothing can be played on


cdef int most_words(const Rules* rules) noexcept nogil:
    cdef int size = 10 + rules.card_count + 2 * rules.pile_count + rules.variable_count
    return min((size + 7) // 8, <int>KEY_WORDS)


cdef void pack(const State* state, Key* key) noexcept nogil:
    cdef const Rules* rules = state.rules
    cdef uint8_t* start = <uint8_t*>key.word
    cdef uint8_t* out = start + 1
    cdef CardSet built = 0
    cdef PileSet piles
    cdef int n, dealt_out = is_dealt_out(state)
    start[0] = dealt_out
    key.dealt.turned = 0
    key.dealt.redeals = state.values[REDEALS] if rules.redeals_only_cost else 0
    if rules.talon.present:
        out = pack_talon(state, &key.dealt, out)
    elif rules.feed.present:
        out[0] = state.top[rules.feed.discards] if can_discard(state) else USELESS
        out += 1
        key.dealt.turned = CARDS - state.size[rules.feed.stock]
    for n in range(rules.redeals_only_cost, rules.variable_count):
        out[0] = state.values[n]
        out += 1
    if rules.shrinking:
        out = pack_sizes(state, out)
    piles = rules.lone_tops
    while piles:
        out[0] = state.top[pop(&piles)]
        out += 1
    for n in range(rules.group_count[dealt_out]):
        piles = rules.groups[dealt_out][n]
        if piles & rules.told_by_top:
            out = pack_tops(state, piles, out)
        else:
            out = pack_piles(state, piles, out, &built)
    if rules.building.twins:
        memcpy(out, &built, sizeof(CardSet))
        out += sizeof(CardSet)
    memset(out, 0, 8)
    key.words = (out - start + 7) // 8


cdef inline uint8_t* pack_talon(const State* state, Dealt* dealt, uint8_t* out) noexcept nogil:
    cdef const Talon* talon = &state.rules.talon
    cdef int turned = state.size[talon.waste], left = state.size[talon.stock], n
    cdef const uint8_t* stock = &state.cards[talon.stock][left]
    cdef bint in_step = talon.free_turning and (left == 0 or turned % talon.size == 0)
    dealt.turned = 0 if in_step else turned
    out[0] = turned + left
    copy_cards(out + 1, &state.cards[talon.waste][1], turned)
    out += 1 + turned
    for n in range(left):
        out[n] = stock[-n] - FACE_DOWN
    return out + left


cdef inline bint can_discard(const State* state) noexcept nogil:
    cdef const Rules* rules = state.rules
    cdef PileSet feed = bit(rules.feed.stock) | bit(rules.feed.discards)
    cdef CardSet wanted = 0
    cdef int index
    for index in range(rules.rule_count):
        wanted |= rules.rule[index].onto[state.top[rules.feed.discards]]
    return tops_of(state, ~feed) & wanted != 0


cdef inline uint8_t* pack_sizes(const State* state, uint8_t* out) noexcept nogil:
    """A bit for each pile that began with one card, and a byte for each that began with more."""
    cdef PileSet piles = state.rules.shrinking & ~state.start_single
    cdef PileSet singles = state.rules.shrinking & state.start_single
    cdef PileSet held
    while piles:
        out[0] = state.size[pop(&piles)]
        out += 1
    if singles:
        held = (state.held & singles) >> lowest(singles)
        singles >>= lowest(singles)
        while singles:
            out[0] = <uint8_t>held
            out, held, singles = out + 1, held >> 8, singles >> 8
    return out


cdef inline uint8_t* pack_tops(const State* state, PileSet piles, uint8_t* out) noexcept nogil:
    cdef int total = 0, n
    cdef uint8_t card
    while piles:
        card, n = state.top[pop(&piles)], total
        while n and out[n - 1] < card:
            out[n] = out[n - 1]
            n -= 1
        out[n] = card
        total += 1
    return out + total


cdef inline uint8_t* pack_piles(
    const State* state, PileSet group, uint8_t* out, CardSet* built
) noexcept nogil:
    """Write piles that may change places, in sorted order. Cards that may hop go in `built`."""
    cdef const Rules* rules = state.rules
    cdef bint top_only = group & rules.top_only != 0, size_only = group & rules.size_only != 0
    cdef bint hops = rules.building.twins and group & rules.building.columns and is_dealt_out(state)
    cdef uint8_t kept[PILES]
    cdef uint8_t order[PILES]
    cdef int lead[PILES]
    cdef PileSet piles = group & state.held
    cdef int total = 0, pile, place, size, first, n
    while piles:
        pile = pop(&piles)
        size = state.size[pile]
        if hops:
            size = run_start(state, pile, rules.building.guests)
            if size == 1 and floats(state, pile):
                size = 0
            for place in range(size + 1, state.size[pile] + 1):
                built[0] |= only(state.cards[pile][place])
            if not size:
                continue
        kept[pile] = size
        first = 0 if size_only else state.top[pile] if top_only else state.cards[pile][1]
        first, n = first * 256 + size, total
        while n and lead[n - 1] >= first:
            if lead[n - 1] == first and (
                top_only
                or size_only
                or memcmp(&state.cards[order[n - 1]][1], &state.cards[pile][1], size) <= 0
            ):
                break
            order[n], lead[n] = order[n - 1], lead[n - 1]
            n -= 1
        order[n], lead[n] = pile, first
        group &= group - 1
        total += 1
    for n in range(total):
        pile = order[n]
        out[0] = kept[pile]
        if top_only or size_only:
            out[1] = lead[n] >> 8
            out += 2
        else:
            copy_cards(out + 1, &state.cards[pile][1], kept[pile])
            out += 1 + kept[pile]
    out[0] = 0
    return out + (group != 0)


cdef void unpack(State* state, const uint8_t* key, Dealt dealt) noexcept nogil:
    cdef const Rules* rules = state.rules
    cdef int n, dealt_out = key[0]
    cdef PileSet piles
    forget(state)
    state.values[REDEALS] = dealt.redeals
    key += 1
    if rules.talon.present:
        copy_cards(&state.cards[rules.talon.waste][1], key + 1, key[0])
        resize(state, rules.talon.waste, key[0])
        resize(state, rules.talon.stock, 0)
        state.saved = ~(<PileSet>0)
        pour(state, rules.talon.waste, rules.talon.stock, key[0] - dealt.turned, FACE_DOWN)
        key += 1 + key[0]
    elif rules.feed.present:
        shrink_to(state, rules.feed.stock, CARDS - dealt.turned)
        state.cards[rules.feed.discards][1] = key[0]
        resize(state, rules.feed.discards, key[0] != 0)
        key += 1
    for n in range(rules.redeals_only_cost, rules.variable_count):
        state.values[n] = key[0]
        key += 1
    if rules.shrinking:
        key = unpack_sizes(state, key)
        turn_up_shrinking(state)
    key = unpack_tops(state, rules.lone_tops, key)
    for n in range(rules.group_count[dealt_out]):
        piles = rules.groups[dealt_out][n]
        if piles & rules.told_by_top:
            key = unpack_tops(state, piles, key)
        else:
            key = unpack_piles(state, piles, key)
    if rules.building.twins:
        unpack_runs(state, key)
    forget(state)


cdef inline void shrink_to(State* state, int pile, int size) noexcept nogil:
    copy_cards(&state.cards[pile][1], &state.start[pile][1], size)
    resize(state, pile, size)


cdef inline const uint8_t* unpack_sizes(State* state, const uint8_t* key) noexcept nogil:
    cdef PileSet piles = state.rules.shrinking & ~state.start_single
    cdef PileSet singles = state.rules.shrinking & state.start_single
    cdef PileSet held = 0
    cdef int pile, shift = lowest(singles) if singles else PILES
    while piles:
        shrink_to(state, pop(&piles), key[0])
        key += 1
    while shift < PILES and singles >> shift:
        held |= <PileSet>key[0] << shift
        key, shift = key + 1, shift + 8
    # Only those that differ, or that may have turned up, are laid again.
    singles &= (held ^ state.held) | (held & state.start_face_down)
    while singles:
        pile = pop(&singles)
        shrink_to(state, pile, has(held, pile))
    return key


cdef inline void turn_up_shrinking(State* state) noexcept nogil:
    cdef PileSet piles = state.face_down & state.rules.turning & state.rules.shrinking
    cdef int pile
    while piles:
        if not is_covered(state, pile := pop(&piles)):
            turn_over(state, pile)


cdef inline const uint8_t* unpack_tops(
    State* state, PileSet piles, const uint8_t* key
) noexcept nogil:
    cdef int pile, place, size, card
    while piles:
        pile, card = pop(&piles), key[0]
        key += 1
        if has(state.rules.home.piles, pile):
            size = state.rules.home.height[card]
            if state.top[pile] != card:
                for place in range(size, 0, -1):
                    state.cards[pile][place] = card
                    card = state.rules.home.before[card]
        else:
            size, state.cards[pile][1] = card != 0, card
        resize(state, pile, size)
    return key


cdef inline const uint8_t* unpack_piles(
    State* state, PileSet piles, const uint8_t* key
) noexcept nogil:
    cdef bint whole = not piles & (state.rules.top_only | state.rules.size_only)
    cdef int pile, size
    while piles and key[0]:
        pile, size = pop(&piles), key[0]
        if whole:
            copy_cards(&state.cards[pile][1], key + 1, size)
        else:
            memset(&state.cards[pile][1], key[1] or state.rules.any_card, size)
        resize(state, pile, size)
        key += 1 + (size if whole else 1)
    key += piles != 0
    while piles:
        resize(state, pop(&piles), 0)
    return key


cdef inline void unpack_runs(State* state, const uint8_t* key) noexcept nogil:
    """Lay each built card on the first host that takes it, and the rest in spaces."""
    cdef const Building* building = &state.rules.building
    cdef PileSet piles = building.columns & state.held
    cdef CardSet built
    cdef int pile
    memcpy(&built, key, sizeof(CardSet))
    while piles and built:
        pile = pop(&piles)
        build_on(state, pile, state.size[pile], &built)
    while built:
        pile = lowest(building.columns & ~state.held)
        state.cards[pile][1] = highest_of(building, built)
        built &= ~only(state.cards[pile][1])
        build_on(state, pile, 1, &built)


cdef inline void build_on(State* state, int pile, int size, CardSet* built) noexcept nogil:
    cdef CardSet guests
    while guests := state.rules.building.guests[state.cards[pile][size]] & built[0]:
        size += 1
        state.cards[pile][size] = lowest(guests)
        built[0] &= ~bit(lowest(guests))
    resize(state, pile, size)


cdef inline int highest_of(const Building* building, CardSet cards) noexcept nogil:
    cdef int highest = pop(&cards), card
    while cards:
        card = pop(&cards)
        highest = card if building.level[card] > building.level[highest] else highest
    return highest
