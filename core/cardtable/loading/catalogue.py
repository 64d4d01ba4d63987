"""Searching the installed games, for every front end. No built-in game is imported."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import Any, Self

from attrs import evolve, field, frozen

from ..errors import CardtableError, LoadError, quoted
from ..play.game import Game
from ..play.table import Table
from .discovery import Entry
from .loader import game_info, load_game
from .names import game_entries, index_row, name_of

PACK = 52
CLOSE_ENOUGH = 0.8
"""How alike a misspelling and a name must be, as difflib's ratio."""


@frozen(kw_only=True)
class Listing:
    """One game in the catalogue, with its default options."""

    name: str
    title: str
    summary: str
    family: str
    aliases: tuple[str, ...] = field(default=(), converter=tuple[str, ...])
    seats: int | None = None
    decks: int | None = None
    """Its cards, to the nearest number of 52-card packs."""
    hidden: bool | None = None
    """Whether a deal has cards in play that the first player cannot see."""
    odds: tuple[float, float] | None = None
    """The share of measured deals that were won, and the share won or undecided."""
    well_known: bool = False
    error: str = ""
    """Why the game cannot be loaded. Its seats, decks and hidden are then None."""
    matched: str = ""
    """The title, alias or name that matched a search."""

    @classmethod
    def of(cls, game: Game) -> Self:
        info, view = game.info, Table(game.deal(1)).view()
        in_play = (card for pile in game.layout.piles if not pile.aside for card in view[pile])
        return cls(
            name=info.name,
            title=info.title,
            summary=info.summary,
            family=info.family,
            aliases=info.aliases,
            seats=game.seats,
            decks=max(1, round(len(game.layout.deck.cards) / PACK)),
            hidden=not all(card.face_up for card in in_play),
        )


def search_games(
    text: str = "",
    *,
    family: str | None = None,
    decks: int | None = None,
    hidden: bool | None = None,
    min_odds: float | None = None,
    max_odds: float | None = None,
    extra: Iterable[Listing] = (),
) -> list[Listing]:
    """The games that match, best first. Among equals, the well-known ones come first.

    A game passes `min_odds` or `max_odds` (from 0 to 1) only if it would whichever way its
    undecided deals went. `extra` games are searched too, and hide installed ones of their names.
    """
    every = {game.name: game for game in (*map(_listing, game_entries()), *extra)}
    games = list(every.values())
    if family is not None:
        families = sorted({game.family for game in games})
        if _words(family) not in map(_words, families):
            raise LoadError(f"unknown family {quoted(family)}; choose from {', '.join(families)}")
        games = [game for game in games if _words(game.family) == _words(family)]
    games = [
        game for game in games if decks in (None, game.decks) and hidden in (None, game.hidden)
    ]
    if min_odds is not None:
        games = [game for game in games if game.odds and game.odds[0] >= min_odds]
    if max_odds is not None:
        games = [game for game in games if game.odds and game.odds[1] <= max_odds]
    games.sort(key=lambda game: (not game.well_known, _words(game.title), game.name))
    return _ranked(games, _words(text[:200])) if text.strip() else games


def _listing(entry: Entry) -> Listing:
    name = name_of(entry)
    if row := index_row(entry):
        known: dict[str, Any] = row | {"odds": row["odds"] and tuple(row["odds"])}
        del known["first_release"]
        return Listing(name=name, **known)
    listing = Listing(name=name, title=name, summary="", family="Broken")
    try:
        info = game_info(name)
        listing = evolve(
            listing,
            title=info.title,
            summary=info.summary,
            family=info.family,
            aliases=info.aliases,
        )
        return Listing.of(load_game(name))
    except CardtableError as error:
        return evolve(listing, summary=listing.summary or str(error), error=str(error))


def _words(text: str) -> list[str]:
    """The words without case, accents or punctuation, so that "Mrs. Mop" is "mrs mop"."""
    plain = re.sub("['\u2019\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return re.findall(r"[^\W_]+", plain.replace("&", " and "))


def _ranked(games: list[Listing], words: list[str]) -> list[Listing]:
    found = [match for game in games if words and (match := _match(game, words))]
    if words and not found:
        found = [match for game in games if (match := _misspelt(game, _less_solitaire(words)))]
    return [game for _, game in sorted(found, key=lambda match: match[0])]


def _less_solitaire(words: list[str]) -> list[str]:
    """People add "solitaire" to any game's name. It may be half typed yet."""
    added = len(words) > 1 and len(words[-1]) > 2 and "solitaire".startswith(words[-1])
    return words[:-1] if added else words


def _names(game: Listing) -> list[str]:
    return [game.title, game.name, *game.aliases]


def _match(game: Listing, words: list[str]) -> tuple[float, Listing] | None:
    """How well the game matches, where less is better, and the game with the name that did."""
    wanted = _less_solitaire(words)
    ranks = [(_rank(_words(name), words, wanted), name) for name in _names(game)]
    if hits := [(rank, name) for rank, name in ranks if rank is not None]:
        rank, name = min(hits, key=lambda hit: hit[0])
        return rank + (name in game.aliases) / 2, evolve(game, matched=name)
    about = " ".join(_words(" ".join([game.family, game.summary, *_names(game)])))
    if not all(word in about for word in wanted):
        return None
    return (5 if _words(game.family) == wanted else 6), game


def _rank(name: list[str], typed: list[str], wanted: list[str]) -> int | None:
    """Spaces do not count, so that "free cell" is FreeCell and "tripeaks" is Tri Peaks."""
    whole, sought = "".join(name), "".join(wanted)
    tests = (
        whole == "".join(typed),
        "".join(_less_solitaire(name)) == sought,
        whole.startswith(sought),
        all(any(word.startswith(start) for word in name) for start in wanted),
        all(part in whole for part in wanted),
    )
    return tests.index(True) if any(tests) else None


def _misspelt(game: Listing, words: list[str]) -> tuple[float, Listing] | None:
    def likeness(name: str) -> float:
        return SequenceMatcher(None, "".join(words), "".join(_words(name))).ratio()

    name = max(_names(game), key=likeness)
    return (-likeness(name), evolve(game, matched=name)) if likeness(name) >= CLOSE_ENOUGH else None
