"""The choices that a player has before the deal."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Final

from attrs import field, frozen

from ..errors import LoadError, OptionError, quoted, unknown
from ..words import listed, write_value
from .fields import as_tuple, validated
from .variables import read_truth

UNLIMITED: Final = "unlimited"
"""The value of a limit, such as the number of redeals, that is not set."""

OptionValue = bool | int | str


@frozen(field_transformer=validated)
class Option:
    """A choice. Hooks read it as `options.name`, and a player sets it with `-o name=value`."""

    name: str
    default: OptionValue
    help: str = ""
    choices: tuple[OptionValue, ...] = field(default=(), converter=as_tuple, kw_only=True)
    """The values that menus offer and the harness tries. A `bool` needs none."""
    numbers: range | None = field(default=None, kw_only=True)
    """Further values that are accepted."""
    fixed: OptionValue | None = field(default=None, kw_only=True)
    """Set by a variant: hooks get this value, and players have no choice."""

    def __attrs_post_init__(self) -> None:
        if not self.name.isidentifier() or self.name != self.name.lower():
            raise LoadError(f"an option's name is like 'free_cells', not {self.name!r}")
        if self.name == "house_rules":
            raise LoadError("an option cannot be called 'house_rules'")
        if not self.choices and self.numbers is None and not isinstance(self.default, bool):
            raise LoadError(f"option {self.name!r} needs choices")
        self.read(self.default)

    @property
    def values(self) -> tuple[OptionValue, ...]:
        """The values to offer, the default among them."""
        offered = self.choices or ((False, True) if isinstance(self.default, bool) else ())
        accepted = self.numbers is not None and self.default in self.numbers
        return (*offered, self.default) if accepted and self.default not in offered else offered

    def read(self, value: object) -> OptionValue:
        """The value that was meant, whether given as itself or as text."""
        text = UNLIMITED if value is None else str(value).strip().lower()
        for choice in self.values:
            if isinstance(choice, bool):
                if choice == (text == "1" if text in ("0", "1") else read_truth(text)):
                    return choice
            elif text == str(choice).lower():
                return choice
        digits = text.removeprefix("-")
        if self.numbers and digits.isdecimal() and len(text) < 20 and int(text) in self.numbers:
            return int(text)
        raise OptionError(f"option {self.name!r} takes {self.accepted}, not {quoted(value)}")

    @property
    def accepted(self) -> str:
        """The accepted values, in words."""
        numbers = self.numbers or range(0)
        words = [write_value(v) for v in self.values if isinstance(v, bool) or v not in numbers]
        if numbers:
            words.append(f"a number from {numbers[0]} to {numbers[-1]}")
        return listed(words, "or")


class Options:
    """The values in force, as attributes: `options.draw`. Hooks get one from the loader."""

    def __init__(self, values: Mapping[str, OptionValue]) -> None:
        self._values = dict(values)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._values:
            raise AttributeError(unknown("option", name, vars(self).get("_values", ())))
        return self._values[name]

    def __iter__(self) -> Iterator[tuple[str, OptionValue]]:
        return iter(self._values.items())

    def __repr__(self) -> str:
        return f"Options({self._values})"


def choose_values(every: Iterable[Option], asked: Mapping[str, object]) -> dict[str, OptionValue]:
    """A value for each option that is not fixed: the one asked for, or its default."""
    declared = {option.name: option for option in every}
    options = {name: option for name, option in declared.items() if option.fixed is None}
    chosen = {name: option.read(option.default) for name, option in options.items()}
    for spelling, value in asked.items():
        name = spelling.strip().lower().replace("-", "_")
        if name in declared and name not in options:
            raise OptionError(f"these rules fix the option {name!r} at {declared[name].fixed}")
        if name not in options:
            raise OptionError(unknown("option", spelling, options))
        chosen[name] = options[name].read(value)
    return chosen
