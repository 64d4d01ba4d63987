"""The scenario file: what an author expects of a game, written from the rule book."""

import json
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from attrs import frozen

from cardtable import CardtableError, game_info, unknown
from cardtable_formats import read_text

VERSION = 1
RESULTS = ("won", "stuck", "playing")

_WORDS = "moves, in one string or a list"
_STAGE = {
    "allowed": _WORDS,
    "only": _WORDS,
    "refused": "a table of strings",
    "play": _WORDS,
    "expect": "a string",
    "result": "a string",
    "score": "a number",
    "winners": "a list of numbers",
}
_START = {
    "name": "a string",
    "game": "a string",
    "options": "a table",
    "house_rules": "names, in one string or a list",
    "deal": "a number",
    "position": "a string",
    "rest": "a string",
    "then": "a list of [[scenario.then]] tables",
}
_FILE = {
    "version": "a number",
    "scenario": "a list of [[scenario]] tables",
    "expected_failures": "a table of strings",
}


class HarnessError(CardtableError):
    """A scenario file, a playthrough or a request for a scaffold cannot be used."""


@frozen
class Stage:
    """What holds in a position, the moves then played, and what holds after them."""

    allowed: str
    only: str | None
    refused: Mapping[str, str]
    play: str
    expect: str
    result: str | None
    score: int | None
    winners: tuple[int, ...] | None


@frozen
class Scenario:
    name: str
    game: str | None
    """In a house rule's file, the only game that the scenario is for."""
    options: Mapping[str, object]
    house_rules: tuple[str, ...]
    deal: int | None
    position: str
    rest: str
    stages: tuple[Stage, ...]

    @property
    def wins(self) -> bool:
        return any(stage.result == "won" or stage.winners for stage in self.stages)


@frozen
class ScenarioFile:
    scenarios: tuple[Scenario, ...] = ()
    expected_failures: Mapping[str, str] = {}


def read_scenarios(path: Path) -> ScenarioFile:
    text = read_text(path).replace("\N{NO-BREAK SPACE}", " ")  # as pasted from a web page
    try:
        return _file(tomllib.loads(text))
    except (ValueError, HarnessError) as error:
        raise HarnessError(f"{path.name}: {error}") from None
    except RecursionError:
        raise HarnessError(f"{path.name}: it is nested too deeply") from None


def _file(table: dict[str, Any]) -> ScenarioFile:
    if "version" not in table:
        raise HarnessError(f"it must start with the line 'version = {VERSION}'")
    if table["version"] != VERSION:
        raise HarnessError(f"this cardtable reads version {VERSION}, not {table['version']!r}")
    _check_keys(table, _FILE)
    scenarios = []
    for number, entry in enumerate(table.get("scenario", ()), 1):
        try:
            scenarios.append(_scenario(entry))
            if any(other.name == entry["name"] for other in scenarios[:-1]):
                raise HarnessError("another scenario has that name")
        except CardtableError as error:
            raise HarnessError(f"scenario {entry.get('name', number)!r}: {error}") from None
    return ScenarioFile(tuple(scenarios), table.get("expected_failures", {}))


def _scenario(table: dict[str, Any]) -> Scenario:
    _check_keys(table, _START | _STAGE)
    if "name" not in table:
        raise HarnessError("it needs a name")
    if ("deal" in table) == ("position" in table):
        raise HarnessError("it needs either a position or a deal")
    if "deal" in table and "rest" in table:
        raise HarnessError("rest goes with a position, not with a deal")
    for later in table.get("then", ()):
        _check_keys(later, _STAGE)
    if not any(part.keys() & _STAGE for part in (table, *table.get("then", ()))):
        raise HarnessError(f"it expects nothing; give one of {', '.join(_STAGE)}")
    return Scenario(
        name=table["name"],
        game=game_info(table["game"]).name if "game" in table else None,
        options=table.get("options", {}),
        house_rules=_words(table.get("house_rules", ())),
        deal=table.get("deal"),
        position=table.get("position", ""),
        rest=table.get("rest", ""),
        stages=tuple(map(_stage, (table, *table.get("then", ())))),
    )


def _stage(table: dict[str, Any]) -> Stage:
    if table.get("result", RESULTS[0]) not in RESULTS:
        raise HarnessError(unknown("result", table["result"], RESULTS))
    return Stage(
        allowed=_moves(table.get("allowed", ())),
        only=_moves(table["only"]) if "only" in table else None,
        refused=table.get("refused", {}),
        play=_moves(table.get("play", ())),
        expect=table.get("expect", ""),
        result=table.get("result"),
        score=table.get("score"),
        winners=tuple(table["winners"]) if "winners" in table else None,
    )


def _moves(value: str | list[str] | tuple[()]) -> str:
    """As one text. Only a position can tell where a move with spaces ends."""
    return value if isinstance(value, str) else ", ".join(value)


def _words(value: str | list[str] | tuple[()]) -> tuple[str, ...]:
    return tuple((value if isinstance(value, str) else " ".join(value)).replace(",", " ").split())


def _check_keys(table: dict[str, Any], kinds: dict[str, str]) -> None:
    for key, value in table.items():
        if key not in kinds:
            raise HarnessError(unknown("key", key, kinds))
        if not _is(value, kinds[key]):
            raise HarnessError(f"{key} takes {kinds[key]}")


def _is(value: object, kind: str) -> bool:
    match value:
        case bool():
            return False
        case int():
            return kind == "a number"
        case str():
            return kind == "a string" or "one string" in kind
        case dict():
            strings = all(isinstance(item, str) for item in value.values())
            return kind == "a table" or (kind == "a table of strings" and strings)
        case list():
            item = dict if "[[" in kind else int if "numbers" in kind else str
            return "list" in kind and all(isinstance(entry, item) for entry in value)
    return False


def scenario_text(**keys: object) -> str:
    """One scenario, as it is written in the file."""
    return "[[scenario]]\n" + "".join(f"{key} = {_toml(value)}\n" for key, value in keys.items())


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_toml(k)} = {_toml(v)}" for k, v in value.items()) + " }"
    if isinstance(value, str) and "\n" in value and not set(value) & set('"\\'):
        return f'"""\n{value}"""'
    return json.dumps(value, ensure_ascii=False)
