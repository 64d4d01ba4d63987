"""The web application: the page, its files and its API, behind the guard."""

import mimetypes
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

from cardtable import CardtableError
from cardtable_store import Store

from .api import Api
from .bodies import Refused, answer
from .guard import Guard
from .searches import Searches
from .shelf import Shelf

STATIC = Path(__file__).with_name("static")


def create_app(
    game_file: Path | None = None,
    house_rule_files: Iterable[Path] = (),
    *,
    token: str | None = None,
) -> Starlette:
    """An ASGI application that offers the installed games, and these files as well.

    With a `token` it answers at any numeric address, to those who have shown that token.
    """
    # Windows takes these from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("image/svg+xml", ".svg")
    store, searches = Store(), Searches()

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        try:
            yield
        finally:
            searches.close()
            store.close()

    app = Starlette(
        routes=[
            *(Route(path, _page) for path in ("/", "/play/{game}", "/play/{game}/{deal}")),
            Mount("/api", routes=Api(Shelf(game_file, house_rule_files), store, searches).routes),
            Mount("/static", StaticFiles(directory=STATIC)),
        ],
        middleware=[Middleware(Guard, token=token)],
        exception_handlers={CardtableError: _refusal, HTTPException: _refusal},
        lifespan=lifespan,
    )
    app.state.searches = searches
    return app


async def _page(request: Request) -> Response:
    return FileResponse(STATIC / "index.html")


async def _refusal(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return answer({"error": error.detail.lower()}, error.status_code)
    return answer({"error": str(error)}, error.status if isinstance(error, Refused) else 422)
