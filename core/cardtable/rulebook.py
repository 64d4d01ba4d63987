"""A game's rules in words, written from its own declarations and docstrings."""

import inspect
from collections.abc import Callable, Iterable
from typing import NamedTuple

from .cards import SUIT_NAMES
from .conditions import listed
from .game import Game
from .piles import Piles
from .position import Position
from .rules.base import Rule
from .rules.points import Points
from .rules.steps import Setup, Step


class Section(NamedTuple):
    """Part of a rules page. Its paragraphs are plain text."""

    heading: str
    paragraphs: tuple[str, ...]


def rules_page(game: Game) -> list[Section]:
    """The game's rules for a player, with its options and house rules as they are set."""
    layout, declared, opening = game.layout, game.declarations, game.deal(1)
    chosen = [rule for rule in game.rules.values() if not rule.auto]
    automatic = [rule for rule in game.rules.values() if rule.auto]
    sections: dict[str, Iterable[str]] = {
        game.info.title: [game.info.summary, *_paragraphs(game.info.notes)],
        "The table": [
            _deck(game),
            *(_group(opening, group) for group in layout.groups if group.count),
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


def _group(opening: Position, group: Piles) -> str:
    piles = opening.piles(group.name)
    names = piles[0].name if len(piles) == 1 else f"{piles[0]} to {piles[-1]}"
    label = group.name if names == group.name else f"{group.name} ({names})"
    if isinstance(group.deal, str) or group.start:
        sizes = [len(opening[pile]) for pile in piles]
    else:
        sizes = list(group.for_each("deal", group.deal))
    if not any(sizes):
        dealt = "empty at the start"
    elif len(set(sizes)) == 1:
        dealt = f"{sizes[0]} card{'s' * (sizes[0] > 1)}{' each' * (len(sizes) > 1)}"
    else:
        dealt = f"{listed(map(str, sizes))} cards"
    facings = {"top": ", face down until free", "down": ", face down", "up": ""}
    facing = ", the lowest face down" if group.buried else facings[group.facing] * any(sizes)
    limit = f"; at most {group.limit} in each" if group.limit and len(piles) > 1 else ""
    aside = "; out of play" * group.aside
    return _sentence(f"{label}: {dealt}{facing}{limit}{aside}")


def _rule(game: Game, rule: Rule) -> str:
    needs = [_sentence(need.reason) for need in rule.when + rule.prefer]
    return " ".join([rule.describe(game.layout), *needs])


def _goal(game: Game) -> str:
    needs = listed(need.reason for need in game.goal.when)
    if game.seats == 1:
        return _sentence(f"to win, {needs}")
    return _sentence(f"for the game to end, {needs}") + f" The {game.goal.best} score wins."
