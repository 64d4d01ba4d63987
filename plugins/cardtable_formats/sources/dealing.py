"""The order in which PySolFC, like the programs before it, lays a shuffled deck out.

Games with one layout differ in this (Spiderette is not dealt as Klondike is), so it goes by name.
"""

from collections import Counter, defaultdict
from typing import NamedTuple

from cardtable import Card, Deck, Game, NotationError, Pile, Position, game_info, listed

from ..deals.builder import PositionBuilder
from ..traits import column_sizes, piles_of, sample_opening


class _Order(NamedTuple):
    packs: int
    columns: list[int]
    """The column, from 0, that each card goes to. A foundation comes next, and then the stock."""


_FREECELL = _Order(1, [card % 8 for card in range(52)])
_KLONDIKE = _Order(1, [n for end in (*range(6), -1) for n in range(6, end, -1)])
_ORDERS = {
    **dict.fromkeys(("freecell", "bakers-game"), _FREECELL),
    **dict.fromkeys(("klondike", "thumb-and-pouch", "vegas-klondike", "whitehead"), _KLONDIKE),
    "golf": _Order(1, [*range(7)] * 5),
    "spider": _Order(2, [*range(10)] * 4 + [0, 3, 6, 9, *range(10)]),
}


def deal_in_order(game: Game, cards: list[Card]) -> Position:
    order, opening = _order_of(game), sample_opening(game)
    columns = piles_of(game, "tableau")
    piles = [columns[number] for number in order.columns]
    piles += [pile for pile in piles_of(game, "foundation") for _ in opening[pile]]
    contents: dict[Pile, list[Card]] = defaultdict(list)
    for pile, card in zip(piles, cards, strict=False):
        contents[pile].append(card)
    builder = PositionBuilder(game)
    for pile, held in contents.items():
        builder.deal(pile, held, "the deal")
    builder.spread("stock", [cards[len(piles) :][::-1]], "the deal")
    return game.parse_position(builder.notation())


def _order_of(game: Game) -> _Order:
    """A variant in a file of its own is dealt as the game that it extends, if it still fits."""
    name = game.name if game.source == game.name else game.info.extends
    order = _ORDERS.get(name or "")
    if order is None:
        titles = listed(sorted(game_info(name).title for name in _ORDERS), "and")
        raise NotationError(
            f"{game.info.title} has no layout for other programs' deal numbers; {titles} have"
        )
    sizes = [size for _, size in sorted(Counter(order.columns).items())]
    starters = any(group.start for group in game.layout.groups)
    if game.layout.deck.cards != Deck(order.packs).cards or column_sizes(game) != sizes or starters:
        raise NotationError(
            f"other programs' deal numbers need the usual deck and layout of {game.info.title}, "
            "which these options or rules change"
        )
    return order
