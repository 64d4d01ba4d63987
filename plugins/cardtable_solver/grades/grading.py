"""Grades, from the simple player's wins."""

from random import Random
from threading import Event
from typing import Literal, get_args
from weakref import finalize

from attrs import frozen

from cardtable import LAST_DEAL, Game, Position, unknown

from ..arguments import require_patience
from ..clock import Clock
from ..result import SolverError
from .player import OutOfTime, SimplePlayer

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)

PLAYS = 12
EASY_SHARE = 2 / 3
HARD_SHARE = 1 / 6
TRIAL_DEALS = 60
"""A game is graded only if the player wins one of its first deals. Else all would look hard."""
SCREENING_PLAYS = {"easy": 1, "medium": 3, "hard": 1}
"""A search passes over a deal whose first plays point to another grade."""
PROOF_SECONDS = 0.5

_gradable: dict[int, bool] = {}
"""By the game's identity, because a game equals itself as loaded before an edit."""


@frozen
class Difficulty:
    """How hard a deal is, supposing that it can be won."""

    grade: Grade | None
    """None if it cannot be graded."""
    wins: int
    plays: int
    text: str
    """The grade and its grounds, or why there is none."""


def difficulty(
    position: Position, timeout: float = 10, *, cancel: Event | None = None
) -> Difficulty:
    """Grade a position by how often a simple, noisy player wins it. Time does not alter a grade."""
    require_patience(position, Position)
    clock, wins, plays = Clock(timeout, cancel), 0, 0
    player = SimplePlayer(position, clock)
    try:
        while plays < PLAYS:
            wins += player.wins(position, seed=plays)
            plays += 1
        if not wins and not _wins_some_deal(position.game, clock):
            return Difficulty(None, wins, plays, f"not graded: {_too_hard(position.game)}")
    except OutOfTime:
        return Difficulty(None, wins, plays, f"not graded: {_too_slow(position.game, timeout)}")
    grade = _grade(wins, plays)
    return Difficulty(grade, wins, plays, f"{grade}: a simple player won {wins} of {plays} plays")


def graded_deal(
    game: Game,
    grade: str,
    timeout: float = 20,
    *,
    seed: int | None = None,
    cancel: Event | None = None,
) -> int:
    """The number of a random deal of that grade which can be won, or else `SolverError`."""
    require_patience(game, Game)
    if grade not in GRADES:
        raise SolverError(unknown("difficulty", grade, GRADES))
    clock, random, tried = Clock(timeout, cancel), Random(seed), 0
    require_gradable(game, timeout, cancel)
    try:
        while clock.left:
            number = random.randint(1, LAST_DEAL)
            if _has_grade(game.deal(number), grade, clock):
                return number
            tried += 1
    except OutOfTime:
        pass
    when = "before the search was cancelled" if clock.cancelled else f"in {timeout:g} seconds"
    raise SolverError(f"no {grade} deal of {game.name} was found {when}, among {tried} tried")


def require_gradable(game: Game, timeout: float, cancel: Event | None = None) -> None:
    try:
        if not _wins_some_deal(game, Clock(timeout, cancel)):
            raise SolverError(_too_hard(game))
    except OutOfTime:
        raise SolverError(_too_slow(game, timeout)) from None


def _grade(wins: int, plays: int) -> Grade:
    share = wins / plays
    return "easy" if share >= EASY_SHARE else "medium" if share > HARD_SHARE else "hard"


def _has_grade(opening: Position, grade: str, clock: Clock) -> bool:
    player, screening = SimplePlayer(opening, clock), SCREENING_PLAYS[grade]
    wins = sum(player.wins(opening, seed) for seed in range(screening))
    if _grade(wins, screening) != grade:
        return False
    if not wins and clock.verdict(opening, PROOF_SECONDS) != "winnable":
        return False
    wins += sum(player.wins(opening, seed) for seed in range(screening, PLAYS))
    return _grade(wins, PLAYS) == grade


def _wins_some_deal(game: Game, clock: Clock) -> bool:
    if (is_gradable := _gradable.get(id(game))) is None:
        openings = map(game.deal, range(1, TRIAL_DEALS + 1))
        is_gradable = any(SimplePlayer(deal, clock).wins(deal, seed=0) for deal in openings)
        _gradable[id(game)] = is_gradable
        finalize(game, _gradable.pop, id(game), None)
    return is_gradable


def _too_hard(game: Game) -> str:
    return (
        f"the deals of {game.name} cannot be graded, "
        f"because a simple player wins none of the first {TRIAL_DEALS}"
    )


def _too_slow(game: Game, timeout: float) -> str:
    return f"the deals of {game.name} cannot be graded in {timeout:g} seconds"
