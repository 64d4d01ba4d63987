# A game as tables. The fields are explained where they are worked out: in model.py,
# talon.py, home.py, building.py and weights.py.

cdef enum:
    RULES = 32
    NONE = -1

cdef enum Kind:
    SHIFT, MATCH, DRAW, RECYCLE, REDEAL

cdef enum Lift:
    SINGLY, ANY_PART, TOP_OR_WHOLE, WHOLE, LONGEST

KINDS = ("shift", "match", "draw", "recycle", "redeal")
LIFTS = ("singly", "any", "top-or-whole", "whole", "longest")

cdef struct Sizes:
    Piles piles
    uint8_t least[PILES]
    uint8_t most[PILES]

cdef struct Rule:
    Kind kind
    bint auto, spaces_only
    int source_count, target_count
    uint8_t sources[PILES]
    uint8_t targets[PILES]
    Piles source_set, target_set
    Cards onto[CODES]  # by the card beneath; `onto[0]` is what an empty pile takes
    Cards runs[CODES]
    Lift lift
    int size, limit
    bint carries
    Piles cells, spaces
    Sizes when

cdef struct Talon:
    bint present, is_a_set
    int stock, waste, size, redeals

cdef struct Feed:
    bint present
    int stock, discards

cdef struct Home:
    Piles piles, sources, refilled
    int copies
    bint early, returns
    Cards starters
    uint8_t before[CODES]
    uint8_t after[CODES]
    Cards up_to[CODES]
    Cards dependants[CODES]

cdef struct Building:
    Piles columns, reserves
    bint twins, lazy
    Cards with_hosts
    Cards guests[CODES]
    Cards hosts[CODES]
    Cards later[CODES]  # the cards that an errand may fetch after this one
    Cards in_time[CODES]  # and those that it may fetch while this one is idle
    uint8_t level[CODES]

cdef struct Weights:
    Piles columns, wastes
    int card[PILES]
    int pile[PILES]
    int stage[PILES]
    int blocker, own_blocker, height, dig, glut, wasted, cramped
    int depth, crowd, fetches, put_off, turn
    uint8_t pair[CODES][CODES]
    uint8_t level[CODES]
    Cards earlier[CODES]

cdef struct Rules:
    int pile_count, rule_count
    Rule rule[RULES]
    Piles automatic  # the piles that automatic rules take from
    uint8_t any_card
    uint8_t limit[PILES]
    Piles covers[PILES]
    Piles covered, spread, turning
    Sizes goal
    # Prunings
    Piles alike[PILES]  # the piles that each may change places with, itself included
    Piles dealing, dealt_to
    Piles top_only, size_only
    uint8_t stand_in[CODES]
    Talon talon
    Feed feed
    Home home
    Building building
    Weights weights


@cython.final
cdef class Tables:
    """A `Model`, its `Prunings` and its `Weights`, as the search reads them."""

    cdef Rules* rules

    def __cinit__(self, model, prunings, weights):
        self.rules = <Rules*>calloc(1, sizeof(Rules))
        if not self.rules:
            raise MemoryError
        if len(model.piles) > PILES or len(model.rules) > RULES:
            raise ValueError("the game is too large for the kernel")
        read_model(self.rules, model)
        read_prunings(self.rules, prunings)
        read_weights(&self.rules.weights, weights)

    def __dealloc__(self):
        free(self.rules)


cdef read_model(Rules* rules, model):
    rules.pile_count, rules.rule_count = len(model.piles), len(model.rules)
    for pile in model.piles:
        rules.limit[pile.index] = CARDS if pile.limit is None else max(0, min(pile.limit, CARDS))
        rules.covers[pile.index] = as_set(pile.covered_by)
    rules.covered = as_set([pile.index for pile in model.piles if pile.covered_by])
    rules.spread = as_set([pile.index for pile in model.piles if pile.spread])
    rules.turning = as_set([pile.index for pile in model.piles if pile.facing != "down"])
    rules.any_card = model.faces[0]
    read_sizes(&rules.goal, model.goal)
    for index, rule in enumerate(model.rules):
        read_rule(&rules.rule[index], rule)
        rules.automatic |= as_set(rule.sources) if rule.auto else 0


cdef read_rule(Rule* rule, given):
    rule.kind, rule.lift = KINDS.index(given.kind), LIFTS.index(given.lift)
    rule.auto, rule.spaces_only = given.auto, given.spaces_only
    rule.source_count, rule.target_count = len(given.sources), len(given.targets)
    read_bytes(rule.sources, given.sources)
    read_bytes(rule.targets, given.targets)
    rule.source_set, rule.target_set = as_set(given.sources), as_set(given.targets)
    read_masks(rule.onto, given.onto)
    read_masks(rule.runs, given.runs)
    rule.size = min(given.size, CARDS + 1)
    rule.limit = NONE if given.limit is None else given.limit
    rule.carries = given.carries
    rule.cells, rule.spaces = as_set(given.cells), as_set(given.spaces)
    read_sizes(&rule.when, given.when)


cdef read_sizes(Sizes* sizes, given):
    for pile, least, most in given:
        sizes.piles |= bit(pile)
        sizes.least[pile], sizes.most[pile] = least, most


cdef read_prunings(Rules* rules, given):
    for pile in range(rules.pile_count):
        rules.alike[pile] = bit(pile)
    for piles in given.alike:
        for pile in piles:
            rules.alike[pile] = as_set(piles)
    rules.dealing, rules.dealt_to = as_set(given.dealing), as_set(given.dealt_to)
    rules.top_only, rules.size_only = as_set(given.top_only), as_set(given.size_only)
    read_bytes(rules.stand_in, given.stand_in)
    if talon := given.talon:
        rules.talon.present, rules.talon.is_a_set = True, talon.is_a_set
        rules.talon.stock, rules.talon.waste = talon.stock, talon.waste
        rules.talon.size = min(talon.size, CARDS)
        rules.talon.redeals = NONE if talon.redeals is None else talon.redeals
    if feed := given.feed:
        rules.feed.present, rules.feed.stock, rules.feed.discards = True, feed.stock, feed.discards
    if given.home:
        read_home(&rules.home, given.home)
    if given.building:
        read_building(&rules.building, given.building)


cdef read_home(Home* home, given):
    home.piles, home.sources = as_set(given.piles), as_set(given.sources)
    home.refilled = as_set(given.refilled)
    home.copies, home.early, home.returns = given.copies, given.early, given.returns
    read_masks(home.dependants, given.dependants)
    for chain in given.chains:
        home.starters |= ONLY[chain[0]]
        for before, card in zip((0, *chain), chain):
            home.before[card] = before
            home.after[before] = card if before else 0
            home.up_to[card] = home.up_to[before] | ONLY[card]


cdef read_building(Building* building, given):
    building.columns, building.reserves = as_set(given.columns), as_set(given.reserves)
    building.twins, building.lazy = given.twins, given.lazy
    read_masks(building.guests, given.guests)
    read_masks(building.hosts, given.hosts)
    building.with_hosts = as_set([card for card, hosts in enumerate(given.hosts) if hosts])
    read_bytes(building.level, given.level)
    cdef int card, other, gap
    for card in range(FACES):
        for other in range(FACES):
            gap = building.level[card] - building.level[other]
            building.later[card] |= ONLY[other] if gap > 0 or (gap == 0 and other < card) else 0
            building.in_time[card] |= ONLY[other] if gap <= 1 else 0


cdef read_weights(Weights* weights, given):
    weights.columns, weights.wastes = as_set(given.columns), as_set(given.wastes)
    for pile, (per_card, if_held) in enumerate(given.piles):
        weights.card[pile], weights.pile[pile] = per_card, if_held
    for pile, per_card in enumerate(given.stages):
        weights.stage[pile] = per_card
    for beneath, costs in enumerate(given.pairs):
        memcpy(weights.pair[beneath], <const char*>costs, min(len(costs), CODES))
    read_bytes(weights.level, given.level)
    read_masks(weights.earlier, given.earlier)
    taste = given.taste
    weights.height, weights.dig = taste.height, taste.dig
    weights.blocker, weights.own_blocker = taste.blocker, taste.own_blocker
    weights.glut, weights.wasted, weights.cramped = taste.glut, taste.wasted, taste.cramped
    weights.depth, weights.crowd = taste.depth, taste.crowd
    weights.fetches, weights.put_off, weights.turn = taste.fetches, taste.put_off, taste.turn


cdef read_masks(Cards* masks, given):
    for place, mask in enumerate(given):
        masks[place] = mask


cdef read_bytes(uint8_t* numbers, given):
    for place, number in enumerate(given):
        numbers[place] = number
