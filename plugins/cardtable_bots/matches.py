"""Bots against each other, on the same deals with the seats rotated."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import sqrt
from typing import NamedTuple

from attrs import frozen

from cardtable import LAST_DEAL, CardtableError, Game, Move, Seating, Table, View
from cardtable_workers import Pool, cores

from .hands import LONGEST_HAND, ends_hand, opening, points_between
from .loading import BotMaker, find_bot
from .opponents import Opponents, name_of

MOST_HANDS = 100_000


class MatchError(CardtableError):
    """A match cannot be played as it was asked for."""


@frozen
class Standing:
    """How one bot did, over all the seats that it filled."""

    bot: str
    seats: int
    points: float
    """Its mean score for a hand."""
    error: float | None
    """The standard error of `points`. One deal is too few to tell."""
    gap: float
    """Its points less the first bot's."""
    gap_error: float | None
    seconds: float
    """The mean time that it took over a move, when there was a choice."""
    slowest: float
    faults: int = 0
    """The moves that were made for it, because it failed to make them."""


@frozen
class MatchResult:
    hands: int
    standings: tuple[Standing, ...]
    """One for each bot, in the order first named."""
    reports: tuple[str, ...]
    """The bots' faults, each once."""


class _Conduct(NamedTuple):
    """How the bot in one seat behaved in one hand."""

    times: list[float]
    """The seconds that each move took, when there was a choice."""
    faults: int
    is_out_of_time: bool
    reports: list[str]


class _Played(NamedTuple):
    """One hand, in the order in which the bots were named."""

    points: tuple[int, ...]
    conduct: list[_Conduct]


class _Timed(Opponents):
    def __init__(self, game: Game, level: str | BotMaker, seed: int, is_out_of_time: bool) -> None:
        super().__init__(game, level, seed)
        self._times: list[float] = []
        self._is_out_of_time = is_out_of_time

    def choose(self, view: View) -> Move:
        start, move = time.perf_counter(), super().choose(view)
        if len(view.legal_moves()) > 1:
            self._times.append(time.perf_counter() - start)
        return move

    def conduct(self) -> _Conduct:
        return _Conduct(self._times, self._faults, self._is_out_of_time, self.take_reports())


def play_match(
    game: Game,
    bots: Sequence[str | BotMaker],
    hands: int = 100,
    *,
    first: int = 1,
    seed: int = 1,
    jobs: int | None = 1,
    progress: Callable[[int], None] | None = None,
    strict: bool = False,
) -> MatchResult:
    """Play hands from deal `first` on, each deal once with every rotation of the seats.

    `jobs` is how many processes play, or None for one a core. `progress` is told the hands done.
    With `strict`, a bot's first fault is a `MatchError`.
    """
    _check(game, bots, hands, first)
    if jobs is not None and jobs < 1:
        raise MatchError(f"a match needs at least one job, not {jobs}")
    play = partial(_play_hand, game, tuple(bots), first, seed, strict)
    played: list[_Played] = []
    late: set[str | BotMaker] = set()
    # This is read as hands finish, so the later ones do not wait for a bot that ran out of time.
    tasks = ((number, {n for n, bot in enumerate(bots) if bot in late}) for number in range(hands))
    with Pool(min(jobs or cores(), hands)) as pool:
        for hand in map(play, tasks) if pool.jobs == 1 else pool.map(play, tasks):
            played.append(hand)
            late.update(
                b for b, each in zip(bots, hand.conduct, strict=True) if each.is_out_of_time
            )
            if progress:
                progress(len(played))
    reports = dict.fromkeys(
        text for hand in played for each in hand.conduct for text in each.reports
    )
    return MatchResult(hands, tuple(_standings(bots, played)), tuple(reports))


def _check(game: Game, bots: Sequence[str | BotMaker], hands: int, first: int) -> None:
    if game.seats == 1:
        raise MatchError(f"{game.name} is for one player, and a match needs several seats")
    for bot in bots:
        if isinstance(bot, str):
            find_bot(bot)
    if len(bots) != game.seats:
        raise MatchError(
            f"{game.name} has {game.seats} seats, so name {game.seats} bots, not {len(bots)}"
        )
    if not 1 <= hands <= MOST_HANDS:
        raise MatchError(f"a match has from 1 to {MOST_HANDS} hands, not {hands}")
    if not 1 <= first <= (latest := LAST_DEAL - (hands - 1) // game.seats):
        raise MatchError(f"for {hands} hands the first deal is from 1 to {latest}, not {first}")


def _play_hand(
    game: Game,
    bots: Sequence[str | BotMaker],
    first: int,
    seed: int,
    strict: bool,
    task: tuple[int, set[int]],
) -> _Played:
    (number, late), seats = task, game.seats
    nth, shift = divmod(number, seats)
    deal = first + nth
    # Later hands of a game bring its other dealers and directions of passing.
    table = Table(opening(game, deal, hand=(deal - 1) % seats))
    players = [
        _Timed(game, bot, seed * MOST_HANDS + number, n in late) for n, bot in enumerate(bots)
    ]
    seating = Seating({(place + shift) % seats: player for place, player in enumerate(players)})
    while seating.step(table):
        if strict and (reports := [text for each in players for text in each.take_reports()]):
            raise MatchError(
                f"{reports[0].rpartition(';')[0]} in hand {number + 1}, on deal {deal}"
            )
        if ends_hand(table.history[-1].events):
            break
        if len(table.history) >= LONGEST_HAND:
            raise MatchError(f"a hand of deal {deal} has not ended after {LONGEST_HAND} moves")
    scores = points_between(table.opening, table.position)
    return _Played(scores[shift:] + scores[:shift], [player.conduct() for player in players])


def _standings(bots: Sequence[str | BotMaker], played: list[_Played]) -> Iterator[Standing]:
    places: dict[str | BotMaker, list[int]] = {}
    for place, bot in enumerate(bots):
        places.setdefault(bot, []).append(place)
    firsts: list[float] = []
    for bot, own in places.items():
        points = [sum(hand.points[place] for place in own) / len(own) for hand in played]
        firsts = firsts or points
        gaps = [a - b for a, b in zip(points, firsts, strict=True)]
        conduct = [hand.conduct[place] for hand in played for place in own]
        times = [time for each in conduct for time in each.times] or [0]
        yield Standing(
            name_of(bot),
            len(own),
            *_estimate(points, len(bots)),
            *_estimate(gaps, len(bots)),
            seconds=sum(times) / len(times),
            slowest=max(times),
            faults=sum(each.faults for each in conduct),
        )


def _estimate(values: list[float], rotations: int) -> tuple[float, float | None]:
    """The mean and its standard error. Deals are independent, but a deal's rotations are not."""
    mean = sum(values) / len(values)
    deals = [values[n : n + rotations] for n in range(0, len(values), rotations)]
    if len(deals) == 1:
        return mean, None
    squares = sum((sum(deal) - mean * len(deal)) ** 2 for deal in deals)
    return mean, sqrt(squares * len(deals) / (len(deals) - 1)) / len(values)
