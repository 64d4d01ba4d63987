"""The surveys of one command, and the comparisons between them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from attrs import asdict, frozen

from cardtable import Game, write_value
from cardtable_solver import GRADES, Comparison, Odds, compare


class Change(NamedTuple):
    """Two sets of rules that differ in one option or house rule."""

    before: Game
    after: Game
    solver: Comparison
    player: Comparison | None


@frozen
class Findings:
    odds: Mapping[Game, Odds]
    """In the order surveyed: each option's values as given, and a house rule off and then on."""
    first: int
    timeout: float
    is_graded: bool

    @property
    def deals(self) -> int:
        return next(iter(self.odds.values())).deals

    @property
    def span(self) -> str:
        return f"{self.first} to {self.first + self.deals - 1}"

    def label(self, game: Game) -> str:
        return label(game, list(self.odds))

    def change_label(self, change: Change) -> str:
        """As in "draw=3 against draw=1, with +aces-first"."""
        before, after = (self.label(game).split(" ")[1:] for game in (change.before, change.after))
        new = " ".join(word for word in after if word not in before)
        old = " ".join(word for word in before if word not in after)
        if len(self.odds) > 2 and (same := " ".join(word for word in after if word in before)):
            return f"{new}{old and f' against {old}'}, with {same}"
        return f"{new}{old and f' against {old}'}"

    def changes(self) -> Iterator[Change]:
        """Each set of rules against those that have one of its settings at the first value."""
        first = next(iter(self.odds))
        for (before, old), (after, new) in combinations(self.odds.items(), 2):
            differences = _differences(before, after)
            if len(differences) == 1 and not differences & _differences(first, before):
                player = compare(old.player, new.player) if old.player and new.player else None
                yield Change(before, after, compare(old, new), player)

    def grade_counts(self, game: Game) -> dict[str, int]:
        counts = Counter(self.odds[game].grades.values())
        return {grade: counts[grade] for grade in GRADES}

    def report(self) -> dict[str, object]:
        """All of it, for `--json`."""
        games = list(self.odds)
        surveys = [self._survey_report(game) for game in games]
        comparisons = [
            {"before": games.index(change.before), "after": games.index(change.after)}
            | _comparison_report(change.solver)
            | ({"player": _comparison_report(change.player)} if change.player else {})
            for change in self.changes()
        ]
        only = surveys[0] if len(surveys) == 1 else {}
        return only | {"surveys": surveys, "comparisons": comparisons}

    def _survey_report(self, game: Game) -> dict[str, object]:
        odds = self.odds[game]
        counts = ("deals", "winnable", "unwinnable", "unknown", "share", "low", "high")
        report = {
            "game": game.name,
            "options": dict(game.options),
            "house_rules": game.house_rules,
            "first": self.first,
            "timeout": self.timeout,
            **{name: getattr(odds, name) for name in counts},
            "file": odds.file and str(odds.file),
        }
        if player := odds.player:
            shares = {name: getattr(player, name) for name in ("share", "low", "high")}
            results = {"name": "hint", "won": player.winnable, "lost": player.unwinnable}
            report["player"] = results | shares
        if self.is_graded:
            report["difficulty"] = self.grade_counts(game)
        return report


def label(game: Game, games: Sequence[Game]) -> str:
    """The game's name, its options that are compared or not at their defaults, and house rules."""
    shown = [
        f"{option.name}={write_value(game.options[option.name])}"
        for option in game.offered_options
        if any(other.options.get(option.name) != option.default for other in games)
    ]
    return " ".join([game.name, *shown, *(f"+{Path(rule).name}" for rule in game.house_rules)])


def _differences(one: Game, other: Game) -> set[str]:
    """The options and house rules in which two differ, less options that a house rule brings."""
    shared = one.options.keys() & other.options.keys()
    options = {name for name in shared if one.options[name] != other.options[name]}
    return options | {f"+{rule}" for rule in {*one.house_rules} ^ {*other.house_rules}}


def _comparison_report(comparison: Comparison) -> dict[str, object]:
    counts = {"gained": len(comparison.gained), "lost": len(comparison.lost)}
    numbers = {"gained_deals": comparison.gained, "lost_deals": comparison.lost}
    return asdict(comparison) | counts | numbers
