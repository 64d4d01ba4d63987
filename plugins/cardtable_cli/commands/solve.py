"""`cardtable solve`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from cardtable import Game, Move, counted

from ..arguments import Start, deal_flag, from_flag, game_arguments, json_flag, open_start
from ..output import print_json, say, warn
from .solver_flags import timeout_flag

if TYPE_CHECKING:
    from cardtable_solver import Difficulty, Result

MOVES_PER_LINE = 5
GRACE_SECONDS = 10
"""How far slow rules may carry a search past its time limit before it is stopped."""


@click.command("solve")
@game_arguments
@deal_flag
@from_flag
@timeout_flag
@click.option(
    "--memory",
    type=click.IntRange(1, 2**30),
    default=1024,
    show_default=True,
    metavar="MIB",
    help="The memory that the search may take.",
)
@click.option("--quick", is_flag=True, help="Give the first win found, and seek no shorter one.")
@click.option("--difficulty", "grades", is_flag=True, help="Also grade the deal.")
@click.option(
    "--format",
    "notation",
    metavar="NAME",
    help="Print only the win, in another notation: standard is FreeCell's.",
)
@click.option("--save", metavar="FILE", help="Write the win as a record, for replay.")
@json_flag
def command(
    game: Game,
    number: int | str | None,
    file: str | None,
    timeout: float,
    memory: int,
    quick: bool,
    grades: bool,
    notation: str | None,
    save: str | None,
    as_json: bool,
) -> None:
    """Find out whether a patience can be won, and how.

    The solver looks at every card, face down or not. --from takes a position, or a record,
    whose last position is solved.
    """
    from cardtable_formats import write_solution
    from cardtable_solver import difficulty, solve
    from cardtable_workers import watchdog

    if notation is not None and as_json:
        raise click.UsageError("give --format or --json, not both")
    start = open_start(game, number, file)
    if notation is not None:
        write_solution(start.position, (), notation)  # to refuse it before the search
    with watchdog(deadline=timeout + GRACE_SECONDS):
        result = solve(start.position, timeout, memory=memory << 20, shorten=quick or "best")
    grade = difficulty(start.position) if grades and result.verdict != "unwinnable" else None
    if as_json:
        print_json(_report(start, result) | (_grade_report(grade) if grades else {}))
    else:
        for line in _summary(start, result, grade, timeout, memory):
            (say if notation is None else warn)(line)
        if notation is None:
            _list_moves(result.moves)
        elif result.verdict == "winnable":
            say(write_solution(start.position, result.moves, notation).rstrip("\n"))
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
        "limit": result.limit,
    }


def _grade_report(grade: "Difficulty | None") -> dict[str, object]:
    return {
        "difficulty": grade and {"grade": grade.grade, "wins": grade.wins, "plays": grade.plays}
    }


def _summary(
    start: Start, result: "Result", grade: "Difficulty | None", timeout: float, memory: int
) -> Iterator[str]:
    title, count = start.position.game.info.title, len(result.moves)
    if result.limit == "memory":
        undecided = f"not decided within {memory:,} MiB of memory; try a larger --memory"
    else:
        undecided = f"not decided within {timeout:g} s; try a longer --timeout"
    detail = {
        "winnable": f"in {counted(count, 'move')}" if count else "and already won",
        "unwinnable": "however it is played",
        "unknown": undecided,
    }[result.verdict]
    subject = title if start.number is None else f"{title}, deal {start.number}"
    if played := len(start.table.moves):
        subject += f", after move {played}"
    yield f"{subject}: {result.verdict}, {detail}."
    yield f"Searched {result.nodes:,} positions in {result.seconds:.2f} s."
    yield f"Engine: {result.engine} ({result.reason})."
    if grade:
        yield f"Difficulty: {grade.text}."


def _list_moves(moves: tuple[Move, ...]) -> None:
    cells = [f"{number:>4}. {move!s:<10}" for number, move in enumerate(moves, 1)]
    for first in range(0, len(cells), MOVES_PER_LINE):
        say("".join(cells[first : first + MOVES_PER_LINE]).rstrip())


def _save(start: Start, moves: tuple[Move, ...], path: str) -> None:
    from cardtable_store import Record, write_record

    for move in moves:
        start.table.play(move)
    write_record(Record.of(start.table, start.number), path)
    warn(f"Saved to {path}.")
