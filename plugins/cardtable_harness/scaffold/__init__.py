"""`new_package`: a small package that holds one new game or house rule."""

import re
import shutil
from contextlib import suppress
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from string import Template

from cardtable import LoadError, game_info, list_games, list_house_rules, load_game
from cardtable_formats import is_game_file

from ..loading import USUAL_GAME
from ..scenarios import HarnessError
from ..sidecars import SCENARIOS
from .first_scenarios import for_house_rule, for_variant

_NAME = re.compile(r"(?=.{1,40}$)[a-z][a-z0-9]*(-[a-z0-9]+)*")
_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d")  # not allowed as file names on Windows


def new_package(
    name: str, parent: str | Path = ".", *, like: str | None = None, house_rule: bool = False
) -> Path:
    """Write the folder `parent/name`, and return it.

    `like` is the game that a variant extends, or on which a house rule is tested.
    """
    module = name.replace("-", "_")
    _check_name(name, f"cardtable_{module}")
    if like is not None and is_game_file(like):
        raise HarnessError(f"a package starts from an installed game, not the file {like!r}")
    base = load_game(like or USUAL_GAME) if like is not None or house_rule else None
    kind = "house_rule" if house_rule else "variant" if base else "game"
    game = base.name if base and house_rule else name
    words = {
        "name": name,
        "module": module,
        "title": name.replace("-", " ").title(),
        "group": "house_rules" if house_rule else "games",
        "base": base.name if base else "",
        "base_title": base.info.title if base else "",
        "rules": ", ".join(base.rules) if base else "",
        "rule": next(iter(base.rules)) if base else "",
        "game": f"{game} --house-rule {name}" if house_rule else name,
        "tested": f'"{game}", house_rules=["{name}"]' if house_rule else f'"{name}"',
        "record": "" if house_rule else _filled("record.md", {"name": name}),
    }
    folder = Path(parent) / name
    try:
        folder.mkdir()
    except FileExistsError:
        raise HarnessError(f"{folder} already exists; choose another name, or move it") from None
    try:
        source = folder / f"cardtable_{module}" / f"{module}.py"
        _write(folder / "pyproject.toml", _filled("pyproject.toml", words))
        _write(folder / "README.md", _filled("README.md", words))
        _write(folder / "tests" / f"test_{module}.py", _filled("test.py", words))
        _write(source.with_name("__init__.py"), "")
        _write(source, _filled(f"{kind}.py", words))
        if base is None:
            scenarios = _filled("game.scenarios.toml", words)
        elif house_rule:
            scenarios = for_house_rule(load_game(base.name, [source]))
        else:
            scenarios = for_variant(base)
        _write(source.with_name(f"{module}.{SCENARIOS}"), scenarios)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder


def new_bot(name: str, parent: str | Path = ".") -> Path:
    """Write a computer player to start from, in the file `parent/name.py`, and return that."""
    _check_spelling(name := name.removesuffix(".py").replace("_", "-"))
    path = Path(parent) / f"{name.replace('-', '_')}.py"
    if path.exists():
        raise HarnessError(f"{path} already exists; choose another name, or move it")
    title = name.title().replace("-", "").removesuffix("Bot")
    _write(path, _filled("bot.py", {"file": path.name, "title": title}))
    return path


def _check_spelling(name: str) -> None:
    if not _NAME.fullmatch(name) or _DEVICES.fullmatch(name):
        near = "-".join(re.findall(r"[a-z0-9]+", name[:100].lower().replace("'", "")))
        hint = near if near != name and _NAME.fullmatch(near) else "my-game"
        raise HarnessError(
            f"{name[:60]!r} cannot be a name; use up to 40 small letters, digits and hyphens, "
            f"starting with a letter, as in {hint!r}"
        )


def _check_name(name: str, package: str) -> None:
    _check_spelling(name)
    if name in list_games() or name in list_house_rules():
        raise HarnessError(f"the name {name!r} is taken by an installed game or house rule")
    with suppress(LoadError):
        raise HarnessError(f"the name {name!r} is taken: it is a name of {game_info(name).title}")
    if find_spec(package):
        raise HarnessError(f"the name {name!r} is taken: the package {package} is installed")


def _filled(template: str, words: dict[str, str]) -> str:
    text = files(__name__).joinpath(f"{template}.txt").read_text(encoding="utf-8")
    return Template(text).substitute(words)


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")
