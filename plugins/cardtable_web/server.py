"""Listening on a port, and the addresses at which a browser finds it."""

import errno
import os
import re
import secrets
import socket
from collections.abc import Iterable, Mapping
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

import ifaddr
import uvicorn

from cardtable import CardtableError
from cardtable_formats import is_game_file
from cardtable_store import Store

from .addresses import play_path
from .app import create_app
from .searches import Searches

USUAL_PORT = 8052
TOKEN_FILE = "browser-token"


class Server:
    """Listens from the moment that it is made, and answers while `run` is running.

    `game`, `house_rules` and `bot` are names or files. Any `host` makes visitors need a token.
    Without a `port` it takes the usual one, or else any that is free.
    """

    def __init__(
        self,
        game: str | None = None,
        house_rules: Iterable[str] = (),
        *,
        host: str | None = None,
        port: int | None = None,
        bot: str | None = None,
    ) -> None:
        self._game, self._house_rules = game, tuple(house_rules)
        self._token = None if host is None else _lasting_token()
        game_file = Path(game) if game and is_game_file(game) else None
        rule_files = [Path(rule) for rule in self._house_rules if is_game_file(rule)]
        app = create_app(game_file, rule_files, token=self._token, bot=bot)
        self._socket = _listen("127.0.0.1" if host in (None, "localhost") else str(host), port)
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=5,
        )
        self._uvicorn = _Uvicorn(config, app.state.searches)

    def addresses(
        self,
        options: Mapping[str, object] | None = None,
        deal: int | str | None = None,
        saved: str | None = None,
    ) -> list[str]:
        """Where to find the game, or the picker if there is none: on this machine first."""
        host, port = self._socket.getsockname()[:2]
        path = "/"
        if self._game:
            path = play_path(self._game, options or {}, self._house_rules, deal, saved)
        if self._token:
            path += f"{'&' if '?' in path else '?'}token={self._token}"
        return [f"http://{each}:{port}{path}" for each in _reachable_as(host)]

    def run(self) -> None:
        """Serve until Ctrl-C or `stop`."""
        self._uvicorn.run([self._socket])

    def stop(self) -> None:
        """Ask `run` to return. For another thread to call."""
        self._uvicorn.should_exit = True


class _Uvicorn(uvicorn.Server):
    """Ends the searches first, since uvicorn would wait for the requests that wait for them."""

    def __init__(self, config: uvicorn.Config, searches: Searches) -> None:
        super().__init__(config)
        self._searches = searches

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._searches.close()
        await super().shutdown(sockets)


def _lasting_token() -> str:
    """The token is kept beside the saved games, so that a restart locks no device out."""
    file, token = Store().path.with_name(TOKEN_FILE), secrets.token_urlsafe(16)
    with suppress(OSError, ValueError):
        if re.fullmatch(r"[\w-]{22}", kept := file.read_text("ascii")):
            return kept
    with suppress(OSError):  # it then lasts as long as this server
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(mode=0o600)
        file.write_text(token, "ascii")
    return token


def _listen(host: str, port: int | None) -> socket.socket:
    try:
        family = socket.AF_INET6 if ip_address(host).version == 6 else socket.AF_INET
    except ValueError:
        raise CardtableError(f"the host must be an address such as 0.0.0.0, not {host!r}") from None
    tried = USUAL_PORT if port is None else port
    try:
        listener = socket.create_server((host, tried), family=family)
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return _listen(host, 0)
        cause = os.strerror(error.errno).lower() if error.errno else error
        raise CardtableError(f"cannot listen on {host}, port {tried}: {cause}") from error
    # Otherwise each answer's body waits some 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _reachable_as(host: str) -> list[str]:
    bound = ip_address(host)
    found = [bound]
    if bound.is_unspecified:
        ips = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
        own = (ip_address(ip if isinstance(ip, str) else ip[0]) for ip in ips)
        found = [ip for ip in own if ip.version == bound.version and not ip.is_link_local]
        found.sort(key=lambda ip: not ip.is_loopback)
    return [f"[{ip}]" if ip.version == 6 else str(ip) for ip in found or [bound]]
