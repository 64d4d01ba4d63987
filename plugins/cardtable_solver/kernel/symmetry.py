"""What the rules cannot tell apart: like piles, like cards, and cards buried for good."""

from collections import defaultdict
from collections.abc import Hashable

from .model import FACES, Model, PlainRule


def dealing_stocks(model: Model) -> set[int]:
    """The stocks that are dealt out once. When they are empty, the table is calm."""
    return {rule.sources[0] for rule in model.of_kind("draw")} - model.targets


def dealt_in_order(model: Model) -> set[int]:
    """The piles whose places matter until the table is calm."""
    return {pile for rule in model.of_kind("draw") if not rule.spaces_only for pile in rule.targets}


def alike_piles(model: Model) -> list[list[int]]:
    """Sets of piles that may change places without changing what can happen."""
    singled_out = {pile for rule in model.rules for pile in _told_apart(model, rule)}
    for pile in model.piles:
        if pile.covered_by:
            singled_out |= {pile.index, *pile.covered_by}
    bounds = [
        {pile: limits for pile, *limits in sizes}
        for sizes in (model.goal, *(rule.when for rule in model.rules))
    ]
    roles = [set(piles) for r in model.rules for piles in (r.sources, r.targets, r.cells, r.spaces)]
    groups: dict[Hashable, list[int]] = defaultdict(list)
    for pile in model.piles:
        if pile.index not in singled_out:
            parts = tuple(pile.index in role for role in roles)
            sizes = tuple(tuple(bound.get(pile.index, ())) for bound in bounds)
            groups[pile.limit, pile.spread, pile.facing == "down", parts, sizes].append(pile.index)
    alike = list(groups.values())
    # Spaces are filled in order. That is harmless only if any of them could be any other.
    fillers = [{*rule.targets} for rule in model.rules if rule.auto or rule.spaces_only]
    while mixed := next((f for f in fillers if _is_mixed(f, alike)), None):
        apart = [[pile] for piles in alike if piles[0] in mixed for pile in piles]
        alike = apart + [piles for piles in alike if piles[0] not in mixed]
    return alike


def _is_mixed(targets: set[int], alike: list[list[int]]) -> bool:
    sets = [piles for piles in alike if piles[0] in targets]
    return len(sets) > 1 and any(len(piles) > 1 for piles in sets)


def _told_apart(model: Model, rule: PlainRule) -> tuple[int, ...]:
    """The piles whose order decides what the rule does."""
    if rule.kind == "redeal":
        return rule.sources
    if rule.kind == "match":
        return rule.sources if rule.auto or rule.targets[0] not in unread_piles(model) else ()
    if rule.kind == "draw":
        return () if rule.spaces_only or rule.sources[0] in dealing_stocks(model) else rule.targets
    if rule.auto:
        return rule.sources + (rule.targets if any(rule.onto[1:]) else ())
    return ()


def sinks(model: Model) -> set[int]:
    """The piles that cards join and never leave, so that only the top card can matter."""
    if model.of_kind("redeal"):
        return set()
    return model.targets - model.sources - {rule.targets[0] for rule in model.of_kind("recycle")}


def unread_piles(model: Model) -> set[int]:
    """The sinks where not even the top card matters."""
    return sinks(model) - {
        pile
        for rule in model.of_kind("shift")
        if len({rule.onto[card] for card in model.faces}) > 1
        for pile in rule.targets
    }


def stand_ins(model: Model) -> list[int]:
    """For each card, the first that every rule treats in just the same way."""
    codes = list(range(2 * FACES))
    if model.of_kind("redeal"):
        return codes
    tables = {masks for rule in model.rules for masks in (rule.onto, rule.runs)}
    sets = {mask for masks in tables for mask in masks}
    first: dict[Hashable, int] = {}
    for card in model.faces:
        traits = tuple(masks[card] for masks in tables), tuple(mask >> card & 1 for mask in sets)
        codes[card] = first.setdefault(traits, card)
        codes[card + FACES] = codes[card] + FACES
    return codes
