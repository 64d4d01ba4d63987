"""What import-linter cannot say: public names only, and no game named where none may be."""

import ast
import re
import sys
from importlib import import_module
from pathlib import Path

import pytest

from cardtable import list_games

ROOT = Path(__file__).parent.parent
INTROSPECTION = "cardtable.introspection"  # the only submodule that other packages may import
PACKAGES = sorted(
    init.parent
    for top in ("core", "games", "plugins")
    for init in ROOT.glob(f"{top}/*/__init__.py")
)


def imports(package):
    """Each absolute import in a package, as (module, name or None)."""
    for file in package.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((alias.name, None) for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield from ((node.module, alias.name) for alias in node.names)


def test_the_core_needs_only_pluggy_and_attrs():
    used = {module.partition(".")[0] for module, _ in imports(ROOT / "core/cardtable")}
    assert used - sys.stdlib_module_names == {"attrs", "pluggy"}


@pytest.mark.parametrize("package", PACKAGES, ids=lambda path: path.name)
def test_packages_use_only_each_others_public_names(package):
    private = [
        (module, name)
        for module, name in imports(package)
        if module.startswith("cardtable") and module.partition(".")[0] != package.name
        if f"{module}.{name}" != INTROSPECTION
        if ("." in module and module != INTROSPECTION)
        or (name and name not in import_module(module).__all__)
    ]
    assert private == []


@pytest.mark.parametrize(
    "folder", ["core/cardtable", "plugins/cardtable_cli/terminal", "plugins/cardtable_web"]
)
def test_the_core_and_the_front_ends_name_no_game(folder):
    # These are also ordinary words at a card table.
    names = set(list_games()) - {"clock", "fan", "hearts", "limited", "neighbour", "spades"}
    pattern = re.compile(rf"""["'`]({"|".join(names)})["'`]""", re.IGNORECASE)
    files = [file for suffix in ("py", "js") for file in (ROOT / folder).rglob(f"*.{suffix}")]
    assert files
    assert [file.name for file in files if pattern.search(file.read_text(encoding="utf-8"))] == []
