# Cards that go home without a choice. home.py and building.py say when this is sound, and why.

cdef struct Progress:
    Cards home  # every copy is home
    Cards ready  # every copy is home or could go there
    Cards wanted  # some foundation takes it now


cdef inline Progress progress_of(const Table* table) noexcept nogil:
    cdef const Home* home = &table.rules.home
    cdef Progress progress
    cdef Piles piles = home.piles
    cdef int top, copy
    cdef Cards at_home[9]
    cdef Cards in_reach[9]
    progress.home = progress.wanted = 0
    if home.copies == 1:
        while piles:
            top = table.top[pop(&piles)]
            progress.home |= home.up_to[top]
            progress.wanted |= ONLY[home.after[top]]
        progress.wanted |= home.starters & ~progress.home
        progress.ready = progress.home | progress.wanted
        return progress
    # `at_home[n]` holds the cards that have n copies home, or more.
    for copy in range(home.copies + 1):
        at_home[copy] = in_reach[copy] = ~(<Cards>0) if copy == 0 else 0
    while piles:
        top = table.top[pop(&piles)]
        progress.wanted |= ONLY[home.after[top]] if top else home.starters
        for copy in range(home.copies, 0, -1):
            at_home[copy] |= at_home[copy - 1] & home.up_to[top]
            in_reach[copy] |= in_reach[copy - 1] & (home.up_to[top] | ONLY[home.after[top]])
    progress.home = at_home[home.copies]
    progress.ready = in_reach[home.copies] | home.starters
    return progress


cdef inline bint is_spare(const Table* table, const Progress* progress, int card) noexcept nogil:
    """Whether no win needs the card anywhere but at home."""
    cdef const Home* home = &table.rules.home
    if not home.dependants[card] & ~progress.ready:
        return True
    return (
        not home.returns
        and ONLY[card] & progress.ready != 0
        and not table.rules.building.guests[card] & ~progress.home
    )


cdef inline Move move_home(const Table* table, int source, int card) noexcept nogil:
    cdef Piles piles = table.rules.home.piles
    cdef int target = pop(&piles)
    while table.top[target] != table.rules.home.before[card]:
        target = pop(&piles)
    cdef Move move = make_move(SHIFT, 0, source, target, 1)
    move.card = card
    return move


cdef inline int bare_host(const Table* table, int card) noexcept nogil:
    """The first column whose top card takes this one, or NONE."""
    cdef const Building* building = &table.rules.building
    cdef Piles piles = building.columns & table.held
    cdef int pile
    while piles:
        pile = pop(&piles)
        if building.guests[table.top[pile]] & ONLY[card]:
            return pile
    return NONE


cdef inline bint could_return(const Table* table, int pile, int place) noexcept nogil:
    """Whether the card at that place of a column could be taken straight back from home."""
    cdef const Building* building = &table.rules.building
    cdef const uint8_t* cards = &table.cards[pile][0]
    return (
        table.rules.home.returns
        and building.lazy
        and has(building.columns, pile)
        and building.guests[cards[place - 1]] & ONLY[cards[place]] != 0
        and is_calm(table)
    )


cdef inline bint floats(const Table* table, int pile) noexcept nogil:
    """Whether a column's lowest card could leave it and come back, so that a space is its host."""
    cdef const Rules* rules = table.rules
    cdef bint refills = rules.automatic & table.held != 0
    return not refills and rules.building.guests[0] & ONLY[table.cards[pile][1]] != 0


cdef inline bint free_a_space(const Table* table, Move* move) noexcept nogil:
    """Find a floating run that could hop onto a host. Keys take such hops as made."""
    cdef const Building* building = &table.rules.building
    cdef Piles columns = building.columns & table.held, piles = columns
    cdef Cards taken = 0
    cdef int pile
    if not building.guests[0] & building.with_hosts:
        return False
    while piles:
        taken |= building.guests[table.top[pop(&piles)]]
    while columns:
        pile = pop(&columns)
        if taken & ONLY[table.cards[pile][1]] and floats(table, pile):
            if run_start(table, pile, building.guests) == 1:
                move[0] = make_move(SHIFT, 0, pile, bare_host(table, table.cards[pile][1]), 0)
                move.size = table.size[pile]
                return True
    return False


cdef int forced_moves(const Table* table, Move* moves) noexcept nogil:
    """Write the moves that free a space or send a card home for nothing, and return how many.

    The lowest card goes first, so that the outcome is the same for all tables with one key.
    """
    cdef const Home* home = &table.rules.home
    cdef const Building* building = &table.rules.building
    cdef Progress progress = progress_of(table)
    cdef Piles piles = home.sources & table.held
    cdef Piles hopping = building.columns if building.twins and is_calm(table) else 0
    cdef Piles refilled = home.refilled if table.rules.automatic & table.held else 0
    cdef Cards wanted = progress.wanted
    cdef int pile, place, card, twin, total = 0
    if hopping and free_a_space(table, moves):
        return 1
    while piles:
        pile = pop(&piles)
        place = table.size[pile]
        while True:
            card = table.cards[pile][place]
            if (
                wanted & ONLY[card]
                and not (place == 1 and has(refilled, pile))
                and (could_return(table, pile, place) or is_spare(table, &progress, card))
            ):
                if place == table.size[pile]:
                    moves[0], total = move_home(table, pile, card), 1
                    wanted &= ONLY[card] - 1
                elif (twin := bare_host(table, table.cards[pile][place + 1])) != NONE:
                    moves[0] = make_move(SHIFT, 0, pile, twin, table.size[pile] - place)
                    moves[1], total = move_home(table, pile, card), 2
                    wanted &= ONLY[card] - 1
            place -= 1
            if not (has(hopping, pile) and place):
                break
            if not building.guests[table.cards[pile][place]] & ONLY[card]:
                break
    if total == 0 and table.rules.talon.is_a_set:
        return forced_from_talon(table, &progress, moves)
    return total


cdef inline int talon_card(const Table* table, int turned) noexcept nogil:
    """The top of the waste, once it holds so many cards."""
    cdef const Talon* talon = &table.rules.talon
    cdef int more = turned - table.size[talon.waste]
    if more <= 0:
        return table.cards[talon.waste][turned]
    return table.cards[talon.stock][table.size[talon.stock] + 1 - more] - FACE_DOWN


cdef int forced_from_talon(const Table* table, const Progress* progress, Move* move) noexcept nogil:
    cdef const Talon* talon = &table.rules.talon
    cdef Cards spare = 0, wanted = progress.wanted
    cdef int card, turned
    while wanted:
        card = pop(&wanted)
        if is_spare(table, progress, card):
            spare |= ONLY[card]
    for turned in range(1, table.size[talon.stock] + table.size[talon.waste] + 1 if spare else 0):
        card = talon_card(table, turned)
        if spare & ONLY[card]:
            move[0] = move_home(table, talon.waste, card)
            move.turned, move.recycled = turned, turned < table.size[talon.waste]
            return 1
    return 0
