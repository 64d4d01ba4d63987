# The positions not yet expanded. Those at different stages of a game are hard to compare, so each
# stage has a lane of its own, and the lanes take turns from the earliest stage to the latest.

cdef enum:
    PRIORITIES = 1 << 13
    LANES = 128

cdef struct Lane:
    int best
    size_t waiting
    uint32_t newest[PRIORITIES]  # the others follow by `Node.next`


@cython.final
cdef class Queue:
    cdef Store store
    cdef Lane* lanes[LANES]
    cdef size_t waiting
    cdef int lane, last_lane, turn_length, turn_left
    cdef int priority  # of the node taken last

    def __cinit__(self, Store store, int turn_length):
        self.store, self.turn_length = store, max(1, turn_length)

    def __dealloc__(self):
        for lane in range(LANES):
            free(self.lanes[lane])

    cdef inline bint push(self, uint32_t number, int place, int priority) noexcept nogil:
        """False if there is no memory for it."""
        place = max(0, min(place, LANES - 1))
        priority = max(0, min(priority, PRIORITIES - 1))
        if not self.lanes[place] and not self.add_lane(place):
            return False
        cdef Lane* lane = self.lanes[place]
        self.store.node(number).next = lane.newest[priority]
        lane.newest[priority] = number
        lane.best = min(lane.best, priority) if lane.waiting else priority
        lane.waiting += 1
        self.waiting += 1
        return True

    cdef bint add_lane(self, int place) noexcept nogil:
        self.lanes[place] = <Lane*>calloc(1, sizeof(Lane))
        self.last_lane = max(self.last_lane, place)
        return self.lanes[place] != NULL

    cdef inline uint32_t take(self) noexcept nogil:
        """The newest of the best nodes in the lane whose turn it is, or 0 if none is waiting."""
        if not self.waiting:
            return 0
        while not (self.turn_left and self.lanes[self.lane] and self.lanes[self.lane].waiting):
            self.lane = self.lane - 1 if self.lane else self.last_lane
            self.turn_left = self.turn_length
        cdef Lane* lane = self.lanes[self.lane]
        while not lane.newest[lane.best]:
            lane.best += 1
        cdef uint32_t number = lane.newest[lane.best]
        lane.newest[lane.best] = self.store.node(number).next
        self.priority = lane.best
        lane.waiting -= 1
        self.waiting -= 1
        self.turn_left -= 1
        return number
