"""One game's plugins: finding each module, and registering it with pluggy."""

import codecs
import inspect
import os
import sys
from pathlib import Path
from types import ModuleType

import pluggy
from attrs import frozen

from .. import hookspecs
from ..errors import LoadError, cause, unknown
from .declarations import About
from .discovery import (
    GAMES,
    HOUSE_RULES,
    Entry,
    canonical,
    claims_to,
    find_entry,
    list_games,
    shortest_name,
)
from .names import built_in_game, game_named, name_of

_SETTINGS = ("cardtable_extends", "cardtable_about")
_HOOKS = [name for name in vars(hookspecs) if name.startswith("cardtable_")]


@frozen
class Plugin:
    """A game's or a house rule's module, and how to find it again."""

    name: str
    module: object
    source: object
    """Its entry point's name, its file's absolute path, or the object itself."""
    is_built_in: bool = False

    @property
    def about(self) -> About:
        about = getattr(self.module, "cardtable_about", About())
        if not isinstance(about, About):
            raise LoadError(f"{self.name}: cardtable_about must be an About(...)")
        return about

    @property
    def file(self) -> Path | None:
        return Path(file) if (file := getattr(self.module, "__file__", None)) else None

    @property
    def doc(self) -> str:
        return inspect.cleandoc(self.module.__doc__ or "")


def find_game(source: object) -> Plugin:
    """A game by name or other name, a .py file, or an object with hooks and a `__name__`."""
    if not isinstance(source, str | Path):
        if not _declares_something(source):
            raise LoadError(f"a game is a name, a .py path or a module with hooks, not {source!r}")
        return Plugin(canonical(getattr(source, "__name__", "game")), source, source)
    if isinstance(source, Path) or source.lower().endswith(".py"):
        return _from_file(Path(source))
    if claims_to(HOUSE_RULES, source) and not claims_to(GAMES, source):
        raise LoadError(f"{canonical(source)} is a house rule, not a game")
    if entry := game_named(source):
        return _installed_game(entry)
    if os.path.isfile(source):  # noqa: PTH113 (Path's raises on a long name)
        raise LoadError(f"the file {source} is not a game: a game's module ends in .py")
    raise LoadError(unknown("game", source, list_games()))


def _installed_game(entry: Entry) -> Plugin:
    name = name_of(entry)
    return Plugin(name, entry.load("game"), name, entry.is_built_in)


def find_house_rule(source: object) -> Plugin:
    if not isinstance(source, str | Path):
        raise LoadError(f"a house rule is a name or a .py path, not {source!r}")
    if isinstance(source, Path) or source.lower().endswith(".py"):
        return _from_file(Path(source))
    entry = find_entry(HOUSE_RULES, source, "house rule")
    name = shortest_name(entry)
    return Plugin(name, entry.load("house rule"), name, entry.is_built_in)


def lineage(game: Plugin) -> list[Plugin]:
    """The game and those that it extends, oldest first."""
    line = [game]
    while (parent := getattr(line[0].module, "cardtable_extends", None)) is not None:
        child = line[0]
        if not isinstance(parent, str):
            raise LoadError(f"{child.name}: cardtable_extends must be a game's name")
        if parent.endswith(".py") and isinstance(child.source, str):
            parent = str(Path(child.source).parent / parent)
        try:
            line.insert(0, _parent_of(child, parent))
        except LoadError as error:
            raise LoadError(f"{child.name}: cardtable_extends: {error}") from error
        if any(line[0].source == plugin.source for plugin in line[1:]):
            raise LoadError(f"{game.name}: games extend each other in a ring, through {parent!r}")
    return line


def _parent_of(child: Plugin, name: str) -> Plugin:
    """A built-in game extends a built-in one, and so does a game that has its parent's name."""
    found = None if child.is_built_in else find_game(name)
    if found is None or found.source == child.source:
        entry = built_in_game(name)
        found = _installed_game(entry) if entry else find_game(name)
    return found


def manager_for(plugins: list[Plugin]) -> pluggy.PluginManager:
    manager = pluggy.PluginManager("cardtable")
    manager.add_hookspecs(hookspecs)
    for plugin in plugins:
        try:
            _check_hooks(manager, plugin.module)
            taken = manager.has_plugin(plugin.name)
            manager.register(plugin.module, str(plugin.source) if taken else plugin.name)
            if not (manager.get_hookcallers(plugin.module) or _declares_something(plugin.module)):
                raise LoadError("it has no hook, such as cardtable_rules")
        except (LoadError, ValueError, pluggy.PluginValidationError) as error:
            raise LoadError(f"{plugin.name}: {error}") from error
    if not manager.hook.cardtable_layout.get_hookimpls():
        raise LoadError(
            f"{plugins[0].name} declares no piles: a game needs cardtable_layout, a variant "
            "cardtable_extends, and a house rule is added to a game with --house-rule"
        )
    return manager


def _declares_something(module: object) -> bool:
    return any(name.startswith("cardtable_") for name in dir(module))


def _check_hooks(manager: pluggy.PluginManager, module: object) -> None:
    """Catch the slips that pluggy passes over in silence."""
    for name in dir(module):
        value = getattr(module, name)
        marks = manager.parse_hookimpl_opts(module, name)
        if name in _SETTINGS or inspect.ismodule(value):
            continue
        if marks is None and not name.startswith("cardtable_"):
            continue
        hook = (marks and marks.get("specname")) or name
        if hook not in _HOOKS:
            raise LoadError(unknown("hook", hook, (*_HOOKS, *_SETTINGS)))
        if marks is None:
            raise LoadError(f"{name} needs the decorator @hookimpl")
        if any(marks.get(flag) for flag in ("tryfirst", "trylast", "wrapper", "hookwrapper")):
            raise LoadError(f"{name}: hooks run oldest first, and take no order or wrapper")
        allowed = inspect.signature(getattr(hookspecs, hook)).parameters
        for argument in inspect.signature(value).parameters.values():
            if argument.name not in allowed:
                raise LoadError(f"{name}: {unknown('argument', argument.name, allowed)}")
            if argument.default is not argument.empty or argument.kind is argument.KEYWORD_ONLY:
                raise LoadError(f"{name}: {argument.name!r} must be plain, with no default")


def _from_file(path: Path) -> Plugin:
    module = load_file(path)
    file = Path(module.__file__ or path)
    return Plugin(canonical(file.stem), module, str(file))


def load_file(path: str | Path) -> ModuleType:
    """Run a plugin's .py file. Whatever goes wrong is a `LoadError` that names the file."""
    # Compiled afresh each time, so that an edit within the second is not hidden by a .pyc.
    try:
        path = Path(path).resolve()
        if path.exists() and not (path.is_file() or path.is_dir()):
            raise ValueError("it is not an ordinary file")  # a pipe could not be loaded again
        code = path.read_bytes()
    except (OSError, ValueError, RuntimeError) as error:  # the last is a loop of links
        raise LoadError(f"cannot read {path}: {getattr(error, 'strerror', error)}") from error
    if code.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise LoadError(f"{path.name} is in UTF-16, which Python cannot run; save it as UTF-8")
    module = ModuleType(f"_cardtable_file_{abs(hash(path)):x}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # attrs and dataclasses look a class's module up
    try:
        exec(compile(code, path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise LoadError(f"{path.name} is broken: {cause(error)}") from error
    return module
