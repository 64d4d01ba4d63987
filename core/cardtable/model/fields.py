"""Checks a declaration's fields against their annotations, at the line where it is written."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from inspect import isclass, isfunction
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from attrs import Attribute

from ..errors import LoadError, quoted, unknown
from ..words import listed, with_article

_WORDS = {str: "a string", int: "a whole number", float: "a number", bool: "True or False"}
_ALSO_ACCEPTED: dict[type, tuple[type, ...]] = {bool: (int, NoneType), float: (int,)}


def validated(cls: type, fields: "list[Attribute[Any]]") -> "list[Attribute[Any]]":
    """An attrs `field_transformer` that gives each field a validator."""
    return [f.evolve(validator=_validate) if f.init and not f.validator else f for f in fields]


def as_tuple(values: Iterable[Any]) -> tuple[Any, ...]:
    """Convert to a tuple. A value that is not iterable is left for the validator to refuse."""
    return tuple(values) if isinstance(values, Iterable) else values


def check_called(value: object) -> None:
    """Refuse a word of the vocabulary that was given without its brackets, such as `close_up`."""
    if not (isfunction(value) or isclass(value)) or not str(value.__module__).startswith(
        "cardtable."
    ):
        return
    # A method such as `Draft.pass_turn` is a fit action as it stands.
    if (name := value.__qualname__).isidentifier() and not name.startswith("_"):
        raise LoadError(f"{name} must be called: write {name}(...)")


def _validate(declaration: object, field: "Attribute[Any]", value: object) -> None:
    if _fits(value, field.type):
        return
    name = getattr(declaration, "name", None) if field.name != "name" else None
    where = type(declaration).__name__ + (f" {name!r}" if name else "")
    choices = [word for option in _options(field.type) for word in _literals(option)]
    if choices and isinstance(value, str):
        raise LoadError(f"{where}: {unknown(field.name, value, choices)}")
    raise LoadError(f"{where}: {field.name} takes {_words(field.type)}, not {_given(value)}")


def _options(annotation: Any) -> tuple[Any, ...]:
    return get_args(annotation) if get_origin(annotation) in (Union, UnionType) else (annotation,)


def _literals(annotation: Any) -> tuple[Any, ...]:
    return get_args(annotation) if get_origin(annotation) is Literal else ()


def _fits(value: Any, annotation: Any) -> bool:
    if type(value) is annotation or annotation is Any:
        return True
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is None:
        return isinstance(value, (annotation, *_ALSO_ACCEPTED.get(annotation, ())))
    if origin in (Union, UnionType):
        return any(_fits(value, part) for part in parts)
    if origin is Literal:
        return isinstance(value, str) and value in parts
    if origin is Callable:
        return callable(value)
    if origin is Mapping:
        entries = value.items() if isinstance(value, Mapping) else [()]
        return all(_fits(entry, tuple[*parts]) for entry in entries)  # type: ignore[valid-type]
    if origin is Collection:
        return isinstance(value, Collection)  # it may be a range of millions
    if not isinstance(value, Sequence) or isinstance(value, str):
        return False
    if origin is tuple and ... not in parts:
        return len(value) == len(parts) and all(map(_fits, value, parts))
    return all(_fits(entry, parts[0]) for entry in value)


def _words(annotation: Any) -> str:
    if len(options := _options(annotation)) > 1:
        return listed(dict.fromkeys(_words(o) for o in options if o is not NoneType), "or")
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is None:
        return _WORDS.get(annotation) or with_article(annotation.__name__.lower())
    if origin is Literal:
        return listed(map(repr, parts), "or")
    if origin is tuple and ... not in parts:
        return f"{len(parts)} numbers"
    if origin is Mapping:
        return f"a dict in which each key is {_words(parts[0])} and each value {_words(parts[1])}"
    named = {Callable: "a function", Collection: "a collection"}
    if origin in named or parts[0] is Any:
        return named.get(origin, "a tuple")
    return f"a list in which each is {_words(parts[0])}"


def _given(value: object) -> str:
    words = getattr(value, "words", None) or getattr(value, "reason", None)
    if isinstance(words, str):
        return f"the {type(value).__name__.lower()} {words!r}"
    if isinstance(value, Mapping):
        return quoted("{" + ", ".join(f"{key}: {each!r}" for key, each in value.items()) + "}")
    return repr(value) if len(repr(value)) < 60 else quoted(value)
