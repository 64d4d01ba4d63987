"""Refuses rules whose keys are each valid, but which together describe no game."""

from collections.abc import Iterator

from ..text import FormatError
from .schema import Spec


def validate(spec: Spec) -> None:
    for fault in _faults(spec):
        raise FormatError(fault)


def _faults(spec: Spec) -> Iterator[str]:
    goals = {
        '"foundations"': spec.foundations.present,
        '"hole"': spec.hole.present,
        '"sequences"': spec.sequences.rows,
        '"accordion"': spec.accordion.size,
    }
    chosen = [key for key, present in goals.items() if present]
    if not chosen:
        yield f"the rules have no goal: give one of {', '.join(goals)}"
    if len(chosen) > 1:
        advice = '; add "foundations": {"present": false}' * spec.foundations.present
        yield f"the rules must have one goal, not {' and '.join(chosen)}{advice}"
    if spec.sequences.rows or spec.accordion.size:
        if spec.tableau.count:
            yield f'{chosen[0]} needs "tableau piles": {{"count": 0}}'
        if spec.cells.count or spec.cells.filled or spec.reserve.size or spec.stock.size:
            yield f"{chosen[0]} cannot be played with cells, a reserve or a stock"
        yield from _line_faults(spec)
    else:
        yield from _deal_faults(spec)
        yield from _home_faults(spec)


def _deal_faults(spec: Spec) -> Iterator[str]:
    cells, stock, left = spec.cells, spec.stock, spec.tableau_cards
    if cells.filled > cells.count:
        yield f'"pre-filled" is {cells.filled}, but the "count" of cells is {cells.count}'
    if left < 0:
        yield f"the rules deal {spec.cards - left} cards, but the deck has {spec.cards}"
    if left and not spec.tableau.count:
        yield f'{left} cards are left for the tableau, but its "count" is 0'
    places = {"waste": True, "tableau piles": spec.tableau.count, "hole": spec.hole.present}
    if stock.size and not places[stock.deals_to]:
        yield f'"deal type" is "{stock.deals_to}", which these rules do not have'


def _home_faults(spec: Spec) -> Iterator[str]:
    home = spec.foundations
    base = home.base if home.present else spec.hole.base and spec.hole.base.rank
    if base is not None and base > spec.top_rank:
        yield f'"base card" is above the "max rank" of {spec.top_rank}'
    if home.present and home.whole_suits:
        if home.initial != "none" or home.removable:
            key = '"removable"' if home.removable else '"initial cards"'
            yield f'with "only complete pile moves" and {key}, a suit could never be finished'
        if not spec.tableau.count:
            yield '"only complete pile moves" needs a tableau'


def _line_faults(spec: Spec) -> Iterator[str]:
    rows, accordion = spec.sequences.rows, spec.accordion
    if rows and rows != 4 * spec.packs:
        yield f'"sequences" needs one row for each ace: a "count" of {4 * spec.packs}, not {rows}'
    if rows and spec.top_rank < 2:
        yield '"sequences" needs a "max rank" of at least 2'
    if accordion.size > spec.cards:
        yield f"the rules deal {accordion.size} cards, but the deck has {spec.cards}"
    if accordion.size and not (accordion.offsets and accordion.matches):
        yield '"accordion" needs both "moves" and "build policies"'
