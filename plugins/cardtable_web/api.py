"""The routes under /api. Plain methods run in threads, so that no table waits for another."""

from attrs import asdict, evolve
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardtable import Table, rules_page, unknown
from cardtable_bots import list_bots
from cardtable_store import Store, StoreError

from .addresses import name_for, spell
from .bodies import Body, Json, Refused, answer, read_body
from .room import Room, Wanted
from .scenery import describe_game
from .searches import PackedPosition, Searches, find_hint, find_review, find_winnable, is_stuck
from .shelf import Shelf
from .sights import describe_move, describe_piles
from .sitting import PLAYER, Sitting

_PLAIN_ACTIONS = {
    "undo": Sitting.undo,
    "redo": Sitting.redo,
    "restart": Sitting.restart,
    "follow": Sitting.follow,
    "rewind": Sitting.rewind,
}


class Api:
    def __init__(self, shelf: Shelf, store: Store, searches: Searches) -> None:
        self._shelf, self._store, self._searches = shelf, store, searches
        self._room = Room(store)

    @property
    def routes(self) -> list[Route]:
        return [
            Route("/games", self.games),
            Route("/games/{game}", self.preview),
            Route("/revision", self.revision),
            Route("/tables", self.open, methods=["POST"]),
            Route("/tables/{table}", self.table),
            Route("/tables/{table}/rules", self.rules),
            Route("/tables/{table}/choices", self.choices),
            Route("/tables/{table}/statistics", self.statistics),
            Route("/tables/{table}/stuck", self.stuck),
            Route("/tables/{table}/hint", self.hint, methods=["POST"]),
            Route("/tables/{table}/review", self.review, methods=["POST"]),
            Route("/tables/{table}/{action}", self.act, methods=["POST"]),
        ]

    def games(self, request: Request) -> Response:
        started = [saved.game for saved in self._store.unfinished()]
        return answer({"games": self._shelf.catalogue(), "started": list(dict.fromkeys(started))})

    def preview(self, request: Request) -> Response:
        name = request.path_params["game"]
        game = self._shelf.load(name, {}, ())
        piles = describe_piles(Table(game.deal(1)).view(PLAYER))
        return answer({"game": describe_game(name, game), "piles": piles})

    def revision(self, request: Request) -> Response:
        return answer({"revision": self._shelf.revision})

    async def open(self, request: Request) -> Response:
        body = await read_body(request)
        wanted = await run_in_threadpool(self._wanted, body)
        sitting, notices = None, []
        try:
            if not body.optional("new", bool):
                sitting = await run_in_threadpool(self._room.carry_on, wanted)
        except StoreError as error:
            notices.append(str(error))
        if sitting is None:
            if body.optional("winnable", bool) and wanted.deal is None and wanted.game.seats == 1:
                wanted = evolve(
                    wanted, deal=await self._searches.long.run(find_winnable, wanted.game)
                )
            replaces = body.optional("replaces", str)
            sitting = await run_in_threadpool(self._room.start, wanted, replaces)
        described = await run_in_threadpool(sitting.describe)
        return answer(described | {"notices": notices + described["notices"]})

    def table(self, request: Request) -> Response:
        return answer(self._sitting(request).describe())

    def rules(self, request: Request) -> Response:
        sections = rules_page(self._sitting(request).session.game)
        return answer({"sections": [section._asdict() for section in sections]})

    def choices(self, request: Request) -> Response:
        sitting = self._sitting(request)
        house_rules = self._shelf.house_rules_for(sitting.name, sitting.session.game)
        return answer({"house_rules": house_rules, "bots": list_bots()})

    def statistics(self, request: Request) -> Response:
        game = self._sitting(request).session.game
        defaults = {option.name: option.default for option in game.offered_options}
        lines = []
        for line in self._store.statistics(game.name):
            unusual = [f"{k} {spell(v)}" for k, v in line.options.items() if v != defaults.get(k)]
            lines.append(asdict(line) | {"variant": ", ".join([*unusual, *line.house_rules])})
        return answer({"statistics": lines})

    async def stuck(self, request: Request) -> Response:
        """Asked apart from the move, because it may search hundreds of positions."""
        sitting = self._sitting(request)
        position = PackedPosition(sitting.session.table.position, sitting.revision)
        return answer({"stuck": await self._searches.short.run(is_stuck, position)})

    async def hint(self, request: Request) -> Response:
        sitting, version = await self._versioned(request)
        record = await run_in_threadpool(sitting.record, version)
        hint = await self._searches.long.run(find_hint, record)
        await run_in_threadpool(sitting.note_help, version)
        return answer({"moves": list(map(describe_move, hint.moves)), "text": hint.text})

    async def review(self, request: Request) -> Response:
        sitting, version = await self._versioned(request)
        if sitting.session.game.seats > 1:
            raise Refused(422, "only a patience can be reviewed")
        record = await run_in_threadpool(sitting.record, version)
        review = await self._searches.long.run(find_review, record)
        await run_in_threadpool(sitting.note_help, version, review)
        found = {"verdict": review.verdict, "losing_move": review.losing_move, "text": review.text}
        return answer(found)

    async def act(self, request: Request) -> Response:
        body, sitting = await read_body(request), self._sitting(request)
        return answer(await run_in_threadpool(_act, sitting, request.path_params["action"], body))

    def _wanted(self, body: Body) -> Wanted:
        name, options = body.required("game", str), body.optional("options", dict) or {}
        revision = self._shelf.revision
        game = self._shelf.load(name, options, body.texts("house_rules"))
        deal, saved = body.optional("deal", int), body.optional("saved", str)
        return Wanted(name_for(name), game, revision, tuple(options), deal, saved)

    def _sitting(self, request: Request) -> Sitting:
        return self._room[request.path_params["table"]]

    async def _versioned(self, request: Request) -> tuple[Sitting, int]:
        body = await read_body(request)
        return self._sitting(request), body.required("version", int)


def _act(sitting: Sitting, action: str, body: Body) -> Json:
    version = body.required("version", int)
    if action == "play":
        autoplay = body.optional("autoplay", bool)
        return sitting.change(version, Sitting.play, body.texts("moves"), autoplay)
    if action == "advance":
        return sitting.change(version, Sitting.advance, body.optional("bot", str) or "strong")
    if action not in _PLAIN_ACTIONS:
        raise Refused(404, unknown("action", action, ("play", "advance", *_PLAIN_ACTIONS)))
    return sitting.change(version, _PLAIN_ACTIONS[action])
