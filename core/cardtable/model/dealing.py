"""Laying a shuffled deck out on the piles."""

from collections.abc import Iterable, Sequence

from ..errors import LoadError
from .cards import Card, Cards
from .layout import Layout
from .piles import REST, Piles
from .relations import Kind, exactly


def deal_out(layout: Layout, shuffled: Sequence[Card]) -> list[Cards]:
    """Deal group by group, in the order declared and a row at a time. `REST` comes last."""
    pack = list(shuffled)
    contents: list[list[Card]] = [[] for _ in layout.piles]
    for group in layout.groups:
        for pile, card in zip(layout.select(group.name), _pick_starters(group, pack), strict=False):
            contents[pile.index] += [] if card is None else [card]
    cards = iter(pack)
    for group, sizes in _sizes(layout, len(pack)):
        piles, patterns = layout.select(group.name), face_patterns(group, sizes)
        for row in range(max(sizes, default=0)):
            for pile, pattern in zip(piles, patterns, strict=True):
                if row < len(pattern):
                    card = next(cards)
                    contents[pile.index].append(card if pattern[row] == "u" else card.down)
    for pile, dealt in zip(layout.piles, contents, strict=True):
        if pile.limit is not None and len(dealt) > pile.limit:
            raise LoadError(f"{pile} is dealt {len(dealt)} cards, but its limit is {pile.limit}")
        if pile.private:
            dealt.sort()
    return [tuple(dealt) for dealt in contents]


def face_patterns(group: Piles, sizes: Sequence[int]) -> list[str]:
    """For each pile, a letter for each card dealt to it: "u" for face up and "d" for face down."""
    usual = "u" if group.facing == "up" else "d"
    piles = zip(sizes, group._for_each("buried", group.buried), group._patterns(), strict=True)
    return [
        ("d" * buried + ((pattern or usual) * size)[buried:])[:size]
        for size, buried, pattern in piles
    ]


def _sizes(layout: Layout, cards: int) -> list[tuple[Piles, tuple[int, ...]]]:
    sizes = [(g, g._for_each("deal", g.deal)) for g in layout.groups if not isinstance(g.deal, str)]
    left = cards - sum(sum(numbers) for _, numbers in sizes)
    takers = [group for group in layout.groups if group.deal == REST]
    if len(takers) > 1 or any(not group.count for group in takers):
        raise takers[-1]._error("deal takes numbers, or REST for one group of piles")
    if left < 0 or (left and not takers):
        deck = len(layout.deck.cards)
        fault = f"{left} left over" if left > 0 else f"{-left} too many"
        raise LoadError(f"the layout deals {deck - left} cards of a deck of {deck}: {fault}")
    for group in takers:
        each, extra = divmod(left, group.count)
        sizes.append((group, tuple(each + (n < extra) for n in range(group.count))))
    return sizes


def starting_kinds(start: str | Sequence[Kind | None]) -> Sequence[Kind | None]:
    if isinstance(start, str):
        return [None if text == "-" else exactly(text) for text in start.split()]
    return start


def _pick_starters(group: Piles, pack: list[Card]) -> list[Card | None]:
    """Take the group's starting cards out of the pack."""
    start = group.start
    if callable(start):
        cards = start(tuple(pack))
        if not isinstance(cards, Iterable):
            raise group._error(f"start's function must return cards, not {cards!r}")
        start = " ".join(map(str, cards))
    kinds = starting_kinds(start)
    if len(kinds) > group.count:
        raise group._error(f"start gives {len(kinds)} cards for {group.count} piles")
    picked: list[Card | None] = []
    for kind in kinds:
        if kind is None:
            picked.append(None)
            continue
        card = next(filter(kind, pack), None)
        if card is None:
            raise group._error(f"start asks for {kind}, which the deck does not have")
        pack.remove(card)
        picked.append(card)
    return picked
