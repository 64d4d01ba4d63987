"""Fails when anything that a release promised has gone or changed.

public-surface.txt lists the promises. With --add, what is new is added to it; nothing is removed.
"""

import inspect
import sys
from importlib import import_module
from pathlib import Path

import click
import griffe

import cardtable
from cardtable import hookspecs
from cardtable.rules.conditions import Test
from cardtable.rules.scorers import Scorer
from cardtable_web import create_app

ROOT = Path(__file__).parent.parent
PROMISES = ROOT / ".ci" / "public-surface.txt"
SOURCES = [ROOT / "core", ROOT / "plugins"]
# Only the core calls the methods that these define, so their public subclasses do not promise them.
INTERNAL_BASES = [Test, Scorer]


def parameters(function):
    """A positional parameter is promised with its place, an optional one with a question mark."""
    listed = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    for place, parameter in enumerate(listed):
        if parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            yield "*" if parameter.kind is parameter.VAR_POSITIONAL else "**"
            continue
        prefix = "" if parameter.kind is parameter.KEYWORD_ONLY else f"{place}:"
        yield prefix + parameter.name + "?" * (parameter.default is not parameter.empty)
    yield f"needs={sum(p.default is p.empty and p.kind.name[:3] != 'VAR' for p in listed)}"


def python_names(package):
    source = griffe.load(package, search_paths=SOURCES, resolve_aliases=True)
    module = import_module(package)
    for name in module.__all__:
        value, path = getattr(module, name), f"{package}.{name}"
        if inspect.isfunction(inspect.unwrap(value)):
            yield path, parameters(value)
        elif inspect.isclass(value) and value.__module__.startswith("cardtable"):
            # A class whose docstring says where to get one promises no constructor.
            told = "get one from" in (value.__doc__ or "").lower()
            made_by_us = told or issubclass(value, Exception)
            yield path, () if made_by_us else parameters(value)
            members = source[name].all_members  # griffe also sees what __init__ assigns
            internal = {m for base in INTERNAL_BASES if issubclass(value, base) for m in vars(base)}
            public = [m for m in members if not m.startswith("_") and m not in internal]
            yield f"{path}.*", public
            for member in public:
                if member in vars(value) and inspect.isroutine(method := getattr(value, member)):
                    yield f"{path}.{member}", parameters(method)
        else:
            yield path, ()


def commands():
    for name in cardtable.list_plugins("cardtable.commands"):
        flags = cardtable.load_plugin("cardtable.commands", name).params
        options = [flag for flag in flags if isinstance(flag, click.Option)]
        yield f"command {name}", [text for o in options for text in o.opts + o.secondary_opts]


def routes(entries, prefix=""):
    for entry in entries:
        if inner := getattr(entry, "routes", None):
            yield from routes(inner, prefix + entry.path)
        else:
            yield f"route {prefix}{entry.path}", sorted(getattr(entry, "methods", ()))


def games():
    for name in cardtable.list_games():
        game = cardtable.load_game(name)
        options = [f"{o.name}={value}" for o in game.offered_options for value in o.values]
        layout = [*game.layout.groups, *game.layout.variables]
        yield f"game {name}", [*options, *(part.name for part in (*layout, *game.declarations))]


def surface():
    """Each public thing, and the words that describe it."""
    for source in SOURCES:
        for init in sorted(source.glob("*/__init__.py")):
            yield from python_names(init.parent.name)
    for name, hook in vars(hookspecs).items():
        if name.startswith("cardtable_"):
            yield f"hook {name}", inspect.signature(hook).parameters
    yield from commands()
    yield from routes(create_app().routes)
    yield from games()
    yield "house rules", cardtable.list_house_rules()
    yield "bots", cardtable.list_plugins("cardtable.bots")


def main():
    lines = (line.partition(" | ") for line in PROMISES.read_text().splitlines())
    promised = {thing: words.split() for thing, _, words in lines}
    present = {thing: list(dict.fromkeys(words)) for thing, words in surface()}
    broken = [f"{thing} is gone" for thing in promised if thing not in present]
    for thing, words in present.items():
        broken += [f"{thing} has lost {w}" for w in promised.get(thing, ()) if w not in words]
    if broken:
        sys.exit("\n".join(broken))
    if "--add" in sys.argv:
        entries = (f"{thing} | {' '.join(words)}".rstrip("| ") for thing, words in present.items())
        PROMISES.write_text("\n".join(entries) + "\n")
    elif new := [thing for thing, words in present.items() if words != promised.get(thing)]:
        sys.exit(f"new in public: {', '.join(new)}. Document it, then run this with --add.")
    print(f"{len(present)} public names keep their promises")


if __name__ == "__main__":
    main()
