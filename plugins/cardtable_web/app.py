"""The web application: the page, its files and its API, behind the guard."""

import os
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from cardtable import CardtableError
from cardtable_store import Store

from .bodies import Refused, answer
from .game_registry import GameRegistry
from .guard import Guard
from .open_tables import OpenTables
from .routes import GameRoutes, TableRoutes
from .searches import Searches

STATIC = Path(__file__).with_name("static")
PAGES = ("/", "/play", "/play/{game}", "/play/{game}/{deal}")
CONTENT_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


def create_app(
    game_file: Path | None = None,
    house_rule_files: Iterable[Path] = (),
    *,
    token: str | None = None,
    bot: str | None = None,
) -> Starlette:
    """An ASGI application that offers the installed games, and these files as well.

    With a `token` it answers at any numeric address, to those who have shown that token.
    A `bot`, which is a name or a .py file, plays every seat of the computer's.
    """
    store, searches, games = Store(), Searches(), GameRegistry(game_file, house_rule_files)
    tables = OpenTables(store, games)
    parts = (games, store, tables, searches)
    api = [*TableRoutes(*parts, bot).routes, *GameRoutes(*parts).routes]

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        try:
            yield
        finally:
            searches.close()
            await tables.pause_all()
            store.close()

    app = Starlette(
        routes=[
            *api,
            *(Route(path, _page) for path in PAGES),
            Mount("/static", _Files(directory=STATIC)),
        ],
        middleware=[Middleware(Guard, token=token)],
        exception_handlers={CardtableError: _refusal, HTTPException: _refusal},
        lifespan=lifespan,
    )
    app.state.searches = searches
    return app


class _Files(StaticFiles):
    """States each type itself, since Windows takes them from a registry where they may be wrong."""

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        if content_type := CONTENT_TYPES.get(Path(full_path).suffix):
            response.headers["Content-Type"] = content_type
        return response


async def _page(request: Request, status: int = 200) -> Response:
    return FileResponse(STATIC / "index.html", status, media_type=CONTENT_TYPES[".html"])


async def _refusal(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException) and not request.url.path.startswith(("/api/", "/static/")):
        return await _page(request, error.status_code)  # it offers the list of games
    if isinstance(error, HTTPException):
        return answer({"error": error.detail.lower()}, error.status_code)
    return answer({"error": str(error)}, error.status if isinstance(error, Refused) else 422)
