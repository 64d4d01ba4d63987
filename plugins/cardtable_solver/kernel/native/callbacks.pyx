"""Each call hands Python the piles and variables as bytes."""

from .bits cimport CardSet, bit, has, mix
from .rules cimport CUSTOM, DISCARD, DRAW, FLIP, MATCH, Row
from .state cimport NO_FAULT, PYTHON_RAISED, VERDICTS, Verdict, contents_of, lay_out, values_of

# Roughly what each costs, in successors
cdef enum:
    QUESTION = 60
    CHANGE = 300
    COMBINATION = 10


cdef bint python_holds(State* state, int number, const Move* move) noexcept nogil:
    state.python_work += QUESTION
    with gil:
        if move:
            return bool(call(state, "holds", (number, move.rule, spell(state, move[0]))))
        return bool(call(state, "holds", (number,)))


cdef void python_acts(State* state, int number) noexcept nogil:
    state.python_work += CHANGE
    with gil:
        take_over(state, call(state, "act", (number,)))


cdef int count_custom_moves(State* state, int rule) noexcept nogil:
    state.python_work += CHANGE
    with gil:
        return len(call(state, "custom_moves", (rule,)) or ())


cdef void make_custom_move(State* state, Move move) noexcept nogil:
    state.python_work += CHANGE
    with gil:
        take_over(state, call(state, "make_custom_move", (move.rule, custom_number(move))))


cdef bint belong_together(
    State* state, int rule, const unsigned char* cards, int size
) noexcept nogil:
    """Whether the cards pass a `Discard`'s test, which is pure, so its answers are kept."""
    cdef CardSet once = 0, twice = 0, thrice = 0
    cdef int n
    for n in range(size):
        thrice |= twice & bit(cards[n])
        twice |= once & bit(cards[n])
        once |= bit(cards[n])
    cdef Verdict* kept = &state.verdicts[mix(once + 3 * twice + rule) % VERDICTS]
    if thrice or kept.once != once or kept.twice != twice or kept.rule != rule:
        kept.once, kept.twice, kept.rule = 0 if thrice else once, twice, rule
        state.python_work += COMBINATION
        with gil:
            try:
                kept.passes = (<object>state.host).belong_together(rule, cards[:size])
            except BaseException as error:
                fail(state, error)
    return kept.passes


cdef call(State* state, str method, tuple arguments):
    if state.fault != NO_FAULT:
        return None
    try:
        return getattr(<object>state.host, method)(contents_of(state), values_of(state), *arguments)
    except BaseException as error:
        fail(state, error)


cdef void take_over(State* state, changed) noexcept:
    try:
        if changed is not None:
            lay_out(state, changed[0], changed[1])
    except BaseException as error:
        fail(state, error)


cdef void fail(State* state, error) noexcept:
    state.fault, (<object>state.host).error = PYTHON_RAISED, error


cdef str spell(const State* state, Move move):
    """The move in the core's notation. That of a custom move depends on the position."""
    start = <object>state.host
    cdef const Row* row = &state.rules.rule[move.rule].sources
    if move.kind >= DRAW:
        return "deal"
    if move.kind == CUSTOM:
        moves = start.custom_moves(contents_of(state), values_of(state), move.rule)
        return moves[custom_number(move)].text
    cdef list names = start.pile_names
    if move.kind == FLIP:
        return f"flip {names[move.source]}"
    if move.kind == MATCH:
        return f"{names[move.source]}+{names[move.target]}"
    if move.kind == DISCARD:
        piles = [pile for pile in row.pile[: row.count] if has(move.piles, pile)]
        return "+".join([names[pile] for pile in piles])
    return f"{names[move.source]}-{names[move.target]}" + (f"x{move.size}" if move.size > 1 else "")
