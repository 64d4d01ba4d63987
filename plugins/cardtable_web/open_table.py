"""One open table: a game in play, which requests read and change one at a time."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

from cardtable import IllegalMove, View
from cardtable_play import GameInPlay, narrate, result_text
from cardtable_store import short_name

from .addresses import play_path, unusual_options
from .bodies import Json, Refused
from .layout_json import describe_game
from .threads import run_guarded
from .view_json import describe_events, describe_view
from .wording import without_notation

_T = TypeVar("_T")


class OpenTable:
    """A request calls `run`. The other methods are for the function that it passes."""

    def __init__(self, name: str, play: GameInPlay, revision: str | None) -> None:
        self.name, self.play = name, play
        self.revision = revision
        """The revision of the author's files from which the game was loaded."""
        self.last_used = time.monotonic()
        self._lock = asyncio.Lock()
        self._last_change: tuple[str, Json] | None = None
        self._last_view: tuple[object, View] | None = None

    async def run(self, function: Callable[["OpenTable"], _T], refresh: bool = True) -> _T:
        """Call a function on the table, with a deadline for any plugin's code.

        With `refresh`, the table first takes up any moves that another program has saved.
        """

        def work() -> _T:
            if refresh:
                self.play.refresh()
            return function(self)

        async with self._lock:
            self.last_used = time.monotonic()
            return await run_guarded(work)

    @property
    def view(self) -> View:
        """The player's view, which is kept until the game changes."""
        key = self.play.table, self.play.version, self.play.moves_made
        if self._last_view is None or self._last_view[0] != key:
            self._last_view = key, self.play.view()
        return self._last_view[1]

    def require(self, version: int | None) -> None:
        """Refuse a request that was meant for another position."""
        if self.play.outcome == "given up":
            raise Refused(404, "this game was given up")
        if version not in (None, self.play.version):
            raise Refused(409, "the game has moved on, perhaps in another window")

    def change(self, version: int, request: str | None, action: Callable[[], Json | None]) -> Json:
        """Do the action and give the new state, with whatever the action adds to it.

        A `request` that is sent again, because its answer was lost, gets the same answer.
        """
        if self._last_change and self._last_change[0] == request:
            return self._last_change[1]
        self.require(version)
        try:
            added = action() or {}
        except IllegalMove as error:
            raise Refused(422, without_notation(self.view, str(error))) from error
        answer: Json = {**self._state(), "events": [], **added}
        self._last_change = (request, answer) if request else None
        return answer

    def describe_moves_made_by(self, action: Callable[[], object]) -> Json:
        """Do an action that only adds moves, and give what the page is to animate and say."""
        seen, made = len(self.view.events), self.play.moves_made
        action()
        view = self.view
        narration = narrate(view, made) if view.game.seats > 1 else []
        return {"events": describe_events(view, view.events[seen:]), "narration": narration}

    def describe(self) -> Json:
        """The game's layout and the table's state."""
        rules = list(map(short_name, self.play.game.house_rules))
        about = {"address": self.address, "house_rules": rules}
        return {"game": describe_game(self.name, self.view) | about, **self._state()}

    @property
    def address(self) -> str:
        game = self.play.game
        chosen = unusual_options(game, game.options)
        return play_path(self.name, chosen, game.house_rules, self.play.deal, self.play.id)

    def clock(self) -> Json:
        """The clock, and enough for the page to tell whether it is up to date."""
        play = self.play
        times = {"seconds": play.seconds, "clock_runs_for": play.clock_runs_for}
        return {"version": play.version, "outcome": play.outcome, **times}

    def _state(self) -> Json:
        play = self.play
        return {
            **describe_view(self.view),
            **self.clock(),
            "table": play.id,
            "deal": play.deal,
            "played": play.moves_made,
            "score": play.score,
            "waiting": play.is_waiting,
            "result": result_text(play) if play.outcome else None,
            "can_undo": play.can_undo(),
            "can_redo": play.can_redo,
            "solution": len(play.advice.solution),
            "costs": {
                "deal": play.cost_of_new_deal,
                "restart": play.cost_of_restart,
                "follow": play.advice.cost_of_following,
            },
            "notices": play.take_warnings(),
        }
