"""`cardtable serve`: play in a browser."""

import gc
import os
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

import click

from cardtable import CardtableError, load_game, search_games

from ..arguments import (
    deal_flag,
    from_flag,
    house_rule_flag,
    open_game,
    open_start,
    option_flag,
    read_settings,
)
from ..output import say, warn


@click.command("serve")
@click.argument("name", metavar="[GAME]", required=False)
@option_flag
@house_rule_flag
@deal_flag
@from_flag
@click.option("--bots", metavar="NAME", help="The opponents: a bot's name, or a .py file.")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="By default, 8052.")
@click.option(
    "--host",
    is_flag=False,
    flag_value="0.0.0.0",
    metavar="[ADDRESS]",
    help="Let in other devices that have the printed address.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(
    name: str | None,
    settings: tuple[str, ...],
    house_rules: tuple[str, ...],
    number: int | str | None,
    file: str | None,
    bots: str | None,
    port: int | None,
    host: str | None,
    no_browser: bool,
) -> None:
    """Play in a browser, on this machine or a phone.

    A GAME that is a file is loaded again whenever you save it.
    """
    from cardtable_bots import Opponents
    from cardtable_store import Record, Session, Store
    from cardtable_web import Server

    options, saved = read_settings(settings), None
    if name is None and (options or house_rules or number or file):
        raise click.UsageError("-o, --house-rule, --deal and --from need a GAME")
    if bots is not None:  # refuse a bot that does not load, whatever game it is tried on
        Opponents(load_game(search_games()[0].name), bots)
    if name is not None and file is not None:
        start = open_start(open_game(name, options, house_rules), number, file)
        with Store() as store:
            saved = Session.from_record(store, Record.of(start.table, start.number)).id
    game = name and _checked(name, options, house_rules, number)
    server = Server(game, house_rules, host=host, port=port, bot=bots)
    here, *elsewhere = server.addresses(options, number, saved)
    say(f"Play at {here}")
    for address in elsewhere:
        say(f"or, on the same network, at {address}")
    say("Press Ctrl-C to stop. Every move is saved.")
    if not no_browser and _has_desktop():
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
    _favour_quick_answers()
    with suppress(KeyboardInterrupt):
        server.run()


def _checked(
    name: str, options: dict[str, str], house_rules: tuple[str, ...], deal: int | str | None
) -> str:
    """The game's proper name, or its file. A broken file is served, so that it can be mended."""
    from cardtable_formats import is_game_file

    is_file = is_game_file(name) and Path(name).is_file()
    try:
        game = open_game(name, options, house_rules)
        if deal is not None:
            game.deal(deal)
    except CardtableError as error:
        if not is_file:
            raise
        warn(f"Error: {error}")
    return name if is_file else game.name


def _favour_quick_answers() -> None:
    """These settings are for the whole process, so `Server` leaves them to its caller."""
    # A full garbage collection stops every table for up to a tenth of a second.
    gc.set_threshold(*gc.get_threshold()[:2], 100)
    # While one game thinks, every other table waits this long after each read or write.
    sys.setswitchinterval(0.001)


def _has_desktop() -> bool:
    """Without one, Python would start a text browser in this terminal."""
    has_display = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    return has_display or sys.platform in ("win32", "darwin")
