"""Turning a game's plugins into a `Game`."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from inspect import isgeneratorfunction
from pathlib import Path
from typing import Any, TypeVar

import pluggy
from attrs import evolve

from ..errors import (
    PLUGIN_FAULTS,
    CardtableError,
    LoadError,
    NotationError,
    OptionError,
    RuleError,
    cause,
    unknown,
)
from ..model.cards import Deck
from ..model.dealing import deal_out
from ..model.layout import Layout
from ..model.melds import Melds
from ..model.options import Option, Options, OptionValue, choose_values
from ..model.order import CardOrder
from ..model.piles import Piles
from ..model.seats import Seats
from ..model.variables import Readout, Var
from ..play.game import Game, GameInfo, Loader
from ..play.position import Position
from ..play.referee import Declaration, Referee
from ..rules.actions import actions_of, effects_of, needs_of
from ..rules.base import Rule
from ..rules.card_play import NoMoveUnder
from ..rules.conditions import tests_in
from ..rules.effects import Effect
from ..rules.points import Points
from ..rules.roles import pile_roles
from ..rules.scorers import Scorer
from ..rules.steps import Goal, Invariant, Setup, Step
from ..rules.tricks import TakeTrick
from .declarations import NoRuleInRole, fold
from .discovery import list_plugins, load_plugin
from .plugins import Plugin, find_game, find_house_rule, lineage, manager_for

DEAL_SOURCES = "cardtable.deal_sources"

_T = TypeVar("_T")
_ACCEPTED_BY_HOOK: dict[str, tuple[str, tuple[type, ...]]] = {
    "cardtable_options": ("option", (Option,)),
    "cardtable_layout": (
        "part of the layout",
        (Deck, Seats, CardOrder, Melds, Piles, Var, Readout),
    ),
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
    hooks = _Hooks(manager, info, {rule.name for rule in extras})

    every: list[Option] = hooks.fold("cardtable_options", {})
    offered = tuple(option for option in every if option.fixed is None)
    try:
        chosen = choose_values(every, options)
    except OptionError as error:
        raise OptionError(f"{info.name}: {error}") from None
    fixed = {option.name: option.fixed for option in every if option.fixed is not None}
    values = Options(chosen | fixed)

    table = hooks.fold("cardtable_layout", {"deck": Deck(), "seats": Seats()}, options=values)
    so_far: dict[str, Any] = {}
    rules = hooks.fold(
        "cardtable_rules", so_far, lambda: _layout(table, [*so_far.values()]), options=values
    )
    with _blame(" with ".join([info.name, *(rule.name for rule in extras)])):
        layout = _layout(table, rules)
        deal_out(layout, layout.deck.cards)  # a layout that does not fit its deck fails here
        referee = Referee(layout, _resolved(rules, layout), manager)
    return Game(
        info=info,
        source=line[-1].source,
        options=chosen,
        offered=offered,
        house_rules={str(rule.source): rule.doc for rule in extras},
        files={plugin.file: plugin.name for plugin in line + extras if plugin.file},
        layout=layout,
        loader=Loader(_reload, _foreign_deal),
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
    except PLUGIN_FAULTS as error:
        raise LoadError(f"{culprit}: {cause(error)}") from error


class _Hooks:
    """Calls the load hooks one plugin at a time, so that an error can name its plugin."""

    def __init__(
        self, manager: pluggy.PluginManager, game: GameInfo, house_rules: set[str]
    ) -> None:
        self._manager, self._game, self._house_rules = manager, game, house_rules

    def fold(
        self,
        hook: str,
        declared: dict[str, Any],
        layout: Callable[[], Layout] | None = None,
        **arguments: object,
    ) -> list[Any]:
        noun, kinds = _ACCEPTED_BY_HOOK[hook]
        for impl in getattr(self._manager.hook, hook).get_hookimpls():
            culprit = f"{impl.plugin_name}: {hook}"
            with _blame(culprit):
                answer = impl.function(*(arguments[name] for name in impl.argnames))
            if impl.plugin_name in self._house_rules:
                culprit = f"the house rule {impl.plugin_name} does not fit {self._game.name}"
            with _blame(culprit):
                try:
                    fold(declared, answer, kinds, noun, layout)
                except NoRuleInRole as lacking:
                    raise LoadError(f"{self._game.title} has {lacking}") from None
        return list(declared.values())


def _layout(table: list[Any], rules: list[Declaration]) -> Layout:
    def part(kind: type[_T]) -> _T | None:
        return next((each for each in table if isinstance(each, kind)), None)

    seats, groups = part(Seats) or Seats(), [each for each in table if isinstance(each, Piles)]
    effects = list(effects_of(*rules))
    variables = {each.name: each for each in table if isinstance(each, Var)}
    keepers: list[Rule | Effect] = [*(rule for rule in rules if isinstance(rule, Rule)), *effects]
    for variable in (*seats._variables(), *(var for each in keepers for var in each.variables())):
        variables.setdefault(variable.name, variable)
    trumps = next((effect.trumps for effect in effects if isinstance(effect, TakeTrick)), "")
    order = part(CardOrder) or CardOrder()
    return Layout(
        part(Deck) or Deck(),
        seats,
        evolve(order, trumps=order.trumps or trumps),
        part(Melds),
        groups,
        pile_roles(groups, rules),
        variables.values(),
        (each for each in table if isinstance(each, Readout)),
    )


def _resolved(declarations: list[Declaration], layout: Layout) -> list[Declaration]:
    """The declarations as they will be used, with every name in them checked."""
    rules = {rule.name: rule for rule in declarations if isinstance(rule, Rule)}
    resolved = []
    for declared in declarations:
        with _blame(f"rule {declared.name!r}"):
            if isinstance(declared, Rule):
                declared = declared.resolve(layout, rules)
            elif isinstance(declared, Points):
                declared._check(layout)
            for test in tests_in(needs_of(declared)):
                test.check(layout)
                if isinstance(test, NoMoveUnder):
                    test.check_rules([name for name in rules if name != declared.name])
            _check_scorers_are_wrapped(declared)
            for effect in effects_of(declared):
                effect.check(layout)
        resolved.append(declared)
    return resolved


def _check_scorers_are_wrapped(declared: Declaration) -> None:
    """A scorer can be called like an effect, but its points would be thrown away."""
    for action in actions_of(declared):
        yields_scores = isinstance(declared, Goal) and isgeneratorfunction(action)
        if isinstance(action, Scorer) or yields_scores:
            raise LoadError("a scorer is not an effect; write score(scorer)")


def _reload(
    source: object, house_rules: tuple[str, ...], options: tuple[tuple[str, OptionValue], ...]
) -> Game:
    if isinstance(source, str) and not source.lower().endswith(".py") and not house_rules:
        return _reload_installed(source, options)
    return load_game(source, house_rules, **dict(options))


# Workers unpickle one game many times. Files are not cached, because they may be edited.
@lru_cache(maxsize=32)
def _reload_installed(name: str, options: tuple[tuple[str, OptionValue], ...]) -> Game:
    return load_game(name, (), **dict(options))


def _foreign_deal(source: str, game: Game, number: int) -> Position:
    if source not in (sources := list_plugins(DEAL_SOURCES)):
        raise NotationError(unknown("source of deal numbers", source, sources))
    try:
        position = load_plugin(DEAL_SOURCES, source, "source of deal numbers")(game, number)
    except CardtableError:
        raise
    except PLUGIN_FAULTS as error:
        raise RuleError(f"the deal source {source!r} failed: {cause(error)}") from error
    if not isinstance(position, Position):
        raise RuleError(f"the deal source {source!r} must return a position, not {position!r}")
    return position
