"""Reading requests and writing answers, all in JSON."""

import json
from typing import Any, TypeVar

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from cardtable import CardtableError

from . import limits

Json = dict[str, Any]

_T = TypeVar("_T")
_KINDS = {
    bool: "true or false",
    int: "a whole number",
    str: "text",
    list: "a list",
    dict: "an object",
}


class Refused(CardtableError):
    """A request that will not be met, and the HTTP status that says so."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class Body:
    """A request's fields, each checked as it is read."""

    def __init__(self, fields: Json) -> None:
        self._fields = fields

    def get(self, name: str) -> Any:
        return self._fields.get(name)

    def optional(self, name: str, kind: type[_T]) -> _T | None:
        value = self._fields.get(name)
        if value is None or type(value) is kind:
            return value
        raise Refused(400, f"{name} must be {_KINDS[kind]}")

    def required(self, name: str, kind: type[_T]) -> _T:
        if (value := self.optional(name, kind)) is None:
            raise Refused(400, f"{name} is missing")
        return value

    def texts(self, name: str) -> list[str]:
        values = self.optional(name, list) or []
        if not all(isinstance(value, str) for value in values):
            raise Refused(400, f"{name} must be a list of texts")
        return values


async def read_body(request: Request, most: int = limits.BODY_BYTES) -> Body:
    # Another site's form cannot send this type without asking first.
    if request.headers.get("content-type", "").partition(";")[0].strip() != "application/json":
        raise Refused(415, "send application/json")
    received = b""
    try:
        async for chunk in request.stream():
            received += chunk
            if len(received) > most:
                raise Refused(413, f"a request may have at most {most} bytes")
        # JSON can spell half of a surrogate pair, which no file or database can hold.
        fields = json.loads(
            json.dumps(json.loads(received), ensure_ascii=False).encode(errors="replace")
        )
    except (ValueError, RecursionError, ClientDisconnect):
        fields = None
    if not isinstance(fields, dict):
        raise Refused(400, "the request is not a JSON object")
    return Body(fields)


def answer(content: Json, status: int = 200) -> Response:
    text = json.dumps(content, separators=(",", ":"))
    return Response(text, status, {"Cache-Control": "no-store"}, "application/json")
