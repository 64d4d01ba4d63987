"""Routes that find a game and open it."""

import base64
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from attrs import asdict, evolve, frozen
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardtable import CardtableError, Game, Table, counted, search_games
from cardtable_formats import AmbiguousFormat, decode_text, is_game_file, parse_position
from cardtable_play import GameInPlay, choose_deal
from cardtable_store import Record, SavedGame, Store, is_record, parse_record, short_name

from .. import limits
from ..addresses import play_path, unusual_options, variant_words
from ..bodies import Body, Json, Refused, answer, read_body
from ..game_registry import GameRegistry
from ..layout_json import describe_game
from ..open_table import OpenTable
from ..open_tables import OpenTables
from ..requested_game import RequestedGame
from ..searches import Searches
from ..threads import run_guarded
from ..view_json import describe_piles

_FILTERS: dict[str, Callable[[str], object]] = {
    "family": str,
    "decks": int,
    "hidden": {"true": True, "false": False}.__getitem__,
    "min_odds": float,
    "max_odds": float,
}


@frozen
class GameRoutes:
    _games: GameRegistry
    _store: Store
    _tables: OpenTables
    _searches: Searches

    @property
    def routes(self) -> list[Route]:
        return [
            Route("/api/games", self.games),
            Route("/api/games/{game}", self.preview),
            Route("/api/revision", self.revision),
            Route("/api/deals", self.deal, methods=["POST"]),
            Route("/api/imports", self.import_file, methods=["POST"]),
            Route("/api/tables", self.open, methods=["POST"]),
        ]

    async def games(self, request: Request) -> Response:
        filters: dict[str, Any] = {}
        for name in _FILTERS.keys() & request.query_params.keys():
            try:
                filters[name] = _FILTERS[name](request.query_params[name])
            except (KeyError, ValueError):
                raise Refused(400, f"{name} cannot be {request.query_params[name]!r}") from None

        def search() -> Json:
            text, own = request.query_params.get("q", ""), self._games.own_listings()
            found = {"games": list(map(asdict, search_games(text, extra=own, **filters)))}
            return found if text or filters else found | self._saves()

        return answer(await run_guarded(search))

    async def preview(self, request: Request) -> Response:
        def describe(name: str) -> Json:
            view = Table(self._games.load(name, {}, ()).deal(1)).view()
            return {"game": describe_game(name, view), "piles": describe_piles(view)}

        return answer(await run_guarded(describe, request.path_params["game"]))

    def revision(self, request: Request) -> Response:
        return answer({"revision": self._games.revision})

    async def deal(self, request: Request) -> Response:
        body = await read_body(request)
        wanted = await run_guarded(RequestedGame.read, body, self._games)
        return answer({"deal": await self._find_deal(request, body, wanted.game)})

    async def import_file(self, request: Request) -> Response:
        body = await read_body(request, limits.IMPORT_BYTES)
        try:
            table = await run_guarded(self._import, body)
        except AmbiguousFormat as error:
            return answer({"formats": error.formats})
        return answer({"address": play_path(table.name, {}, (), saved=table.play.id)})

    async def open(self, request: Request) -> Response:
        body = await read_body(request)
        wanted = await run_guarded(RequestedGame.read, body, self._games)
        table, notices = None, wanted.notices
        if not body.optional("new", bool):
            table = await self._tables.carry_on(wanted, notices)
        if table is None:
            # A half-written file is no reason to leave the saved game and deal afresh.
            self._games.require_unchanged(wanted.revision)
            if body.optional("start", bool) is False and wanted.game.seats == 1:
                return answer({"table": None})
            if wanted.deal is None:
                wanted = evolve(wanted, deal=await self._find_deal(request, body, wanted.game))
            table = await self._start(wanted, body)
        described = await table.run(OpenTable.describe)
        return answer(described | {"notices": [*dict.fromkeys(notices), *described["notices"]]})

    async def _find_deal(self, request: Request, body: Body, game: Game) -> int | str | None:
        winnable, difficulty = body.optional("winnable", bool), body.optional("difficulty", str)
        if game.seats > 1 or not (winnable or difficulty):
            return None
        seconds = limits.WINNABLE_SECONDS
        search = (choose_deal, game, True, difficulty, seconds)
        return await self._searches.long.run(request, seconds, *search)

    async def _start(self, wanted: RequestedGame, body: Body) -> OpenTable:
        """Start a game. The one that it `replaces` is given up only once that has succeeded."""
        old, version = None, body.optional("version", int)
        with suppress(Refused):
            old = await self._tables.get(body.optional("replaces", str) or "")

        def start() -> GameInPlay:
            people = old.play.people if old and old.play.game.seats == wanted.game.seats else (0,)
            return GameInPlay.start(self._store, wanted.game, wanted.deal, people=people)

        def replace(old: OpenTable) -> GameInPlay:
            if old.play.cost_of_new_deal:
                old.require(version)
            play = start()
            old.play.abandon()
            self._tables.close(old)
            return play

        play = await (old.run(replace) if old else run_guarded(start))
        return self._tables.add(wanted.name, play, wanted.revision)

    def _import(self, body: Body) -> OpenTable:
        wanted, name = (
            RequestedGame.read(body, self._games),
            body.optional("name", str) or "the file",
        )
        try:
            data = base64.b64decode(body.required("content", str), validate=True)
        except ValueError:
            raise Refused(400, "content must be base64") from None
        text = decode_text(data, name)
        if is_record(text):
            # A record brings its own options and house rules, but runs only files in play here.
            files = list(filter(is_game_file, wanted.game.house_rules))
            game = self._games.load(wanted.name, {}, ())
            record = parse_record(text, game, name, house_rules=files)
        else:
            position = parse_position(wanted.game, text, name, format=body.optional("format", str))
            record = Record.of(Table(position))
        play = GameInPlay.from_record(self._store, record)
        return self._tables.add(wanted.name, play, wanted.revision)

    def _saves(self) -> Json:
        """The games to carry on: those that this server can open, and that have a move left."""
        saves = []
        for saved in self._store.unfinished():
            with suppress(CardtableError):
                if not saved.dead:
                    saves.append(self._describe_save(saved))
        return {"saves": saves, "started": list(dict.fromkeys(save["name"] for save in saves))}

    def _describe_save(self, saved: SavedGame) -> Json:
        name, rules = short_name(saved.game), list(map(short_name, saved.house_rules))
        game = self._games.load(name, saved.options, rules)
        options = unusual_options(game, saved.options)
        deal = [f"Deal {saved.deal}"] if saved.deal else []
        about = ", ".join(
            [*deal, counted(saved.moves, "move"), *variant_words(game, saved.options, rules)]
        )
        address = play_path(name, options, rules, saved.deal, saved.id)
        return {
            "id": saved.id,
            "name": name,
            "title": game.info.title,
            "about": about,
            "address": address,
        }
