"""`cardtable match`."""

from typing import TYPE_CHECKING, Any

import attrs
import click

from cardtable import Game

from ..arguments import game_arguments, json_flag
from ..output import print_json, say, warn
from ..progress import Progress

if TYPE_CHECKING:
    from cardtable_bots import MatchResult

_MOST_REPORTS = 5


@click.command("match", context_settings={"show_default": True})
@game_arguments
@click.argument("bots", nargs=-1, required=True, metavar="BOT...")
@click.option("--hands", type=int, default=100, metavar="N", help="How many hands to play.")
@click.option("--first", type=int, default=1, metavar="N", help="The first deal's number.")
@click.option("--seed", type=int, default=1, metavar="N", help="The seed of the bots' choices.")
@click.option("--jobs", type=int, metavar="N", help="How many processes. By default, one a core.")
@click.option("--strict", is_flag=True, help="Stop with an error at a bot's first fault.")
@json_flag
def command(game: Game, bots: tuple[str, ...], hands: int, as_json: bool, **plan: Any) -> None:
    """Play bots against each other, and compare their points a hand.

    Give a bot's name or its .py file for each seat. Every deal is played once with each rotation
    of the seats:

    cardtable match hearts strong simple simple simple --hands 400
    """
    from cardtable_bots import play_match

    with Progress(hands, "hands") as progress:
        result = play_match(game, bots, hands, progress=progress.show, **plan)
    for report in result.reports[:_MOST_REPORTS]:
        warn(report)
    if result.reports[_MOST_REPORTS:] and not as_json:
        warn(f"--json lists all {len(result.reports)} different faults.")
    if as_json:
        rules = {"game": game.name, "options": dict(game.options), "house_rules": game.house_rules}
        print_json(rules | {"first": plan["first"], "seed": plan["seed"]} | attrs.asdict(result))
    else:
        _tabulate(game, result)


def _tabulate(game: Game, result: "MatchResult") -> None:
    hands = f"{result.hands} hand{'s' * (result.hands > 1)}"
    say(f"{game.info.title}, {hands}. The {game.goal.best} score is best.")
    leader = result.standings[0]
    versus = f"less {leader.bot}'s"
    rows = [("bot", "seats", "points a hand", "faults", versus, "s a move", "slowest")]
    for each in result.standings:
        points = _figure(f"{each.points:.2f}", each.error)
        gap = "" if each is leader else _figure(f"{each.gap:+.2f}", each.gap_error)
        times = f"{each.seconds:.3f}", f"{each.slowest:.3f}"
        rows.append((each.bot, str(each.seats), points, str(each.faults), gap, *times))
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for bot, *cells in rows:
        say("  ".join([bot.ljust(first), *map(str.rjust, cells, widths)]))
    if leader.error is None:
        say(f"A standard error needs more than {game.seats} hands.")
    else:
        say("+/- is one standard error.")
    if any(each.faults for each in result.standings):
        say("At each fault `simple` moved instead, so that bot's points are not all its own.")


def _figure(mean: str, error: float | None) -> str:
    return mean if error is None else f"{mean} +/- {error:.2f}"
