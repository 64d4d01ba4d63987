"""Checks of whole lines of play: the author's, the recorded one, and those to the end."""

from collections import Counter
from collections.abc import Iterable, Iterator
from time import monotonic

from cardtable import RuleError, write_moves
from cardtable_solver import solve

from ..game_under_test import QUICK, GameUnderTest
from ..scenarios import Scenario
from ..sidecars import PLAYTHROUGH, SCENARIOS, sidecar
from ..walks import Walk, playout, walk_along
from .base import Fault, Inapplicable, error_text

LONGEST_GAME = 20_000
MOST_DEALS = 200
LONGEST_WIN = 500


def scenarios(tested: GameUnderTest) -> Iterator[Fault]:
    if "scenarios" in tested.file_errors:
        yield Fault(tested.file_errors["scenarios"])
    elif (path := sidecar(tested.game, SCENARIOS)) is None and not tested.scenarios:
        raise Inapplicable("the game has no module beside which to keep scenarios")
    elif not tested.scenarios:
        yield Fault(f"there are no scenarios yet; write some in {path}", weight="lack")
    yield from _departures(walk for walk in tested.scenario_walks if not _should_win(walk))


def win(tested: GameUnderTest) -> Iterator[Fault]:
    if not tested.scenarios:
        raise Inapplicable("there are no scenarios")
    meant = [walk for walk in tested.scenario_walks if _should_win(walk)]
    faults = list(_departures(meant))
    yield from faults
    written = [*tested.scenario_walks, *filter(None, [tested.recorded])]
    if not faults and not any(map(_wins, written)) and not any(walk.error for walk in meant):
        find = tested.command("--find-win", game=tested.load({}, ()))
        message = f'no scenario plays a move that wins; add one with result = "won", or run: {find}'
        yield Fault(message, weight="lack")


def _should_win(walk: Walk) -> bool:
    return isinstance(walk.start, Scenario) and walk.start.wins


def _wins(walk: Walk) -> bool:
    return len(walk.visits) > 1 and walk.visits[-1].position.is_won


def _departures(walks: Iterable[Walk]) -> Iterator[Fault]:
    for walk in walks:
        assert isinstance(walk.start, Scenario)
        label = f"scenario {walk.start.name!r}"
        if walk.departures:
            visit = walk.departures[0][1]
            there = [departure for departure, where in walk.departures if where == visit]
            after = f", after {write_moves(visit.moves)}" if visit.moves else ""
            yield Fault(f"{label}{after}: {'; '.join(there)}", visit=visit)
        elif walk.error:
            yield Fault(f"{label}: {error_text(walk.error)}")


def playthrough(tested: GameUnderTest) -> Iterator[Fault]:
    path, walk = sidecar(tested.game, PLAYTHROUGH), tested.recorded
    if path is None:
        raise Inapplicable("the game has no module beside which to keep a playthrough")
    record = f"run: {tested.command('--record', game=tested.load({}, ()))}"
    if "playthrough" in tested.file_errors:
        yield Fault(f"{tested.file_errors['playthrough']}; to write it afresh, {record}")
    elif walk is None:
        yield Fault(f"there is no playthrough yet; to pin the deal, {record}", weight="lack")
    elif walk.departures:
        change = walk.departures[0][0]
        yield Fault(f"the game no longer follows {path.name}: {change}. If you meant to, {record}")
    elif walk.error and not isinstance(walk.error, RuleError):
        yield Fault(f"{path.name}: {error_text(walk.error)}")


def ending(tested: GameUnderTest) -> Iterator[Fault]:
    games = tested.games[:1] if tested.effort == QUICK else tested.games
    bounded = [(game, game.goal.within) for game in games if game.goal.within is not None]
    if not bounded:
        raise Inapplicable("the goal makes no promise with within=")
    for game, within in bounded:
        walk = playout(game, 1, min(within, LONGEST_GAME), repeats=True)
        tested.whole_games.append(walk)
        if not walk.error and len(walk.visits) > within and not walk.visits[-1].position.is_over:
            yield Fault(f"the goal promises an end within {within} moves, but play goes on", game)
            return


def teams(tested: GameUnderTest) -> Iterator[Fault]:
    seats = tested.game.layout.seats
    if not seats.teams:
        raise Inapplicable("the game has no teams")
    for visit in (visit for walk in tested.all_walks for visit in walk.visits if visit.is_dealt):
        for side in visit.position.game.layout.seats.sides:
            if len({visit.position.scores[seat] for seat in side}) > 1:
                message = (
                    f"{seats.side_name(side)} are partners, but the scores are "
                    f"{visit.position.scores}; give points to each seat of a side"
                )
                yield Fault(message, weight="advice")
                return


def winnable(tested: GameUnderTest) -> Iterator[Fault]:
    game, seconds = tested.game, tested.effort.solving
    if game.seats > 1:
        raise Inapplicable("the game is not a patience")
    if any(_wins(walk) and walk.game is game and walk.visits[0].is_dealt for walk in tested.walks):
        return
    # A short search that decides nothing says little about a game whose win has been shown.
    trusted = tested.effort == QUICK and any(map(_wins, tested.scenario_walks))
    verdicts: Counter[str] = Counter()
    deadline = monotonic() + seconds
    for deal in range(1, MOST_DEALS + 1):
        result = solve(game.deal(deal), seconds / 6)
        if result.verdict == "winnable":
            tested.whole_games.append(walk_along(game, deal, result.moves[:LONGEST_WIN]))
            return
        verdicts[result.verdict] += 1
        if trusted and verdicts["unknown"] > 1:
            raise Inapplicable("a short search decided too little; --deep looks for longer")
        if monotonic() > deadline:
            break
    yield Fault(
        f"the solver won none of {verdicts.total()} deals ({verdicts['unwinnable']} cannot be won, "
        f"{verdicts['unknown']} undecided in {seconds / 6:.2g} s each); "
        "the game is hard, or a rule or the goal is wrong",
        weight="advice",
    )
