"""Works out which cards at hand could be worth fetching."""

from .bits cimport EVERY_CARD
from .movegen cimport Lifts, list_lifts
from .rules cimport SHIFT, Rule
from .safe_moves cimport Progress, is_spare, progress_of


cdef Fetching plan_fetching(const State* state) noexcept nogil:
    cdef const Rules* rules = state.rules
    cdef const Building* building = &rules.building
    cdef Fetching fetching
    fetching.movers = fetching.useful = fetching.idle = fetching.fetched = 0
    if not is_lazy(state):
        return fetching
    cdef Progress progress = progress_of(state)
    cdef CardSet at_hand = returnable(state, &progress), hosted = 0, sought = 0, movers
    cdef PileSet piles = building.columns & state.held if building.twins else 0
    cdef const Rule* rule
    cdef Lifts lifts
    cdef Move move
    cdef int index, n, card
    while piles:
        hosted |= building.guests[state.top[pop(&piles)]]
    for index in range(rules.rule_count):
        rule = &rules.rule[index]
        if rule.kind != SHIFT or not rule.target_set & building.columns:
            continue
        list_lifts(state, rule, rule.source_set & ~rules.home.piles, EVERY_CARD, &lifts)
        for n in range(lifts.count):
            move = lifts.move[n]
            if is_at_hand(state, move.source):
                at_hand |= only(move.card)
            elif not (building.twins and splits_a_run(state, move)):
                fetching.movers |= only(move.card)
            elif progress.wanted & only(card_beneath(state, move)):
                fetching.movers |= only(move.card)
    movers = fetching.movers = fetching.movers & ~hosted
    while movers and at_hand:
        sought |= building.hosts[pop(&movers)]
    while sought := sought & at_hand & ~fetching.useful:
        card = pop(&sought)
        fetching.useful |= only(card)
        sought |= building.hosts[card] | (only(rules.home.after[card]) & progress.home)
    return fetching


cdef inline CardSet returnable(const State* state, const Progress* progress) noexcept nogil:
    """The cards at home that a win might need back."""
    cdef PileSet piles = state.rules.home.piles if state.rules.home.returns else 0
    cdef CardSet cards = 0
    cdef int card
    while piles:
        card = state.top[pop(&piles)]
        while card and not is_spare(state, progress, card):
            cards |= only(card)
            card = state.rules.home.before[card]
    return cards
