"""The shared test harness, and the scaffold for new games."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .checks import CHECKS
    from .findings import Finding, Report
    from .playthrough import record_playthrough
    from .pytest_items import game_tests
    from .runner import check_game, examine
    from .scaffold import new_bot, new_package
    from .scenarios import HarnessError
    from .winning_lines import add_winning_scenario

__all__ = [
    "CHECKS",
    "Finding",
    "HarnessError",
    "Report",
    "add_winning_scenario",
    "check_game",
    "examine",
    "game_tests",
    "new_bot",
    "new_package",
    "record_playthrough",
]

_MODULES = {
    "CHECKS": "checks",
    "Finding": "findings",
    "HarnessError": "scenarios",
    "Report": "findings",
    "add_winning_scenario": "winning_lines",
    "check_game": "runner",
    "examine": "runner",
    "game_tests": "pytest_items",
    "new_bot": "scaffold",
    "new_package": "scaffold",
    "record_playthrough": "playthrough",
}

if not TYPE_CHECKING:
    # Every pytest run in the environment imports this package, so nothing loads until it is used.
    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f".{_MODULES[name]}", __name__), name)

    def __dir__():
        return __all__
