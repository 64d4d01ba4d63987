"""A CSV file that is added to a line at a time, in whatever form a spreadsheet last saved it."""

import codecs
import csv
import io
import re
import secrets
import shutil
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..result import SolverError

MOST_BYTES = 500_000_000
TITLE_LINES = 50
"""The header may stand this far down."""

_UTF_16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_FORMULA_STARTS = ("=", "+", "-", "@")


class Line(NamedTuple):
    """A line below the header, as it was when the file was opened."""

    number: int
    text: str
    cells: dict[str, str]
    """By the name of their column."""
    is_short: bool
    """It has fewer cells than the header."""


class CsvFile:
    """Rows of named cells. Other columns, and the file's encoding and line ends, are kept."""

    def __init__(self, path: Path, columns: Sequence[str]) -> None:
        self.path = path
        if path.exists() and not (path.is_file() and path.stat().st_size <= MOST_BYTES):
            raise SolverError(f"{path} is not an ordinary file of at most {MOST_BYTES:,} bytes")
        data = path.read_bytes() if path.exists() else b""
        self._encoding = _UTF_16.get(data[:2], "utf-8")
        # Bytes of an old code page come back out as they went in.
        self._errors = "surrogateescape" if self._encoding == "utf-8" else "replace"
        text = data.decode(self._encoding, self._errors)
        self._lines = _split(text)
        self._newline = found[0] if (found := re.search(r"\r\n?|\n", text)) else "\n"
        self._unfinished = bool(text) and not text.endswith(("\r", "\n"))
        if text.strip("\ufeff\r\n "):
            self._header_line, self._delimiter, self.header = self._find_header(columns)
        else:
            self._header_line = len(self._lines) + 1
            self._delimiter, self.header = ",", list(columns)
            self.append({column: column for column in columns})
        path.open("ab").close()  # a file that cannot be written should fail before any solving

    def lines(self) -> Iterator[Line]:
        for number, text in enumerate(self._lines, 1):
            if number > self._header_line:
                cells = _cells(text, self._delimiter)
                yield Line(number, text, self._named(cells), len(cells) < len(self.header))

    def cells(self, line: str) -> dict[str, str]:
        return self._named(_cells(line, self._delimiter))

    def whole_number(self, cell: str) -> int | None:
        """The number in a cell, which a spreadsheet may have written as 1,000 or 1000.00."""
        point, comma = (",", ".") if self._delimiter == ";" else (".", ",")
        whole = re.sub(rf"[.,]00?$|[{point}]0+$", "", cell)
        if re.fullmatch(rf"[0-9]{{1,15}}|[0-9]{{1,3}}([{comma}'\u2019\s][0-9]{{3}}){{1,4}}", whole):
            return int(re.sub(r"\D", "", whole))
        return None

    def append(self, row: Mapping[str, object]) -> None:
        """Add a row, all of it or none, even if the program is killed or the disk fills."""
        line = io.StringIO()
        line.write(self._newline * self._unfinished)
        writer = csv.writer(line, delimiter=self._delimiter, lineterminator=self._newline)
        writer.writerow(_guarded(row.get(column, "")) for column in self.header)
        data = line.getvalue().encode(self._encoding, self._errors)
        with self.path.open("ab", buffering=0) as file:
            size = file.tell()
            try:
                while data:
                    data = data[file.write(data) :]
            except OSError:
                file.truncate(size)
                raise
        self._unfinished = False

    def add_columns(self, columns: Sequence[str]) -> None:
        """Add those that the header lacks, to the right of everything that the file holds."""
        if not (new := [column for column in columns if column not in self.header]):
            return
        lines = self._read()
        at = self._header_line - 1
        widest = max(len(_cells(line, self._delimiter)) for line in lines[at:])
        new = [""] * (widest - len(self.header)) + new
        lines[at] = self._delimiter.join([lines[at].rstrip("\r\n"), *new]) + self._newline
        self._rewrite(lines)
        self.header += new

    def remove(self, lines: Collection[str]) -> None:
        if not lines:
            return
        unwanted, kept = Counter(line.rstrip("\r\n") for line in lines), []
        for text in self._read():
            if unwanted[bare := text.rstrip("\r\n")]:
                unwanted[bare] -= 1
            else:
                kept.append(text)
        self._rewrite(kept)

    def _named(self, cells: list[str]) -> dict[str, str]:
        return dict(zip(self.header, cells + [""] * len(self.header), strict=False))

    def _read(self) -> list[str]:
        return _split(self.path.read_bytes().decode(self._encoding, self._errors))

    def _rewrite(self, lines: list[str]) -> None:
        """The file changes at once or not at all."""
        text, target = "".join(lines), self.path.resolve()
        draft = target.with_name(f".{secrets.token_hex(4)}.csv.tmp")
        try:
            draft.write_bytes(text.encode(self._encoding, self._errors))
            shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
        self._unfinished = not text.endswith(("\r", "\n"))

    def _find_header(self, columns: Sequence[str]) -> tuple[int, str, list[str]]:
        missing = list(columns)
        for number, line in enumerate(self._lines[:TITLE_LINES], 1):
            for delimiter in ",;\t|":
                cells = _cells(line.lstrip("\ufeff"), delimiter)
                names = ["_".join(cell.lower().split()) for cell in cells]
                missing = min(missing, [c for c in columns if c not in names], key=len)
                if not missing:
                    return number, delimiter, names
        lack = f"it has no column {missing[0]!r}"
        if len(missing) > len(columns) / 2:
            lack = "a survey file is CSV with the columns " + ", ".join(columns)
        raise SolverError(f"{self.path} is not a survey file, and was left as it is: {lack}")


def _split(text: str) -> list[str]:
    return io.StringIO(text, newline="").readlines()


def _cells(line: str, delimiter: str) -> list[str]:
    # Line by line, so that a quote left open by a broken line cannot swallow those after it.
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        return []
    return [cell.strip().removeprefix("'") for cell in cells]


def plain_text(value: object) -> str:
    """A value as it reads once it has been written to a cell."""
    return "".join(c if c.isprintable() else " " for c in str(value)).strip().lstrip("'")


def _guarded(value: object) -> str:
    text = str(value)
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text
