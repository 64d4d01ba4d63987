"""Folding the declarations of a game, its variants and house rules into one set.

`Amend`, `Require` and `Drop` take a name, in which `*` stands for any text, or a `ByRole`.
"""

from collections.abc import Callable, Iterable, Mapping
from fnmatch import fnmatchcase
from typing import Any

import attrs
from attrs import field, frozen

from ..errors import LoadError, unknown
from ..model.fields import as_tuple, check_called, validated
from ..model.layout import Layout
from ..model.options import Option
from ..model.seats import Seats
from ..rules.base import StandardRule
from ..rules.conditions import Need, as_needs
from ..rules.roles import ByRole

_PLAIN_FIELDS = ((str, "a string"), (int, "a whole number"), (int | None, "a whole number"))


def _as_names(names: str | Iterable[str]) -> tuple[str, ...]:
    return (names,) if isinstance(names, str) else as_tuple(names)


@frozen(field_transformer=validated)
class About:
    """A game's title, family and other names, given as `cardtable_about` in its module.

    A variant that names no family has that of the game it extends.
    """

    title: str = ""
    family: str = field(default="", kw_only=True)
    aliases: tuple[str, ...] = field(default=(), converter=_as_names, kw_only=True)


@frozen(init=False)
class Amend:
    """Change some fields of an earlier declaration: `Amend("build", empty=ANY)`."""

    name: str | ByRole
    changes: Mapping[str, Any]

    def __init__(self, name: str | ByRole, /, **changes: Any) -> None:
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "changes", changes)


@frozen
class Require:
    """Add conditions to an earlier rule or the goal, keeping those that it has."""

    name: str | ByRole
    when: tuple[Need, ...] = field(default=(), converter=as_needs)
    prefer: tuple[Need, ...] = field(default=(), converter=as_needs, kw_only=True)


@frozen
class Drop:
    """Remove an earlier declaration. A dropped option keeps its default, and is not offered."""

    name: str | ByRole


class NoRuleInRole(LoadError):
    """No rule has the role that a `ByRole` names. The message says what the game lacks."""


def fold(
    declared: dict[str, Any],
    answer: object,
    kinds: tuple[type, ...],
    noun: str,
    layout: Callable[[], Layout] | None = None,
) -> None:
    """Apply one plugin's answer to what is declared so far. A name declared anew is replaced."""
    if not isinstance(answer, list | tuple):
        raise LoadError(f"it must return a list of declarations, not {type(answer).__name__}")
    own: set[str] = set()
    for item in answer:
        if isinstance(item, Amend | Require | Drop):
            if isinstance(item.name, ByRole) and layout:
                _change_by_role(declared, item.name, item, layout())
                continue
            if not isinstance(item.name, str):
                raise LoadError(
                    f"{type(item).__name__} takes the name of a {noun}, not {item.name!r}"
                )
            names = [name for name in declared if fnmatchcase(name, item.name)]
            if not names:
                raise LoadError(unknown(noun, item.name.rstrip("*"), declared))
            for name in names:
                _change(declared, name, item)
        elif isinstance(item, kinds):
            name = item.name  # type: ignore[attr-defined]
            if name in own:
                raise LoadError(f"{name!r} is declared twice")
            own.add(name)
            declared[name] = _checked(_keeping_sides(item, declared.get(name)))
        else:
            if not isinstance(item, type):
                check_called(item)
            expected = ", ".join(kind.__name__ for kind in kinds)
            what = f"the class {item.__name__}" if isinstance(item, type) else type(item).__name__
            raise LoadError(f"{what} does not belong here; it takes {expected}")


def _keeping_sides(item: Any, old: object) -> Any:
    """Seats that are declared again, say to rename them, keep the game's teams and dealer."""
    if not (isinstance(item, Seats) and isinstance(old, Seats) and item.count == old.count):
        return item
    unset = [name for name in ("teams", "dealer", "sits_out") if getattr(item, name) is None]
    return attrs.evolve(item, **{name: getattr(old, name) for name in unset})


def _change_by_role(
    declared: dict[str, Any], role: ByRole, change: Amend | Require | Drop, layout: Layout
) -> None:
    names = [name for name, rule in declared.items() if role._matches(rule, declared, layout)]
    if not names:
        raise NoRuleInRole(role._lacking())
    for name in names:
        others = isinstance(change, Drop) and role._remainder(declared[name], layout)
        _change(declared, name, Amend(name, source=others) if others else change)


def _checked(item: Any) -> Any:
    """Check the `str` and `int` fields, since an author's own rule class has no validators."""
    for entry in attrs.fields(type(item)):
        value = getattr(item, entry.name, None)
        for annotation, words in _PLAIN_FIELDS:
            if entry.init and entry.type == annotation and not isinstance(value, annotation):
                raise LoadError(f"{item.name!r}: {entry.name} takes {words}, not {value!r}")
    return item


def _change(declared: dict[str, Any], name: str, change: Amend | Require | Drop) -> None:
    if not (isinstance(change, Amend) and "wording" in change.changes):
        _forget_wordings(declared, name)
    old = declared[name]
    if isinstance(change, Drop):
        if isinstance(old, Option):
            declared[name] = attrs.evolve(old, fixed=old.default)
        else:
            del declared[name]
        return
    if isinstance(change, Amend):
        changes = change.changes
    else:
        added = {"when": change.when, "prefer": change.prefer}
        changes = {key: getattr(old, key, ()) + needs for key, needs in added.items() if needs}
    fields = [entry.name for entry in attrs.fields(type(old)) if entry.init]
    for key in changes:
        if key not in fields or key == "name":
            raise LoadError(f"{name!r}: {unknown('field', key, fields)}")
    declared[name] = _checked(attrs.evolve(old, **changes))


def _forget_wordings(declared: dict[str, Any], changed: str) -> None:
    """One wording may speak for several rules, so a change to any of them may make it false."""
    rules = {name: rule for name, rule in declared.items() if isinstance(rule, StandardRule)}
    if changed in rules and rules[changed].wording is not None:
        declared |= {name: attrs.evolve(rule, wording=None) for name, rule in rules.items()}
