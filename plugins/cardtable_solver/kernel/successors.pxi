# The positions that are worth trying next. One of them may lie several moves away:
#
#     cards fetched to be built on, the move itself, cards that then go home for nothing

cdef enum:
    MOST_STEPS = 2 * CARDS + FACES
    PAIRS = 2016  # of piles

# What is known partway through fetching cards
cdef struct Errand:
    Cards useful  # cards that might be worth fetching
    Cards idle  # cards fetched that have served no purpose yet
    int last  # the card fetched last, or 0


cdef class Successors:
    """Calls `reach` with the table at each successor, until `done` is set."""

    cdef Tables tables
    cdef Table* table
    cdef object lay_again
    cdef bint done
    cdef Move steps[MOST_STEPS]  # how the table got there
    cdef int step_count

    def __cinit__(self, Tables tables, lay_again):
        self.tables, self.lay_again = tables, lay_again
        self.table = <Table*>calloc(1, sizeof(Table))
        if not self.table:
            raise MemoryError
        self.table.rules = tables.rules

    def __dealloc__(self):
        free(self.table)

    cdef int reach(self) except -1 nogil:
        return 0

    cdef int tick(self) except -1 nogil:
        """Called for each piece of work that reaches no successor."""
        return 0

    @cython.final
    cdef int expand(self) except -1 nogil:
        cdef Errand errand
        errand.idle, errand.last = 0, 0
        errand.useful = self.worth_fetching() if self.is_lazy() else 0
        self.step_count = 0
        self.try_shifts(errand)
        self.try_pairs()
        return self.try_deal()

    @cython.final
    cdef inline void step(self, Move move) noexcept nogil:
        self.steps[self.step_count] = move
        self.step_count += 1
        play(self.table, move)

    @cython.final
    cdef int finish(self) except -1 nogil:
        """Send home what goes for nothing, and report the position."""
        cdef Move forced[2]
        cdef int n, total = self.table.rules.home.early
        while total and not is_won(self.table):
            total = forced_moves(self.table, forced)
            for n in range(total):
                self.step(forced[n])
        return self.reach()

    @cython.final
    cdef int attempt(self, Move move, bint then_home) except -1 nogil:
        if self.done:
            return 0
        cdef int step_count = self.step_count
        cdef Mark moment = mark(self.table)
        if move.kind == REDEAL:
            with gil:
                redeal(self.table, move.rule, self.lay_again)
        self.step(move)
        if then_home:
            self.step(move_home(self.table, move.source, self.table.top[move.source]))
        self.finish()
        if not self.done:
            rewind(self.table, moment)
            self.step_count = step_count
        return 0

    @cython.final
    cdef int try_pairs(self) except -1 nogil:
        cdef Move pairs[PAIRS]
        cdef int index, n
        for index in range(self.table.rules.rule_count):
            if self.table.rules.rule[index].kind == MATCH and not self.table.rules.rule[index].auto:
                for n in range(list_moves(self.table, index, pairs, PAIRS)):
                    self.attempt(pairs[n], False)
        return 0

    @cython.final
    cdef int try_deal(self) except -1 nogil:
        cdef int index = NONE if self.table.rules.talon.present else dealing_rule(self.table)
        if index != NONE:
            self.attempt(make_move(self.table.rules.rule[index].kind, index, 0, 0, 1), False)
        return 0

    @cython.final
    cdef int try_shifts(self, Errand errand) except -1 nogil:
        cdef const Table* table = self.table
        cdef const Rule* rule
        cdef Offers offers
        cdef Piles targets, piles
        cdef Cards wanted
        cdef int index, n
        for index in range(table.rules.rule_count):
            rule = &table.rules.rule[index]
            if self.done or rule.kind != SHIFT or rule.auto or not sizes_hold(table, &rule.when):
                continue
            if errand.last and not rule.target_set & table.rules.building.columns:
                continue
            piles = targets = distinct_targets(table, rule)
            wanted = 0
            while piles:
                wanted |= rule.onto[table.top[pop(&piles)]]
            list_offers(table, rule, wanted, &offers)
            for n in range(offers.count):
                if not self.done:
                    self.try_offer(rule, offers.move[n], targets, errand)
        return 0

    @cython.final
    cdef inline int try_offer(
        self, const Rule* rule, Move move, Piles targets, Errand errand
    ) except -1 nogil:
        cdef const Table* table = self.table
        cdef const Building* building = &table.rules.building
        cdef bint builds = rule.target_set & building.columns != 0
        cdef bint hops = builds and building.twins and is_calm(table)
        cdef bint fetches = builds and self.is_lazy() and is_at_hand(table, move.source)
        cdef bint splits = hops and splits_a_run(table, move)
        if fetches and not may_fetch(table, move.card, errand):
            return 0
        if splits and not frees_for_home(table, move):
            return 0
        if hops:
            targets = first_host(table, move, targets)
        if not move.turned and move.size == table.size[move.source]:
            targets &= table.held | ~alike(table, move.source)
        while targets and not self.done:
            move.target = pop(&targets)
            if not lands(table, rule, move):
                continue
            if fetches:
                self.fetch(move, errand)
            elif not errand.last or errand.idle == ONLY[table.top[move.target]]:
                self.attempt(move, splits)
        return 0

    @cython.final
    cdef int fetch(self, Move move, Errand errand) except -1 nogil:
        """Bring a card to the columns, and go on to the moves that give it a purpose."""
        cdef Table* table = self.table
        cdef int step_count = self.step_count
        errand.idle &= ~ONLY[table.top[move.target]]
        if has(table.rules.home.piles, move.source):
            errand.idle &= ~ONLY[table.rules.home.after[move.card]]
        errand.idle |= ONLY[move.card]
        errand.last = move.card
        cdef Mark moment = mark(table)
        self.step(move)
        self.tick()
        self.try_shifts(errand)
        if not self.done:
            rewind(table, moment)
            self.step_count = step_count
        return 0

    @cython.final
    cdef inline bint is_lazy(self) noexcept nogil:
        return self.table.rules.building.lazy and is_calm(self.table)

    @cython.final
    cdef Cards worth_fetching(self) noexcept nogil:
        """The cards at hand that something could be built on, and those needed to fetch them."""
        cdef const Table* table = self.table
        cdef const Rules* rules = table.rules
        cdef Progress progress = progress_of(table)
        cdef Cards at_hand = 0, sought = 0, bare = 0, useful = 0, hosts
        cdef Piles piles = rules.building.columns
        cdef Offers offers
        cdef Move* move
        cdef int index, n, card
        while piles and rules.building.twins:
            bare |= ONLY[table.top[pop(&piles)]]
        for index in range(rules.rule_count):
            if rules.rule[index].target_set & rules.building.columns and rules.rule[index].kind == SHIFT:
                list_offers(table, &rules.rule[index], ~(<Cards>0), &offers)
                for n in range(offers.count):
                    move = &offers.move[n]
                    hosts = rules.building.hosts[move.card]
                    if is_at_hand(table, move.source):
                        at_hand |= ONLY[move.card]
                    elif hosts & bare:
                        pass
                    elif not (rules.building.twins and splits_a_run(table, move[0])):
                        sought |= hosts
                    elif progress.wanted & ONLY[card_beneath(table, move[0])]:
                        sought |= hosts
        if rules.home.returns:
            at_hand |= progress.home
        while sought := sought & at_hand & ~useful:
            card = pop(&sought)
            if ONLY[card] & progress.home:
                if rules.home.early and is_spare(table, &progress, card):
                    at_hand &= ~ONLY[card]
                    continue
                sought |= ONLY[rules.home.after[card]] & progress.home
            useful |= ONLY[card]
            sought |= rules.building.hosts[card]
        return useful


cdef inline Piles distinct_targets(const Table* table, const Rule* rule) noexcept nogil:
    """The rule's targets, with only the first of each set of empty piles that are alike."""
    cdef Piles empty = rule.target_set & ~table.held, targets = rule.target_set & table.held
    while empty:
        targets |= bit(lowest(empty))
        empty &= ~alike(table, lowest(empty))
    return targets


cdef inline void list_offers(
    const Table* table, const Rule* rule, Cards wanted, Offers* offers
) noexcept nogil:
    cdef const Talon* talon = &table.rules.talon
    cdef Piles sources = rule.source_set & table.held if wanted else 0
    offers.count = 0
    if talon.present and has(rule.source_set, talon.waste):
        sources &= ~bit(talon.waste)
        if wanted and rule.size <= 1:
            offer_talon(table, wanted, offers)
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


cdef inline bint is_at_hand(const Table* table, int source) noexcept nogil:
    """Whether the pile's card will stay in reach, and is in nothing's way."""
    cdef const Rules* rules = table.rules
    if rules.talon.is_a_set and source == rules.talon.waste:
        return True
    return has(rules.home.piles, source) or (
        has(rules.building.reserves, source) and table.size[source] == 1
    )


cdef inline bint may_fetch(const Table* table, int card, Errand errand) noexcept nogil:
    """Cards are fetched from the highest down, so a card has its purpose by the next level."""
    cdef const uint8_t* level = &table.rules.building.level[0]
    if not errand.useful & ONLY[card]:
        return False
    if errand.last and level[card] * FACES + card >= level[errand.last] * FACES + errand.last:
        return False
    while errand.idle:
        if level[pop(&errand.idle)] > level[card] + 1:
            return False
    return True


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


cdef inline Piles first_host(const Table* table, Move move, Piles targets) noexcept nogil:
    """Where runs may hop, any host is as good as another, and as good as a space."""
    cdef Piles piles = targets & table.held
    cdef int pile
    while piles:
        pile = pop(&piles)
        if table.rules.building.guests[table.top[pile]] & ONLY[move.card]:
            return bit(pile)
    return targets
