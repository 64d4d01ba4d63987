"""A game under test: its option sets, its files, and the play that all checks share."""

import os
import shlex
import subprocess
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from attrs import evolve, frozen

from cardtable import (
    CardtableError,
    Game,
    IllegalMove,
    LoadError,
    NotationError,
    View,
    load_game,
    read_deal,
    unknown,
    write_value,
)

from .move_lists import split_moves
from .playthrough import read_playthrough, replay
from .scenario_runner import run_scenario
from .scenarios import HarnessError, Scenario, read_scenarios
from .sidecars import PLAYTHROUGH, SCENARIOS, house_rule_scenarios, sidecar
from .walks import Walk, playout

Drawer = Callable[[View], object]


@frozen
class Effort:
    deals: int
    """Playouts with the options asked for."""
    other_deals: int
    """Playouts with each other option value."""
    moves: int
    """The length of a playout, for each seat."""
    stride: int
    """Costly checks look at one position in so many."""
    solving: float
    """Seconds spent looking for a deal that can be won."""


QUICK = Effort(deals=2, other_deals=1, moves=30, stride=8, solving=0.3)
DEEP = Effort(deals=20, other_deals=4, moves=200, stride=2, solving=20)


class GameUnderTest:
    def __init__(self, game: Game, effort: Effort, draw: Drawer | None, file: str | None) -> None:
        self.game, self.effort, self.draw = game, effort, draw
        self.follows_a_line = False
        self._argument = file or (game.source if isinstance(game.source, str) else game.name)
        self.scenarios: list[Scenario] = []
        self.expected_failures: dict[str, str] = {}
        self.file_errors: dict[str, str] = {}
        """For a check, why a file that it needs cannot be read."""
        self.load_errors: list[str] = []
        self.whole_games: list[Walk] = []
        """Games that a check played to the end, for later checks to look at too."""
        self._loaded: dict[object, Game] = {}
        self._read_scenarios()
        self.games = self._option_sets()
        """The game as asked for, then with each other listed value of each option."""

    def load(self, options: Mapping[str, Any], house_rules: Iterable[str]) -> Game:
        key = repr(sorted(options.items())), (rules := tuple(house_rules))
        if key not in self._loaded:
            game = load_game(self.game.source, rules, **options)
            # Equal games share one object, and so its tables.
            known = (self.game, *self._loaded.values())
            self._loaded[key] = next((other for other in known if other == game), game)
        return self._loaded[key]

    def command(self, *flags: str, game: Game | None = None) -> str:
        """The `cardtable check` command for this game, ready to paste."""
        words = ["cardtable", "check", self._argument, *flags_of(game or self.game), *flags]
        return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)

    def varied(self, game: Game, option: str, value: object) -> Game:
        return self.load({**game.options, option: value}, game.house_rules)

    def _option_sets(self) -> list[Game]:
        games = [self.game]
        for option in self.game.offered_options:
            for value in option.values:
                if value != self.game.options[option.name]:
                    try:
                        games.append(self.varied(self.game, option.name, value))
                    except LoadError as error:
                        self.load_errors.append(f"with {option.name}={value}: {error}")
        return games

    @cached_property
    def walks(self) -> list[Walk]:
        recorded = [self.recorded] if self.recorded else []
        return [*self.scenario_walks, *recorded, *self.playouts, *self._sequels()]

    @property
    def all_walks(self) -> list[Walk]:
        return self.walks + self.whole_games

    @property
    def positions_visited(self) -> int:
        """Counts only the walks that some check has already asked for."""
        walks = self.all_walks if "walks" in vars(self) else vars(self).get("scenario_walks", [])
        return sum(len(walk.visits) for walk in walks)

    @cached_property
    def scenario_walks(self) -> list[Walk]:
        """One walk for each scenario."""
        walks = []
        for scenario in self.scenarios:
            walks.append(walk := Walk(self.game, scenario))
            with walk.noting_errors():
                walk.game = self.load(scenario.options, scenario.house_rules)
                for departure in run_scenario(scenario, walk.open()):
                    walk.note(departure)
        return walks

    @cached_property
    def recorded(self) -> Walk | None:
        path = sidecar(self.game, PLAYTHROUGH)
        if path is None or not path.exists():
            return None
        try:
            playthrough = read_playthrough(path)
        except CardtableError as error:
            self.file_errors["playthrough"] = str(error)
            return None
        walk = Walk(self.game, playthrough.deal)
        with walk.noting_errors():
            walk.game = self.load({}, ())
            if departure := replay(playthrough, walk.open()):
                walk.note(departure)
        return walk

    @cached_property
    def playouts(self) -> list[Walk]:
        counts = [self.effort.deals] + [self.effort.other_deals] * (len(self.games) - 1)
        games = [game for game, count in zip(self.games, counts, strict=True) for _ in range(count)]
        moves = self.effort.moves * self.game.seats
        return [
            playout(game, deal, moves * (2 if game is self.game else 1))
            for deal, game in enumerate(games, 101)
        ]

    def follow(self, start: int | str, moves: str) -> None:
        """From now on, look only at these moves from a deal, or from a scenario so named."""
        named: dict[int | str, Scenario] = {scenario.name: scenario for scenario in self.scenarios}
        try:
            walk = Walk(self.game, named[start] if start in named else read_deal(start))
        except NotationError:
            if isinstance(start, int):
                raise
            raise HarnessError(unknown("scenario", start, map(str, named))) from None
        with walk.noting_errors():
            table = walk.open()
            for number, move in enumerate(split_moves(moves, lambda: table.position), 1):
                try:
                    table.play(move)
                except IllegalMove as refusal:
                    raise HarnessError(f"move {number}, {move}, is refused: {refusal}") from None
        if isinstance(walk.error, HarnessError):
            raise walk.error
        self.walks = [walk]
        self.effort = evolve(self.effort, stride=1)
        self.follows_a_line = True

    def _sequels(self) -> Iterator[Walk]:
        """A patience's scenarios lie where random play never gets, so play on from each."""
        for walk in self.scenario_walks:
            if walk.game.seats == 1 and walk.table and not walk.error:
                yield playout(walk.game, walk.start, self.effort.moves // 6)

    def _read_scenarios(self) -> None:
        self._read(sidecar(self.game, SCENARIOS), ())
        for rule in self.game.house_rules:
            self._read(house_rule_scenarios(rule), (rule,))

    def _read(self, path: Path | None, house_rules: tuple[str, ...]) -> None:
        if path is None or not path.exists():
            return
        try:
            file = read_scenarios(path)
        except CardtableError as error:
            self.file_errors["scenarios"] = str(error)
            return
        self.expected_failures |= file.expected_failures
        self.scenarios += [
            evolve(scenario, house_rules=house_rules + scenario.house_rules)
            for scenario in file.scenarios
            if not house_rules or scenario.game in (None, self.game.name)
        ]


def flags_of(game: Game) -> list[str]:
    """The flags that give a game its options and house rules."""
    flags = []
    for option in game.offered_options:
        if (value := game.options[option.name]) != option.default:
            flags += ["-o", f"{option.name}={write_value(value)}"]
    for rule in game.house_rules:
        flags += ["--house-rule", rule]
    return flags
