"""Running the checks on one game, and wording what they find."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from attrs import evolve

from cardtable import CardtableError, Game, RuleError, unknown, write_moves
from cardtable_formats import is_game_file
from cardtable_workers import PluginTimeout, watchdog

from .checks import ALL, CHECKS
from .checks.base import Check, Fault, Inapplicable, PositionCheck, error_text
from .findings import Finding, Report
from .game_under_test import DEEP, QUICK, Drawer, GameUnderTest, flags_of
from .loading import game_for_house_rule, load_for_checking
from .scenarios import HarnessError, Scenario
from .shrinking import shrink
from .walks import Start, Visit, Walk


def check_game(
    game: object, /, house_rules: Iterable[str | Path] = (), **options: object
) -> list[Finding]:
    """The failures of a game, given by name, as a .py or rules .json file, or loaded."""
    return list(examine(game, options=options, house_rules=house_rules).failures)


def examine(
    game: object,
    /,
    *,
    options: Mapping[str, object] | None = None,
    house_rules: Iterable[str | Path] = (),
    strict: bool = False,
    deep: bool = False,
    only: Iterable[str] = (),
    start: int | str | None = None,
    moves: Sequence[str] = (),
    draw: Drawer | None = None,
    on_check: Callable[[str], object] = lambda check: None,
) -> Report:
    """As `check_game`, with every setting, and with advice as well as failures.

    With `start`, a deal number or a scenario's name, only the positions along `moves` are checked.
    `draw(view)` is a front end's drawing function, which must not raise. `on_check` is told the
    name of each check as it begins.
    """
    asked = [only] if isinstance(only, str) else list(only)
    for name in asked:
        if name not in CHECKS:
            raise HarnessError(unknown("check", name, CHECKS))
    rules = [house_rules] if isinstance(house_rules, str | Path) else list(house_rules)
    label = game.name if isinstance(game, Game) else str(getattr(game, "__name__", game))
    advice: list[Finding] = []
    try:
        with watchdog():
            try:
                loaded = load_for_checking(game, options or {}, rules)
            except CardtableError:
                if (host := game_for_house_rule(game)) is None:
                    raise
                advice.append(Finding("loads", label, _AS_HOUSE_RULE.format(host=host, rule=label)))
                game, rules = host, [label, *rules]
                loaded = load_for_checking(game, options or {}, rules)
    except CardtableError as error:
        report = _cut_short(Finding("loads", label, str(error)), "the game does not load")
        return evolve(report, advice=tuple(advice))
    argument = str(game) if is_game_file(str(game)) else None
    checks = [check for check in ALL if not asked or check.name in asked]
    try:
        with watchdog():
            tested = GameUnderTest(loaded, DEEP if deep else QUICK, draw, argument)
            if start is not None:
                checks = _follow(tested, start, moves, checks)
            report = _CheckRunner(tested, strict).report(checks, on_check)
    except PluginTimeout as error:
        report = _cut_short(Finding("runs", _label(loaded), str(error)), "the game's code is stuck")
    return evolve(report, advice=(*advice, *report.advice))


_AS_HOUSE_RULE = (
    "it has no piles and no cardtable_extends, so it was checked as a house rule on {host}; "
    "for another game, run: cardtable check GAME --house-rule {rule}"
)


def _cut_short(failure: Finding, reason: str) -> Report:
    skipped = {check: reason for check in CHECKS if check != failure.check}
    return Report(failure.game, (failure,), (), {}, skipped, 0)


def _follow(
    tested: GameUnderTest, start: int | str, moves: Sequence[str], checks: Sequence[Check]
) -> list[Check]:
    """Restrict checking to one line of play. Returns the checks that apply to positions."""
    tested.follow(start, moves if isinstance(moves, str) else ", ".join(moves))
    if not any(isinstance(check, PositionCheck) for check in checks):
        raise HarnessError(f"{checks[0].name!r} looks at the whole game, not at one line of play")
    return [check for check in checks if isinstance(check, PositionCheck)]


class _CheckRunner:
    def __init__(self, tested: GameUnderTest, strict: bool) -> None:
        self._tested, self._strict = tested, strict

    @property
    def _crashes(self) -> list[Walk]:
        return [walk for walk in self._tested.all_walks if walk.error is not None]

    def report(self, checks: Sequence[Check], on_check: Callable[[str], object]) -> Report:
        tested = self._tested
        failures, advice, expected = [], [], {}
        skipped = {check.name: "it was not asked for" for check in ALL if check not in checks}
        for check in checks:
            on_check(check.name)
            try:
                faults = self._faults(check)
            except Inapplicable as reason:
                skipped[check.name] = str(reason)
                continue
            failing = [fault for fault in faults if self._fails(fault)]
            advice += [self._finding(check, fault) for fault in faults if fault not in failing]
            if check.name in tested.expected_failures and not tested.follows_a_line:
                if failing:
                    expected[check.name] = tested.expected_failures[check.name]
                    continue
                failing = [Fault("it passes, so take it out of [expected_failures]")]
            failures += [self._finding(check, fault) for fault in failing]
        for name in tested.expected_failures.keys() - set(CHECKS):
            message = f"[expected_failures]: {unknown('check', name, CHECKS)}"
            failures.append(Finding("scenarios", _label(tested.game), message))
        positions = tested.positions_visited
        label = _label(tested.game)
        return Report(label, tuple(failures), tuple(advice), expected, skipped, positions)

    def _fails(self, fault: Fault) -> bool:
        return fault.weight == "failure" or (self._strict and fault.weight == "lack")

    def _faults(self, check: Check) -> list[Fault]:
        try:
            if isinstance(check, PositionCheck):
                return self._along_walks(check) or self._crash(check)
            return list(check.run(self._tested))
        except Inapplicable:
            raise
        except (Exception, SystemExit) as error:
            if self._crashes and isinstance(error, RuleError):
                raise Inapplicable("the game's own code fails") from None
            return [Fault(error_text(error))]

    def _along_walks(self, check: PositionCheck) -> list[Fault]:
        """The failure that takes the fewest moves to reach, if there is any."""
        found: list[tuple[Visit, str]] = []

        def fails(visit: Visit) -> bool:
            """A failure counts only if it takes fewer moves to reach than the last one."""
            nearer = not found or len(visit.moves) < len(found[-1][0].moves)
            if nearer and (message := self._verdict(check, visit)):
                found.append((visit, message))
                return True
            return False

        passed = set()
        for visit in self._visits(check):
            if (key := (visit.position, visit.is_dealt, not visit.moves)) not in passed:
                fails(visit)
                if not found:
                    passed.add(key)
        if found and not self._tested.follows_a_line:
            shrink(found[-1][0], fails)
        return [Fault(message, visit=visit) for visit, message in found[-1:]]

    def _visits(self, check: PositionCheck) -> Iterator[Visit]:
        tested = self._tested
        reasons = {game: check.why_not(game, tested) for game in {w.game for w in tested.walks}}
        if all(reasons.values()):
            raise Inapplicable(next(iter(reasons.values())))
        for walk in tested.all_walks:
            if not reasons[walk.game]:
                yield from walk.sample(tested.effort.stride) if check.costly else walk.visits

    def _verdict(self, check: PositionCheck, visit: Visit) -> str | None:
        try:
            return check.run(visit, self._tested)
        except (Exception, SystemExit) as error:
            known = any(type(walk.error) is type(error) for walk in self._crashes)
            return error_text(error) if _blames(error, check) or not known else None

    def _crash(self, check: PositionCheck) -> list[Fault]:
        """An error that ended a walk, and that checking its positions did not reproduce."""
        for walk in self._crashes:
            assert walk.error is not None
            own = isinstance(walk.error, RuleError) or not isinstance(walk.error, CardtableError)
            if (own or walk not in self._tested.scenario_walks) and _blames(walk.error, check):
                visit = walk.visits[-1] if walk.visits else None
                return [Fault(error_text(walk.error), walk.game, visit, start=walk.start)]
        return []

    def _finding(self, check: Check, fault: Fault) -> Finding:
        tested, visit = self._tested, fault.visit
        game = visit.position.game if visit else fault.game or tested.game
        if not self._fails(fault):
            return Finding(check.name, _label(game), fault.message)
        flags, message = ["--only", check.name], fault.message
        if isinstance(check, PositionCheck):
            start = visit.start if visit else fault.start
            flags += _line_flags(start, visit.moves if visit else ()) if start else []
            command = tested.command(*flags, game=game)
        else:
            flags += ["--deep"] * (tested.effort == DEEP) + ["--strict"] * (fault.weight == "lack")
            command = tested.command(*flags)
            if visit and isinstance(visit.start, int):
                message += f" (deal {visit.start}, moves: {write_moves(visit.moves) or 'none'})"
        return Finding(
            check.name, _label(game), message, str(visit.position) if visit else "", command
        )


def _blames(error: BaseException, check: PositionCheck) -> bool:
    """An error in the game's own code is reported once, by the check that it concerns."""
    return check.name == ("settles" if "never come to rest" in str(error) else "runs")


def _line_flags(start: Start, moves: Sequence[str]) -> list[str]:
    flags = ["--scenario", start.name] if isinstance(start, Scenario) else ["--deal", str(start)]
    return flags + (["--moves", write_moves(moves)] if moves else [])


def _label(game: Game) -> str:
    return " ".join([game.name, *flags_of(game)])
