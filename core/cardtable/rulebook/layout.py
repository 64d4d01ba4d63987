"""The part of a rules page that describes the cards, the seats and the piles."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TypeVar

from ..model.cards import RANK_NAMES, SUIT_NAMES, Cards, Deck
from ..model.dealing import deal_out, starting_kinds
from ..model.layout import Layout
from ..model.order import CardOrder
from ..model.piles import Pile, Piles
from ..model.variables import SuitOfTop
from ..rules.phrases import numbered, the
from ..words import counted, listed, plural, sentence, summary_of

_T = TypeVar("_T")


def describe_table(layout: Layout) -> Iterator[str]:
    players = f", for {layout.seats.count} players" if layout.seats.count > 1 else ""
    yield f"{_deck(layout.deck)}{players}. {' '.join(_seats(layout))}".strip()
    yield " ".join(_order(layout))
    dealt = deal_out(layout, layout.deck.cards)
    for group in layout.groups:
        if piles := layout.select(group.name):
            facts = ["out of play"] if group.aside else _group(layout, group, dealt)
            yield sentence(f"{_title(group, piles)}: {'; '.join(facts)}")


def _title(group: Piles, piles: Sequence[Pile]) -> str:
    noun = piles[0].noun
    if group.owned and piles[1:]:
        return f"each player's {noun}{' pile' * (noun in ('pass', 'trick', 'won'))}"
    return counted(len(piles), noun) if piles[1:] else f"the {noun}"


def _deck(deck: Deck) -> str:
    parts = [f"{len(deck.cards)} cards"]
    if sorted(set(deck.suits)) != list(SUIT_NAMES):
        parts.append(f"all {listed(SUIT_NAMES[suit] for suit in deck.suits)}")
    if missing := [plural(name) for n, name in enumerate(RANK_NAMES, 1) if n not in deck.ranks]:
        parts.append(f"with no {listed(missing, 'or')}")
    if deck.jokers:
        parts.append(f"counting {counted(deck.jokers, 'joker')}")
    if deck.shuffle == "microsoft":
        parts.append("shuffled as Microsoft's deal numbers are")
    return ", ".join(parts)


def _seats(layout: Layout) -> Iterator[str]:
    seats = layout.seats
    if seats.teams:
        yield f"The sides are {', against '.join(map(seats.side_name, seats.sides))}."
    if seats.dealer is not None:
        passes = " first, and the deal passes to the left" if layout.has("round") else ""
        yield f"{seats.name_of(seats.dealer)} deals{passes}."
    if seats.dealer is not None and seats.first is None:
        yield "The player on the dealer's left begins."


def _order(layout: Layout) -> Iterator[str]:
    order = layout.order
    if order.ranks != CardOrder().ranks:
        ranks = [RANK_NAMES[rank - 1] for rank in order.ranks if rank in layout.deck.ranks]
        yield f"From lowest to highest, the ranks are {listed(ranks)}."
    elif layout.with_role("trick"):
        yield "Aces are high."
    if order.trumps in SUIT_NAMES:
        yield f"{SUIT_NAMES[order.trumps].title()} are trumps."
    for variable in layout.variables:
        if isinstance(variable.implied, SuitOfTop):
            meaning = "trumps" if variable.name == order.trumps else f"the {variable.name}"
            pile = the(layout, variable.implied.pile)
            yield f"The suit of the card dealt to {pile} is {meaning}."
    if order.bowers:
        yield (
            "The jack of trumps is the highest trump. "
            "The other jack of its colour is the next, and counts as a trump for following suit."
        )
    if melds := layout.melds:
        yield (
            f"A meld is {melds.least} or more cards of one rank, or in sequence in one suit. "
            f"The rest is deadwood: court cards count {melds.courts}, and others their pips."
        )


def _group(layout: Layout, group: Piles, dealt: Sequence[Cards]) -> Iterator[str]:
    piles = layout.select(group.name)
    sizes = [len(dealt[pile.index]) for pile in piles]
    if not group.start or callable(group.start) or group.deal:
        yield _sizes(layout, piles, sizes) if any(sizes) else "empty at the start"
    if starters := _starters(layout, group, piles):
        yield starters
    if facing := _facing(layout, group, piles, dealt):
        yield facing
    if group.limit is not None and set(sizes) == {group.limit}:
        yield "no room for more"
    elif group.limit is not None:
        yield f"room for {counted(group.limit, 'card')}{_each(piles)}"
    if (row := group.grid or (group.limit == 1 and group.across)) and not group.owned:
        yield f"in rows of {row}"
    if group.private:
        yield "seen only by the owner"
    covers = [
        (pile, [layout.piles[i] for i in pile.covered_by]) for pile in piles if pile.covered_by
    ]
    if covers:
        yield _covers(layout, covers)


def _each(piles: Sequence[Pile]) -> str:
    return " each" * (len(piles) > 1 and piles[0].owner is None)


def _covers(layout: Layout, covers: Sequence[tuple[Pile, Sequence[Pile]]]) -> str:
    def overlaps(one: Pile, other: Pile) -> bool:
        return all(abs(a - b) < 1 for a, b in zip(one.at, other.at, strict=True))

    if all(overlaps(pile, cover) for pile, above in covers for cover in above):
        return f"{len(covers)} are covered by those that overlap them"
    return listed(f"{pile.label} is covered by {numbered(layout, above)}" for pile, above in covers)


def _starters(layout: Layout, group: Piles, piles: Sequence[Pile]) -> str:
    if callable(group.start):
        return summary_of(group.start).rstrip(".").lower()
    kinds = [None if kind is None else str(kind) for kind in starting_kinds(group.start)]
    chosen = [pile for pile, kind in zip(piles, kinds, strict=False) if kind]
    if not chosen:
        return ""
    names = [kind for kind in kinds if kind]
    where = "" if len(chosen) == len(piles) else f"{numbered(layout, chosen)} "
    if len(set(names)) == 1:
        return f"{where}{'each ' * (len(names) > 1)}begun with {names[0]}"
    runs = [(name, len(list(alike))) for name, alike in groupby(names)]
    times = (f"{name}{f' ({count} times)' * (count > 1)}" for name, count in runs)
    return f"{where}begun with {listed(times)}"


def _facing(layout: Layout, group: Piles, piles: Sequence[Pile], dealt: Sequence[Cards]) -> str:
    patterns = [[card.face_up for card in dealt[pile.index]] for pile in piles]
    down = [pattern.count(False) for pattern in patterns]
    by_hand = ", and none turns up just by coming free" if group.facing == "manual" else ""
    if not any(down):
        return ""
    if not any(map(any, patterns)):
        return "face down until free" if group.facing == "top" else f"face down{by_hand}"
    if all(pattern == sorted(pattern) for pattern in patterns):
        return f"face down at the bottom: {_sizes(layout, piles, down)}{by_hand}"
    words = [", ".join("up" if up else "down" for up in pattern) for pattern in patterns]
    if len(set(words)) == 1:
        return f"from the bottom, they face {words[0]}{by_hand}"
    parts = (f"{text} in {numbered(layout, alike)}" for text, alike in _stretches(piles, words))
    return f"from the bottom, they face {'; '.join(parts)}{by_hand}"


def _stretches(piles: Sequence[Pile], values: Sequence[_T]) -> list[tuple[_T, list[Pile]]]:
    """Each value that some piles have, with those piles."""
    found: dict[_T, list[Pile]] = {}
    for pile, value in zip(piles, values, strict=True):
        found.setdefault(value, []).append(pile)
    return [(value, alike) for value, alike in found.items() if value]


def _sizes(layout: Layout, piles: Sequence[Pile], sizes: Sequence[int]) -> str:
    if len(set(sizes)) == 1:
        return counted(sizes[0], "card") + _each(piles)
    if len(stretches := _stretches(piles, sizes)) > 3:
        return f"{listed(map(str, sizes))} cards"
    return ", and ".join(
        f"{counted(size, 'card')} on {'each of ' * (len(alike) > 1)}{numbered(layout, alike)}"
        for size, alike in stretches
    )
