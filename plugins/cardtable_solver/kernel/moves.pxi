# Legal moves and what they do, exactly as the core has them.

cdef enum:
    MOST_AUTOMATIC_MOVES = 1000

cdef struct Move:
    uint8_t kind, rule, source, target, size
    uint8_t card  # the lowest card that moves
    uint8_t turned  # if not 0, deal first, until the waste holds so many cards
    uint8_t recycled  # whether that dealing turns the waste over

# Cards that a rule could lift, as moves that have no target yet
cdef struct Offers:
    int count
    Move move[2 * CARDS]


cdef inline Move make_move(int kind, int rule, int source, int target, int size) noexcept nogil:
    cdef Move move
    move.kind, move.rule, move.source, move.target, move.size = kind, rule, source, target, size
    move.card = move.turned = move.recycled = 0
    return move


cdef inline Move* add_offer(Offers* offers, int source, int size, int card) noexcept nogil:
    cdef Move* move = &offers.move[offers.count]
    move[0] = make_move(SHIFT, 0, source, 0, size)
    move.card = card
    offers.count += 1
    return move


cdef inline void offer_pile(
    const Table* table, const Rule* rule, int source, Cards wanted, Offers* offers
) noexcept nogil:
    """Add what the rule could lift from a pile, if it is led by a `wanted` card."""
    cdef int held = table.size[source], longest = 1, size, card
    cdef Lift lift = rule.lift if has(table.rules.spread, source) else SINGLY
    if not held or is_covered(table, source):
        return
    if lift != SINGLY:
        longest = held + 1 - run_start(table, source, rule.runs)
    for size in range(1, longest + 1):
        card = table.cards[source][held + 1 - size]
        if not wanted & ONLY[card] or (rule.size and size != rule.size):
            continue
        if (
            lift == SINGLY
            or lift == ANY_PART
            or (size == longest and lift == LONGEST)
            or (size == 1 and lift == TOP_OR_WHOLE)
            or size == held
        ):
            add_offer(offers, source, size, card)


cdef inline bint lands(const Table* table, const Rule* rule, Move move) noexcept nogil:
    """Whether the rule lets an offer go to its target."""
    cdef int spaces
    if not rule.onto[table.top[move.target]] & ONLY[move.card] or move.source == move.target:
        return False
    if table.size[move.target] + move.size > table.rules.limit[move.target]:
        return False
    if move.size > 1 and rule.carries:
        spaces = min(count(rule.spaces & ~table.held & ~bit(move.target)), 8)
        if move.size > (count(rule.cells & ~table.held) + 1) << spaces:
            return False
    return not is_covered(table, move.target)


cdef inline bint is_pair(const Table* table, const Rule* rule, int one, int other) noexcept nogil:
    cdef int first = table.top[one], second = table.top[other]
    return (
        rule.onto[first] & ONLY[second] != 0
        and not is_covered(table, one)
        and not is_covered(table, other)
    )


cdef inline int room_for_deal(const Table* table, const Rule* rule, int pile) noexcept nogil:
    cdef int room = max(0, table.rules.limit[pile] - table.size[pile])
    if rule.spaces_only:
        return 0 if table.size[pile] else min(room, 1)
    return room


cdef bint can_deal(const Table* table, const Rule* rule) noexcept nogil:
    cdef int n
    if rule.kind == DRAW:
        if table.size[rule.sources[0]]:
            for n in range(rule.target_count):
                if room_for_deal(table, rule, rule.targets[n]):
                    return True
        return False
    if rule.kind == RECYCLE and (table.size[rule.targets[0]] or not table.size[rule.sources[0]]):
        return False
    if rule.kind != RECYCLE and rule.kind != REDEAL:
        return False
    return rule.limit == NONE or table.redeals < rule.limit


cdef int dealing_rule(const Table* table) noexcept nogil:
    """The rule behind the move `deal`, or NONE."""
    cdef const Rule* rule
    cdef int index
    for index in range(table.rules.rule_count):
        rule = &table.rules.rule[index]
        if not rule.auto and can_deal(table, rule) and sizes_hold(table, &rule.when):
            return index
    return NONE


cdef int list_moves(const Table* table, int index, Move* found, int most) noexcept nogil:
    """Write up to `most` moves of one rule, in the core's order, and return how many."""
    cdef const Rule* rule = &table.rules.rule[index]
    cdef Offers offers
    cdef Move move
    cdef Cards wanted = 0
    cdef int n, m, total = 0
    if not sizes_hold(table, &rule.when):
        return 0
    if rule.kind == SHIFT:
        offers.count = 0
        for m in range(rule.target_count):
            wanted |= rule.onto[table.top[rule.targets[m]]]
        for n in range(rule.source_count if wanted else 0):
            offer_pile(table, rule, rule.sources[n], wanted, &offers)
        for n in range(offers.count):
            move = offers.move[n]
            for m in range(rule.target_count):
                move.rule, move.target = index, rule.targets[m]
                if total < most and lands(table, rule, move):
                    found[total] = move
                    total += 1
    elif rule.kind == MATCH:
        for n in range(rule.source_count):
            for m in range(n + 1, rule.source_count if table.size[rule.sources[n]] else 0):
                if total < most and is_pair(table, rule, rule.sources[n], rule.sources[m]):
                    found[total] = make_move(MATCH, index, rule.sources[n], rule.sources[m], 1)
                    total += 1
    elif can_deal(table, rule):
        found[0] = make_move(rule.kind, index, 0, 0, 1)
        total = 1
    return total


cdef inline void turn_talon(Table* table, Move move) noexcept nogil:
    """Do at one stroke the dealing that comes before a move."""
    cdef const Talon* talon = &table.rules.talon
    cdef int more = move.turned - table.size[talon.waste]
    if more > 0:
        pour(table, talon.stock, talon.waste, more, 0)
    elif more < 0:
        pour(table, talon.waste, talon.stock, -more, FACE_DOWN)
    if talon.redeals != NONE:
        table.redeals += move.recycled


cdef inline void apply_move(Table* table, Move move) noexcept nogil:
    """Move the cards. Those of a `Redeal` are laid out by the rule's own Python instead."""
    cdef const Rule* rule = &table.rules.rule[move.rule]
    cdef int n, size, source = rule.sources[0]
    if move.kind == SHIFT:
        if move.turned:
            turn_talon(table, move)
        transfer(table, move.source, move.target, move.size)
    elif move.kind == MATCH:
        transfer(table, move.source, rule.targets[0], 1)
        transfer(table, move.target, rule.targets[0], 1)
    elif move.kind == DRAW:
        for n in range(rule.target_count):
            size = min(rule.size, table.size[source], room_for_deal(table, rule, rule.targets[n]))
            if size:
                pour(table, source, rule.targets[n], size, 0)
    else:
        if move.kind == RECYCLE:
            pour(table, source, rule.targets[0], table.size[source], FACE_DOWN)
        table.redeals += rule.limit != NONE


cdef void run_automatic_rules(Table* table) noexcept nogil:
    cdef Move due
    cdef int index, _
    for _ in range(MOST_AUTOMATIC_MOVES + 1):
        for index in range(table.rules.rule_count):
            if table.rules.rule[index].auto and list_moves(table, index, &due, 1):
                break
        else:
            return
        apply_move(table, due)
        turn_up(table)
    table.restless = True


cdef inline void play(Table* table, Move move) noexcept nogil:
    """Make a move, and all that follows from it."""
    apply_move(table, move)
    turn_up(table)
    if table.rules.automatic & table.held:
        run_automatic_rules(table)


cdef int redeal(Table* table, int index, lay_again) except -1:
    """Lay out the cards as `lay_again(rule, contents, redeals)` says. Then `play` the move."""
    cdef int pile
    for pile in range(table.rules.pile_count):
        save(table, pile)
    lay_out(table, lay_again(index, contents_of(table), table.redeals), table.redeals)
    return 0


cdef str spell(Move move, names):
    """The move in the core's notation."""
    if move.kind == MATCH:
        return f"{names[move.source]}+{names[move.target]}"
    if move.kind != SHIFT:
        return "deal"
    return f"{names[move.source]}-{names[move.target]}" + (f"x{move.size}" if move.size > 1 else "")
