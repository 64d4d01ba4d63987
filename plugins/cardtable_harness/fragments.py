"""Fragments: positions that name only the cards that matter."""

import re
from collections import Counter

from cardtable import Card, Game, NotationError, Pile, Position, unknown

_RUN = re.compile(r"([^\s.:]+)\.\.([^\s.]+)")


def read_fragment(game: Game, text: str) -> tuple[dict[Pile, list[Card]], dict[str, str]]:
    """The cards of each pile that the text names, and the text of each variable."""
    piles = {pile.name: pile for pile in game.layout.piles}
    variables = [variable.name for variable in game.layout.variables]
    cards: dict[Pile, list[Card]] = {}
    values: dict[str, str] = {}
    for line in text.splitlines():
        label, colon, rest = line.partition("#")[0].strip().partition(":")
        name = label.strip().lower()
        if not name and not colon:
            continue
        if not colon:
            raise NotationError(f"expected a pile and its cards, as in 't1: 7C', not {label!r}")
        if name in values or piles.get(name) in cards:
            raise NotationError(f"{name} is given twice")
        if name in variables:
            values[name] = rest.strip()
        elif name in piles:
            words = re.findall(r"[^\s,;]+", _RUN.sub(_spelt_out, rest))
            cards[piles[name]] = [Card(word) for word in words]
        else:
            raise NotationError(unknown("pile", name, (*piles, *variables)))
    return cards, values


def complete_position(game: Game, fragment: str, rest: str = "") -> Position:
    """A whole position from a fragment. The other cards go to the piles named by `rest`."""
    given, values = read_fragment(game, fragment)
    others = _other_cards(game, given)
    added = _set_aside(game, given, others)
    if others:
        named = game.layout.select(rest) if rest else _default_rest(game, given)
        piles = [pile for pile in named if given.get(pile) != []]
        added |= {pile: [] for pile in piles}
        base = int(values["base"]) if values.get("base", "").isdecimal() else 1
        _found_suits(piles, given, added, others, base)
        _share_out(piles, given, added, others)
    lines = [f"{name}: {value}" for name, value in values.items()]
    for pile in given | added:
        beneath = [card if pile.facing == "up" else card.down for card in added.get(pile, [])]
        lines.append(f"{pile}: {' '.join(map(str, beneath + given.get(pile, [])))}")
    try:
        return game.parse_position("\n".join(lines))
    except NotationError as error:
        # The lines are ours, so their numbers would mislead.
        raise NotationError(re.sub(r"^line \d+: ", "", str(error))) from None


def _spelt_out(run: re.Match[str]) -> str:
    first, last = Card(run[1]), Card(run[2])
    if first.suit != last.suit:
        raise NotationError(f"a run such as KS..2S keeps to one suit, and {run[0]} does not")
    step = 1 if last.rank >= first.rank else -1
    cards = [Card.of(rank, first.suit) for rank in range(first.rank, last.rank + step, step)]
    return " ".join(str(card if first.face_up else card.down) for card in cards)


def _other_cards(game: Game, given: dict[Pile, list[Card]]) -> list[Card]:
    deck = game.layout.deck.cards
    left = Counter(deck)
    for pile, cards in given.items():
        for card in (card.up for card in cards):
            if card not in left:
                raise NotationError(f"{card} is not in this game's deck")
            if not left[card]:
                raise NotationError(f"{pile} has one {card} too many")
            left[card] -= 1
    return list(left.elements())


def _set_aside(
    game: Game, given: dict[Pile, list[Card]], others: list[Card]
) -> dict[Pile, list[Card]]:
    """Piles that are out of play get what a deal gives them, or else as many other cards."""
    aside: dict[Pile, list[Card]] = {}
    for pile in game.layout.piles:
        if pile.aside and pile not in given:
            aside[pile] = [
                others.pop(others.index(card.up) if card.up in others else 0)
                for card in game.deal(1)[pile][: len(others)]
            ]
    return aside


def _default_rest(game: Game, given: dict[Pile, list[Card]]) -> tuple[Pile, ...]:
    usable = [pile for pile in game.layout.piles if given.get(pile) != []]
    for role in ("stock", "hand"):
        if piles := tuple(pile for pile in usable if pile.role == role):
            return piles
    spare = [p for p in usable if p not in given and p.limit is None and not p.aside]
    spare = [pile for pile in spare if pile.role == "tableau"] or spare
    return tuple(spare[-1:])


def _found_suits(
    piles: list[Pile],
    given: dict[Pile, list[Card]],
    added: dict[Pile, list[Card]],
    others: list[Card],
    base: int,
) -> None:
    """Give each foundation one suit in rank order, unless the fragment shows all their tops."""
    free = [pile for pile in piles if pile.role == "foundation"]
    if len(free) < 2 or all(pile in given for pile in free):
        return
    counts = Counter(sorted(others, key=lambda card: (card.rank - base) % 13))
    runs = [
        run
        for copy in range(max(counts.values()))
        for suit in "CDHS"
        if (run := [card for card, held in counts.items() if card.suit == suit and held > copy])
    ]
    for pile in sorted(free, key=lambda pile: pile not in given):
        if pile in given:
            fitting = sorted((run for run in runs if run[0].suit == given[pile][0].suit), key=len)
        else:
            fitting = runs
        if fitting:
            runs.remove(run := fitting[0])
            room = None if pile.limit is None else max(0, pile.limit - len(given.get(pile, ())))
            added[pile] = run[:room]
            for card in added[pile]:
                others.remove(card)


def _share_out(
    piles: list[Pile],
    given: dict[Pile, list[Card]],
    added: dict[Pile, list[Card]],
    others: list[Card],
) -> None:
    """Each card goes beneath the shortest pile that has room."""

    def size(pile: Pile) -> int:
        return len(given.get(pile, ())) + len(added[pile])

    for placed, card in enumerate(reversed(others)):
        roomy = [pile for pile in piles if pile.limit is None or size(pile) < pile.limit]
        if not roomy:
            left = len(others) - placed
            raise NotationError(f"{left} cards have no place; name piles for them with rest")
        added[min(roomy, key=size)].insert(0, card)
