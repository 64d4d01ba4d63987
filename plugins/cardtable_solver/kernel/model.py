"""A game's declarations as plain numbers: piles by index, and sets of cards as bit masks."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal

from attrs import fields, frozen

from cardtable import (
    ANY,
    Draw,
    Game,
    Layout,
    Match,
    Need,
    Pile,
    PileSizes,
    Position,
    Recycle,
    Redeal,
    Rule,
    Shift,
    Step,
)

# The sizes of the kernel's arrays
MOST_PILES = 64
MOST_CARDS = 208
MOST_RULES = 32
MOST_REDEALS = 127
FACES = 64

Masks = tuple[int, ...]
"""For each card, a set of cards. Place 0 stands for an empty pile."""
Sizes = tuple[tuple[int, int, int], ...]
"""A pile, and the least and most cards that it may hold."""

NO_CARDS: Masks = (0,) * FACES

# Any other field must be at its default, so that a new one is refused until it is modelled.
_COMMON = "name when prefer auto ends_turn source"
_MODELLED = {
    Shift: f"{_COMMON} to onto empty only runs lift size carry base like",
    Match: f"{_COMMON} to pair",
    Draw: f"{_COMMON} to size spaces_only",
    Recycle: f"{_COMMON} to limit",
    Redeal: f"{_COMMON} limit arrange shuffle",
    PileSizes: "piles least most",
}


@frozen
class PlainRule:
    name: str
    kind: Literal["shift", "match", "draw", "recycle", "redeal"]
    auto: bool
    when: Sizes
    sources: tuple[int, ...]
    targets: tuple[int, ...]
    onto: Masks = NO_CARDS
    """What may land on each card, or pair with it."""
    runs: Masks = NO_CARDS
    lift: str = "singly"
    size: int = 0
    """The cards that must move together, or 0 for any number; or the cards drawn."""
    limit: int | None = None
    spaces_only: bool = False
    carries: bool = False
    cells: tuple[int, ...] = ()
    spaces: tuple[int, ...] = ()


@frozen
class Model:
    piles: tuple[Pile, ...]
    faces: tuple[int, ...]
    """The deck's distinct cards."""
    copies: int
    rules: tuple[PlainRule, ...]
    goal: Sizes

    def of_kind(self, *kinds: str) -> list[PlainRule]:
        return [rule for rule in self.rules if rule.kind in kinds]

    @property
    def sources(self) -> set[int]:
        """The piles that cards may leave."""
        return {pile for rule in self.rules for pile in rule.sources}

    @property
    def targets(self) -> set[int]:
        """The piles that cards may join."""
        return {pile for rule in self.rules for pile in rule.targets}


def members(mask: int) -> Iterator[int]:
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


def mask_of(cards: Iterable[int]) -> int:
    return sum(1 << card for card in set(cards))


def obstacle(game: Game) -> str | None:
    """What the game has that a `Model` cannot hold, if anything."""
    layout = game.layout
    if game.seats > 1:
        return "the game has several players"
    if game.vetoes:
        return f"{game.vetoes[0]} has a cardtable_check_move hook"
    for declaration in game.declarations:
        if isinstance(declaration, Step):
            return f"the step {declaration.name!r} is Python code"
    for rule in game.rules.values():
        if reason := _rule_obstacle(rule, layout):
            return f"the rule {rule.name!r} {reason}"
    if not _are_sizes(game.goal.when):
        return "the goal has a condition in Python code"
    if any(pile.facing not in ("up", "top", "down") for pile in layout.piles):
        return "the game has cards that are turned by hand"
    if not all(1 <= card.rank <= 13 for card in layout.deck.cards):
        return "the deck has jokers"
    if any(pile.private for pile in layout.piles):
        return "the game has a pile that is kept sorted"
    if len({layout.pile(rule.to) for rule in game.rules.values() if type(rule) is Match}) > 1:
        return "pairs are removed to more than one pile"
    for things, number, most in (
        ("piles", len(layout.piles), MOST_PILES),
        ("cards", len(layout.deck.cards), MOST_CARDS),
        ("rules", len(game.rules), MOST_RULES),
    ):
        if number > most:
            return f"the game has more than {most} {things}"
    return None


def _rule_obstacle(rule: Rule, layout: Layout) -> str | None:
    if type(rule) not in (Shift, Match, Draw, Recycle, Redeal):
        return "is Python code"
    if name := _unmodelled_field(rule):
        return f"sets {name}="
    if rule.prefer or not _are_sizes(rule.when):
        return "has a condition in Python code"
    if isinstance(rule, Redeal) and rule.auto:
        return "redeals by itself"
    if isinstance(rule, Recycle | Redeal) and (rule.limit or 0) > MOST_REDEALS:
        return f"allows more than {MOST_REDEALS} redeals"
    if isinstance(rule, Draw | Recycle) and layout.pile(rule.source) in layout.select(rule.to):
        return "deals a pile onto itself"
    return None


def _are_sizes(needs: Iterable[Need]) -> bool:
    return all(type(n.test) is PileSizes and not _unmodelled_field(n.test) for n in needs)


def _unmodelled_field(value: Any) -> str | None:
    for field in fields(type(value)):
        unknown = field.init and field.name not in _MODELLED[type(value)].split()
        if unknown and getattr(value, field.name) != field.default:
            return str(field.name)
    return None


def model_of(position: Position) -> Model:
    """The game's rules, for this position's base rank. The game must have no `obstacle`."""
    game, layout = position.game, position.game.layout
    faces = tuple(sorted(set(map(int, layout.deck.cards))))
    rules = (_plain(rule, position) for rule in game.rules.values())
    return Model(
        layout.piles,
        faces,
        len(layout.deck.cards) // len(faces),
        tuple(rule for rule in rules if rule.kind == "redeal" or (rule.sources and rule.targets)),
        _sizes(game.goal.when, position),
    )


def _plain(rule: Rule, position: Position) -> PlainRule:
    def indexes(names: str | None) -> tuple[int, ...]:
        return tuple(pile.index for pile in position.piles(names or ""))

    assert isinstance(rule, Shift | Match | Draw | Recycle | Redeal)
    name, auto, when = rule.name, rule.auto, _sizes(rule.when, position)
    sources = indexes(rule.source)
    if isinstance(rule, Redeal):
        return PlainRule(name, "redeal", auto, when, sources, sources, limit=rule.limit)
    common = auto, when, sources, indexes(rule.to)
    if isinstance(rule, Recycle):
        return PlainRule(name, "recycle", *common, limit=rule.limit)
    if isinstance(rule, Draw):
        return PlainRule(name, "draw", *common, size=rule.size, spaces_only=rule.spaces_only)
    if isinstance(rule, Match):
        return PlainRule(name, "match", *common, onto=_pairs(rule, position))
    onto, empty, runs = rule.masks(position)
    spread = any(pile.spread for pile in position.piles(rule.source))
    lifts_runs = spread and rule.runs is not False
    carry = rule.carry
    return PlainRule(
        name,
        "shift",
        *common,
        onto=(empty, *onto[1:FACES]),
        runs=runs[:FACES] if lifts_runs else NO_CARDS,
        lift=(rule.lift or "any") if lifts_runs else "singly",
        size=0 if rule.size is None else rule.size if rule.size > 0 else MOST_CARDS + 1,
        carries=carry is not None,
        cells=indexes(carry.cells) if carry else (),
        spaces=indexes(carry.spaces) if carry and rule.empty == ANY else (),
    )


def _pairs(rule: Match, position: Position) -> Masks:
    cards = set(position.game.layout.deck.cards)
    masks = list(NO_CARDS)
    for one in cards:
        masks[one] = mask_of(o for o in cards if rule.pair(one, o) or rule.pair(o, one))
    return tuple(masks)


def _sizes(needs: Iterable[Need], position: Position) -> Sizes:
    bounds: dict[int, tuple[int, int]] = {}
    for need in needs:
        test = need.test
        assert isinstance(test, PileSizes)
        for pile in position.piles(test.piles):
            least, most = bounds.get(pile.index, (0, MOST_CARDS))
            most = most if test.most is None else min(most, test.most)
            least = min(max(least, test.least), MOST_CARDS + 1)
            bounds[pile.index] = (least, most) if most >= 0 else (1, 0)
    return tuple((pile, *bound) for pile, bound in sorted(bounds.items()))
