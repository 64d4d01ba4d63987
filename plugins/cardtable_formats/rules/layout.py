"""The deck, the piles and their places, for rules with foundations or a hole."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil

from attrs import evolve

from cardtable import Card, Cards, Piles, Var, base_rank

from .schema import Spec

WIDEST_ROW = 13
_FANNED_ROW = 2.5
"""The height, in cards, of a row of columns that has another row beneath it."""


def layout(spec: Spec) -> list[Piles | Var]:
    above = list(_placed(_upper_groups(spec)))
    groups = [group for group, _ in above]
    if count := spec.tableau.count:
        groups.append(
            Piles(
                "tableau",
                count,
                at=(0, above[-1][1]),
                across=even_rows(count),
                spacing=(1, _FANNED_ROW),
                fan="down",
                deal=column_sizes(spec),
                facing="top" if spec.tableau.face_up == "top" else "up",
            )
        )
    return [*groups, *_variables(spec)]


def even_rows(count: int) -> int:
    """How many piles go in a row, so that the rows are few and about equal."""
    return ceil(count / ceil(count / WIDEST_ROW))


def column_sizes(spec: Spec) -> tuple[int, ...]:
    count = spec.tableau.count
    triangle = [column for row in range(count) for column in reversed(range(row, count))]
    order = (triangle if spec.tableau.diagonal else []) + list(range(count)) * spec.tableau_cards
    return tuple(map(order[: spec.tableau_cards].count, range(count)))


def _upper_groups(spec: Spec) -> Iterator[Piles]:
    cells, reserve, stock = spec.cells, spec.reserve, spec.stock
    if stock.size:
        yield Piles("stock", deal=stock.size, facing="down")
    if spec.has_waste:
        yield Piles("waste", fan="right", shown=min(stock.draw, 3))
    if cells.count:
        dealt = [int(number < cells.filled) for number in range(cells.count)]
        yield Piles("cell", cells.count, deal=dealt, limit=1)
    if spec.hole.present:
        start = _first_card if spec.hole.base is None else str(spec.hole.base)
        yield Piles("foundation", start=start, noun="hole")
    else:
        yield Piles("foundation", 4 * spec.packs, start=_base_cards(spec))
    if reserve.size and reserve.stacked:
        yield Piles("reserve", deal=reserve.size)
    elif reserve.size:
        yield Piles("reserve", reserve.size, deal=1, limit=1)


def _placed(groups: Iterator[Piles]) -> Iterator[tuple[Piles, int]]:
    """The groups set out like words on a page, each with the first free row beneath it."""
    x = y = bottom = 0
    for group in groups:
        if x + group.count > WIDEST_ROW:
            x, y = 0, bottom
        across = even_rows(group.count)
        bottom = y + ceil(group.count / across)
        yield evolve(group, at=(x, y), across=across), bottom
        x += group.count + (group.name != "stock")  # the waste lies next to the stock


def _first_card(pack: Cards) -> Cards:
    return pack[:1]


def _base_cards(spec: Spec) -> Callable[[Cards], Sequence[Card]] | str:
    return partial(_pick_base_cards, spec) if spec.cards_at_home else ""


def _pick_base_cards(spec: Spec, pack: Cards) -> Sequence[Card]:
    base = spec.foundations.base
    if base is None and spec.cards_at_home == 1:
        return _first_card(pack)
    suits = ("CDHS" * spec.packs)[: spec.cards_at_home]
    return [Card.of(base or pack[0].rank, suit) for suit in suits]


def _variables(spec: Spec) -> list[Var]:
    home = spec.foundations
    if not home.present or home.base is not None:
        return []
    base = evolve(base_rank(), choices=range(1, spec.top_rank + 1))
    # A whole suit lies with its base card on top, so the bottom card implies nothing.
    return [evolve(base, implied=None) if home.whole_suits else base]
