# Best-first search. It keeps every position that it meets, so an empty queue proves a loss.

cdef enum:
    TICKS_BETWEEN_CHECKS = 8192
    REGION_BITS = 14
    LOWEST_ESTIMATE = -2000


@cython.final
cdef class Search(Successors):
    """One search, from the position given to `start`."""

    cdef Store store
    cdef object must_stop
    cdef uint32_t parent, winner
    cdef readonly uint64_t ticks
    cdef uint32_t crowds[1 << REGION_BITS]

    @property
    def nodes(self):
        return self.store.node_count

    def start(self, contents, int redeals, size_t memory, must_stop):
        self.store, self.must_stop = Store(memory), must_stop
        lay_out(self.table, contents, redeals)
        self.finish()

    def run(self, uint64_t most_nodes):
        """True for a win, False for a loss, and None if it is not known yet.

        A search that has only reached `most_nodes` may be run on.
        """
        cdef bint exhausted = False
        with nogil:
            while not (self.done or exhausted) and self.store.node_count <= most_nodes:
                exhausted = not self.expand_best()
        if self.table.restless:
            raise RecursionError("the automatic rules never come to rest")
        return True if self.winner else False if exhausted else None

    cdef int expand_best(self) except -1 nogil:
        """Expand the first node in the queue, if there is one. Long errands are left for later."""
        cdef const Weights* weights = &self.table.rules.weights
        self.parent = self.store.take()
        if not self.parent:
            return False
        cdef Node* node = self.store.node(self.parent)
        cdef int priority = self.store.best
        if node.task == NOTHING:
            return True
        self.fewest_fetches = 0 if node.task == EXPAND else weights.fetches + 1
        self.most_fetches = weights.fetches if node.task == EXPAND else FACES
        unpack(self.table, self.store.key(self.parent), node.stage)
        self.expand()
        if self.put_off and node.task == EXPAND:
            node.task = RUN_LONG_ERRANDS
            self.store.push(self.parent, priority + weights.put_off)
        self.tick()
        return True

    def winning_line(self, contents, int redeals):
        """The moves from the same position to the win that `run` found."""
        cdef Line line = Line(self.tables, self.lay_again)
        cdef uint32_t number = self.winner
        path = []
        while number:
            path.append(number)
            number = self.store.node(number).parent
        line.follow(contents, redeals, self.store, path[::-1])
        return line

    cdef int tick(self) except -1 nogil:
        self.ticks += 1
        if self.ticks % TICKS_BETWEEN_CHECKS == 0:
            with gil:
                PyErr_CheckSignals()
                self.done |= self.must_stop()
        return 0

    cdef int reach(self) except -1 nogil:
        cdef Key key
        pack(self.table, &key)
        cdef long long number = self.store.add(self.table, &key, self.parent)
        if number == FULL or self.table.restless:
            self.done = True
        elif number and is_won(self.table):
            self.winner, self.done = number, True
        elif number:
            self.store.push(number, self.priority(self.store.node(number).depth))
        return self.tick()

    cdef inline int priority(self, int depth) noexcept nogil:
        """Lower is sooner. A region loses favour as it fills, which frees a search that is stuck."""
        cdef const Weights* weights = &self.table.rules.weights
        cdef Estimate guess = estimate(self.table)
        cdef uint32_t* crowd = &self.crowds[guess.region >> (32 - REGION_BITS)]
        cdef int doublings = 0
        crowd[0] += 1
        while crowd[0] >> doublings > 1:
            doublings += 1
        return (
            guess.distance
            + (weights.depth * depth >> 2)
            + (weights.crowd * doublings * doublings >> 2)
            - LOWEST_ESTIMATE
        )


@cython.final
cdef class Line(Successors):
    """Real moves from a real position. A search's keys say only which kind of position is next."""

    cdef Store store
    cdef uint32_t sought
    cdef bytearray moves  # as `Move`s

    cdef int reach(self) except -1 nogil:
        cdef Key key
        pack(self.table, &key)
        cdef Stage stage = self.store.node(self.sought).stage
        cdef bint same_stage = stage.turned == key.stage.turned and stage.redeals == key.stage.redeals
        self.done = same_stage and self.store.holds(self.sought, &key)
        return 0

    cdef follow(self, contents, int redeals, Store store, path):
        cdef Successors walker = Successors(self.tables, self.lay_again)
        cdef int n
        self.store, self.moves = store, bytearray()
        lay_out(self.table, contents, redeals)
        lay_out(walker.table, contents, redeals)
        for depth, self.sought in enumerate(path):
            self.done = False
            forget(self.table)
            self.expand() if depth else self.finish()
            if not self.done:
                raise AssertionError("the kernel lost its way back to a win")
            for n in range(self.step_count):
                self.spell_out(walker.table, self.steps[n])
        self.store = None
        lay_out(self.table, contents, redeals)
        forget(self.table)

    cdef spell_out(self, Table* table, Move move):
        """Add a move, after the deals that it stands for."""
        cdef Move deal = make_move(DRAW, 0, 0, 0, 1)
        cdef bint recycles = move.recycled
        while recycles or (move.turned and move.turned != table.size[move.source]):
            if not is_legal(table, &deal):
                raise AssertionError("the kernel turned a stock that cannot be turned")
            recycles &= deal.kind != RECYCLE
            self.add(table, deal)
        move.turned = move.recycled = 0
        self.add(table, move)

    cdef add(self, Table* table, Move move):
        self.moves += (<char*>&move)[: sizeof(Move)]
        if move.kind == REDEAL:
            redeal(table, move.rule, self.lay_again)
        play(table, move)

    def shorten(self, must_stop):
        cdef Move* line = <Move*><char*>self.moves
        cdef int length = len(self.moves) // sizeof(Move)
        cdef bint shortened = True
        while shortened and not must_stop():
            with nogil:
                shortened = shorten_once(self.table, line, length)

    def spelled(self, names):
        """The moves as text, given the piles' names."""
        cdef Move* line = <Move*><char*>self.moves
        cdef int length = len(self.moves) // sizeof(Move)
        return [spell(line[n], names) for n in range(length) if line[n].kind != DROPPED]


def legal_moves(Tables tables, lay_again, contents, int redeals, names):
    """Each legal move's text, with the piles and the redeals that it leaves. Nothing is pruned."""
    cdef Successors owner = Successors(tables, lay_again)
    cdef Table* table = owner.table
    cdef bytearray room = bytearray(CARDS * PILES * sizeof(Move))
    cdef Move* moves = <Move*><char*>room
    cdef Mark moment
    cdef int index, n
    lay_out(table, contents, redeals)
    found = {}
    for index in range(0 if is_won(table) else table.rules.rule_count):
        if table.rules.rule[index].auto:
            continue
        for n in range(list_moves(table, index, moves, CARDS * PILES)):
            moment = mark(table)
            if moves[n].kind == REDEAL:
                redeal(table, index, lay_again)
            play(table, moves[n])
            found.setdefault(spell(moves[n], names), (contents_of(table), table.redeals))
            rewind(table, moment)
    return found
