# The positions that are worth trying next. One of them may lie several moves away:
#
#     cards fetched to be built on, the move itself, cards that then go home for nothing

cdef enum:
    MOST_STEPS = 4 * CARDS
    PAIRS = 2016  # of piles
    PYTHON_WORK = 100


cdef class Successors:
    """Calls `reach` with the table at each successor, until `done` is set."""

    cdef Tables tables
    cdef Table* table
    cdef object lay_again
    cdef bint done
    cdef int fewest_fetches, most_fetches
    cdef bint put_off  # some successor needs more fetches than that
    cdef Move steps[MOST_STEPS]  # how the table got there
    cdef int step_count

    def __cinit__(self, Tables tables, lay_again):
        self.tables, self.lay_again = tables, lay_again
        self.most_fetches = FACES
        self.table = <Table*>calloc(1, sizeof(Table))
        if not self.table:
            raise MemoryError
        self.table.rules = tables.rules

    def __dealloc__(self):
        free(self.table)

    cdef int reach(self) except -1 nogil:
        return 0

    cdef int spend(self, int work) except -1 nogil:
        """Called for work other than reaching a successor, which counts as 1."""
        return 0

    @cython.final
    cdef int expand(self) except -1 nogil:
        self.step_count, self.put_off = 0, False
        self.try_shifts(plan_errand(self.table), ~(<Cards>0))
        self.try_pairs()
        return self.try_feeding() if self.table.rules.feed.present else self.try_deal()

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
            self.spend(PYTHON_WORK)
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
    cdef int try_feeding(self) except -1 nogil:
        """Deal one card after another, and try the shifts after each."""
        cdef Mark moment = mark(self.table)
        cdef Cards shown = 0, top
        cdef int index
        while not self.done and (index := dealing_rule(self.table)) != NONE:
            self.step(make_move(DRAW, index, 0, 0, 1))
            top = ONLY[self.table.top[self.table.rules.feed.discards]]
            if is_won(self.table):
                self.reach()
            elif not shown & top:
                shown |= top
                self.try_shifts(plan_errand(self.table), ~(<Cards>0))
        if not self.done:
            rewind(self.table, moment)
        return 0

    @cython.final
    cdef int try_shifts(self, Errand errand, Cards cards) except -1 nogil:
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
            if errand.fetched and not rule.target_set & table.rules.building.columns:
                continue
            piles = targets = distinct_targets(table, rule)
            wanted = 0
            while piles:
                wanted |= rule.onto[table.top[pop(&piles)]]
            if not wanted & cards:
                continue
            list_offers(table, rule, rule.source_set, wanted & cards, &offers)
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
        cdef bint fetches = builds and is_lazy(table) and is_at_hand(table, move.source)
        cdef bint splits = hops and splits_a_run(table, move)
        if fetches and not errand.useful & ONLY[move.card]:
            return 0
        if splits and not frees_for_home(table, move):
            return 0
        # Where runs may hop, any host is as good as another, and as good as a space.
        if hops and (host := best_host(table, move.card, errand.idle)) != NONE:
            targets = bit(host)
        if not move.turned and move.size == table.size[move.source]:
            targets &= table.held | ~alike(table, move.source)
        while targets and not self.done:
            move.target = pop(&targets)
            if not lands(table, rule, move):
                continue
            if fetches:
                self.fetch(move, errand)
            elif errand.fetched < self.fewest_fetches:
                pass
            elif not errand.fetched or errand.idle == ONLY[table.top[move.target]]:
                self.attempt(move, splits)
        return 0

    @cython.final
    cdef int fetch(self, Move move, Errand errand) except -1 nogil:
        """Bring a card to the columns, and go on to the moves that give it a purpose."""
        cdef Table* table = self.table
        cdef int step_count = self.step_count
        errand = after_fetching(table, errand, move)
        cdef Cards cards = next_cards(table, &errand)
        if not cards:
            return 0
        if errand.fetched > self.most_fetches:
            self.put_off = True
            return 0
        cdef Mark moment = mark(table)
        self.step(move)
        self.spend(1)
        self.try_shifts(errand, cards)
        if not self.done:
            rewind(table, moment)
            self.step_count = step_count
        return 0
