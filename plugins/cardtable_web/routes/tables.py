"""Routes that read or change an open table."""

from collections.abc import Callable
from typing import TypeVar
from urllib.parse import quote

from attrs import asdict, frozen
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from cardtable import rules_page, unknown
from cardtable_bots import list_bots
from cardtable_play import find_hint, find_review, find_short_solution, statistics_rows
from cardtable_store import Record, Store, format_record, short_name

from .. import limits
from ..actions import ACTIONS, DEFAULT_BOT, choose_bot
from ..addresses import variant_words
from ..bodies import Json, Refused, answer, read_body
from ..game_registry import GameRegistry
from ..open_table import OpenTable
from ..open_tables import OpenTables
from ..searches import PackedPosition, Searches, Workers, is_stuck
from ..view_json import describe_moves
from ..wording import without_notation

_T = TypeVar("_T")


@frozen
class TableRoutes:
    _games: GameRegistry
    _store: Store
    _tables: OpenTables
    _searches: Searches
    _bot: str | None
    """The bot named on the command line. It overrides the one that a request names."""

    @property
    def routes(self) -> list[Route]:
        return [
            Route("/api/tables/{table}", self.table),
            Route("/api/tables/{table}/rules", self.rules),
            Route("/api/tables/{table}/choices", self.choices),
            Route("/api/tables/{table}/statistics", self.statistics),
            Route("/api/tables/{table}/record", self.record),
            Route("/api/tables/{table}/stuck", self.stuck),
            Route("/api/tables/{table}/clock", self.clock, methods=["POST"]),
            Route("/api/tables/{table}/hint", self.hint, methods=["POST"]),
            Route("/api/tables/{table}/review", self.review, methods=["POST"]),
            Route("/api/tables/{table}/shorten", self.shorten, methods=["POST"]),
            Route("/api/tables/{table}/{action}", self.act, methods=["POST"]),
        ]

    async def table(self, request: Request) -> Response:
        return answer(await self._run(request, OpenTable.describe))

    async def rules(self, request: Request) -> Response:
        sections = await self._run(request, lambda table: rules_page(table.play.game))
        return answer({"sections": [section._asdict() for section in sections]})

    async def choices(self, request: Request) -> Response:
        def house_rules(table: OpenTable) -> list[Json]:
            return self._games.house_rules_for(table.name, table.play.game)

        bots = [short_name(self._bot)] if self._bot else list_bots()
        found = {"bots": bots, "bot": bots[0] if self._bot else DEFAULT_BOT}
        return answer({"house_rules": await self._run(request, house_rules), **found})

    async def statistics(self, request: Request) -> Response:
        def lines(table: OpenTable) -> list[Json]:
            game = table.play.game
            results = self._store.statistics(game)
            headings, rows = statistics_rows(results)
            return [
                asdict(result)
                | {"variant": ", ".join(variant_words(game, result.options, result.house_rules))}
                | {"figures": list(zip(headings, row, strict=True))}
                for result, row in zip(results, rows, strict=True)
            ]

        return answer({"statistics": await self._run(request, lines)})

    async def record(self, request: Request) -> Response:
        def write(table: OpenTable) -> Response:
            name = f"{table.name}-{table.play.deal or table.play.id}.txt".replace(":", "-")
            headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
            return PlainTextResponse(format_record(table.play.record()), headers=headers)

        return await self._run(request, write)

    async def clock(self, request: Request) -> Response:
        running = (await read_body(request)).required("running", bool)

        def set_clock(table: OpenTable) -> Json:
            (table.play.keep_time if running else table.play.pause)()
            return table.clock()

        return answer(await self._run(request, set_clock))

    async def stuck(self, request: Request) -> Response:
        """A few positions nearly always show a way forward. If not, a worker searches hundreds."""

        def check_quickly(table: OpenTable) -> tuple[int, PackedPosition] | None:
            if table.play.table.can_progress(limits.QUICK_POSITIONS):
                return None
            return table.play.version, PackedPosition(table.play.table.position, table.revision)

        def note(table: OpenTable) -> None:
            if table.play.version == version:
                table.play.note_stuck()

        table = await self._tables.get(request.path_params["table"])
        if not (in_doubt := await table.run(check_quickly, refresh=False)):
            return answer({"stuck": False})
        version, position = in_doubt
        if stuck := await self._search(request, self._searches.short, 0, is_stuck, position):
            await table.run(note)
        return answer({"stuck": stuck})

    async def hint(self, request: Request) -> Response:
        def note(table: OpenTable) -> Json:
            table.require(version)
            table.play.note_hint()
            view = table.view
            text = without_notation(view, hint.text)
            return {"moves": describe_moves(view, hint.moves), "text": text}

        version, record, seat = await self._copy(request)
        workers, seconds = self._searches.long, limits.HINT_SECONDS
        hint = await self._search(request, workers, seconds, find_hint, record, seat)
        return answer(await self._run(request, note))

    async def review(self, request: Request) -> Response:
        def note(table: OpenTable) -> Json:
            table.require(version)
            table.play.advice.note_review(review)
            found = {"verdict": review.verdict, "losing_move": review.losing_move}
            text = without_notation(table.view, review.text)
            return found | {"rewind_to": table.play.advice.rewind_to, "text": text}

        version, record, _ = await self._copy(request, only_patience=True)
        workers, seconds = self._searches.long, limits.REVIEW_SECONDS
        review = await self._search(request, workers, seconds, find_review, record, seconds)
        return answer(await self._run(request, note))

    async def shorten(self, request: Request) -> Response:
        """Look for a shorter win than the review's, now that somebody is going to watch it."""

        def note(table: OpenTable) -> Json:
            table.require(version)
            table.play.advice.note_solution(moves)
            return {"solution": len(table.play.advice.solution)}

        version, record, _ = await self._copy(request, only_patience=True)
        workers, seconds = self._searches.long, limits.REVIEW_SECONDS
        moves = await self._search(request, workers, seconds, find_short_solution, record, seconds)
        return answer(await self._run(request, note))

    async def act(self, request: Request) -> Response:
        body, name = await read_body(request), request.path_params["action"]

        def change(table: OpenTable) -> Json:
            version, request_id = body.required("version", int), body.optional("request", str)
            if name not in ACTIONS:
                raise Refused(404, unknown("action", name, ACTIONS))
            if name == "advance":
                table.play.bots = self._bot or choose_bot(body)
            return table.change(version, request_id, lambda: ACTIONS[name](table, body))

        return answer(await self._run(request, change))

    async def _run(self, request: Request, function: Callable[[OpenTable], _T]) -> _T:
        table = await self._tables.get(request.path_params["table"])
        return await table.run(function)

    async def _copy(self, request: Request, only_patience: bool = False) -> tuple[int, Record, int]:
        """The version asked about, a copy of the game for a search to work on, and the seat."""
        version = (await read_body(request)).required("version", int)

        def copy(table: OpenTable) -> tuple[int, Record, int]:
            table.require(version)
            if only_patience and table.play.game.seats > 1:
                raise Refused(422, "only a patience can be reviewed")
            return version, table.play.record(), table.play.viewer

        return await self._run(request, copy)

    async def _search(
        self,
        request: Request,
        workers: Workers,
        seconds: float,
        search: Callable[..., _T],
        *args: object,
    ) -> _T:
        """Search in a worker. The result is refused if the author saved the file meanwhile."""
        revision = self._games.revision
        try:
            return await workers.run(request, seconds, search, *args)
        finally:
            self._games.require_unchanged(revision)
