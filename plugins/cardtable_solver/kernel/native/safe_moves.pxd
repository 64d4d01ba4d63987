# Cards that go home without a choice. ../foundations.py and ../building.py say when and why
# this is sound.

from .bits cimport NONE, CardSet, PileSet, only, pop
from .rules cimport SHIFT, Building, Home
from .state cimport Move, State, make_move

cdef enum:
    NEXT_PASS = 256  # added to a count of cards turned, once the waste has been turned over

cdef struct Progress:
    CardSet home  # every copy is home
    CardSet ready  # every copy is home or could go there
    CardSet wanted  # some foundation takes it now


cdef Progress progress_of(const State* state) noexcept nogil
cdef int first_safe_turn(const State* state) noexcept nogil
cdef int forced_moves(const State* state, Move* moves) noexcept nogil


cdef inline bint is_spare(const State* state, const Progress* progress, int card) noexcept nogil:
    """Whether no win needs the card anywhere but at home."""
    cdef const Home* home = &state.rules.home
    if not home.dependants[card] & ~progress.ready:
        return True
    return (
        not home.returns
        and only(card) & progress.ready != 0
        and not state.rules.building.guests[card] & ~progress.home
    )


cdef inline Move move_home(const State* state, int source, int card) noexcept nogil:
    cdef const Home* home = &state.rules.home
    cdef PileSet piles = home.piles
    cdef int target = pop(&piles)
    while state.top[target] != home.before[card]:
        target = pop(&piles)
    cdef Move move = make_move(SHIFT, home.rule, source, target, 1)
    move.card = card
    return move


cdef inline bint floats(const State* state, int pile) noexcept nogil:
    """Whether a column's lowest card could leave it and come back, so that a space is its host."""
    cdef bint refills = state.rules.automatic_sources & state.held != 0
    return not refills and state.rules.building.guests[0] & only(state.cards[pile][1]) != 0
