# Best-first search. It keeps every position that it meets, so an empty queue proves a loss.

cdef enum:
    WORK_BETWEEN_CHECKS = 4096
    REGION_BITS = 14
    LOWEST_ESTIMATE = -2000


@cython.final
cdef class Search(Successors):
    """One search, from the position given to `start`."""

    cdef Store store
    cdef Queue queue
    cdef object must_stop
    cdef uint32_t parent, winner
    cdef readonly uint64_t work
    cdef uint64_t next_check
    cdef uint32_t crowds[1 << REGION_BITS]

    @property
    def nodes(self):
        return self.store.node_count

    def start(self, contents, int redeals, size_t memory, must_stop):
        self.store, self.must_stop = Store(memory), must_stop
        self.next_check = WORK_BETWEEN_CHECKS
        self.queue = Queue(self.store, self.table.rules.weights.turn)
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
        self.parent = self.queue.take()
        if not self.parent:
            return False
        cdef Node* node = self.store.node(self.parent)
        if node.task == NOTHING:
            return True
        self.fewest_fetches = 0 if node.task == EXPAND else weights.fetches + 1
        self.most_fetches = weights.fetches if node.task == EXPAND else FACES
        unpack(self.table, self.store.key(self.parent), node.dealt)
        self.expand()
        if self.put_off and node.task == EXPAND:
            node.task = RUN_LONG_ERRANDS
            self.queue.push(self.parent, self.queue.lane, self.queue.priority + weights.put_off)
        self.spend(1)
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

    cdef int spend(self, int work) except -1 nogil:
        self.work += work
        if self.work >= self.next_check:
            self.next_check = self.work + WORK_BETWEEN_CHECKS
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
            self.done = not self.enqueue(number)
        return self.spend(1)

    cdef inline bint enqueue(self, uint32_t number) noexcept nogil:
        """A region loses favour as it fills, which frees a search that is stuck."""
        cdef const Weights* weights = &self.table.rules.weights
        cdef Estimate guess = estimate(self.table)
        cdef uint32_t* crowd = &self.crowds[guess.region >> (32 - REGION_BITS)]
        cdef int doublings = 0
        crowd[0] += 1
        while crowd[0] >> doublings > 1:
            doublings += 1
        cdef int priority = (
            guess.distance
            + (weights.depth * <int>self.store.node(number).depth >> 2)
            + (weights.crowd * doublings * doublings >> 2)
            - LOWEST_ESTIMATE
        )
        return self.queue.push(number, (guess.stage + 31) >> 5, priority)
