"""Foundations that take cards in one fixed order, and when a card may go there at once.

A card's dependants are itself, the cards that may lie on it, the card before it at home, and
theirs in turn. Once all of them are home or could go there, no win needs the card elsewhere:
whenever a win would build on it, the guests can go home instead.
"""

from attrs import frozen

from .model import FACES, NO_CARDS, Lift, Masks, Model, PlainRule, RuleKind, mask_of, members, union

MOST_COPIES = 8
_ORDINARY = RuleKind.SHIFT, RuleKind.DRAW, RuleKind.RECYCLE, RuleKind.REFILL


@frozen
class Home:
    piles: tuple[int, ...]
    rule: int
    """The number of a rule that sends cards there."""
    chains: tuple[tuple[int, ...], ...]
    """Each order in which a foundation may be built."""
    copies: int
    returns: bool
    """Whether cards may be taken back."""
    players: frozenset[int]
    """The piles from which cards are played."""
    early: bool
    """Whether spare cards may be sent home without a choice."""
    sources: frozenset[int]
    """The piles from which they may."""
    refilled: frozenset[int]
    """The piles that must not be emptied so, because something would drop in."""
    dependants: Masks

    @property
    def level(self) -> list[int]:
        """How many cards go home before each."""
        places = {card: place for chain in self.chains for place, card in enumerate(chain)}
        return [places.get(card, 0) for card in range(FACES)]


def find_home(model: Model, alike: list[list[int]]) -> Home | None:
    """The foundations, if the game is won just when every card is on them."""
    for piles in alike:
        if (chains := _chains(model, piles)) and _is_the_goal(model, piles, chains):
            break
    else:
        return None
    refilled = {pile for rule in model.rules if rule.auto for pile in rule.targets}
    senders = {pile for rule in model.rules if piles[0] in rule.targets for pile in rule.sources}
    return Home(
        tuple(piles),
        next(n for n, rule in enumerate(model.rules) if piles[0] in rule.targets),
        chains,
        model.copies,
        returns=piles[0] in model.sources,
        players=frozenset(pile for rule in model.of_kind(RuleKind.SHIFT) for pile in rule.sources),
        early=_nothing_suffers(model, piles, senders),
        sources=frozenset(senders - _order_matters(model)),
        refilled=frozenset(refilled),
        dependants=_dependants(model, piles, chains),
    )


def guests(model: Model, home: tuple[int, ...] | list[int]) -> Masks:
    """For each card, those that may come to lie on it away from home and be glad of it."""
    tables = [rule.onto for rule in _builds(model, home)]
    dealt_to = {pile for rule in model.of_kind(RuleKind.DRAW) for pile in rule.targets}
    if any(model.piles[pile].runs for pile in dealt_to):
        tables += [rule.runs for rule in model.rules]
    return union(tables)


def _builds(model: Model, home: tuple[int, ...] | list[int]) -> list[PlainRule]:
    return [
        rule
        for rule in model.of_kind(RuleKind.SHIFT)
        if any(pile not in home and model.piles[pile].limit != 1 for pile in rule.targets)
    ]


def _chains(model: Model, piles: list[int]) -> tuple[tuple[int, ...], ...] | None:
    """The orders in which these piles take cards, if every card has just one place in them."""
    founds = [rule for rule in model.rules if piles[0] in rule.targets]
    if (
        not founds
        or not 0 < model.copies <= MOST_COPIES
        or model.of_kind(RuleKind.MATCH, RuleKind.DISCARD)
    ):
        return None
    if any(piles[0] in (*effect.piles, *effect.to) for effect in model.all_effects()):
        return None
    onto, pile = founds[0].onto, model.piles[piles[0]]
    for rule in founds:
        if (rule.kind, rule.lift, rule.onto) != (
            RuleKind.SHIFT,
            Lift.SINGLY,
            onto,
        ) or rule.size > 1:
            return None
        if rule.auto or {*rule.targets} != {*piles} or pile.index in rule.sources:
            return None
    for rule in (rule for rule in model.rules if pile.index in rule.sources):
        if (
            rule.kind is not RuleKind.SHIFT
            or rule.auto
            or (pile.runs and rule.lift is not Lift.SINGLY)
        ):
            return None
    chains = []
    for starter in members(onto[0]):
        chain = [starter]
        while (after := onto[chain[-1]]).bit_count() == 1 and not after & mask_of(chain):
            chain.append(after.bit_length() - 1)
        has_room = pile.limit is None or pile.limit >= len(chain)
        ends = (
            not after or pile.limit == len(chain) or (after == 1 << starter and model.copies == 1)
        )
        if not has_room or not ends:
            return None
        chains.append(tuple(chain))
    complete = sorted(card for chain in chains for card in chain) == list(model.faces)
    return tuple(chains) if complete and len(piles) >= len(chains) * model.copies else None


def _is_the_goal(model: Model, piles: list[int], chains: tuple[tuple[int, ...], ...]) -> bool:
    in_play = (model.sources | model.targets) - {*piles}
    emptied = {pile for pile, least, most in model.goal if least == most == 0}
    filled = {pile: least for pile, least, most in model.goal if least == most and pile in piles}
    if len(emptied) + len(filled) < len(model.goal) or emptied & {*piles} or model.goal_conditions:
        return False
    if not filled:
        return in_play <= emptied
    full = {len(chain) for chain in chains} == {*filled.values()}
    return full and len(filled) == len(piles) == len(chains) * model.copies


def _nothing_suffers(model: Model, home: list[int], senders: set[int]) -> bool:
    """Whether a card that leaves early spoils no move, and its guests could always follow it."""
    shifts = [rule for rule in model.of_kind(RuleKind.SHIFT) if not rule.auto]
    return (
        all(rule.is_plain and rule.kind in _ORDINARY for rule in model.rules)
        and all(pile in model.turning for pile in senders - _order_matters(model))
        and not any(pile.covered_by for pile in model.piles)
        and all(rule.lift in (Lift.SINGLY, Lift.ANY, Lift.TOP_OR_WHOLE) for rule in shifts)
        and all(rule.size <= 1 for rule in shifts)
        and all({*rule.sources, *rule.targets} <= {*senders, *home} for rule in shifts)
        and all(
            {*rule.targets} <= senders for rule in model.of_kind(RuleKind.DRAW, RuleKind.REFILL)
        )
        and not any({*rule.targets} & _order_matters(model) for rule in shifts)
        and not any(home[0] in rule.cells + rule.spaces for rule in shifts)
        and all(r.auto or not (r.spaces_only or r.kind is RuleKind.REFILL) for r in model.rules)
        and all(_is_refill(model, rule) for rule in model.rules if rule.auto)
    )


def _is_refill(model: Model, rule: PlainRule) -> bool:
    """Whether the automatic rule fills every space at once, until it has run out for good."""
    source = rule.sources[0]
    if rule.kind is RuleKind.DRAW:
        return rule.spaces_only and source not in model.targets
    if rule.kind is RuleKind.REFILL:
        return rule.size == 1 and _runs_out_for_good(model, {*rule.sources})
    takes_any = rule.onto == (mask_of(model.faces), *NO_CARDS[1:])
    if not takes_any or rule.lift is not Lift.SINGLY or rule.size > 1 or len(rule.sources) > 1:
        return False
    stand_by = {
        other.sources[0]
        for other in model.of_kind(RuleKind.DRAW)
        if other.auto and other.targets in ((source,), rule.targets)
    }
    return all(
        other.kind is RuleKind.DRAW and other.sources[0] in stand_by
        for other in model.rules
        if source in other.targets
    )


def _runs_out_for_good(model: Model, piles: set[int]) -> bool:
    """Whether nothing can come to the piles once they are all empty, and play has come to rest."""
    refills = (r for r in model.of_kind(RuleKind.REFILL) if r.auto and {*r.targets} <= piles)
    empty = piles.union(*(rule.sources for rule in refills))
    return all({*rule.sources} <= empty for rule in model.rules if {*rule.targets} & empty)


def _order_matters(model: Model) -> set[int]:
    """The piles where taking a card changes what a later deal or refill brings."""
    piles: set[int] = set()
    for rule in model.rules:
        if rule.auto or rule.kind is not RuleKind.SHIFT:
            piles |= {*rule.sources}
        if rule.kind is RuleKind.DRAW:
            piles |= {pile for pile in rule.targets if model.piles[pile].limit is not None}
    return piles


def _dependants(model: Model, home: list[int], chains: tuple[tuple[int, ...], ...]) -> Masks:
    reach = list(union([guests(model, home), *(rule.runs for rule in model.rules)]))
    for chain in chains:
        for place, card in enumerate(chain):
            reach[card] |= mask_of(chain[: place + 1])
    for between in model.faces:
        for card in model.faces:
            if reach[card] >> between & 1:
                reach[card] |= reach[between]
    return tuple(reach)
