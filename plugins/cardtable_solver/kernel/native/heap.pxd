# A binary heap of words, least first.

from libc.stdint cimport uint64_t

cdef struct Heap:
    uint64_t* items
    size_t size, room


cdef inline void push(Heap* heap, uint64_t item) noexcept nogil:
    """There must be room."""
    cdef size_t place = heap.size
    heap.size += 1
    while place and heap.items[(place - 1) >> 1] > item:
        heap.items[place] = heap.items[(place - 1) >> 1]
        place = (place - 1) >> 1
    heap.items[place] = item


cdef inline void replace_least(Heap* heap, uint64_t item) noexcept nogil:
    cdef size_t place = 0, child
    while (child := 2 * place + 1) < heap.size:
        if child + 1 < heap.size:
            child += heap.items[child + 1] < heap.items[child]
        if heap.items[child] >= item:
            break
        heap.items[place] = heap.items[child]
        place = child
    heap.items[place] = item


cdef inline uint64_t take_least(Heap* heap) noexcept nogil:
    cdef uint64_t least = heap.items[0]
    heap.size -= 1
    replace_least(heap, heap.items[heap.size])
    return least
