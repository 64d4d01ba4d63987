"""Games made from rules files. A file's suffix names its loader, which is an entry point."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from attrs import field, frozen

from cardtable import (
    About,
    Declarations,
    Game,
    LoadError,
    NotationError,
    hookimpl,
    list_plugins,
    load_game,
    load_plugin,
)

from ..loose_json import read_object
from ..text import File, error_context, name_of, normalise, read_text

LOADERS = "cardtable.rule_loaders"
_JSON = "json"


class Rules(Protocol):
    """What a loader makes of a file's text. It must be comparable, hashable and picklable."""

    def layout(self) -> Declarations: ...

    def rules(self) -> Declarations: ...


# Survey files store a hash of the compared fields and their names, so neither may change.
@frozen
class RulesFile:
    """A patience read from a rules file."""

    name: str
    spec: Rules = field(repr=False)
    text: str = field(eq=False, repr=False)

    cardtable_about = About(family="Rules files")

    @property
    def __name__(self) -> str:
        return self.name

    @hookimpl
    def cardtable_layout(self) -> Declarations:
        return self.spec.layout()

    @hookimpl
    def cardtable_rules(self) -> Declarations:
        return self.spec.rules()


def is_rules_file(name: object) -> bool:
    """Whether a name or path has the suffix of an installed rule loader, such as `.json`."""
    return _suffix(name) in list_plugins(LOADERS)


def is_game_file(name: object) -> bool:
    """Whether a name or path is that of a Python file or a rules file, not an installed game."""
    return _suffix(name) == "py" or is_rules_file(name)


def open_game(game: object, /, house_rules: Iterable[str | Path] = (), **options: object) -> Game:
    """As `cardtable.load_game`, but the path of a rules file is taken too."""
    if isinstance(game, str | Path) and is_rules_file(game):
        return load_rules(Path(game), house_rules, **options)
    return load_game(game, house_rules, **options)


def load_rules(path: File, /, house_rules: Iterable[str | Path] = (), **options: object) -> Game:
    """The game that a rules file describes, named after the file. An unknown suffix is JSON."""
    with error_context("", LoadError):
        text = read_text(path)
    loader = _suffix(Path(path)) if is_rules_file(Path(path)) else _JSON
    with error_context(name_of(path), LoadError):
        plugin = _plugin(loader, text, "rules" if path == "-" else Path(path).stem)
    return load_game(plugin, house_rules, **options)


def parse_rules(
    text: str, name: str = "rules", /, house_rules: Iterable[str | Path] = (), **options: object
) -> Game:
    """The game that a text describes: Solvitaire's JSON, or whatever `rules_text` gave."""
    with error_context(name, LoadError):
        plugin = _plugin(*_unwrap(normalise(text)), name)
    return load_game(plugin, house_rules, **options)


def rules_text(game: Game) -> str | None:
    """What the game was made from, as one line of JSON. None if it is not from a rules file."""
    return game.source.text if isinstance(game.source, RulesFile) else None


def _suffix(name: object) -> str:
    _, dot, suffix = str(name).rpartition(".")
    return suffix.lower() if dot and isinstance(name, str | Path) else ""


def _plugin(loader: str, text: str, name: str) -> RulesFile:
    rules = load_plugin(LOADERS, loader, "rule loader")(text)
    stored = read_object(text) if loader == _JSON else {"loader": loader, "text": text}
    return RulesFile(_game_name(name), rules, json.dumps(stored))


def _unwrap(stored: str) -> tuple[str, str]:
    """The loader and the file's text, from the JSON that `_plugin` keeps."""
    with suppress(NotationError):
        match read_object(stored):
            case {"loader": str(loader), "text": str(text)}:
                return loader, text
    return _JSON, stored


def _game_name(name: str) -> str:
    """The name as the game will have it, so that `rules_text` and `game.name` make its equal."""
    return "-".join(re.findall(r"[^\W_]+", name.lower().replace("'", ""))) or "rules"
