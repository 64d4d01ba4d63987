# Takes needless moves out of a winning line. Where cards move twice, it tries moving them once:
# at the time of the first move, or of the second.

cdef enum:
    DROPPED = 255  # as a move's kind
    FURTHEST = 400  # moves between the two


cdef bint is_legal(const Table* table, Move* move) noexcept nogil:
    """Whether the move can be made. It fills in the rule of a deal, and the card of a shift."""
    cdef const Rule* rule = &table.rules.rule[move.rule]
    cdef Offers offers
    cdef int index, n
    if is_won(table):
        return False
    if move.kind == MATCH:
        return (
            table.size[move.source] > 0
            and is_pair(table, rule, move.source, move.target)
            and sizes_hold(table, &rule.when)
        )
    if move.kind != SHIFT:
        if (index := dealing_rule(table)) == NONE:
            return False
        move.rule, move.kind = index, table.rules.rule[index].kind
        return True
    for index in range(table.rules.rule_count):
        rule = &table.rules.rule[index]
        if rule.kind != SHIFT or rule.auto or not has(rule.source_set, move.source):
            continue
        if has(rule.target_set, move.target) and sizes_hold(table, &rule.when):
            offers.count = 0
            offer_pile(table, rule, move.source, rule.onto[table.top[move.target]], &offers)
            for n in range(offers.count):
                move.card = offers.move[n].card
                if offers.move[n].size == move.size and lands(table, rule, move[0]):
                    return True
    return False


cdef bint wins(Table* table, const Move* line, int length) noexcept nogil:
    """Whether the line is legal to its end, and wins. The table is left as it was."""
    cdef Mark moment = mark(table)
    cdef Move move
    cdef bint won = False
    cdef int n
    for n in range(length):
        move = line[n]
        if move.kind == DROPPED:
            continue
        if not is_legal(table, &move) or move.kind == REDEAL:
            break
        play(table, move)
    else:
        won = is_won(table)
    rewind(table, moment)
    return won


cdef int next_move_of(const Move* line, int length) noexcept nogil:
    """The place of the move that next lifts the same cards as the line's first, or 0."""
    cdef int above = 0, n
    for n in range(1, min(length, FURTHEST)):
        if line[n].kind != SHIFT:
            continue
        if line[n].target == line[0].target:
            above += line[n].size
        elif line[n].source == line[0].target:
            if line[n].size > above:
                return n if above == 0 and line[n].size == line[0].size else 0
            above -= line[n].size
    return 0


cdef bint merge_first(Table* table, Move* line, int length) noexcept nogil:
    """Try to join the line's first move with the next move of the same cards."""
    cdef int later = next_move_of(line, length) if line[0].kind == SHIFT else 0
    if not later:
        return False
    cdef Move first = line[0], second = line[later], direct = first
    direct.target = second.target
    if direct.source == direct.target:
        direct.kind = DROPPED
    line[0], line[later].kind = direct, DROPPED
    if wins(table, line, length):
        return True
    line[0].kind, line[later] = DROPPED, direct
    if wins(table, line, length):
        return True
    line[0], line[later] = first, second
    return False


cdef bint shorten_once(Table* table, Move* line, int length) noexcept nogil:
    """Go through the line, marking moves as DROPPED. The table is left as it was."""
    cdef Mark moment = mark(table)
    cdef bint shortened = False
    cdef int n
    for n in range(length):
        while merge_first(table, line + n, length - n):
            shortened = True
        if line[n].kind != DROPPED and is_legal(table, &line[n]):
            if line[n].kind == REDEAL:
                break
            play(table, line[n])
    rewind(table, moment)
    return shortened
