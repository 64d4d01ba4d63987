"""Every check, in the order in which they run."""

from . import coverage, declarations, determinism, moves, positions, secrecy, settings, whole_games
from .base import GameCheck, PositionCheck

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
    PositionCheck("runs", positions.runs, costly=True),
    PositionCheck("cards", positions.cards),
    PositionCheck("settles", positions.settles),
    PositionCheck("turns", positions.turns),
    PositionCheck("invariants", positions.invariants),
    PositionCheck("move-text", moves.move_text),
    PositionCheck("gestures", moves.gestures, costly=True),
    PositionCheck("refusals", moves.refusals, costly=True),
    PositionCheck("purity", positions.purity, costly=True),
    PositionCheck("saving", positions.saving, costly=True),
    PositionCheck("secrecy", secrecy.secrecy, costly=True),
    PositionCheck("events", positions.events, costly=True),
    PositionCheck("scoring", positions.scoring, costly=True, why_not=positions.no_points),
    PositionCheck("drawing", positions.drawing, costly=True, why_not=positions.no_drawer),
    PositionCheck("tables", moves.tables, costly=True),
    PositionCheck("kernel", moves.kernel, costly=True, why_not=moves.no_kernel),
    GameCheck("repeatable", determinism.repeatable),
    GameCheck("fresh-process", determinism.fresh_process),
    GameCheck("coverage", coverage.coverage),
)

CHECKS = tuple(check.name for check in ALL)
"""The names of the checks."""
