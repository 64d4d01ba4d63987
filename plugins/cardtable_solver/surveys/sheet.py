"""A CSV file that is added to a line at a time, in whatever form a spreadsheet last saved it."""

import codecs
import csv
import io
import re
import secrets
import shutil
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from ..result import SolverError

MOST_BYTES = 500_000_000
TITLE_LINES = 50
"""The header may stand this far down."""

_UTF_16 = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_FORMULA_STARTS = ("=", "+", "-", "@")


class Sheet:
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
        self._lines = io.StringIO(text, newline="").readlines()
        self._newline = found[0] if (found := re.search(r"\r\n?|\n", text)) else "\n"
        self._unfinished = bool(text) and not text.endswith(("\r", "\n"))
        if text.strip("\ufeff\r\n "):
            self._header_line, self._delimiter, self._header = self._find_header(columns)
        else:
            self._header_line, self._delimiter, self._header = len(self._lines), ",", list(columns)
            self.append({column: column for column in columns})
        path.open("ab").close()  # a file that cannot be written should fail before any solving

    def rows(self) -> Iterator[tuple[int, dict[str, str]]]:
        """The rows that were there when the file was opened, each with its line's number."""
        for number, line in enumerate(self._lines, 1):
            if number > self._header_line:
                cells = _cells(line, self._delimiter)
                cells += [""] * len(self._header)
                yield number, dict(zip(self._header, cells, strict=False))

    def whole_number(self, cell: str) -> int | None:
        """The number in a cell, which a spreadsheet may have written as 1,000 or 1000.00."""
        point, comma = (",", ".") if self._delimiter == ";" else (".", ",")
        whole = re.sub(rf"[.,]00?$|[{point}]0+$", "", cell)
        if re.fullmatch(rf"[0-9]{{1,15}}|[0-9]{{1,3}}([{comma}'\u2019\s][0-9]{{3}}){{1,4}}", whole):
            return int(re.sub(r"\D", "", whole))
        return None

    def append(self, row: Mapping[str, object]) -> None:
        """Add a row with a single write, so that a killed program leaves all of it or none."""
        line = io.StringIO()
        line.write(self._newline * self._unfinished)
        writer = csv.writer(line, delimiter=self._delimiter, lineterminator=self._newline)
        writer.writerow(_guarded(row.get(column, "")) for column in self._header)
        with self.path.open("ab") as file:
            file.write(line.getvalue().encode(self._encoding, "replace"))
        self._unfinished = False

    def remove(self, numbers: Collection[int]) -> None:
        """Take lines out, before anything is appended. The file changes at once or not at all."""
        kept = "".join(line for n, line in enumerate(self._lines, 1) if n not in numbers)
        target = self.path.resolve()
        draft = target.with_name(f".{secrets.token_hex(4)}.csv.tmp")
        try:
            draft.write_bytes(kept.encode(self._encoding, self._errors))
            shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
        self._unfinished = not kept.endswith(("\r", "\n"))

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
    text = plain_text(value)
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text
