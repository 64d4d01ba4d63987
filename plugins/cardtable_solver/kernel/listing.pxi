# The kernel's view of one position, for comparing with the core's.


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
