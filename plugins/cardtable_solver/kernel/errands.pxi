# Fetching cards that are at hand, so that another may be built on them. They are fetched from the
# highest down, and each must have served a purpose once the level below it is done.

cdef struct Errand:
    Cards movers  # cards that have nowhere to go until something is fetched
    Cards useful  # cards that might yet be worth fetching
    Cards idle  # cards fetched that have served no purpose yet
    int fetched


cdef inline bint is_lazy(const Table* table) noexcept nogil:
    return table.rules.building.lazy and is_calm(table)


cdef inline bint is_at_hand(const Table* table, int source) noexcept nogil:
    """Whether the pile's card will stay in reach, and is in nothing's way."""
    cdef const Rules* rules = table.rules
    if rules.talon.is_a_set and source == rules.talon.waste:
        return True
    return has(rules.home.piles, source) or (
        has(rules.building.reserves, source) and table.size[source] == 1
    )


cdef Errand plan_errand(const Table* table) noexcept nogil:
    cdef const Rules* rules = table.rules
    cdef const Building* building = &rules.building
    cdef Errand errand
    errand.movers = errand.useful = errand.idle = errand.fetched = 0
    if not is_lazy(table):
        return errand
    cdef Progress progress = progress_of(table)
    cdef Cards at_hand = returnable(table, &progress), hosted = 0, sought = 0, movers
    cdef Piles piles = building.columns & table.held if building.twins else 0
    cdef const Rule* rule
    cdef Offers offers
    cdef Move move
    cdef int index, n, card
    while piles:
        hosted |= building.guests[table.top[pop(&piles)]]
    for index in range(rules.rule_count):
        rule = &rules.rule[index]
        if rule.kind != SHIFT or not rule.target_set & building.columns:
            continue
        list_offers(table, rule, rule.source_set & ~rules.home.piles, ~(<Cards>0), &offers)
        for n in range(offers.count):
            move = offers.move[n]
            if is_at_hand(table, move.source):
                at_hand |= ONLY[move.card]
            elif not (building.twins and splits_a_run(table, move)):
                errand.movers |= ONLY[move.card]
            elif progress.wanted & ONLY[card_beneath(table, move)]:
                errand.movers |= ONLY[move.card]
    movers = errand.movers = errand.movers & ~hosted
    while movers and at_hand:
        sought |= building.hosts[pop(&movers)]
    while sought := sought & at_hand & ~errand.useful:
        card = pop(&sought)
        errand.useful |= ONLY[card]
        sought |= building.hosts[card] | (ONLY[rules.home.after[card]] & progress.home)
    return errand


cdef inline Cards returnable(const Table* table, const Progress* progress) noexcept nogil:
    """The cards at home that a win might need back."""
    cdef Piles piles = table.rules.home.piles if table.rules.home.returns else 0
    cdef Cards cards = 0
    cdef int card
    while piles:
        card = table.top[pop(&piles)]
        while card and not is_spare(table, progress, card):
            cards |= ONLY[card]
            card = table.rules.home.before[card]
    return cards


cdef inline Errand after_fetching(const Table* table, Errand errand, Move move) noexcept nogil:
    errand.idle &= ~ONLY[table.top[move.target]]
    if has(table.rules.home.piles, move.source):
        errand.idle &= ~ONLY[table.rules.home.after[move.card]]
    errand.idle |= ONLY[move.card]
    errand.useful &= table.rules.building.later[move.card]
    errand.fetched += 1
    return errand


cdef inline Cards next_cards(const Table* table, const Errand* errand) noexcept nogil:
    """The cards that could carry an errand on, by being fetched or by ending it."""
    cdef const Building* building = &table.rules.building
    cdef Cards idle = errand.idle, cards = errand.useful, serving
    cdef int card
    while idle:
        card = pop(&idle)
        serving = building.guests[card] | ONLY[table.rules.home.before[card]]
        cards &= building.in_time[card] if serving & errand.useful else 0
    if errand.idle & (errand.idle - 1):
        return cards
    return cards | (errand.movers & building.guests[lowest(errand.idle)])


cdef inline int best_host(const Table* table, int card, Cards idle) noexcept nogil:
    """A column that takes the card, or NONE. An idle card serves only if no other would."""
    cdef Piles piles = table.rules.building.columns & table.held
    cdef int pile, best = NONE
    while piles:
        pile = pop(&piles)
        if table.rules.building.guests[table.top[pile]] & ONLY[card]:
            if not idle & ONLY[table.top[pile]]:
                return pile
            if best == NONE or table.top[pile] < table.top[best]:
                best = pile
    return best
