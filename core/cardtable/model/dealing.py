"""Laying a shuffled deck out on the piles."""

from collections.abc import Sequence

from ..errors import LoadError
from .cards import Card, Cards
from .layout import Layout
from .piles import REST, Piles
from .relations import exactly


class Dealer:
    """Deals group by group, in the order declared and a row at a time; `REST` comes last."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.deal(layout.deck.cards)  # a layout that does not fit its deck fails as it loads

    def deal(self, shuffled: Sequence[Card]) -> list[Cards]:
        layout, pack = self._layout, list(shuffled)
        contents: list[list[Card]] = [[] for _ in layout.piles]
        for group in layout.groups:
            starters = _pick_starters(group, pack)
            for pile, card in zip(layout.select(group.name), starters, strict=False):
                contents[pile.index].append(card)
        for group, sizes in self._sizes(len(pack)):
            piles, buried = layout.select(group.name), group._for_each("buried", group.buried)
            for row in range(max(sizes, default=0)):
                for pile, size, down in zip(piles, sizes, buried, strict=True):
                    if row < size:
                        card = pack.pop(0)
                        face_up = row >= down and group.facing == "up"
                        contents[pile.index].append(card if face_up else card.down)
        for pile, cards in zip(layout.piles, contents, strict=True):
            if pile.limit is not None and len(cards) > pile.limit:
                raise LoadError(
                    f"{pile} is dealt {len(cards)} cards, but its limit is {pile.limit}"
                )
            if pile.private:
                cards.sort()
        return [tuple(cards) for cards in contents]

    def _sizes(self, cards: int) -> list[tuple[Piles, tuple[int, ...]]]:
        groups = self._layout.groups
        sizes = [(g, g._for_each("deal", g.deal)) for g in groups if not isinstance(g.deal, str)]
        left = cards - sum(sum(numbers) for _, numbers in sizes)
        takers = [group for group in groups if isinstance(group.deal, str)]
        if len(takers) > 1 or any(group.deal != REST or not group.count for group in takers):
            raise takers[-1]._error("deal takes numbers, or REST for one group of piles")
        if left < 0 or (left and not takers):
            deck = len(self._layout.deck.cards)
            fault = f"{left} left over" if left > 0 else f"{-left} too many"
            raise LoadError(f"the layout deals {deck - left} cards of a deck of {deck}: {fault}")
        for group in takers:
            each, extra = divmod(left, group.count)
            sizes.append((group, tuple(each + (n < extra) for n in range(group.count))))
        return sizes


def _pick_starters(group: Piles, pack: list[Card]) -> list[Card]:
    """Take the group's starting cards out of the pack."""
    start = group.start
    if callable(start):
        start = " ".join(map(str, start(tuple(pack))))
    kinds = [exactly(text) for text in start.split()] if isinstance(start, str) else start
    if len(kinds) > group.count:
        raise group._error(f"start gives {len(kinds)} cards for {group.count} piles")
    picked = []
    for kind in kinds:
        card = next(filter(kind, pack), None)
        if card is None:
            raise group._error(f"start asks for {kind}, which the deck does not have")
        pack.remove(card)
        picked.append(card)
    return picked
