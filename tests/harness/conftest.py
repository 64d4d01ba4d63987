from textwrap import dedent
from types import ModuleType

import pytest

from cardtable import hookimpl


@pytest.fixture
def variant():
    """Builds a plugin that extends a game with the declarations given for each hook."""

    def returning(declarations):
        return hookimpl(lambda: declarations)

    def build(base, **hooks):
        module = ModuleType("variant")
        module.cardtable_extends = base
        for hook, declarations in hooks.items():
            setattr(module, f"cardtable_{hook}", returning(declarations))
        return module

    return build


@pytest.fixture
def twin(tmp_path):
    """Writes a game that only extends another, with scenarios of its own. Returns its file."""

    def write(base, scenarios=None, code=""):
        path = tmp_path / "twin.py"
        path.write_text(f'cardtable_extends = "{base}"\n{dedent(code)}', encoding="utf-8")
        if scenarios is not None:
            data = dedent(scenarios).encode() if isinstance(scenarios, str) else scenarios
            path.with_name("twin.scenarios.toml").write_bytes(data)
        return path

    return write
