"""Who may talk to the server, and what its pages may do."""

import secrets
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from .bodies import answer

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
_RAW_HEADERS = [(name.lower().encode(), value.encode()) for name, value in HEADERS.items()]
COOKIE_SECONDS = 365 * 24 * 3600


class Guard:
    """Refuses other sites' requests and, if there is a token, anyone who has not shown it."""

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        self._app, self._token = app, token

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                given = {name for name, _ in message["headers"]}
                missing = (header for header in _RAW_HEADERS if header[0] not in given)
                message["headers"] = [*message["headers"], *missing]
            await send(message)

        early = self._early_answer(Request(scope)) if scope["type"] == "http" else None
        await (early or self._app)(scope, receive, send_guarded)

    def _early_answer(self, request: Request) -> Response | None:
        headers = request.headers
        host = headers.get("host", "")
        if not _is_ours(host, bool(self._token)):
            return _refusal(request, "this server does not answer to that host name")
        from_elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        if headers.get("origin", f"http://{host}") != f"http://{host}" or (
            from_elsewhere and _is_api(request)
        ):
            return _refusal(request, "requests from other sites are refused")
        return self._check_token(request, self._token) if self._token else None

    def _check_token(self, request: Request, token: str) -> Response | None:
        # Browsers share cookies among a host's ports.
        cookie = f"cardtable-{request.url.port or 80}"
        if request.method == "GET" and _same(request.query_params.get("token"), token):
            response = RedirectResponse(request.url.remove_query_params("token"), 303)
            response.set_cookie(cookie, token, COOKIE_SECONDS, httponly=True, samesite="lax")
            return response
        if _same(request.cookies.get(cookie), token):
            return None
        return _refusal(request, "open the address that cardtable serve printed, with its token")


@lru_cache(maxsize=16)
def _is_ours(host: str, any_address: bool) -> bool:
    """Only numbers and localhost pass, since a stranger can point any name at this machine."""
    try:
        parts = urlsplit(f"//{host}")
        if parts.netloc != host or parts.username is not None or parts.port == 0:
            return False
        name = parts.hostname or ""
        return name == "localhost" or ip_address(name).is_loopback or any_address
    except ValueError:
        return False


def _same(given: str | None, token: str) -> bool:
    return secrets.compare_digest((given or "").encode(errors="replace"), token.encode())


def _is_api(request: Request) -> bool:
    return str(request.scope["path"]).startswith("/api/")


def _refusal(request: Request, reason: str) -> Response:
    if _is_api(request):
        return answer({"error": reason}, 403)
    return PlainTextResponse(f"Refused: {reason}.", 403)
