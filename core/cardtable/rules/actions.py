"""The actions that a declaration performs, wherever it keeps them."""

from collections.abc import Iterator

from .base import StandardRule
from .effects import Action, Effect, effects_in
from .steps import Goal, Setup, Step
from .stock import Deal


def actions_of(declaration: object) -> tuple[Action, ...]:
    """Its `do` and then its `then`. A rule that an author wrote has neither."""
    if isinstance(declaration, Step | Setup):
        return (declaration.do,)
    then = declaration.then if isinstance(declaration, StandardRule | Goal) else ()
    return (*declaration.do, *then) if isinstance(declaration, Deal) else then


def effects_of(*declarations: object) -> Iterator[Effect]:
    """Every effect among the declarations' actions, nested ones included."""
    return effects_in(action for each in declarations for action in actions_of(each))
