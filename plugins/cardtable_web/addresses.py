"""The address of a game in the browser: /play/klondike/7?draw=3&house_rules=aces-first."""

from collections.abc import Iterable, Mapping
from urllib.parse import quote, urlencode

from cardtable import Game, write_value
from cardtable_store import short_name


def play_path(
    game: str,
    options: Mapping[str, object],
    house_rules: Iterable[str],
    deal: int | str | None = None,
    saved: str | None = None,
) -> str:
    """If the game has no deal number, the path has the id under which it is `saved`."""
    query = {name: write_value(value) for name, value in options.items()}
    if names := ",".join(map(short_name, house_rules)):
        query["house_rules"] = names
    start = f"/{deal}" if deal else f"/saved-{saved}" if saved else ""
    path = quote(f"/play/{short_name(game)}{start}", safe="/:")
    return f"{path}?{urlencode(query, safe=',')}".removesuffix("?")


def unusual_options(game: Game, options: Mapping[str, object]) -> dict[str, object]:
    """The options that differ from the game's defaults."""
    defaults = {option.name: option.default for option in game.offered_options}
    return {name: value for name, value in options.items() if value != defaults.get(name, value)}


def variant_words(
    game: Game, options: Mapping[str, object], house_rules: Iterable[str]
) -> list[str]:
    """How a game differs from the usual one, for a player to read: "draw 3", "aces first"."""
    words = [
        name if value is True else f"{name} off" if value is False else f"{name} {value}"
        for name, value in unusual_options(game, options).items()
    ]
    rules = (short_name(rule).replace("-", " ") for rule in house_rules)
    return [*(text.replace("_", " ") for text in words), *rules]
