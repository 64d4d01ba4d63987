# What a search may lift, and where it may land. Cards in the talon are on offer too.


cdef inline Piles distinct_targets(const Table* table, const Rule* rule) noexcept nogil:
    """The rule's targets, with only the first of each set of empty piles that are alike."""
    cdef Piles empty = rule.target_set & ~table.held, targets = rule.target_set & table.held
    while empty:
        targets |= bit(lowest(empty))
        empty &= ~alike(table, lowest(empty))
    return targets


cdef inline void list_offers(
    const Table* table, const Rule* rule, Piles sources, Cards wanted, Offers* offers
) noexcept nogil:
    cdef const Talon* talon = &table.rules.talon
    offers.count = 0
    if talon.present and has(sources, talon.waste):
        sources &= ~bit(talon.waste)
        if rule.size <= 1:
            offer_talon(table, wanted, offers)
    sources &= table.held
    while sources:
        offer_pile(table, rule, pop(&sources), wanted, offers)


cdef void offer_talon(const Table* table, Cards wanted, Offers* offers) noexcept nogil:
    """Add every wanted card that dealing could bring to the top of the waste."""
    cdef const Talon* talon = &table.rules.talon
    cdef int start = table.size[talon.waste], total = start + table.size[talon.stock]
    cdef int turned = start, end = start if start % talon.size == 0 else total
    while True:
        offer_turned(table, turned, False, wanted, offers)
        if turned == total:
            break
        turned = min(turned + talon.size, total)
    if talon.redeals == NONE or table.redeals < talon.redeals:
        turned = talon.size
        while turned < end:
            offer_turned(table, turned, True, wanted, offers)
            turned += talon.size


cdef inline void offer_turned(
    const Table* table, int turned, bint recycled, Cards wanted, Offers* offers
) noexcept nogil:
    cdef int card = talon_card(table, turned)
    cdef Move* move
    if wanted & ONLY[card]:
        move = add_offer(offers, table.rules.talon.waste, 1, card)
        move.turned, move.recycled = turned, recycled


cdef inline int card_beneath(const Table* table, Move move) noexcept nogil:
    return table.cards[move.source][table.size[move.source] - move.size]


cdef inline bint splits_a_run(const Table* table, Move move) noexcept nogil:
    cdef const Building* building = &table.rules.building
    return (
        has(building.columns, move.source)
        and move.size < table.size[move.source]
        and building.guests[card_beneath(table, move)] & ONLY[move.card] != 0
    )


cdef inline bint frees_for_home(const Table* table, Move move) noexcept nogil:
    return progress_of(table).wanted & ONLY[card_beneath(table, move)] != 0
