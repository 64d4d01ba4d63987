"""Writing one game's changes, and keeping them for another try when the database fails."""

from . import saves
from .database import Database
from .errors import StoreError
from .saves import Line, Save, Totals


class Writer:
    def __init__(self, database: Database, save: Save) -> None:
        self.warnings: list[str] = []
        self.totals = Totals()
        """Hints and undos that are not yet written."""
        self._database = database
        self._failing = False
        self.adopt(save)

    def adopt(self, save: Save) -> None:
        """Go on from what the database holds."""
        self.header, self.checkpoint = save.header, save.checkpoint
        self.abandoning = False
        """Whether the game was given up, and that is not yet written."""
        self._saved_seconds = save.seconds

    def write(self, line: Line | None, seconds: float, autoplay: bool, stuck: bool) -> None:
        """Write all that is not yet written, in one transaction. `line` is None if unchanged."""
        checkpoint, game_id = self.checkpoint, self.header.id
        self.totals.seconds = seconds - self._saved_seconds
        try:
            with self._database.writing() as connection:
                if line:
                    checkpoint = saves.write_line(connection, self.header, checkpoint, line)
                saves.add_totals(connection, game_id, self.totals)
                saves.set_autoplay(connection, checkpoint.id, autoplay)
                if line:
                    saves.write_outcome(connection, game_id, line)
                if self.abandoning:
                    saves.abandon(connection, game_id, checkpoint)
                if stuck:
                    saves.set_stuck(connection, checkpoint)
        except StoreError as error:
            if not self._failing:
                self.warnings.append(f"This game is not being saved: {error}.")
            self._failing = True
            return
        if self._failing:
            self.warnings.append("Saving works again, and this game is up to date.")
        if checkpoint.id != self.checkpoint.id:
            self.warnings.append(
                "This game was also played elsewhere. Both are kept; this one goes on as a copy."
            )
        self.checkpoint, self.totals, self._saved_seconds = checkpoint, Totals(), seconds
        self._failing = self.abandoning = False
