"""The games that a request may name: those installed, and the file given on the command line."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from cardtable import (
    CardtableError,
    Game,
    LoadError,
    OptionError,
    game_info,
    list_games,
    list_house_rules,
    load_game,
    load_plugin,
    unknown,
)
from cardtable_formats import load_rules

from .addresses import is_file, name_for
from .bodies import Json, Refused


class Shelf:
    """Names become paths here and nowhere else, and only the paths that it was given."""

    def __init__(self, game_file: Path | None, house_rule_files: Iterable[Path]) -> None:
        self._games = _by_name([game_file] if game_file else [])
        self._house_rules = _by_name(house_rule_files)

    @property
    def revision(self) -> str | None:
        """Changes when a given file is saved, or a Python file beside it, which it may extend."""
        given = [Path(file) for file in (*self._games.values(), *self._house_rules.values())]
        watched = {*given, *(file for each in given for file in each.parent.glob("*.py"))}
        return f"{hash(frozenset(map(_stamp, watched))):x}" if given else None

    def load(self, name: str, options: Mapping[str, object], house_rules: Iterable[str]) -> Game:
        if "house_rules" in options:
            raise OptionError("house_rules is not an option")
        source = _find("game", name, self._games, list_games())
        rules = [_find("house rule", r, self._house_rules, list_house_rules()) for r in house_rules]
        chosen = tuple((key, str(value)) for key, value in options.items())
        return _load(source, tuple(rules), chosen, self.revision)

    def catalogue(self) -> list[Json]:
        """What the picker lists. A broken game is listed too, and says why when it is opened."""
        installed = {name: name for name in list_games() if name not in self._games}
        return [_entry(name, source) for name, source in (self._games | installed).items()]

    def house_rules_for(self, name: str, game: Game) -> list[Json]:
        """The house rules that the game is being played with, or could be."""
        in_force, found = list(map(name_for, game.house_rules)), []
        for rule in dict.fromkeys((*self._house_rules, *list_house_rules())):
            with suppress(LoadError):
                if rule not in in_force:
                    self.load(name, game.options, [rule])
                found.append({"name": rule, "help": self._help(rule), "chosen": rule in in_force})
        return found

    def _help(self, rule: str) -> str:
        if rule in self._house_rules:
            return ""
        doc = load_plugin("cardtable.house_rules", rule).__doc__ or ""
        return " ".join(doc.partition("\n\n")[0].split())


def _by_name(files: Iterable[Path]) -> dict[str, str]:
    return {name_for(file.name): str(file.absolute()) for file in files}


def _stamp(file: Path) -> object:
    try:
        status = file.stat()
    except OSError:  # editors save by replacing the file
        return None
    return status.st_mtime_ns, status.st_size


def _find(kind: str, name: str, files: Mapping[str, str], installed: list[str]) -> str:
    spelt = name if is_file(name) else name_for(name)
    if spelt in files or spelt in installed:
        return files.get(spelt, spelt)
    raise Refused(404, unknown(kind, name, (*files, *installed)))


@lru_cache(maxsize=128)
def _load(
    source: str,
    house_rules: tuple[str, ...],
    options: tuple[tuple[str, str], ...],
    revision: str | None,
) -> Game:
    """`revision` is only part of the cache's key."""
    if source.lower().endswith(".json"):
        return load_rules(Path(source), house_rules, **dict(options))
    return load_game(source, house_rules, **dict(options))


def _entry(name: str, source: str) -> Json:
    try:
        info = (
            load_rules(Path(source)).info if source.lower().endswith(".json") else game_info(source)
        )
    except CardtableError as error:
        return {"name": name, "title": name, "summary": str(error), "family": "Broken"}
    family = "Yours" if is_file(source) else info.family
    about = {"title": info.title, "summary": info.summary, "aliases": info.aliases}
    return {"name": name, "family": family, **about}
