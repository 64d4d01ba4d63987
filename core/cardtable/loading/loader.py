"""Turning a game's plugins into a `Game`."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pluggy

from ..errors import LoadError, OptionError, cause
from ..model.cards import Deck
from ..model.dealing import Dealer
from ..model.layout import Layout
from ..model.options import Option, Options, choose
from ..model.piles import Piles
from ..model.variables import Seats, Var
from ..play.game import Game, GameInfo
from ..play.referee import Declaration, Referee
from ..rules.base import Rule
from ..rules.conditions import check_needs
from ..rules.points import Points
from ..rules.steps import Goal, Invariant, Setup, Step
from .declarations import fold
from .plugins import Plugin, find_game, find_house_rule, lineage, manager_for

_TAKES: dict[str, tuple[str, tuple[type, ...]]] = {
    "cardtable_options": ("option", (Option,)),
    "cardtable_layout": ("part of the layout", (Deck, Seats, Piles, Var)),
    "cardtable_rules": ("rule", (Rule, Step, Setup, Goal, Points, Invariant)),
}


def game_info(game: object) -> GameInfo:
    """A game's title, summary, family and other names, without calling its hooks."""
    return _info(lineage(find_game(game)))


def load_game(game: object, /, house_rules: Iterable[str | Path] = (), **options: object) -> Game:
    """Load a game by name or from a .py file, with house rules and option values.

    `game` may also be a module, or any object with hooks and a `__name__`.
    """
    line = lineage(find_game(game))
    asked = [house_rules] if isinstance(house_rules, str | Path) else house_rules or ()
    extras = list({rule.source: rule for rule in map(find_house_rule, asked)}.values())
    manager, info = manager_for(line + extras), _info(line)
    hooks = _Hooks(manager, info.name, {rule.name for rule in extras})

    every: list[Option] = hooks.fold("cardtable_options", {})
    offered = tuple(option for option in every if option.fixed is None)
    try:
        chosen = choose(every, options)
    except OptionError as error:
        raise OptionError(f"{info.name}: {error}") from None
    fixed = {option.name: option.fixed for option in every if option.fixed is not None}
    values = Options(chosen | fixed)

    table = hooks.fold("cardtable_layout", {"deck": Deck(), "seats": Seats()}, options=values)
    rules = hooks.fold("cardtable_rules", {}, options=values)
    with _blame(" with ".join([info.name, *(rule.name for rule in extras)])):
        layout = _layout(table, rules)
        dealer = Dealer(layout)
        referee = Referee(layout, _resolved(rules, layout), manager)
    return Game(
        info=info,
        source=line[-1].source,
        options=chosen,
        offered=offered,
        house_rules={str(rule.source): rule.doc for rule in extras},
        files=tuple(plugin.file for plugin in line + extras if plugin.file),
        layout=layout,
        dealer=dealer,
        referee=referee,
    )


def _info(line: list[Plugin]) -> GameInfo:
    game = line[-1]
    title = game.about.title or game.name.replace("-", " ").title()
    first, _, rest = game.doc.partition("\n\n")
    summary = " ".join(first.split()).removeprefix(f"{title}: ")
    return GameInfo(
        name=game.name,
        title=title,
        summary=summary[:1].upper() + summary[1:],
        notes=rest,
        family=next((p.about.family for p in reversed(line) if p.about.family), "Other"),
        aliases=game.about.aliases,
        extends=line[-2].name if len(line) > 1 else None,
        file=game.file,
    )


@contextmanager
def _blame(culprit: str) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        named = isinstance(error, LoadError) and error.__cause__ is not None
        raise LoadError(f"{culprit}: {error if named else cause(error)}") from error


class _Hooks:
    """Calls the load hooks one plugin at a time, so that an error can name its plugin."""

    def __init__(self, manager: pluggy.PluginManager, game: str, house_rules: set[str]) -> None:
        self._manager, self._game, self._house_rules = manager, game, house_rules

    def fold(self, hook: str, declared: dict[str, Any], **arguments: object) -> list[Any]:
        noun, kinds = _TAKES[hook]
        for impl in getattr(self._manager.hook, hook).get_hookimpls():
            culprit = f"{impl.plugin_name}: {hook}"
            with _blame(culprit):
                answer = impl.function(*(arguments[name] for name in impl.argnames))
            if impl.plugin_name in self._house_rules:
                culprit = f"the house rule {impl.plugin_name} does not fit {self._game}"
            with _blame(culprit):
                fold(declared, answer, kinds, noun)
        return list(declared.values())


def _layout(table: list[Any], rules: list[Declaration]) -> Layout:
    deck = next((part for part in table if isinstance(part, Deck)), Deck())
    seats = next((part for part in table if isinstance(part, Seats)), Seats())
    variables = {part.name: part for part in table if isinstance(part, Var)}
    kept = [var for rule in rules if isinstance(rule, Rule) for var in rule.variables()]
    for variable in (*seats._variables(), *kept):
        variables.setdefault(variable.name, variable)
    return Layout(deck, seats, (p for p in table if isinstance(p, Piles)), variables.values())


def _resolved(declarations: list[Declaration], layout: Layout) -> list[Declaration]:
    rules = {rule.name: rule for rule in declarations if isinstance(rule, Rule)}
    resolved = []
    for declared in declarations:
        with _blame(f"rule {declared.name!r}"):
            if isinstance(declared, Rule):
                declared = declared.resolve(layout, rules)
                check_needs(declared.when + declared.prefer, layout)
            elif isinstance(declared, Goal):
                check_needs(declared.when, layout)
            elif isinstance(declared, Points):
                layout.select(f"{declared.source} {declared.to} {declared.turned}")
        resolved.append(declared)
    return resolved
