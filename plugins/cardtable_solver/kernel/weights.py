"""What makes a position seem far from a win. The weights order a search, and decide nothing."""

from collections.abc import Sequence

from attrs import frozen

from .model import FACES, Model, mask_of
from .prunings import Prunings
from .tastes import TASTES, Taste


@frozen
class Weights:
    taste: Taste
    columns: Sequence[int]
    wastes: Sequence[int]
    piles: Sequence[tuple[int, int]]
    """For each pile, the cost of each card in it and the cost of its holding any."""
    stages: Sequence[int]
    """For each pile, how much each card in it holds the game back, in 32nds of a stage."""
    pairs: Sequence[bytearray]
    """The cost of a card in a column, by the card beneath and then by the card."""
    level: Sequence[int]
    earlier: Sequence[int]


def style_of(model: Model, prunings: Prunings) -> str:
    """The kind of game, as far as the search's order goes."""
    shifts = model.of_kind("shift")
    columns = _columns(model)
    builds = [rule for rule in shifts if {*rule.targets} & {*columns}]
    if not builds:
        return "golf" if model.of_kind("draw") else "hole"
    if any(rule.size > 1 for rule in shifts):
        return "suits"
    if any(rule.runs[model.faces[0]] == mask_of(model.faces) for rule in builds):
        return "groups"
    if {*prunings.dealt_to} & {*columns}:
        return "rows"
    if any(model.piles[pile].limit == 1 for rule in shifts for pile in rule.targets):
        roomy = any(rule.carries and rule.spaces for rule in builds)
        return "double" if model.copies > 1 else "roomy" if roomy else "cells"
    if model.of_kind("draw") and not any({*rule.sources} & {*columns} for rule in builds):
        return "heaps"
    if model.of_kind("draw"):
        return "talon" if any(r.limit != 0 for r in model.of_kind("recycle")) else "stock"
    return "runs" if any(rule.lift != "singly" for rule in builds) else "open"


def find_weights(model: Model, prunings: Prunings, taste: Taste | None = None) -> Weights:
    taste = taste or TASTES[style_of(model, prunings)]
    columns = _columns(model)
    chains = prunings.home.chains if prunings.home else _suits(model)
    level, earlier = [0] * FACES, [0] * FACES
    for chain in chains:
        for place, card in enumerate(chain):
            level[card], earlier[card] = place, mask_of(chain[:place])
    piles = [_pile_costs(model, columns, pile.index, taste) for pile in model.piles]
    wastes = _wastes(model) if taste.wasted else []
    stocks = {rule.sources[0] for rule in model.of_kind("draw")}
    stages = [
        taste.undealt * (pile.index in stocks) + taste.unplayed * _is_in_play(model, pile.index)
        for pile in model.piles
    ]
    return Weights(
        taste, columns, wastes, piles, stages, _pair_costs(model, columns, taste), level, earlier
    )


def _wastes(model: Model) -> list[int]:
    piles = {rule.targets[0] for rule in model.of_kind("draw") if len(rule.targets) == 1}
    return sorted(piles & model.sources)


def _columns(model: Model) -> list[int]:
    dealt = {pile for r in model.of_kind("draw", "recycle") for pile in r.sources}
    free = model.sources - dealt - {*_wastes(model)}
    return [
        pile.index
        for pile in model.piles
        if pile.index in free and pile.group not in ("foundation", "reserve") and pile.limit != 1
    ]


def _suits(model: Model) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(card for card in model.faces if card // 16 == suit) for suit in range(4))


def _is_in_play(model: Model, pile: int) -> bool:
    return model.piles[pile].group != "foundation" and pile in model.sources


def _pile_costs(model: Model, columns: list[int], pile: int, taste: Taste) -> tuple[int, int]:
    if pile in columns:
        return taste.card, taste.column
    if not _is_in_play(model, pile):
        return 0, 0
    for rule in model.of_kind("draw"):
        if pile in rule.sources:
            return taste.stock, 0
        if rule.targets == (pile,):
            return taste.waste, 0
    is_cell = model.piles[pile].limit == 1 and pile in model.targets
    return (taste.cell if is_cell else taste.reserve), 0


def _pair_costs(model: Model, columns: list[int], taste: Taste) -> list[bytearray]:
    builds = [rule for rule in model.of_kind("shift") if {*rule.targets} & {*columns}]
    everything = mask_of(model.faces)
    by_beneath = [0] + [taste.gap] * (FACES - 1) + [taste.gap + taste.hidden] * FACES
    costs = [bytearray([cost]) * 2 * FACES for cost in by_beneath]
    for beneath in model.faces:
        fits = moves_with = 0
        for rule in builds:
            fits |= rule.onto[beneath] if rule.onto[beneath] != everything else 0
            moves_with |= rule.runs[beneath]
        for card in model.faces:
            if fits >> card & 1:
                costs[beneath][card] = (
                    taste.loose if moves_with and not moves_with >> card & 1 else 0
                )
    return costs
