"""`cardtable replay`."""

import sys
from collections.abc import Sequence

import click

from cardtable import Game, Ply, Table, listed, write_moves

from ..arguments import (
    Start,
    deal_flag,
    file_label,
    from_flag,
    house_rule_flag,
    json_flag,
    open_game,
    open_start,
    option_flag,
    read_settings,
)
from ..output import print_json, say

_KEYS = "Space: next   b: back   e: end   q: quit"


@click.command("replay")
@click.argument("path", metavar="FILE")
@click.option("--game", "name", metavar="GAME", help="A solution's game, or a record's .py file.")
@option_flag
@house_rule_flag
@deal_flag
@from_flag
@click.option("--format", metavar="NAME", help="The solution's format, if it could be in two.")
@click.option("--seat", default=0, metavar="N", help="Whose cards to show, counting from 0.")
@click.option("--final", is_flag=True, help="Show only the last position.")
@json_flag
def command(
    path: str,
    name: str | None,
    settings: tuple[str, ...],
    house_rules: tuple[str, ...],
    number: int | str | None,
    file: str | None,
    format: str | None,
    seat: int,
    final: bool,
    as_json: bool,
) -> None:
    """Check a record or a solution, and show it step by step.

    FILE is a record from `play --save`, or - for standard input. A Python file that the record
    mentions is run only if you name it with --game or --house-rule.

    With --game and either --deal or --from, FILE is a solution: a list of moves, or the output of
    Freecell Solver or Klondike-Solver.
    """
    is_solution = number is not None or file is not None
    if name is None and (is_solution or settings):
        raise click.UsageError("--deal, --from and -o need --game")
    if path == file == "-":
        raise click.UsageError("the solution and the board cannot both be standard input")
    if format is not None and not is_solution:
        raise click.UsageError("--format is for a solution, which needs --deal or --from")
    game = open_game(name, read_settings(settings), house_rules * is_solution) if name else None
    if game is not None and is_solution:
        table, deal = _play_solution(path, open_start(game, number, file), format)
    else:
        table, deal = _play_record(path, game, house_rules)
    game = table.game
    if seat not in range(game.seats):
        seats = f"seats 0 to {game.seats - 1}" if game.seats > 1 else "only seat 0"
        raise click.BadParameter(f"{game.name} has {seats}", param_hint="--seat")
    if as_json:
        print_json(_report(table, deal))
        return
    say(game.info.title + (f", deal {deal}" if deal else ""))
    ending = _ending(table)
    if final:
        _show(table, seat)
    elif "-" not in (path, file) and _in_terminal():
        _step_by_key(table, seat)
    else:
        table.restart()
        _show(table, seat)
        while table.redo():
            _show(table, seat)
    say(ending)


def _play_record(path: str, game: Game | None, house_rules: Sequence[str]) -> Start:
    from cardtable_formats import read_text
    from cardtable_store import RecordError, is_record, parse_record

    text = read_text(path)
    try:
        record = parse_record(text, game, file_label(path), house_rules=house_rules)
    except RecordError as error:
        if is_record(text) or not text.strip():
            raise
        raise RecordError(f"{error}; for a solution, give --game and --deal or --from") from None
    return Start(record.table(), record.deal)


def _play_solution(path: str, start: Start, format: str | None) -> Start:
    from cardtable_formats import parse_solution, read_text
    from cardtable_store import is_record

    text = read_text(path)
    if is_record(text):
        raise click.UsageError("a record has its own deal; leave out --deal and --from")
    for move in parse_solution(start.position, text, file_label(path), format=format):
        start.table.play(move)
    return start


def _report(table: Table, deal: int | str | None) -> dict[str, object]:
    position = table.position
    return {
        "game": table.game.name,
        "options": dict(table.game.options),
        "house_rules": table.game.house_rules,
        "deal": deal,
        "opening": str(table.opening),
        "moves": [str(move) for move in table.moves],
        "position": str(position),
        "won": position.is_won,
        "over": position.is_over,
        "winners": position.winners,
        "score": table.score,
        "scores": position.scores,
    }


def _in_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _step_by_key(table: Table, seat: int) -> None:
    table.restart()
    _show(table, seat)
    while table.can_redo:
        say(_KEYS)
        try:
            key = click.getchar().lower()
        except EOFError:
            return
        if key == "q":
            return
        if key == "b":
            table.undo()
        else:
            while table.redo() and key == "e":
                pass
        _show(table, seat)


def _show(table: Table, seat: int) -> None:
    """The table, under the last chosen move and the automatic ones that followed it."""
    from ..terminal import show_table

    plies = table.history
    chosen = next((n for n in reversed(range(len(plies))) if not plies[n].automatic), 0)
    say()
    if plies:
        say(f"Move {chosen + 1}: {_told(table.game, plies[chosen:])}")
    show_table(table.view(seat))


def _told(game: Game, plies: Sequence[Ply]) -> str:
    first, *rest = plies
    text = str(first.move)
    if game.seats > 1:
        text += f" by {game.layout.seats.name_of(first.seat)}"
    if rest:
        text += f", then {write_moves(ply.move for ply in rest)}"
    events = (event for ply in plies for event in ply.events)
    return ". ".join([text, *(str(e.value).rstrip(".") for e in events if e.kind == "say")])


def _ending(table: Table) -> str:
    position, moves = table.position, len(table.history)
    if position.is_won and table.game.seats > 1:
        result = "Won by " + listed(map(table.game.layout.seats.name_of, position.winners))
    elif position.is_won:
        result = "The game is won"
    else:
        result = "No move is left" if position.is_over else "The game is unfinished"
    return f"\n{moves:,} legal move{'s' * (moves != 1)}. {result}."
