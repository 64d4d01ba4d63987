# A key spells out a position, so two different ones are never confused. Positions that are as
# good as each other get the same key, and `unpack` lays out one of them.

cdef enum:
    KEY_WORDS = 40
    USELESS = FACE_DOWN + 1  # for any top discard that nothing can be played on

# How far a talon or a feed has been dealt. It is kept apart, to be compared by `leads_to`.
cdef struct Dealt:
    uint8_t turned, redeals

cdef struct Key:
    Dealt dealt
    int words
    uint64_t word[KEY_WORDS]


cdef inline bint sorts_after(
    const Table* table, int one, int other, const uint8_t* kept
) noexcept nogil:
    """Break a tie between two piles with the same lowest card."""
    if kept[one] != kept[other] or has(table.rules.top_only | table.rules.size_only, one):
        return kept[one] > kept[other]
    return memcmp(&table.cards[one][1], &table.cards[other][1], kept[one]) > 0


cdef inline uint8_t* pack_alike(
    const Table* table, Piles piles, uint8_t* out, Cards* built
) noexcept nogil:
    """Write piles that may change places, in sorted order. Cards that may hop go in `built`."""
    cdef const Rules* rules = table.rules
    cdef int first = lowest(piles), total = 0, pile, place, n
    cdef bint top_only = has(rules.top_only, first), size_only = has(rules.size_only, first)
    cdef bint hops = rules.building.twins and has(rules.building.columns, first) and is_calm(table)
    cdef uint8_t kept[PILES]
    cdef uint8_t order[PILES]
    cdef uint8_t lead[PILES]
    cdef uint8_t card
    cdef Piles unused = piles
    piles &= table.held
    while piles:
        pile = pop(&piles)
        kept[pile] = table.size[pile]
        if hops:
            kept[pile] = run_start(table, pile, rules.building.guests)
            if kept[pile] == 1 and floats(table, pile):
                kept[pile] = 0
            for place in range(kept[pile] + 1, table.size[pile] + 1):
                built[0] |= ONLY[table.cards[pile][place]]
            if not kept[pile]:
                continue
        card = 0 if size_only else table.top[pile] if top_only else table.cards[pile][1]
        n = total
        while n and (
            lead[n - 1] > card
            or (lead[n - 1] == card and sorts_after(table, order[n - 1], pile, kept))
        ):
            order[n], lead[n] = order[n - 1], lead[n - 1]
            n -= 1
        order[n], lead[n] = pile, card
        unused &= ~bit(pile)
        total += 1
    for n in range(total):
        pile = order[n]
        out[0] = kept[pile]
        if top_only or size_only:
            out[1] = lead[n]
            out += 2
        else:
            copy_cards(out + 1, &table.cards[pile][1], kept[pile])
            out += 1 + kept[pile]
    if unused:
        out[0] = 0
        out += 1
    return out


cdef inline bint leads_to(const Table* table, Dealt old, Dealt new) noexcept nogil:
    """Whether dealing alone gets from `old` to `new`, or to somewhere better."""
    cdef const Talon* talon = &table.rules.talon
    if table.rules.feed.present:
        return old.turned <= new.turned
    if old.redeals > new.redeals or old.turned == new.turned:
        return old.redeals <= new.redeals
    if new.turned == table.size[talon.stock] + table.size[talon.waste]:
        return True
    if old.turned < new.turned and (new.turned - old.turned) % talon.size == 0:
        return True
    return (talon.redeals == NONE or old.redeals < new.redeals) and new.turned % talon.size == 0


cdef inline uint8_t* pack_talon(const Table* table, Dealt* dealt, uint8_t* out) noexcept nogil:
    """Write the stock and waste as one row."""
    cdef const Talon* talon = &table.rules.talon
    cdef int turned = table.size[talon.waste], left = table.size[talon.stock], n
    cdef bint in_step = talon.redeals == NONE and (left == 0 or turned % talon.size == 0)
    cdef const uint8_t* stock = &table.cards[talon.stock][left]
    dealt.turned, dealt.redeals = 0 if in_step else turned, table.redeals
    out[0] = turned + left
    copy_cards(out + 1, &table.cards[talon.waste][1], turned)
    out += 1 + turned
    for n in range(left):
        out[n] = stock[-n] - FACE_DOWN
    return out + left


cdef inline bint can_discard(const Table* table) noexcept nogil:
    cdef const Rules* rules = table.rules
    cdef Piles piles = keyed_piles(rules) & table.held
    cdef Cards tops = 0, wanted = 0
    cdef int index
    while piles:
        tops |= ONLY[table.top[pop(&piles)]]
    for index in range(rules.rule_count):
        wanted |= rules.rule[index].onto[table.top[rules.feed.discards]]
    return tops & wanted != 0


cdef inline Piles keyed_piles(const Rules* rules) noexcept nogil:
    cdef Piles piles = ~(<Piles>0) >> (PILES - rules.pile_count)
    if rules.talon.present:
        piles &= ~(bit(rules.talon.stock) | bit(rules.talon.waste))
    if rules.feed.present:
        piles &= ~(bit(rules.feed.stock) | bit(rules.feed.discards))
    return piles


cdef void pack(const Table* table, Key* key) noexcept nogil:
    cdef uint8_t* start = <uint8_t*>key.word
    cdef uint8_t* out = start + 1
    cdef Piles left = keyed_piles(table.rules), piles
    cdef Cards built = 0
    start[0] = is_calm(table)
    if table.rules.talon.present:
        out = pack_talon(table, &key.dealt, out)
    elif table.rules.feed.present:
        out[0] = table.top[table.rules.feed.discards] if can_discard(table) else USELESS
        out += 1
        key.dealt.turned, key.dealt.redeals = CARDS - table.size[table.rules.feed.stock], 0
    else:
        start[0] += 2 * table.redeals
        key.dealt.turned = key.dealt.redeals = 0
    while left:
        piles = alike(table, lowest(left))
        left &= ~piles
        out = pack_alike(table, piles, out, &built)
    if table.rules.building.twins:
        memcpy(out, &built, sizeof(Cards))
        out += sizeof(Cards)
    memset(out, 0, 8)
    key.words = (out - start + 7) // 8


cdef void unpack(Table* table, const uint8_t* key, Dealt dealt) noexcept nogil:
    cdef const Rules* rules = table.rules
    cdef Piles left = keyed_piles(rules), piles
    cdef bint calm = key[0] & 1
    cdef int pile
    forget(table)
    table.redeals = (key[0] >> 1) + dealt.redeals
    key += 1
    if rules.talon.present:
        copy_cards(&table.cards[rules.talon.waste][1], key + 1, key[0])
        resize(table, rules.talon.waste, key[0])
        resize(table, rules.talon.stock, 0)
        pour(table, rules.talon.waste, rules.talon.stock, key[0] - dealt.turned, FACE_DOWN)
        key += 1 + key[0]
    elif rules.feed.present:
        copy_cards(&table.cards[rules.feed.stock][1], table.feed + 1, CARDS - dealt.turned)
        resize(table, rules.feed.stock, CARDS - dealt.turned)
        table.cards[rules.feed.discards][1] = key[0]
        resize(table, rules.feed.discards, key[0] != 0)
        key += 1
    while left:
        pile = lowest(left)
        piles = rules.alike[pile] if calm or not has(rules.dealt_to, pile) else bit(pile)
        left &= ~piles
        while piles and key[0]:
            key = unpack_pile(table, pop(&piles), key)
        key += piles != 0
        while piles:
            resize(table, pop(&piles), 0)
    if rules.building.twins:
        unpack_runs(table, key)
    forget(table)


cdef inline const uint8_t* unpack_pile(Table* table, int pile, const uint8_t* key) noexcept nogil:
    cdef int size = key[0], place
    cdef uint8_t* cards = table.cards[pile]
    if not has(table.rules.top_only | table.rules.size_only, pile):
        copy_cards(cards + 1, key + 1, size)
        resize(table, pile, size)
        return key + 1 + size
    cards[size] = key[1] or table.rules.any_card
    if has(table.rules.home.piles, pile):
        for place in range(size - 1, 0, -1):
            cards[place] = table.rules.home.before[cards[place + 1]]
    resize(table, pile, size)
    return key + 2


cdef inline void unpack_runs(Table* table, const uint8_t* key) noexcept nogil:
    """Lay each built card on the first host that takes it, and the rest in spaces."""
    cdef const Building* building = &table.rules.building
    cdef Piles piles = building.columns & table.held
    cdef Cards built
    cdef int pile
    memcpy(&built, key, sizeof(Cards))
    while piles and built:
        pile = pop(&piles)
        build_on(table, pile, table.size[pile], &built)
    while built:
        pile = lowest(building.columns & ~table.held)
        table.cards[pile][1] = highest_of(building, built)
        built &= ~ONLY[table.cards[pile][1]]
        build_on(table, pile, 1, &built)


cdef inline void build_on(Table* table, int pile, int size, Cards* built) noexcept nogil:
    cdef Cards guests
    while guests := table.rules.building.guests[table.cards[pile][size]] & built[0]:
        size += 1
        table.cards[pile][size] = lowest(guests)
        built[0] &= ~bit(lowest(guests))
    resize(table, pile, size)


cdef inline int highest_of(const Building* building, Cards cards) noexcept nogil:
    cdef int highest = pop(&cards), card
    while cards:
        card = pop(&cards)
        highest = card if building.level[card] > building.level[highest] else highest
    return highest


cdef inline uint32_t hash_of(const Key* key) noexcept nogil:
    cdef uint64_t mixed = 0
    cdef int n
    for n in range(key.words):
        mixed = (mixed ^ key.word[n]) * 0x9E3779B97F4A7C15ULL
        mixed ^= mixed >> 29
    return (mixed * 0xD6E8FEB86659FD93ULL) >> 32
