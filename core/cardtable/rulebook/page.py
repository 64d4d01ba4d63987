"""A game's rules in words, written from its own declarations and docstrings."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from ..model.cards import SUIT_NAMES, Cards
from ..model.piles import Pile, Piles
from ..model.relations import exactly
from ..play.game import Game
from ..rules.base import Rule, counted
from ..rules.conditions import listed
from ..rules.points import Points
from ..rules.steps import Setup, Step


class Section(NamedTuple):
    """Part of a rules page. Its paragraphs are plain text."""

    heading: str
    paragraphs: tuple[str, ...]


def rules_page(game: Game) -> list[Section]:
    """The game's rules for a player, with its options and house rules as they are set."""
    layout, declared = game.layout, game.declarations
    dealt = game._dealer.deal(layout.deck.cards)
    chosen = [rule for rule in game.rules.values() if not rule.auto]
    automatic = [rule for rule in game.rules.values() if rule.auto]
    sections: dict[str, Iterable[str]] = {
        game.info.title: [game.info.summary, *_paragraphs(game.info.notes)],
        "The table": [
            _deck(game),
            *(_group(game, group, dealt) for group in layout.groups if group.count),
            *(_first_paragraph(setup.do) for setup in declared if isinstance(setup, Setup)),
        ],
        "Moves": [_rule(game, rule) for rule in chosen],
        "By itself": [
            *(_rule(game, rule) for rule in automatic),
            *(_first_paragraph(step.do) for step in declared if isinstance(step, Step)),
        ],
        "The goal": [_goal(game)],
        "Scoring": [points.describe(layout) for points in declared if isinstance(points, Points)],
        "Options": [
            f"{option.name} = {str(game.options[option.name]).lower()}: "
            f"{option.help.rstrip('.') or 'takes'} ({option.accepted})."
            for option in game.offered_options
        ],
        "House rules": [" ".join(doc.split()) or n for n, doc in game._house_rule_docs.items()],
    }
    kept = {heading: tuple(filter(None, texts)) for heading, texts in sections.items()}
    return [
        Section(name, texts) for name, texts in kept.items() if texts or name == game.info.title
    ]


def _paragraphs(text: str) -> list[str]:
    return [" ".join(paragraph.split()) for paragraph in text.split("\n\n")]


def _first_paragraph(function: Callable[..., object]) -> str:
    return _paragraphs(inspect.getdoc(function) or "")[0]


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:].rstrip('.')}."


def _deck(game: Game) -> str:
    deck = game.layout.deck
    suits = f", all {listed(SUIT_NAMES[s] for s in deck.suits)}" if len(deck.suits) < 4 else ""
    players = f", for {game.seats} players" if game.seats > 1 else ""
    return f"{len(deck.cards)} cards{suits}{players}."


def _group(game: Game, group: Piles, dealt: Sequence[Cards]) -> str:
    piles = game.layout.select(group.name)
    names = _span(piles)
    label = group.name if names == group.name else f"{group.name} ({names})"
    sizes = [len(dealt[pile.index]) for pile in piles]
    facts = [_starters(group) or (_sizes(piles, sizes) if any(sizes) else "empty at the start")]
    if group.start and max(sizes) > 1:
        facts = [_sizes(piles, sizes)]
    if any(buried := group._for_each("buried", group.buried)):
        facts.append(f"face down: {_sizes(piles, buried)}")
    elif any(sizes) and group.facing != "up":
        facts.append("face down until free" if group.facing == "top" else "face down")
    if group.limit and max(sizes) < group.limit:
        facts.append(f"room for {counted(group.limit, 'card')}{' each' * (len(piles) > 1)}")
    if group.aside:
        facts = ["out of play"]
    return _sentence(f"{label}: {'; '.join(facts)}")


def _span(piles: Sequence[Pile]) -> str:
    return piles[0].name if len(piles) == 1 else f"{piles[0]} to {piles[-1]}"


def _starters(group: Piles) -> str | None:
    if callable(group.start) or not group.start:
        return None
    kinds = map(exactly, group.start.split()) if isinstance(group.start, str) else group.start
    return f"begun with {listed(map(str, kinds))}"


def _sizes(piles: Sequence[Pile], sizes: Sequence[int]) -> str:
    if len(set(sizes)) == 1:
        return counted(sizes[0], "card") + " each" * (len(piles) > 1)
    stretches = [
        (size, [pile for pile, _ in members])
        for size, members in groupby(zip(piles, sizes, strict=True), key=lambda pair: pair[1])
    ]
    if len(stretches) > 3:
        return f"{listed(map(str, sizes))} cards"
    return listed(
        f"{counted(size, 'card')} on {'each of ' * (len(alike) > 1)}{_span(alike)}"
        for size, alike in stretches
        if size
    )


def _rule(game: Game, rule: Rule) -> str:
    needs = [_sentence(need.reason) for need in rule.when + rule.prefer]
    return " ".join([rule.describe(game.layout), *needs])


def _goal(game: Game) -> str:
    needs = listed(need.reason for need in game.goal.when)
    if game.seats == 1:
        return _sentence(f"to win, {needs}")
    return _sentence(f"for the game to end, {needs}") + f" The {game.goal.best} score wins."
