"""The games that a request may name: those installed, and the file given on the command line."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from attrs import evolve

from cardtable import (
    CardtableError,
    Game,
    Listing,
    LoadError,
    OptionError,
    game_info,
    list_games,
    list_house_rules,
    load_plugin,
    unknown,
)
from cardtable_formats import is_game_file, open_game
from cardtable_store import short_name

from .bodies import Json, Refused


class GameRegistry:
    """Turns names into games. It opens only the files that were given on the command line."""

    def __init__(self, game_file: Path | None, house_rule_files: Iterable[Path]) -> None:
        self._games = _by_name([game_file] if game_file else [])
        self._house_rules = _by_name(house_rule_files)

    @property
    def revision(self) -> str | None:
        """Changes when a given file is saved, or a Python file beside it, which it may extend."""
        given = [Path(file) for file in (*self._games.values(), *self._house_rules.values())]
        watched = {*given, *(file for each in given for file in each.parent.glob("*.py"))}
        return f"{hash(frozenset(map(_stamp, watched))):x}" if given else None

    def require_unchanged(self, revision: str | None) -> None:
        if revision != self.revision:
            raise Refused(409, "the game's file was saved meanwhile; ask again")

    def name_of(self, name: str) -> str:
        """The name that addresses use for a game, given any of its names."""
        if _is_plain(name):
            if short_name(name) in self._games or short_name(name) in list_games():
                return short_name(name)
            with suppress(LoadError):
                return game_info(name).name
        raise Refused(404, unknown("game", name, (*self._games, *list_games())))

    def load(self, name: str, options: Mapping[str, object], house_rules: Iterable[str]) -> Game:
        if "house_rules" in options:
            raise OptionError("house_rules is not an option")
        name = self.name_of(name)
        rules = tuple(map(self._house_rule, house_rules))
        chosen = tuple((key, str(value)) for key, value in options.items())
        return _load(self._games.get(name, name), rules, chosen, self.revision)

    def own_listings(self) -> list[Listing]:
        """The given game, for the picker. If it is broken, it says why when it is opened."""
        return list(map(self._listing, self._games))

    def house_rules_for(self, name: str, game: Game) -> list[Json]:
        """The house rules that the game is being played with, or could be."""
        in_force, found = list(map(short_name, game.house_rules)), []
        for rule in dict.fromkeys((*self._house_rules, *list_house_rules())):
            with suppress(LoadError):
                if rule not in in_force:
                    self.load(name, game.options, [rule])
                found.append({"name": rule, "help": self._help(rule), "chosen": rule in in_force})
        return found

    def _listing(self, name: str) -> Listing:
        try:
            return evolve(Listing.of(self.load(name, {}, ())), name=name, family="Yours")
        except CardtableError as error:
            return Listing(name=name, title=name, summary=str(error), family="Yours")

    def _house_rule(self, name: str) -> str:
        known = {rule: rule for rule in list_house_rules()} | self._house_rules
        if not _is_plain(name) or short_name(name) not in known:
            raise Refused(404, unknown("house rule", name, known))
        return known[short_name(name)]

    def _help(self, rule: str) -> str:
        if rule in self._house_rules:
            return ""
        doc = load_plugin("cardtable.house_rules", rule).__doc__ or ""
        return " ".join(doc.partition("\n\n")[0].split())


def _is_plain(name: str) -> bool:
    """Whether it is a name, and could not be taken for a path."""
    return not is_game_file(name.strip()) and Path(name).name == name


def _by_name(files: Iterable[Path]) -> dict[str, str]:
    return {short_name(file.name): str(file.absolute()) for file in files}


def _stamp(file: Path) -> object:
    try:
        status = file.stat()
    except OSError:  # editors save by replacing the file
        return None
    return status.st_mtime_ns, status.st_size


@lru_cache(maxsize=256)
def _load(
    source: str,
    house_rules: tuple[str, ...],
    options: tuple[tuple[str, str], ...],
    revision: str | None,
) -> Game:
    """`revision` is only part of the cache's key."""
    return open_game(source, house_rules, **dict(options))
