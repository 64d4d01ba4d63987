# The positions seen.

cdef extern from *:
    """
    #ifdef __linux__
    #include <sys/mman.h>
    #endif
    static void *allocate_large(size_t size) {
    #ifdef MADV_HUGEPAGE
        void *memory;
        if (size >= 1 << 21 && posix_memalign(&memory, 1 << 21, size) == 0) {
            madvise(memory, size, MADV_HUGEPAGE);
            return memory;
        }
    #endif
        return malloc(size);
    }
    """
    # As `malloc`, but in huge pages where there are any: look-ups then miss the TLB less.
    void* allocate_large(size_t size) noexcept nogil

cdef enum:
    PAGE_BITS = 18
    PAGE_WORDS = 1 << PAGE_BITS
    MOST_PAGES = 1 << (32 - PAGE_BITS)
    FIRST_SLOTS = 1024
    NODE_WORDS = 2
    FULL = -1

cdef enum Task:
    EXPAND, RUN_LONG_ERRANDS, NOTHING

# Its key's words follow it in the page.
cdef struct Node:
    uint32_t parent
    uint32_t next  # the next in the queue with the same priority
    uint32_t depth
    uint8_t words
    uint8_t task
    Dealt dealt

cdef struct Slot:
    uint32_t hash
    uint32_t node  # counted in words across all pages; 0 is no node


@cython.final
cdef class Store:
    cdef uint64_t** pages
    cdef size_t page_count, used, slot_count, node_count, memory
    cdef Slot* slots

    def __cinit__(self, size_t memory):
        self.memory = memory
        self.pages = <uint64_t**>malloc(self.most_pages() * sizeof(uint64_t*))
        self.slots = <Slot*>calloc(FIRST_SLOTS, sizeof(Slot))
        if not self.pages or not self.slots:
            raise MemoryError
        self.slot_count, self.used = FIRST_SLOTS, PAGE_WORDS

    def __dealloc__(self):
        cdef size_t page
        with nogil:
            for page in range(self.page_count):
                free(self.pages[page])
            free(self.pages)
            free(self.slots)

    cdef inline size_t most_pages(self) noexcept nogil:
        return min(self.memory // (8 * PAGE_WORDS) + 1, <size_t>MOST_PAGES)

    cdef inline bint can_afford(self, size_t more) noexcept nogil:
        cdef size_t words = PAGE_WORDS * self.page_count + self.used - PAGE_WORDS
        return 8 * words + sizeof(Slot) * self.slot_count + more <= self.memory

    cdef inline Node* node(self, uint32_t number) noexcept nogil:
        return <Node*>(self.pages[number >> PAGE_BITS] + (number & (PAGE_WORDS - 1)))

    cdef inline const uint8_t* key(self, uint32_t number) noexcept nogil:
        return <const uint8_t*>(self.node(number) + 1)

    cdef inline bint holds(self, uint32_t number, const Key* key) noexcept nogil:
        cdef bint same_size = self.node(number).words == key.words
        return same_size and memcmp(self.key(number), key.word, 8 * key.words) == 0

    cdef inline long long add(
        self, const Table* table, const Key* key, uint32_t parent
    ) noexcept nogil:
        """The new node's number; 0 if a position as good has been seen; or FULL."""
        cdef Node* node
        cdef uint32_t hashed = hash_of(key), number
        cdef size_t place = hashed & (self.slot_count - 1)
        while self.slots[place].node:
            if self.slots[place].hash == hashed and self.holds(self.slots[place].node, key):
                node = self.node(self.slots[place].node)
                if leads_to(table, node.dealt, key.dealt):
                    return 0
                if leads_to(table, key.dealt, node.dealt):
                    node.task = NOTHING
            place = (place + 1) & (self.slot_count - 1)
        if not self.can_afford(sizeof(Node) + sizeof(Key)):
            return FULL
        # Keys are read in blocks, so a page ends with some slack.
        if self.used + NODE_WORDS + key.words + BLOCK > PAGE_WORDS and not self.add_page():
            return FULL
        number = (self.page_count - 1) << PAGE_BITS | self.used
        self.used += NODE_WORDS + key.words
        node = self.node(number)
        node.parent, node.words, node.task, node.dealt = parent, key.words, EXPAND, key.dealt
        node.depth = self.node(parent).depth + 1 if parent else 0
        memcpy(node + 1, key.word, 8 * key.words)
        self.slots[place].hash, self.slots[place].node = hashed, number
        self.node_count += 1
        if 2 * self.node_count > self.slot_count and not self.add_slots():
            if 8 * self.node_count > 7 * self.slot_count:
                return FULL
        return number

    cdef bint add_page(self) noexcept nogil:
        cdef size_t size = 8 * PAGE_WORDS
        if self.page_count == self.most_pages():
            return False
        # Most searches touch only the start of the first page.
        cdef void* page = allocate_large(size) if self.page_count else malloc(size)
        if not page:
            return False
        self.pages[self.page_count] = <uint64_t*>page
        self.page_count, self.used = self.page_count + 1, 1
        return True

    cdef bint add_slots(self) noexcept nogil:
        cdef size_t total = 2 * self.slot_count, old, place
        if not self.can_afford(total * sizeof(Slot)):
            return False
        cdef Slot* slots = <Slot*>allocate_large(total * sizeof(Slot))
        if not slots:
            return False
        memset(slots, 0, total * sizeof(Slot))
        for old in range(self.slot_count):
            if self.slots[old].node:
                place = self.slots[old].hash & (total - 1)
                while slots[place].node:
                    place = (place + 1) & (total - 1)
                slots[place] = self.slots[old]
        free(self.slots)
        self.slots, self.slot_count = slots, total
        return True
