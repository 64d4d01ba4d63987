"""A stock and waste in which dealing is not searched: any card that it can show is on offer."""

from attrs import evolve, frozen

from .model import Model, PlainRule


@frozen
class Talon:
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
    if any(p.covered_by and pair & {p.index, *p.covered_by} for p in model.piles):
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
