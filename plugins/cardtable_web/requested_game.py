"""What an address asks for: a game with its options and house rules, and perhaps a deal."""

from collections.abc import Collection
from difflib import get_close_matches
from typing import Self

from attrs import frozen

from cardtable import Game, read_deal, unknown
from cardtable_store import SavedGame, short_name

from .bodies import Body, Refused
from .game_registry import GameRegistry
from .open_table import OpenTable


@frozen
class RequestedGame:
    name: str
    game: Game
    revision: str | None
    """The revision of the author's files from which the game was loaded."""
    options_named: Collection[str]
    deal: int | str | None
    saved: str | None
    table: str | None
    """The table that the page last had at this address."""
    notices: list[str]

    @classmethod
    def read(cls, body: Body, games: GameRegistry) -> Self:
        """Links gain parameters such as utm_source, so `query` keeps only the game's options."""
        name, revision = games.name_of(body.required("game", str)), games.revision
        rules, query = body.texts("house_rules"), body.optional("query", dict) or {}
        known = [o.name for o in games.load(name, {}, rules).offered_options] if query else []
        misspelt = [key for key in query if key not in known and get_close_matches(key, known)]
        options = {key: value for key, value in query.items() if key in known}
        options |= body.optional("options", dict) or {}
        ids = body.optional("saved", str), body.optional("table", str)
        game = games.load(name, options, rules)
        notices = [unknown("option", key, known) for key in misspelt]
        return cls(name, game, revision, tuple(options), _deal(body), *ids, notices)

    def fits(self, saved: SavedGame) -> bool:
        """Whether the request means this save. With no deal, only the options it names count."""
        exact, game = self.deal is not None, self.game
        settled = (o for o in game.offered_options if exact or o.name in self.options_named)
        alike = all(saved.options.get(o.name, o.default) == game.options[o.name] for o in settled)
        rules, asked = (
            set(map(short_name, saved.house_rules)),
            set(map(short_name, game.house_rules)),
        )
        same_start = (saved.deal, rules) == (self.deal, asked) if exact else rules >= asked
        return short_name(saved.game) == self.name and alike and same_start

    def fits_unsaved(self, table: OpenTable) -> bool:
        """As `fits`, for a game that the store failed to save."""
        play = table.play
        same_game = (table.revision, play.game) == (self.revision, self.game)
        if self.saved or not same_game:
            return same_game and play.id == self.saved
        return play.deal == self.deal if self.deal else bool(play.moves_made and not play.outcome)


def _deal(body: Body) -> int | str | None:
    deal = body.get("deal")
    if deal is None or type(deal) is int:
        return deal
    if isinstance(deal, str):
        return read_deal(deal)
    raise Refused(400, 'deal must be a whole number, or text such as "ms:617"')
