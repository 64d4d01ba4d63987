"""Sidecar files: the scenarios and the playthrough that lie beside a plugin's module."""

from pathlib import Path

from cardtable import Game, load_plugin

SCENARIOS = "scenarios.toml"
PLAYTHROUGH = "playthrough.txt"


def sidecar(game: Game, suffix: str) -> Path | None:
    """For `klondike.py`, `klondike.SUFFIX`. A package's `__init__.py` goes by its folder."""
    return _beside(game.info.file, suffix) if game.info.file else None


def house_rule_scenarios(rule: str) -> Path | None:
    """The scenario file of a house rule, given as it is in `game.house_rules`."""
    if rule.lower().endswith(".py"):
        return _beside(Path(rule), SCENARIOS)
    module = getattr(load_plugin("cardtable.house_rules", rule), "__file__", None)
    return _beside(Path(module), SCENARIOS) if module else None


def _beside(module: Path, suffix: str) -> Path:
    stem = module.parent.name if module.stem == "__init__" else module.stem
    return module.with_name(f"{stem}.{suffix}")
