"""A weighted count of what is in the way. Only the piles that a move changed are weighed again."""

cimport cython
from libc.stdint cimport uint8_t
from libc.string cimport memset

from .bits cimport FACE_DOWN, FACES, NONE, PileSet, bit, count, face_of, has, lowest, pop
from .conditions cimport shortfall
from .hosts cimport find_guests, host_beside, host_in_column, join
from .movegen cimport count_moves
from .relaxed_plan cimport RelaxedPlan, make_relaxed_plan
from .rows cimport RowFeatures, measure_rows
from .rules cimport APART_SHIFT, FITS, LOOSE, RISING, Rule
from .state cimport tops_of

cdef enum:
    URGENT = 200
    HOPELESS = 5000
    STOCK_HORIZON = 6


@cython.final
cdef class Evaluator:
    def __init__(self, CompiledRules rules, weights):
        cdef Weights* w = &self.weights
        cdef int pile, kind, apart
        self.weights, self.features = weights, &rules.rules.features
        cdef int[6] by_role = [0, w.card, w.stock, w.waste, w.reserve, w.cell]
        for pile in range(rules.rules.pile_count):
            self.card_cost[pile] = by_role[self.features.role[pile]]
            self.card_cost[pile] += w.cover * self.features.piles_beneath[pile] // 4
            self.card_stage[pile] = w.unplayed * (self.features.role[pile] != 0)
            self.card_stage[pile] += w.undealt * has(self.features.stocks, pile)
        for kind in range(PAIR_KINDS):
            apart = kind >> APART_SHIFT
            self.side_pair_cost[kind] = w.side_apart * apart
            if kind & FITS:
                self.column_pair_cost[kind] = w.loose if kind & LOOSE else 0
            else:
                self.column_pair_cost[kind] = w.gap + w.apart * apart
                self.column_pair_cost[kind] += w.rising if kind & RISING else 0
        self.builds = w.hosted or w.hosted_next or w.host_next or w.hosted_deep or w.hosts
        self.builds |= w.hosted_in_stock or w.joins_run or w.no_host
        if self.builds:
            find_guests(self.features, &self.guests)
        self.digs = w.dig or w.dig_next or w.side_dig
        self.plans = w.set_aside or w.side_set_aside or w.soon_aside or w.peak_aside or w.time_aside
        if rules.rules.deals:
            self.deal_needs = &rules.rules.rule[lowest(rules.rules.deals)].when
            if not self.deal_needs.piles & ~self.deal_needs.empty & self.features.columns:
                self.deal_needs = NULL

    cdef void prepare(self, State* state) noexcept nogil:
        """Weigh a position whose successors are about to be estimated."""
        cdef int pile
        if self.digs:
            find_wanted(state, &self.wanted, &self.wanted_next)
        memset(&self.total, 0, sizeof(Estimate))
        for pile in range(state.rules.pile_count):
            self.weigh(state, pile, self.wanted, self.wanted_next, &self.shares[pile])
            add(&self.total, &self.shares[pile].estimate, 1)

    cdef void estimate(self, State* state, Estimate* estimate) noexcept nogil:
        cdef CardSet wanted = self.wanted, wanted_next = self.wanted_next, news
        cdef PileSet stale = state.changed, piles
        cdef Share share
        cdef Hosting hosting = Hosting(0, 0, 0, 0, 0, 0, 0, 0)
        cdef int pile
        if self.digs and stale & self.features.homes:
            find_wanted(state, &wanted, &wanted_next)
            news = (wanted ^ self.wanted) | (wanted_next ^ self.wanted_next)
            piles = (self.features.columns | self.features.side_piles) & state.held & ~stale
            while piles:
                pile = pop(&piles)
                stale |= <PileSet>(self.shares[pile].faces & news != 0) << pile
        estimate[0] = self.total
        piles = state.held & ~stale & ~self.features.homes if self.builds else 0
        while piles:
            join(&hosting, &self.shares[pop(&piles)].hosting)
        while stale:
            pile = pop(&stale)
            self.weigh(state, pile, wanted, wanted_next, &share)
            add(estimate, &share.estimate, 1)
            add(estimate, &self.shares[pile].estimate, -1)
            join(&hosting, &share.hosting)
        if self.builds:
            estimate.distance += self.weigh_hosting(state, &hosting)
        estimate.distance += self.weigh_table(state)

    cdef void weigh(
        self, const State* state, int pile, CardSet wanted, CardSet wanted_next, Share* share
    ) noexcept nogil:
        cdef const Features* features = self.features
        cdef int size = state.size[pile]
        share.estimate = Estimate(self.card_cost[pile] * size, self.card_stage[pile] * size, 0, 0)
        share.faces, share.hosting = 0, Hosting(0, 0, 0, 0, 0, 0, 0, 0)
        if not size:
            return
        if has(features.homes, pile):
            share.estimate.distance += self.weights.uneven * size * size >> 5
            share.estimate.phase = scatter(state.top[pile], 0) if self.digs else size * 0x9E3779B1U
        elif has(features.columns, pile):
            weigh_column(self, &state.cards[pile][0], size, wanted, wanted_next, share)
        elif has(features.side_piles, pile):
            weigh_side_pile(self, &state.cards[pile][0], size, wanted, share)
        if self.builds and has(features.columns, pile):
            host_in_column(&self.guests, &state.cards[pile][0], size, &share.hosting)
        elif has(features.side_piles | features.cells, pile):
            host_beside(&state.cards[pile][0], size, &share.hosting)

    cdef int weigh_hosting(self, const State* state, const Hosting* table) noexcept nogil:
        cdef const Weights* w = &self.weights
        cdef PileSet stocks = self.features.stocks & state.held
        cdef CardSet coming = 0
        cdef int stock, place
        if stocks:
            stock = lowest(stocks)
            for place in range(max(state.size[stock] - STOCK_HORIZON, 0), state.size[stock]):
                coming |= bit(face_of(state.cards[stock][place + 1]))
        return w.no_host * count(table.unbuilt & ~table.taken_ever) - (
            w.hosted * count(table.taken & table.first)
            + w.hosted_next * count(table.taken & table.second)
            + w.host_next * count(table.taken_next & table.first)
            + w.hosted_deep * count(table.taken & table.unbuilt)
            + w.hosted_in_stock * count(table.taken & coming)
            + w.joins_run * count(table.taken_in_run & table.run_start)
            + (w.hosts * count(table.taken) >> 1)
        )

    cdef int weigh_plan(self, const State* state) noexcept nogil:
        """A further cost, if `plans` is set. It takes several times as long as `estimate`."""
        cdef const Weights* w = &self.weights
        cdef RelaxedPlan plan
        make_relaxed_plan(state, w.stock_cost, &plan)
        return (
            w.set_aside * plan.set_aside
            + w.side_set_aside * plan.side_set_aside
            + (w.soon_aside * plan.soon >> 8)
            + w.peak_aside * plan.peak
            + (w.time_aside * plan.waiting >> 5)
        )

    cdef int weigh_table(self, State* state) noexcept nogil:
        """The costs that belong to no one pile."""
        cdef const Features* features = self.features
        cdef const Weights* w = &self.weights
        cdef PileSet spaces = features.columns & ~state.held
        cdef int cost = 0 if spaces else w.no_space
        if w.cramped:
            cost += 4 * w.cramped // (1 + count(spaces | (features.cells & ~state.held)))
        if w.duplicate:
            cost += w.duplicate * duplicates(state)
        if w.mobility:
            cost -= w.mobility * count_moves(state)
        if w.affinity:
            cost -= w.affinity * affinity(state)
        if w.shortfall and state.rules.goal_condition != NONE:
            cost += w.shortfall * shortfall(state, state.rules.goal_condition)
        if self.deal_needs and spaces and features.stocks & state.held:
            cost += weigh_blocked_deal(state, self.deal_needs, self.must_deal)
        if features.row_rule != NONE:
            cost += weigh_rows(state, &state.rules.rule[features.row_rule], w)
        return cost


cdef inline void add(Estimate* total, const Estimate* part, int sign) noexcept nogil:
    total.distance += sign * part.distance
    total.stage += sign * part.stage
    total.region += sign * part.region
    total.phase += sign * part.phase


cdef inline uint32_t scatter(int card, int number) noexcept nogil:
    cdef uint32_t term = (card * 256 + number) * 0x9E3779B1U
    return (term ^ term >> 15) * 0x85EBCA6BU


cdef inline void find_wanted(const State* state, CardSet* now, CardSet* next) noexcept nogil:
    """The cards that the foundations take now, and those that they would take after them."""
    cdef const Features* features = &state.rules.features
    cdef PileSet piles = features.homes
    cdef int pile
    now[0] = next[0] = 0
    while piles:
        pile = pop(&piles)
        now[0] |= features.takes[pile][face_of(state.top[pile])]
        next[0] |= features.takes_next[pile][face_of(state.top[pile])]


cdef inline void weigh_column(
    Evaluator self, const uint8_t* cards, int size, CardSet wanted, CardSet soon, Share* share
) noexcept nogil:
    cdef const Features* features = self.features
    cdef const Weights* w = &self.weights
    cdef int under = face_of(cards[1]), hidden = cards[1] >> 6, place, face, kind
    cdef int pairs = 0, blockers = 0, own = 0, to_dig = 0, to_dig_next = 0, dug = 0
    cdef CardSet beneath = bit(under)
    for place in range(2, size + 1):
        face = face_of(cards[place])
        kind = features.pair_kind[under][face]
        pairs += self.column_pair_cost[kind]
        dug = dug if kind & FITS and cards[place - 1] < FACE_DOWN else place
        hidden += cards[place] >> 6
        blockers += features.lower[face] & beneath != 0
        own += features.earlier[face] & beneath != 0
        to_dig += wanted & beneath != 0
        to_dig_next += soon & beneath != 0
        beneath, under = beneath | bit(face), face
    share.faces = beneath
    share.estimate.distance += (
        w.column
        + (w.foot_rank * count(features.lower[face_of(cards[1])]) >> 4)
        + (w.top_rank * count(features.lower[under]) >> 4)
        + (0 if has(features.feet, face_of(cards[1])) else w.foot)
        + (w.height * size * size >> 2)
        + w.hidden * hidden
        + pairs
        + w.blocker * blockers
        + w.own_blocker * own
        + w.dig * to_dig
        + w.dig_next * to_dig_next
        + (w.disorder if dug else 0)
    )
    share.estimate.region = scatter(cards[1], dug) if dug else 0
    share.estimate.phase = scatter(cards[1], hidden) if hidden else 0


cdef inline void weigh_side_pile(
    Evaluator self, const uint8_t* cards, int size, CardSet wanted, Share* share
) noexcept nogil:
    cdef const Features* features = self.features
    cdef int under = face_of(cards[1]), pairs = 0, blockers = 0, own = 0, to_dig = 0, place, face
    cdef CardSet beneath = bit(under)
    for place in range(2, size + 1):
        face = face_of(cards[place])
        pairs += self.side_pair_cost[features.pair_kind[under][face]]
        blockers += features.lower[face] & beneath != 0
        own += features.earlier[face] & beneath != 0
        to_dig += wanted & beneath != 0
        beneath, under = beneath | bit(face), face
    share.faces = beneath
    share.estimate.distance += (
        pairs
        + self.weights.side_blocker * blockers
        + self.weights.side_own_blocker * own
        + (self.weights.side_dig * to_dig >> 2)
    )


cdef int weigh_blocked_deal(const State* state, const Sizes* needs, bint must_deal) noexcept nogil:
    """A deal may wait for every space to be filled, and too few cards may be left to fill them."""
    cdef PileSet piles = needs.piles
    cdef int lacking = 0, spare = 0, pile
    while piles:
        pile = pop(&piles)
        lacking += max(0, needs.least[pile] - state.size[pile])
        spare += max(0, state.size[pile] - needs.least[pile])
    return HOPELESS if lacking > spare else URGENT * lacking * must_deal


cdef int duplicates(const State* state) noexcept nogil:
    """The pairs of cards in the columns that the rules cannot tell apart."""
    cdef PileSet piles = state.rules.features.columns & state.held
    cdef uint8_t seen[FACES]
    cdef int pile, place, pairs = 0
    memset(seen, 0, FACES)
    while piles:
        pile = pop(&piles)
        for place in range(1, state.size[pile] + 1):
            pairs += seen[face_of(state.cards[pile][place])]
            seen[face_of(state.cards[pile][place])] += 1
    return pairs


cdef int affinity(const State* state) noexcept nogil:
    """Of the other top cards, how many the average one could go on or pair with, in eighths."""
    cdef CardSet tops = tops_of(state, state.rules.features.columns), cards = tops
    cdef int pairs = 0
    while cards:
        pairs += count(state.rules.features.partners[pop(&cards)] & tops)
    return 8 * pairs // count(tops) if tops else 0


cdef int weigh_rows(const State* state, const Rule* rule, const Weights* w) noexcept nogil:
    cdef RowFeatures rows
    measure_rows(state, rule, &rows)
    return -(
        w.link * rows.links
        + w.prefix * rows.prefixes
        + w.placed * rows.placed
        + w.chain * rows.chained
        + w.open_end * rows.open_ends
    )
