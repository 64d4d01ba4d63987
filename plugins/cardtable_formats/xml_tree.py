"""XML as people pass it on, parsed within limits. Names and values come out in lower case."""

import re
from collections.abc import Iterator
from typing import cast
from xml.etree.ElementTree import Element, ParseError, XMLPullParser
from xml.parsers.expat import ErrorString

from .loose_json import MOST_DEPTH
from .text import FormatError

_DECLARATION = re.compile(r"<!\s*+(?:doctype|entity)")
_CHUNK = 4096


def read_element(text: str, tag: str) -> Element:
    """The first element of that name. What is around it, such as a title, is skipped."""
    text = text.lower().replace("\xa0", " ")
    if _DECLARATION.search(text):
        raise FormatError("the XML has a DTD or an entity, which is not read")
    if (start := text.find(f"<{tag}")) < 0:
        raise FormatError(f"found no <{tag}> element")
    try:
        return _first_element("\n" * text.count("\n", 0, start) + text[start:])
    except ParseError as error:
        cause = ErrorString(error.code)
        raise FormatError(f"line {error.position[0]}: not valid XML ({cause})") from None


def _first_element(text: str) -> Element:
    parser: XMLPullParser[Element] = XMLPullParser(("start", "end"))
    depth = 0
    for start in range(0, len(text), _CHUNK):
        parser.feed(text[start : start + _CHUNK].encode(errors="replace"))
        for event, element in cast("Iterator[tuple[str, Element]]", parser.read_events()):
            depth += 1 if event == "start" else -1
            if depth > MOST_DEPTH:
                raise FormatError(f"the XML is nested deeper than the limit of {MOST_DEPTH} levels")
            if not depth:
                return element
    raise FormatError("the XML is cut short")
