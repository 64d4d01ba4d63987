"""Changes the state by a move, and by the automatic moves that follow from it."""

from libc.stdint cimport uint64_t

from .bits cimport FACE_DOWN, NONE, has, pop
from .callbacks cimport make_custom_move
from .effects cimport close_up, run_effects
from .movegen cimport MoveList, list_moves, room_for_draw
from .rules cimport CUSTOM, DISCARD, DRAW, FILL_GAP, FLIP, LEAP, MATCH, RECYCLE, REDEALS, REFILL
from .rules cimport Rule, Talon
from .state cimport NEVER_AT_REST, NO_FAULT, pour, room_in, transfer, turn_over, turn_up

cdef enum:
    MOST_AUTOMATIC_MOVES = 1000


cdef void play(State* state, Move move) noexcept nogil:
    """Make a move, and all that follows from it."""
    apply_move(state, move)
    turn_up(state)
    if state.rules.automatic_sources & state.held or state.rules.has_steps:
        run_automatic_rules(state)


cdef void run_automatic_rules(State* state) noexcept nogil:
    cdef MoveList due
    cdef uint64_t indexes
    cdef int _
    for _ in range(MOST_AUTOMATIC_MOVES + 1):
        indexes, due.count = state.rules.automatic, 0
        while indexes and not due.count:
            list_moves(state, pop(&indexes), &due, True)
        if not due.count or state.fault != NO_FAULT:
            return
        apply_move(state, due.move[0])
        turn_up(state)
    state.fault = NEVER_AT_REST


cdef inline void apply_move(State* state, Move move) noexcept nogil:
    cdef const Rule* rule = &state.rules.rule[move.rule]
    if move.kind <= FILL_GAP:
        if move.turned:
            turn_talon(state, move)
        transfer(state, move.source, move.target, move.size)
    else:
        apply_other_move(state, rule, move)
    if rule.then != NONE:
        run_effects(state, rule.then)


cdef void apply_other_move(State* state, const Rule* rule, Move move) noexcept nogil:
    cdef int source = rule.sources.pile[0], target = rule.targets.pile[0], n, size
    if move.kind == LEAP:
        transfer(state, move.source, move.target, state.size[move.source])
        close_up(state, &rule.sources)
    elif move.kind == REFILL:
        size = min(rule.size, <int>state.size[move.source], room_in(state, move.target))
        pour(state, move.source, move.target, size, 0)
    elif move.kind == MATCH:
        if rule.ordered and not has(rule.runs[state.top[move.source]], state.top[move.target]):
            move.source, move.target = move.target, move.source
        transfer(state, move.source, target, 1)
        transfer(state, move.target, target, 1)
    elif move.kind == DISCARD:
        for n in range(rule.sources.count):
            if has(move.piles, rule.sources.pile[n]):
                transfer(state, rule.sources.pile[n], target, 1)
    elif move.kind == FLIP:
        turn_over(state, move.source)
    elif move.kind == CUSTOM:
        make_custom_move(state, move)
    elif move.kind == DRAW:
        for n in range(rule.targets.count):
            target = rule.targets.pile[n]
            if size := min(rule.size, <int>state.size[source], room_for_draw(state, rule, target)):
                pour(state, source, target, size, 0)
    elif move.kind == RECYCLE:
        pour(state, source, target, state.size[source], FACE_DOWN)
        state.values[REDEALS] += rule.limit != NONE
    else:
        # A `Redeal` is `always` on offer, and its own Python counts it.
        state.values[REDEALS] += rule.limit != NONE and not rule.always
        run_effects(state, rule.do)


cdef inline void turn_talon(State* state, Move move) noexcept nogil:
    """Do at one stroke the dealing that comes before a move."""
    cdef const Talon* talon = &state.rules.talon
    cdef int more = move.turned - state.size[talon.waste]
    if more > 0:
        pour(state, talon.stock, talon.waste, more, 0)
    elif more < 0:
        pour(state, talon.waste, talon.stock, -more, FACE_DOWN)
    if talon.redeals != NONE:
        state.values[REDEALS] += move.recycled
