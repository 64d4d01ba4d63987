"""`cardtable play`."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardtable import CardtableError, Game

from ..arguments import deal_flag, from_flag, game_arguments, open_start, random_deal
from ..output import say, warn

if TYPE_CHECKING:
    from cardtable_store import Session, Store


@click.command("play")
@game_arguments
@deal_flag
@from_flag
@click.option("--resume", is_flag=True, help="Carry on with the last unfinished game.")
@click.option("--winnable", is_flag=True, help="Deal only games that are known to be winnable.")
@click.option("--save", metavar="FILE", help="Write a record of the game on leaving.")
@click.option("--auto/--no-auto", default=None, help="Send safe cards home (on by default).")
@click.option("--bots", default="strong", metavar="NAME", help="strong (default), simple, random.")
def command(
    game: Game,
    number: int | None,
    file: str | None,
    resume: bool,
    winnable: bool,
    save: str | None,
    auto: bool | None,
    bots: str,
) -> None:
    """Play a game in the terminal."""
    from cardtable_bots import Opponents
    from cardtable_store import Record, Session, Store, write_record

    from ..terminal.sitting import Sitting

    if resume + winnable + (number is not None) + (file is not None) > 1:
        raise click.UsageError("give only one of --deal, --from, --resume and --winnable")
    Opponents(game, bots)  # an unknown bot is refused before a game is begun
    next_deal: Callable[[Game], int] = _winnable_deal if winnable else lambda _: random_deal()
    with Store() as store:
        if resume:
            session = _resume(store, game)
        else:
            start = open_start(game, next_deal(game) if winnable else number, file)
            _mention_unfinished(store, game)
            session = Session.from_record(store, Record.of(start.table, start.number))
        if auto is not None:
            session.autoplay = auto
        sitting = Sitting(store, session, bots, next_deal)
        if save is not None:
            _try_saving(session, save)
        if file == "-":
            _return_to_keyboard()
        try:
            sitting.run()
        except KeyboardInterrupt:
            say()
        finally:
            if save is not None:
                write_record(sitting.session.record(), save)


def _try_saving(session: "Session", file: str) -> None:
    """Refuse a bad path before any move is made. A pipe can take only one record: the last."""
    from cardtable_store import write_record

    path = Path(file)
    if not (path.is_fifo() or path.is_char_device()):
        write_record(session.record(), file)


def _return_to_keyboard() -> None:
    """The deal has used up standard input, so take the moves from the terminal if there is one."""
    if sys.stdout.isatty() and not sys.stdin.isatty():
        with (
            suppress(OSError),
            Path("CONIN$" if os.name == "nt" else "/dev/tty").open() as keyboard,
        ):
            os.dup2(keyboard.fileno(), sys.stdin.fileno())


def _winnable_deal(game: Game) -> int:
    from cardtable_solver import winnable_deal

    return winnable_deal(game)


def _resume(store: "Store", game: Game) -> "Session":
    from cardtable_store import Session, StoreError

    store.check()
    unfinished = store.unfinished(game)
    for saved in unfinished:
        try:
            return Session.resume(store, saved.id, game)
        except StoreError as error:
            warn(f"Warning: {error}")
    other = "other " if unfinished else ""
    raise CardtableError(f"there is no {other}unfinished game of {game.info.title} to resume")


def _mention_unfinished(store: "Store", game: Game) -> None:
    if saved := store.unfinished(game):
        moves = f"{saved[0].moves} move{'s' * (saved[0].moves != 1)}"
        say(f"You have an unfinished game of {moves}. To carry on with it, use --resume.")
