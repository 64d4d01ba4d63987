"""Stocks whose dealing is not searched on its own, but as the start of the move after it."""

from attrs import evolve, frozen

from .model import Action, Lift, Model, PlainRule, RuleKind, Test
from .symmetry import sinks


@frozen
class Talon:
    """A stock and waste: any card that dealing can show is on offer."""

    stock: int
    waste: int
    size: int
    redeals: int | None
    counts_deals: bool = False
    """The search minds how many deals it makes, so it keeps the stock where it is."""

    @property
    def turns_freely(self) -> bool:
        return self.redeals is None and not self.counts_deals

    @property
    def is_a_set(self) -> bool:
        """Whether every card is always in reach."""
        return self.size == 1 and self.turns_freely


def find_talon(model: Model) -> Talon | None:
    """The talon, if dealing changes nothing but the top of the waste."""
    match model.of_kind(RuleKind.DRAW), model.of_kind(RuleKind.RECYCLE, RuleKind.DEAL):
        case [draw], [] | [_] as recycles if len(draw.targets) == 1 and not draw.spaces_only:
            stock, waste = draw.sources[0], draw.targets[0]
        case _:
            return None
    own, pair = [draw, *recycles], {stock, waste}
    if any(rule.auto or not rule.is_plain for rule in own) or not redeals_only_cost(model):
        return None
    if any(
        (r.kind, r.sources, r.targets) != (RuleKind.RECYCLE, (waste,), (stock,)) for r in recycles
    ):
        return None
    for rule in (rule for rule in model.rules if rule not in own):
        watched = {*rule.gives_to, *rule.cells, *rule.spaces, *(pile for pile, _, _ in rule.when)}
        watched |= {pile for effect in rule.all_effects() for pile in effect.piles}
        if pair & watched or stock in rule.sources:
            return None
        lifts_runs = rule.lift is not Lift.SINGLY and model.piles[waste].runs
        is_simple = rule.kind is RuleKind.SHIFT and not (
            rule.auto or rule.prefer or rule.shadowed_by
        )
        if waste in rule.sources and (lifts_runs or not is_simple):
            return None
    if model.piles[stock].facing != "down" or model.piles[waste].limit is not None:
        return None
    if _covers(model, pair) or pair & model.piles_read(sizes_too=True):
        return None
    if [bounds for pile, *bounds in model.goal if pile in pair] not in ([], [[0, 0], [0, 0]]):
        return None
    return Talon(stock, waste, draw.size, recycles[0].limit if recycles else 0)


def relaxed(model: Model, talon: Talon) -> Model:
    """The same game with every card of the talon always in reach. What is lost there is lost."""
    stock, waste = (talon.stock,), (talon.waste,)
    return evolve(
        model,
        rules=(
            *(rule for rule in model.rules if rule.kind < RuleKind.DRAW),
            PlainRule("draw", RuleKind.DRAW, stock, waste, size=1),
            PlainRule("redeal", RuleKind.RECYCLE, waste, stock),
        ),
    )


@frozen
class Feed:
    """A stock dealt card by card onto the only pile that takes cards. More left is never worse."""

    stock: int
    discards: int


def find_feed(model: Model) -> Feed | None:
    match [rule for rule in model.rules if rule.kind is not RuleKind.SHIFT]:
        case [PlainRule(kind=RuleKind.DRAW, size=1, spaces_only=False, targets=[discards]) as draw]:
            stock = draw.sources[0]
        case _:
            return None
    pair = {stock, discards}
    if len(model.rules) != 2:
        return None
    for rule in model.rules:
        if rule.auto or not rule.is_plain or pair & {*rule.cells, *rule.spaces}:
            return None
        plays_on = rule.targets == (discards,) and rule.lift is Lift.SINGLY
        if rule is not draw and (stock in rule.sources or not plays_on):
            return None
    if discards not in sinks(model) or model.piles[discards].limit is not None:
        return None
    if model.piles[stock].facing != "down" or _covers(model, pair):
        return None
    goal = [bounds for bounds in model.goal if bounds[0] in pair]
    is_simple = goal in ([], [(stock, 0, 0)]) and not model.goal_conditions
    return Feed(stock, discards) if is_simple else None


def redeals_only_cost(model: Model) -> bool:
    """Whether a position with fewer redeals used can do all that the same one with more can."""
    numbers = [c.number for c, _ in model.all_conditions() if c.test is Test.VARIABLE_IS]
    numbers += [e.number for e in model.all_effects() if e.action is Action.SET_VARIABLE]
    deals = [rule for rule in model.rules if rule.kind >= RuleKind.DRAW]
    for place, rule in enumerate(deals):
        if rule.limit is not None:
            # While it has redeals left, it takes the move `deal` from any later rule.
            rivals = [r for r in deals[place + 1 :] if not r.auto and not _excludes(rule, r)]
            if rule.auto or rivals or (rule.always and rule.do[0].shuffle):
                return False
    return 0 not in numbers


def _excludes(recycle: PlainRule, draw: PlainRule) -> bool:
    kinds = recycle.kind, draw.kind
    return kinds == (RuleKind.RECYCLE, RuleKind.DRAW) and recycle.targets == draw.sources


def _covers(model: Model, piles: set[int]) -> bool:
    """Whether any of the piles covers another, or is covered."""
    return any(p.covered_by and piles & {p.index, *p.covered_by} for p in model.piles)
