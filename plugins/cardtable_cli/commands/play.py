"""`cardtable play`."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardtable import CardtableError, Game, counted, listed, quoted

from ..arguments import deal_flag, from_flag, game_arguments, open_start
from ..output import say, warn

if TYPE_CHECKING:
    from cardtable_play import GameInPlay
    from cardtable_store import Store


@click.command("play")
@game_arguments
@deal_flag
@from_flag
@click.option("--resume", is_flag=True, help="Carry on with the last unfinished game.")
@click.option("--winnable", is_flag=True, help="Deal only games that are known to be winnable.")
@click.option(
    "--difficulty",
    type=click.Choice(["easy", "medium", "hard"], case_sensitive=False),
    help="Deal only winnable games of this grade.",
)
@click.option("--save", metavar="FILE", help="Write a record of the game on leaving.")
@click.option("--auto/--no-auto", default=None, help="Send safe cards home (on by default).")
@click.option(
    "--bots", default="strong", metavar="NAME", help="strong (default), simple, random, or FILE.py."
)
@click.option(
    "--seat",
    "seats",
    multiple=True,
    metavar="SEAT",
    help="Your seat: its name, or its number from 0. Repeat it to share the keyboard.",
)
def command(
    game: Game,
    number: int | str | None,
    file: str | None,
    resume: bool,
    winnable: bool,
    difficulty: str | None,
    save: str | None,
    auto: bool | None,
    bots: str,
    seats: tuple[str, ...],
) -> None:
    """Play a game in the terminal."""
    from cardtable_play import GameInPlay, choose_deal
    from cardtable_store import Record, Store, write_record

    from ..terminal.conversation import Conversation

    searches = winnable or difficulty is not None
    if resume + searches + (number is not None) + (file is not None) > 1:
        raise click.UsageError(
            "give only one of --deal, --from, --resume, and --winnable or --difficulty"
        )

    def next_deal(game: Game) -> int:
        if searches and sys.stderr.isatty():
            warn(f"Looking for a deal that is {difficulty or 'winnable'}...")
        return choose_deal(game, winnable, difficulty)

    with Store() as store:
        if resume:
            play = _resume(store, game, seats, bots)
        else:
            start = open_start(game, next_deal(game) if searches else number, file)
            record, unfinished = Record.of(start.table, start.number), store.unfinished(game)
            people = [_seat_called(record.game, seat) for seat in seats] or [0]
            play = GameInPlay.from_record(store, record, people=people, bots=bots)
            if others := [saved for saved in unfinished if saved.id != play.id and not saved.dead]:
                moves = counted(others[0].moves, "move")
                say(f"You have an unfinished game of {moves}. To carry on with it, use --resume.")
        if auto is not None:
            play.autoplay = auto
        if save is not None:
            _try_saving(play, save)
        if file == "-":
            _return_to_keyboard()
        conversation = Conversation(play, next_deal)
        try:
            conversation.run()
        except KeyboardInterrupt:
            say()
        finally:
            conversation.play.pause()
            if save is not None:
                write_record(conversation.play.record(), save)


def _seat_called(game: Game, typed: str) -> int:
    names = [game.layout.seats.name_of(seat) for seat in range(game.seats)]
    for seat, name in enumerate(names):
        if typed.strip().lower() in (str(seat), name.lower()):
            return seat
    known = listed(f"{seat} ({name})" for seat, name in enumerate(names))
    seats = f"the seats {known}" if game.seats > 1 else "only seat 0"
    raise click.BadParameter(f"{game.name} has {seats}, not {quoted(typed)}", param_hint="--seat")


def _try_saving(play: "GameInPlay", file: str) -> None:
    """Refuse a bad path before any move is made. A pipe can take only one record: the last."""
    from cardtable_store import write_record

    path = Path(file)
    if not (path.is_fifo() or path.is_char_device()):
        write_record(play.record(), file)


def _return_to_keyboard() -> None:
    """The deal has used up standard input, so take the moves from the terminal if there is one."""
    if sys.stdout.isatty() and not sys.stdin.isatty():
        with (
            suppress(OSError),
            Path("CONIN$" if os.name == "nt" else "/dev/tty").open() as keyboard,
        ):
            os.dup2(keyboard.fileno(), sys.stdin.fileno())


def _resume(store: "Store", game: Game, seats: tuple[str, ...], bots: str) -> "GameInPlay":
    from cardtable_play import GameInPlay
    from cardtable_store import StoreError

    store.check()
    unfinished = store.unfinished(game)
    for warning in store.take_warnings():
        warn(f"Warning: {warning}")
    for saved in unfinished:
        try:
            play = GameInPlay.resume(store, saved.id, game, bots=bots)
        except StoreError as error:
            warn(f"Warning: {error}")
            continue
        if not seats or {_seat_called(play.game, seat) for seat in seats} == set(play.people):
            return play
    which = f"{'other ' * bool(unfinished and not seats)}unfinished game of {game.info.title}"
    raise CardtableError(f"there is no {which} to resume{' at that seat' * bool(seats)}")
