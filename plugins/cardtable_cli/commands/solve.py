"""`cardtable solve`."""

from typing import TYPE_CHECKING

import click

from cardtable import Game, Move

from ..arguments import Start, deal_flag, from_flag, game_arguments, json_flag, open_start
from ..output import print_json, say, warn
from .solver_flags import timeout_flag

if TYPE_CHECKING:
    from cardtable_solver import Result

MOVES_PER_LINE = 5


@click.command("solve")
@game_arguments
@deal_flag
@from_flag
@timeout_flag
@click.option("--save", metavar="FILE", help="Write the win as a record, for replay.")
@json_flag
def command(
    game: Game,
    number: int | None,
    file: str | None,
    timeout: float,
    save: str | None,
    as_json: bool,
) -> None:
    """Find out whether a patience can be won, and how.

    The solver looks at every card, face down or not. --from takes a position, or a record,
    whose last position is solved.
    """
    from cardtable_solver import solve

    start = open_start(game, number, file)
    result = solve(start.position, timeout)
    if as_json:
        print_json(_report(start, result))
    else:
        _tell(start, result, timeout)
    if save is not None and result.verdict == "winnable":
        _save(start, result.moves, save)
    elif save is not None:
        warn(f"There is no win to save, so {save} was not written.")


def _report(start: Start, result: "Result") -> dict[str, object]:
    game = start.position.game
    return {
        "game": game.name,
        "options": dict(game.options),
        "house_rules": game.house_rules,
        "deal": start.number,
        "verdict": result.verdict,
        "moves": [str(move) for move in result.moves],
        "engine": result.engine,
        "reason": result.reason,
        "nodes": result.nodes,
        "seconds": round(result.seconds, 3),
    }


def _tell(start: Start, result: "Result", timeout: float) -> None:
    title, count = start.position.game.info.title, len(result.moves)
    detail = {
        "winnable": f"in {count} move{'s' * (count != 1)}" if count else "and already won",
        "unwinnable": "however it is played",
        "unknown": f"not decided within {timeout:g} s and the memory limit; try a longer --timeout",
    }[result.verdict]
    subject = title if start.number is None else f"{title}, deal {start.number}"
    if played := len(start.table.moves):
        subject += f", after move {played}"
    say(f"{subject}: {result.verdict}, {detail}.")
    say(f"Searched {result.nodes:,} positions in {result.seconds:.2f} s.")
    say(f"Engine: {result.engine} ({result.reason}).")
    cells = [f"{number:>4}. {move!s:<10}" for number, move in enumerate(result.moves, 1)]
    for first in range(0, count, MOVES_PER_LINE):
        say("".join(cells[first : first + MOVES_PER_LINE]).rstrip())


def _save(start: Start, moves: tuple[Move, ...], path: str) -> None:
    from cardtable_store import Record, write_record

    for move in moves:
        start.table.play(move)
    write_record(Record.of(start.table, start.number), path)
    warn(f"Saved to {path}.")
