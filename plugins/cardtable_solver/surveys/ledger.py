"""A survey's file: one row for each deal, from which the survey can be resumed."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, get_args

from cardtable import Game, unknown

from ..result import SolverError, Verdict
from .fingerprint import former_fingerprint
from .sheet import Sheet, plain_text

FORMAT = "cardtable-survey-1"
COLUMNS = (
    *("game", "options", "house_rules", "deal", "verdict"),
    *("ms", "limit_ms", "nodes", "engine", "rules"),
    "format",  # last, so that a row cut short by a full disk is known by its absence
)
_VERDICTS: Mapping[str, Verdict] = {verdict: verdict for verdict in get_args(Verdict)}


class Row(NamedTuple):
    """What the solver made of one deal."""

    deal: int
    verdict: Verdict
    ms: int
    limit_ms: int
    nodes: int
    engine: str


class Ledger:
    """The rows of one game. The file may hold those of other games and options too."""

    def __init__(self, path: Path, game: Game, rules: str) -> None:
        self._path, self._rules = path, rules
        self._same_rules = {rules, former_fingerprint(game)}
        self._label = {
            "game": plain_text(game.name),
            "options": plain_text(" ".join(f"{k}={v}" for k, v in sorted(game.options.items()))),
            "house_rules": plain_text(" ".join(Path(rule).name for rule in game.house_rules)),
        }
        with self._using():
            self._sheet = Sheet(path, COLUMNS)

    def resume(self, deals: range, limit_ms: int) -> dict[int, Verdict]:
        """The verdicts that stand. Rows left undecided in less time make way for another try."""
        verdicts: dict[int, Verdict] = {}
        superseded = set()
        for line, cells in self._own_rows():
            deal, verdict = self._number(line, cells, "deal"), self._verdict(line, cells)
            if deal not in deals:
                continue
            if verdict == "unknown" and self._number(line, cells, "limit_ms") < limit_ms:
                superseded.add(line)
            elif verdicts.get(deal, "unknown") == "unknown":
                verdicts[deal] = verdict
            elif verdict not in ("unknown", verdicts[deal]):
                raise self._fault(line, f"deal {deal} is {verdict} here, but not in an earlier row")
        if superseded:
            with self._using():
                self._sheet.remove(superseded)
        return verdicts

    def add(self, row: Row) -> None:
        with self._using():
            self._sheet.append(
                {**self._label, **row._asdict(), "rules": self._rules, "format": FORMAT}
            )

    def _own_rows(self) -> Iterator[tuple[int, dict[str, str]]]:
        for line, cells in self._sheet.rows():
            version = cells["format"].lower()
            if version != FORMAT:
                if version.removeprefix(FORMAT[:-1]).isdecimal() and FORMAT[:-1] in version:
                    raise self._fault(line, f"{version[:30]} needs a newer release of cardtable")
            elif cells["rules"].lower() in self._same_rules:
                yield line, cells
            elif all(cells[column] == text for column, text in self._label.items()):
                cause = f"the rules of {cells['game']} have changed since this row was written"
                raise self._fault(line, f"{cause}; give the survey a new file")

    def _number(self, line: int, cells: dict[str, str], column: str) -> int:
        if (number := self._sheet.whole_number(cells[column])) is None:
            raise self._fault(line, f"{column} must be a whole number, not {cells[column][:30]!r}")
        return number

    def _verdict(self, line: int, cells: dict[str, str]) -> Verdict:
        if (verdict := _VERDICTS.get(cells["verdict"].lower())) is None:
            raise self._fault(line, unknown("verdict", cells["verdict"], _VERDICTS))
        return verdict

    def _fault(self, line: int, cause: str) -> SolverError:
        return SolverError(f"{self._path}, line {line}: {cause}")

    @contextmanager
    def _using(self) -> Iterator[None]:
        try:
            yield
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise SolverError(f"cannot use {self._path}: {cause}") from error
