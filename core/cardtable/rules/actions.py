"""The conditions and actions of any declaration, whichever fields it keeps them in."""

from collections.abc import Iterator

from .base import Rule, StandardRule
from .conditions import Need
from .effects import Action, Effect, effects_in
from .steps import Goal, Setup, Step
from .stock import Deal


def needs_of(declaration: object) -> tuple[Need, ...]:
    """The conditions that decide when it applies."""
    if isinstance(declaration, Rule):
        return declaration.when + declaration.prefer
    if isinstance(declaration, Step) and isinstance(declaration.ready, Need):
        return (declaration.ready,)
    return declaration.when if isinstance(declaration, Goal) else ()


def actions_of(declaration: object) -> tuple[Action, ...]:
    """Its `do` and then its `then`. A rule that an author wrote has neither."""
    if isinstance(declaration, Step | Setup):
        return (declaration.do,)
    then = declaration.then if isinstance(declaration, StandardRule | Goal) else ()
    return (*declaration.do, *then) if isinstance(declaration, Deal) else then


def effects_of(*declarations: object) -> Iterator[Effect]:
    """Every effect among the declarations' actions, nested ones included."""
    return effects_in(action for each in declarations for action in actions_of(each))
