"""The move rules and the goal, for rules with foundations or a hole."""

from collections.abc import Iterator
from typing import Literal

from cardtable import (
    ACE,
    ANY,
    DOWN,
    NEVER,
    OTHER_COLOUR,
    SAME_SUIT,
    UP,
    Draft,
    Draw,
    Goal,
    Kind,
    Recycle,
    Relation,
    Rule,
    Setup,
    Shift,
    all_empty,
    neighbour,
    rank,
)

from .schema import Spec

_BUILDS = {
    "any-suit": DOWN,
    "red-black": DOWN & OTHER_COLOUR,
    "same-suit": DOWN & SAME_SUIT,
    "no-build": NEVER,
}
_LIFTS: dict[str, Literal["whole", "longest"]] = {"whole-pile": "whole", "maximal-group": "longest"}


def moves(spec: Spec) -> Iterator[Rule | Setup | Goal]:
    yield _found(spec)
    if _builds(spec):
        yield from _build(spec)
    if spec.cells.count:
        yield Shift("park", _present(spec, "tableau reserve waste"), to="cell", onto=NEVER)
    if spec.foundations.present and spec.foundations.removable:
        yield from _take_back(spec)
    if spec.tableau.count:
        yield from _refill(spec)
    if spec.stock.size:
        yield from _stock(spec)
    if _base(spec) == "base" and not spec.cards_at_home:
        yield Setup("base", _choose_base)
    yield Goal(all_empty(_present(spec, "tableau cell reserve stock waste")))


def _present(spec: Spec, groups: str) -> str:
    """Those of the groups that the rules have."""
    has = {
        "tableau": spec.tableau.count,
        "cell": spec.cells.count,
        "reserve": spec.reserve.size,
        "stock": spec.stock.size,
        "waste": spec.has_waste,
    }
    return " ".join(group for group in groups.split() if has[group])


def _players(spec: Spec) -> str:
    return _present(spec, "tableau cell reserve waste")


def _builds(spec: Spec) -> bool:
    return spec.tableau.count > 0 and spec.tableau.build != "no-build"


def _base(spec: Spec) -> str | int | None:
    home = spec.foundations
    if not home.present or home.base == 1:
        return None
    return home.base or "base"


def _found(spec: Spec) -> Shift:
    top, base = spec.top_rank, _base(spec)
    if spec.hole.present:
        onto = neighbour(wrap=spec.hole.loops and top)
        return Shift("found", _players(spec), to="foundation", onto=onto)
    if spec.foundations.whole_suits:
        return Shift(
            "found",
            "tableau",
            to="foundation",
            onto=NEVER,
            empty=rank(top),
            runs=DOWN & SAME_SUIT,
            lift="whole",
            size=top,
            base=base,
        )
    return Shift(
        "found", _players(spec), to="foundation", onto=UP & SAME_SUIT, empty=ACE, base=base
    )


def _runs(spec: Spec) -> bool | Relation:
    tableau = spec.tableau
    if tableau.groups == "no":
        return False
    return tableau.group_build == "same-as-build" or _BUILDS[tableau.group_build]


def _only_singles_fill(spec: Spec) -> bool:
    return spec.tableau.spaces == "auto-waste-then-stock" and spec.tableau.groups != "no"


def _space_takes(spec: Spec) -> Kind | Relation:
    spaces = spec.tableau.spaces
    if spaces in ("no-build", "auto-reserve-then-waste") or _only_singles_fill(spec):
        return NEVER
    return rank(spec.top_rank) if spaces == "kings" else ANY


def _build(spec: Spec) -> Iterator[Shift]:
    tableau = spec.tableau
    # A space that only some cards may fill has its own rule. It comes first, because a refusal
    # is worded by the last rule that concerns the move.
    if tableau.spaces == "auto-reserve-then-waste" and spec.has_waste:
        yield Shift("fill", "waste", to="tableau", onto=NEVER)
    if _only_singles_fill(spec):
        yield Shift("fill", _players(spec), like="build", onto=NEVER, empty=ANY, size=1)
    yield Shift(
        "build",
        _players(spec),
        to="tableau",
        onto=_BUILDS[tableau.build],
        empty=_space_takes(spec),
        runs=_runs(spec),
        lift=_LIFTS.get(tableau.groups),
        base=_base(spec),
    )


def _take_back(spec: Spec) -> Iterator[Shift]:
    if _builds(spec):
        empty = ANY if _only_singles_fill(spec) else None
        yield Shift("take-back", "foundation", like="build", empty=empty)
    if spec.cells.count:
        name = "take-back-to-cell" if _builds(spec) else "take-back"
        yield Shift(name, "foundation", to="cell", onto=NEVER)


def _refill(spec: Spec) -> Iterator[Rule]:
    spaces = spec.tableau.spaces
    if spaces.startswith("auto-reserve") and spec.reserve.size:
        yield Shift("refill", "r1", to="tableau", onto=NEVER, auto=True)
    if spaces == "auto-waste-then-stock" and spec.has_waste:
        yield Shift("refill", "waste", to="tableau", onto=NEVER, auto=True)
    if spaces == "auto-waste-then-stock" and spec.stock.size:
        yield Draw("refill-from-stock", to="tableau", spaces_only=True, auto=True)


def _stock(spec: Spec) -> Iterator[Rule]:
    if not spec.has_waste:
        yield Draw("draw", to="foundation" if spec.stock.deals_to == "hole" else "tableau")
        return
    yield Draw("draw", size=spec.stock.draw)
    if spec.stock.redeal:
        yield Recycle("redeal")


def _choose_base(draft: Draft) -> None:
    """The top card of the last pile dealt gives the base rank."""
    draft.set("base", next(cards[-1].rank for cards in reversed(draft.contents) if cards))
