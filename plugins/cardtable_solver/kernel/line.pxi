# A win, as moves that the core can play.


@cython.final
cdef class Line(Successors):
    """Real moves from a real position. A search's keys say only which kind of position is next."""

    cdef Store store
    cdef uint32_t sought
    cdef bytearray moves  # as `Move`s

    cdef int reach(self) except -1 nogil:
        cdef Key key
        pack(self.table, &key)
        cdef Dealt dealt = self.store.node(self.sought).dealt
        if dealt.turned == key.dealt.turned and dealt.redeals == key.dealt.redeals:
            self.done = self.store.holds(self.sought, &key)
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
            if depth:
                self.expand()
            else:
                self.finish()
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
