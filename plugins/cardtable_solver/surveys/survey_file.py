"""A survey's file: one row for each deal, from which the survey can be resumed."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import get_args

from cardtable import Game, unknown

from ..grades import GRADES
from ..result import SolverError, Verdict
from .csv_file import CsvFile, Line, plain_text
from .fingerprint import former_fingerprint
from .row import UNGRADED, Graded, Played, Row, Solved

FORMAT = "cardtable-survey-1"
COLUMNS = (
    *("game", "options", "house_rules", "deal", *Solved._fields, "rules"),
    "format",  # last, so that a row cut short by a full disk is known by its absence
)
_VERDICTS: Mapping[str, Verdict] = {verdict: verdict for verdict in get_args(Verdict)}


class SurveyFile:
    """The rows of one game. The file may hold those of other games and options too."""

    def __init__(self, path: Path, game: Game, rules: str) -> None:
        self._path, self._rules = path, rules
        self._same_rules = {rules, former_fingerprint(game)}
        self._label = {
            "game": plain_text(game.name),
            "options": plain_text(" ".join(f"{k}={v}" for k, v in sorted(game.options.items()))),
            "house_rules": plain_text(" ".join(Path(rule).name for rule in game.house_rules)),
        }
        self._lines: dict[int, str] = {}
        """The current line of each deal."""
        self._obsolete: list[str] = []
        with self._using():
            self._csv = CsvFile(path, COLUMNS)

    def resume(self, deals: range, columns: tuple[str, ...]) -> dict[int, Row]:
        """The rows that there are for these deals. The file gets any `columns` that it lacks."""
        header = self._csv.header
        if "difficulty" in columns and "difficulty" in header and "simple_wins" not in header:
            raise SolverError(f"{self._path} has a column 'difficulty' of its own; rename that")
        rows: dict[int, Row] = {}
        for line in self._own_lines():
            row = self._read(line)
            if row.deal not in deals:
                continue
            if earlier := rows.get(row.deal):
                if {row.verdict, earlier.verdict} == {"winnable", "unwinnable"}:
                    cause = f"deal {row.deal} is {row.verdict} here, but not in an earlier row"
                    raise self._fault(line, cause)
                if not _is_as_complete(row, earlier):
                    continue
                if row != earlier:  # a survey was killed before it could take the old row out
                    self._obsolete.append(self._lines[row.deal])
            rows[row.deal], self._lines[row.deal] = row, line.text
        self.tidy()
        with self._using():
            self._csv.add_columns(columns)
        return rows

    def add(self, row: Row) -> None:
        """Append a row. One that it replaces stays until `tidy`, so that a kill loses nothing."""
        replaced = self._lines.pop(row.deal, None)
        cells: dict[str, object] = {**self._csv.cells(replaced or ""), **self._label}
        for part in (row.solved, row.played, row.graded):
            cells |= part._asdict() if part else {}
        with self._using():
            self._csv.append(cells | {"deal": row.deal, "rules": self._rules, "format": FORMAT})
        self._obsolete += [replaced] if replaced else []

    def tidy(self) -> None:
        """Take out the rows that were replaced or cut short."""
        obsolete, self._obsolete = self._obsolete, []
        with self._using():
            self._csv.remove(obsolete)

    def _own_lines(self) -> Iterator[Line]:
        games = {self._label["game"]}
        for line in self._csv.lines():
            cells, version = line.cells, line.cells["format"].lower()
            if version != FORMAT:
                if version.removeprefix(FORMAT[:-1]).isdecimal() and FORMAT[:-1] in version:
                    raise self._fault(line, f"{version[:30]} needs a newer release of cardtable")
                if _is_cut_short(line, games):
                    self._obsolete.append(line.text)
                continue
            games.add(cells["game"])
            if cells["rules"].lower() in self._same_rules:
                yield line
            elif all(cells[column] == text for column, text in self._label.items()):
                cause = f"the rules of {cells['game']} have changed since this row was written"
                raise self._fault(line, f"{cause}; give the survey a new file")

    def _read(self, line: Line) -> Row:
        """A part of the row is left out, to be done again, if its last cell says nothing valid."""

        def number(column: str) -> int:
            return self._csv.whole_number(line.cells.get(column, "")) or 0

        deal, verdict = self._number(line, "deal"), self._verdict(line)
        limit_ms = self._number(line, "limit_ms") if verdict == "unknown" else number("limit_ms")
        solved = Solved(verdict, number("ms"), limit_ms, number("nodes"), line.cells["engine"])
        played = graded = None
        if (result := line.cells.get("hint_result", "").lower()) in ("won", "lost"):
            numbers = number("hint_limit_ms"), number("hint_moves")
            played = Played(*numbers, "won" if result == "won" else "lost")
        if (grade := line.cells.get("difficulty", "").lower()) in (*GRADES, UNGRADED):
            graded = Graded(number("simple_wins"), grade)
        return Row(deal, solved, played, graded)

    def _number(self, line: Line, column: str) -> int:
        cell = line.cells[column]
        if (number := self._csv.whole_number(cell)) is None:
            raise self._fault(line, f"{column} must be a whole number, not {cell[:30]!r}")
        return number

    def _verdict(self, line: Line) -> Verdict:
        if (verdict := _VERDICTS.get(line.cells["verdict"].lower())) is None:
            raise self._fault(line, unknown("verdict", line.cells["verdict"], _VERDICTS))
        return verdict

    def _fault(self, line: Line, cause: str) -> SolverError:
        return SolverError(f"{self._path}, line {line.number}: {cause}")

    @contextmanager
    def _using(self) -> Iterator[None]:
        try:
            yield
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise SolverError(f"cannot use {self._path}: {cause}") from error


def _is_as_complete(row: Row, earlier: Row) -> bool:
    def facts(of: Row) -> tuple[object, ...]:
        return of.verdict != "unknown", of.played, of.graded

    return all(new or not old for new, old in zip(facts(row), facts(earlier), strict=True))


def _is_cut_short(line: Line, games: set[str]) -> bool:
    """Whether a line without the format's name is the start of a row, and no note of the user's."""
    cells = line.cells
    if cells["format"]:
        return FORMAT.startswith(cells["format"]) and cells["game"] in games
    if cells["game"] in games and cells["deal"].isdecimal():
        is_digest = cells["rules"].startswith("r") and cells["verdict"] in _VERDICTS
        is_start = any(verdict.startswith(cells["verdict"]) for verdict in _VERDICTS)
        return is_digest or (line.is_short and is_start)
    is_last = not line.text.endswith(("\r", "\n"))
    begins = bool(cells["game"]) and any(game.startswith(cells["game"]) for game in games)
    return is_last and line.is_short and begins
