# Legal moves, exactly as the core has them.

from .bits cimport CARDS, NONE, CardSet, PileSet, bit, count, has, only, pop
from .rules cimport ANY_PART, LONGEST, REDEALS, SHIFT, SINGLY, TOP_OR_WHOLE, Rule, Talon
from .state cimport Move, State, is_covered, make_move, room_in, run_start, talon_card

cdef enum:
    MOST_MOVES = 2048  # of one rule; a position with more is left undecided

cdef struct MoveList:
    int count
    bint first_only
    Move move[MOST_MOVES]

# Cards that a rule could lift, as moves that have no target yet
cdef struct Lifts:
    int count
    Move move[2 * CARDS]


cdef int list_moves(State* state, int index, MoveList* moves, bint first_only) noexcept nogil
cdef int count_moves(State* state) noexcept nogil
cdef int dealing_rule(State* state) noexcept nogil
cdef bint find_legal(State* state, Move* move) noexcept nogil
cdef bint is_shadowed(State* state, Move move) noexcept nogil


cdef inline Move* add_lift(
    Lifts* lifts, const Rule* rule, int source, int size, int card
) noexcept nogil:
    cdef Move* move = &lifts.move[lifts.count]
    move[0] = make_move(SHIFT, rule.index, source, 0, size)
    move.card = card
    lifts.count += 1
    return move


cdef inline void lift_from(
    const State* state, const Rule* rule, int source, CardSet wanted, Lifts* lifts
) noexcept nogil:
    """Add what the rule could lift from a pile, if it is led by a `wanted` card."""
    cdef int held = state.size[source], longest, size, card
    if not held or is_covered(state, source):
        return
    if rule.lift == SINGLY or not has(state.rules.run_piles, source):
        if wanted & only(state.top[source]) and rule.size <= 1:
            add_lift(lifts, rule, source, 1, state.top[source])
        return
    longest = held + 1 - run_start(state, source, rule.runs)
    for size in range(max(rule.size, 1), min(longest, rule.size or longest) + 1):
        card = state.cards[source][held + 1 - size]
        if wanted & only(card) and (
            rule.lift == ANY_PART
            or (size == longest and rule.lift == LONGEST)
            or (size == 1 and rule.lift == TOP_OR_WHOLE)
            or size == held
        ):
            add_lift(lifts, rule, source, size, card)


cdef inline void list_lifts(
    const State* state, const Rule* rule, PileSet sources, CardSet wanted, Lifts* lifts
) noexcept nogil:
    """As `lift_from` for each source. From a talon, any card that dealing could show is lifted."""
    cdef const Talon* talon = &state.rules.talon
    lifts.count = 0
    if talon.present and has(sources, talon.waste):
        sources &= ~bit(talon.waste)
        if rule.size <= 1:
            lift_from_talon(state, rule, wanted, lifts)
    sources &= state.held
    while sources:
        lift_from(state, rule, pop(&sources), wanted, lifts)


cdef inline void lift_from_talon(
    const State* state, const Rule* rule, CardSet wanted, Lifts* lifts
) noexcept nogil:
    cdef const Talon* talon = &state.rules.talon
    cdef int start = state.size[talon.waste], total = start + state.size[talon.stock]
    cdef int turned = start, end = start if start % talon.size == 0 else total
    while True:
        lift_turned(state, rule, turned, False, wanted, lifts)
        if turned == total:
            break
        turned = min(turned + talon.size, total)
    if talon.redeals == NONE or state.values[REDEALS] < talon.redeals:
        turned = talon.size
        while turned < end:
            lift_turned(state, rule, turned, True, wanted, lifts)
            turned += talon.size


cdef inline void lift_turned(
    const State* state, const Rule* rule, int turned, bint recycled, CardSet wanted, Lifts* lifts
) noexcept nogil:
    cdef int card = talon_card(state, turned)
    cdef Move* move
    if wanted & only(card):
        move = add_lift(lifts, rule, state.rules.talon.waste, 1, card)
        move.turned, move.recycled = turned, recycled


cdef inline bint lands(const State* state, const Rule* rule, Move move) noexcept nogil:
    """Whether the rule lets lifted cards go to the move's target."""
    cdef int spaces
    if not rule.onto[state.top[move.target]] & only(move.card) or move.source == move.target:
        return False
    if state.size[move.target] + move.size > state.rules.limit[move.target]:
        return False
    if move.size > 1 and rule.carries:
        spaces = min(count(rule.spaces & ~state.held & ~bit(move.target)), 8)
        if move.size > (count(rule.cells & ~state.held) + 1) << spaces:
            return False
    return not is_covered(state, move.target)


cdef inline int room_for_draw(const State* state, const Rule* rule, int pile) noexcept nogil:
    if rule.spaces_only:
        return 0 if state.size[pile] else min(room_in(state, pile), 1)
    return room_in(state, pile)
