"""Stocks whose dealing is not searched on its own, but as the start of the move after it."""

from attrs import evolve, frozen

from .model import Model, PlainRule
from .symmetry import sinks


@frozen
class Talon:
    """A stock and waste: any card that dealing can show is on offer."""

    stock: int
    waste: int
    size: int
    redeals: int | None

    @property
    def is_a_set(self) -> bool:
        """Whether every card is always in reach."""
        return self.size == 1 and self.redeals is None


def find_talon(model: Model) -> Talon | None:
    """The talon, if dealing changes nothing but the top of the waste."""
    match model.of_kind("draw"), model.of_kind("recycle", "redeal"):
        case [draw], [] | [_] as recycles if len(draw.targets) == 1 and not draw.spaces_only:
            stock, waste = draw.sources[0], draw.targets[0]
        case _:
            return None
    own, pair = [draw, *recycles], {stock, waste}
    if any(rule.auto or rule.when for rule in own) or stock == waste:
        return None
    if any((r.kind, r.sources, r.targets) != ("recycle", (waste,), (stock,)) for r in recycles):
        return None
    for rule in (rule for rule in model.rules if rule not in own):
        watched = {*rule.targets, *rule.cells, *rule.spaces, *(pile for pile, _, _ in rule.when)}
        if pair & watched or stock in rule.sources:
            return None
        lifts_runs = rule.lift != "singly" and model.piles[waste].spread
        if waste in rule.sources and (rule.kind != "shift" or rule.auto or lifts_runs):
            return None
    if model.piles[stock].facing != "down" or model.piles[waste].limit is not None:
        return None
    if _covers(model, pair):
        return None
    if [bounds for pile, *bounds in model.goal if pile in pair] not in ([], [[0, 0], [0, 0]]):
        return None
    return Talon(stock, waste, draw.size, recycles[0].limit if recycles else 0)


def eased(model: Model, talon: Talon) -> Model:
    """The same game with every card of the talon always in reach. What is lost there is lost."""
    stock, waste = (talon.stock,), (talon.waste,)
    return evolve(
        model,
        rules=(
            *model.of_kind("shift", "match"),
            PlainRule("draw", "draw", False, (), stock, waste, size=1),
            PlainRule("redeal", "recycle", False, (), waste, stock),
        ),
    )


@frozen
class Feed:
    """A stock dealt card by card onto the only pile that takes cards. More left is never worse."""

    stock: int
    discards: int


def find_feed(model: Model) -> Feed | None:
    match model.of_kind("draw", "recycle", "redeal", "match"):
        case [PlainRule(kind="draw", size=1, spaces_only=False, targets=[discards]) as draw]:
            stock = draw.sources[0]
        case _:
            return None
    pair = {stock, discards}
    for rule in model.rules:
        if rule.auto or rule.when or pair & {*rule.cells, *rule.spaces}:
            return None
        plays_on = rule.targets == (discards,) and rule.lift == "singly"
        if rule is not draw and (stock in rule.sources or not plays_on):
            return None
    if discards not in sinks(model) or model.piles[discards].limit is not None:
        return None
    if model.piles[stock].facing != "down" or _covers(model, pair):
        return None
    goal = [bounds for bounds in model.goal if bounds[0] in pair]
    return Feed(stock, discards) if goal in ([], [(stock, 0, 0)]) else None


def _covers(model: Model, piles: set[int]) -> bool:
    """Whether any of the piles covers another, or is covered."""
    return any(p.covered_by and piles & {p.index, *p.covered_by} for p in model.piles)
