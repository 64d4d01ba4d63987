"""A game's rules page, written from its own declarations and docstrings."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..errors import PLUGIN_FAULTS
from ..model.failures import failure
from ..model.layout import Layout
from ..model.options import Option, OptionValue
from ..play.game import Game
from ..rules.base import Rule, StandardRule
from ..rules.conditions import Need, as_fact
from ..rules.effects import describe_actions
from ..rules.phrases import numbered, the
from ..rules.points import Points
from ..rules.shift import Shift
from ..rules.steps import Setup, Step
from ..words import continued, listed, name_in_words, paragraphs, sentence
from .layout import describe_table

_PILE_NAMES = re.compile(r"\b([a-z]+\d+)(?: to ([a-z]+\d+))?\b")


class Section(NamedTuple):
    """Part of a rules page. Its paragraphs are plain text."""

    heading: str
    paragraphs: tuple[str, ...]


def rules_page(game: Game) -> list[Section]:
    """The game's rules for a player, with its options and house rules as they are set."""
    try:
        return _page(game)
    except PLUGIN_FAULTS as error:
        raise failure(game, "describe", error) from error


def _page(game: Game) -> list[Section]:
    layout, declared = game.layout, game.declarations
    sections: dict[str, Iterable[str]] = {
        game.info.title: [game.info.summary, *paragraphs(game.info.notes)],
        "The table": [
            *describe_table(layout),
            *(describe_actions([s.do], layout) for s in declared if isinstance(s, Setup)),
        ],
        "Moves": [_rule(game, rule) for rule in game._referee.chosen],
        "By itself": _automatic(game),
        "The goal": [_goal(game)],
        "Scoring": [points.describe(layout) for points in declared if isinstance(points, Points)],
        "Options": [_option(option, game.options[option.name]) for option in game.offered_options],
        "House rules": [" ".join(doc.split()) or n for n, doc in game._house_rule_docs.items()],
    }
    kept = {
        heading: tuple(_with_labels(text, layout) for text in texts if text)
        for heading, texts in sections.items()
    }
    return [
        Section(name, texts) for name, texts in kept.items() if texts or name == game.info.title
    ]


def _with_labels(text: str, layout: Layout) -> str:
    """The text with piles as a player knows them: "foundation 2" for "f2"."""

    def label(match: re.Match[str]) -> str:
        names = [name for name in match.groups() if name]
        if not all(name in layout._by_name for name in names):
            return match[0]
        first, last = layout.pile(names[0]), layout.pile(names[-1])
        if first.group != last.group or first is last:
            return " to ".join(layout.pile(name).label for name in names)
        return numbered(layout, layout.select("..".join(names)))

    return _PILE_NAMES.sub(label, text)


def _rule(game: Game, rule: Rule) -> str:
    if isinstance(rule, StandardRule) and rule.wording is not None:
        return rule.wording
    texts = [rule.describe(game.layout), *(sentence(need.reason) for need in rule.when)]
    texts.insert(1, _sources_of_runs(rule, game.layout))
    texts += map(_preference, rule.prefer)
    if isinstance(rule, StandardRule):
        texts.append(describe_actions(rule.then, game.layout))
    if rule.auto and not re.search(r"by itself|The game|When|turns up", texts[0]):
        texts.append("This happens by itself.")
    if rule.ends_turn and game.seats > 1:
        texts.append("That ends the turn.")
    return " ".join(filter(None, texts))


def _sources_of_runs(rule: Rule, layout: Layout) -> str:
    """Where runs come from, if that is not the tableau, as a player would suppose."""
    if not isinstance(rule, Shift) or rule.runs is False:
        return ""
    sources = layout.select(rule.source)
    if all(pile.runs == (pile.role == "tableau") for pile in sources):
        return ""
    names = " ".join(pile.name for pile in sources if pile.runs)
    return f"Several cards may move together from {the(layout, names)}."


def _preference(need: Need) -> str:
    is_explicit = "if you can" in need.reason
    return sentence(need.reason if is_explicit else f"{need.reason}, unless there is no other way")


def _automatic(game: Game) -> Iterator[str]:
    texts = [
        _step(game, rule) if isinstance(rule, Step) else _rule(game, rule)
        for rule in game._referee.automatic
    ]
    if sum(isinstance(rule, Rule) for rule in game._referee.automatic) > 1:
        yield "Where more than one of these applies, the earlier comes first."
    yield from texts


def _step(game: Game, step: Step) -> str:
    text = describe_actions([step.do], game.layout)
    if not text or not isinstance(step.ready, Need):
        return text
    return f"When {as_fact(step.ready)}, {continued(text)}"


def _goal(game: Game) -> str:
    needs = listed(need.reason for need in game.goal.when)
    texts = [
        sentence(f"to win, {needs}" if game.seats == 1 else f"for the game to end, {needs}"),
        describe_actions(game.goal.then, game.layout),
        f"The {game.goal.best} score wins." if game.seats > 1 else "",
    ]
    return " ".join(filter(None, texts))


def _option(option: Option, value: OptionValue) -> str:
    what = option.help.rstrip(".") or name_in_words(option.name)
    if isinstance(value, bool):
        return sentence(f"{what}: {'yes' if value else 'no'}")
    return sentence(f"{what}: {value} (it may be {option.accepted})")
