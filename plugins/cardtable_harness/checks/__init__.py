"""Every check, in the order in which they run."""

from . import coverage, declarations, determinism, moves, positions, secrecy, settings, whole_games
from .base import GameCheck, SpotCheck

ALL = (
    GameCheck("loads", declarations.loads),
    GameCheck("options", declarations.options),
    GameCheck("options-matter", declarations.options_matter),
    GameCheck("layout", declarations.layout),
    GameCheck("relations", declarations.relations),
    GameCheck("settings", settings.settings),
    GameCheck("deal", determinism.deal),
    GameCheck("scenarios", whole_games.scenarios),
    GameCheck("win", whole_games.win),
    GameCheck("playthrough", whole_games.playthrough),
    # These two play to the end, where the checks of positions then look as well.
    GameCheck("ending", whole_games.ending),
    GameCheck("winnable", whole_games.winnable),
    GameCheck("teams", whole_games.teams),
    SpotCheck("runs", positions.runs, costly=True),
    SpotCheck("cards", positions.cards),
    SpotCheck("settles", positions.settles),
    SpotCheck("turns", positions.turns),
    SpotCheck("invariants", positions.invariants),
    SpotCheck("move-text", moves.move_text),
    SpotCheck("gestures", moves.gestures, costly=True),
    SpotCheck("refusals", moves.refusals, costly=True),
    SpotCheck("purity", positions.purity, costly=True),
    SpotCheck("saving", positions.saving, costly=True),
    SpotCheck("secrecy", secrecy.secrecy, costly=True),
    SpotCheck("events", positions.events, costly=True),
    SpotCheck("scoring", positions.scoring, costly=True, why_not=positions.no_points),
    SpotCheck("drawing", positions.drawing, costly=True, why_not=positions.no_drawer),
    SpotCheck("tables", moves.tables, costly=True),
    SpotCheck("kernel", moves.kernel, costly=True, why_not=moves.no_kernel),
    GameCheck("repeatable", determinism.repeatable),
    GameCheck("fresh-process", determinism.fresh_process),
    GameCheck("coverage", coverage.coverage),
)

CHECKS = tuple(check.name for check in ALL)
"""The names of the checks."""
