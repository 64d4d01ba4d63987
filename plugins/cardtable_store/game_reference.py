"""How a record or the database names a game, and how that game is loaded again."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Self

from attrs import field, frozen

from cardtable import Game, LoadError, OptionError, load_game, quoted, write_value
from cardtable_formats import is_rules_file, parse_rules, rules_text

Options = Mapping[str, bool | int | str]


@frozen
class GameReference:
    """A game as plain data. Python files are known by name alone, so that none can be run."""

    game: str
    """An installed game's name, or a file's: `mine.py`, `mine.json`."""
    options: Options
    house_rules: tuple[str, ...] = ()
    rules: str | None = None
    """The text of the rules file that the game was made from."""
    title: str | None = field(default=None, eq=False)
    files: tuple[str, ...] = field(default=(), eq=False)
    """The paths of its Python files. They tell apart files of one name, and are never opened."""

    @classmethod
    def of(cls, game: Game) -> Self:
        rules = rules_text(game)
        suffix = ".json" if rules is not None else "" if game.source == game.name else ".py"
        house_rules = tuple(map(plain_name, game.house_rules))
        sources = (source for source in (game.source, *game.house_rules) if isinstance(source, str))
        files = tuple(sorted(map(os.path.realpath, filter(_is_python, sources))))
        name = plain_name(game.name + suffix)
        return cls(name, dict(game.options), house_rules, rules, game.info.title, files)

    @property
    def has_moved(self) -> bool:
        """Whether it has Python files whose paths are unknown or no longer exist."""
        has_files = any(map(_is_python, (self.game, *self.house_rules)))
        return has_files and not (self.files and all(map(os.path.exists, self.files)))

    def may_be_from(self, other: Self) -> bool:
        """Whether this saved game can have come from the same files as one of the same name."""
        if self.title is None:  # version 1 kept only the names
            return True
        if self.rules is not None and self.compact_rules != other.compact_rules:
            return False
        if self.has_moved:
            return (self.title, self.options.keys()) == (other.title, other.options.keys())
        named = {plain_name(file): file for file in other.files}
        return all(named.get(plain_name(file), file) == file for file in self.files)

    @property
    def compact_rules(self) -> str:
        return "".join((self.rules or "").split())

    def load(self, named: Game | None = None, named_rules: Iterable[str | Path] = ()) -> Game:
        """The game. Python files are taken only from the game and house rules the user named."""
        sources = [*map(str, named_rules), *(named.house_rules if named else ())]
        if difference := (named and self.difference(named)) or self._lacks(sources):
            raise LoadError(difference)
        if "house_rules" in self.options:
            raise OptionError("unknown option 'house_rules'")
        house_rules = [_house_rule(name, sources) for name in self.house_rules]
        if self.rules is not None:
            name = short_name(self.game)
            return parse_rules(self.rules, name, house_rules, **self.options)
        if named is not None:
            return load_game(named.source, house_rules, **self.options)
        if _is_python(self.game):
            raise LoadError(
                f"its game is the Python file {quoted(self.game)}, "
                "which is run only if you name it too, as play's GAME or replay's --game"
            )
        return load_game(self.game, house_rules, **self.options)

    def difference(self, named: Game) -> str | None:
        """How this differs from the game that the user named. Default options are not compared."""
        names = (named.name, named.info.title, *named.info.aliases)
        wanted = self.of(named).game
        same_kind = is_rules_file(self.game) == is_rules_file(wanted)
        if not same_kind or short_name(self.game) not in map(short_name, names):
            return f"it is a game of {quoted(self.game)}, not of {wanted}"
        for option in named.offered_options:
            asked = named.options[option.name]
            played = option.read(self.options.get(option.name, option.default))
            if asked not in (option.default, played):
                setting = f"{option.name}={write_value(played)}"
                return f"it was played with {setting}, not {write_value(asked)}"
        return self._lacks(named.house_rules)

    def _lacks(self, house_rules: Iterable[str]) -> str | None:
        for rule in map(plain_name, house_rules):
            if short_name(rule) not in map(short_name, self.house_rules):
                return f"it was played without the house rule {rule}"
        return None


def plain_name(source: str) -> str:
    """A name or a file's name as one plain word, without its folder."""
    name = re.sub("['\u2019]", "", Path(source).name.strip().lower())
    return re.sub(r"(?:[^\w.:]|_)+", "-", name)


def short_name(source: str) -> str:
    """What a game or house rule is called, given its name or its file's path: `my-game`."""
    return re.sub(r"\.(py|json)$", "", plain_name(source))


def _is_python(name: str) -> bool:
    return name.strip().lower().endswith(".py")


def _house_rule(name: str, named: list[str]) -> str:
    for source in named:
        if short_name(source) == short_name(name):
            return source
    if _is_python(name):
        raise LoadError(
            f"its house rule {quoted(name)} is a Python file, "
            "which is run only if you name it with --house-rule too"
        )
    return name
