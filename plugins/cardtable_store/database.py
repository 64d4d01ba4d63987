"""The SQLite file. Threads may share it, and a damaged or foreign file is never written to."""

import os
import re
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from . import schema
from .errors import StoreError

BUSY_TIMEOUT = 5.0
"""Seconds to wait for another program's write."""
RETRY_TIMEOUT = 0.05
"""The same after a failure, so that a lock that is never released does not stall every move."""


class _Unusable(Exception):
    """The file is not ours to write, and trying again will not help."""


class Database:
    """Each use is one transaction, and each failure is a `StoreError`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.Lock()
        self._connection: sqlite3.Connection | None = None
        self._refusal: str | None = None
        self._timeout = BUSY_TIMEOUT
        self._is_checked = False

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self._guarded(), _transaction(self._open(), self._timeout, "IMMEDIATE") as connection:
            _version(connection)  # a newer release may have upgraded it meanwhile
            yield connection

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Creates nothing, and works on a full or read-only disk too."""
        with self._guarded():
            if self._connection is not None:
                with _transaction(self._connection, self._timeout) as connection:
                    _version(connection)
                    yield connection
            else:
                with (
                    closing(self._inspect() or _blank(schema.VERSION)) as reader,
                    _transaction(reader, BUSY_TIMEOUT),
                ):
                    yield reader

    @contextmanager
    def single_query(self) -> Iterator[sqlite3.Connection]:
        """As `reading`, but once the file is open it skips the transaction and the checks."""
        if self._connection is None:
            with self.reading() as connection:
                yield connection
        else:
            with self._guarded():
                yield self._open()

    def close(self) -> None:
        with self._lock:
            if self._connection is not None:
                self._connection.close()
                self._connection = None

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        with self._lock:
            if self._refusal:
                raise StoreError(self._refusal)
            try:
                yield
            except (sqlite3.Error, OSError, UnicodeDecodeError, _Unusable) as error:
                self._timeout = RETRY_TIMEOUT
                if _is_damage(error):
                    detail = error if isinstance(error, sqlite3.Error) else "it cannot be read"
                    self._refusal = (
                        f"{self.path} is damaged ({detail}) and is left as it is; "
                        "move it aside to start afresh"
                    )
                elif isinstance(error, _Unusable):
                    self._refusal = f"{self.path} {error}, and is left as it is"
                cause = getattr(error, "strerror", None) or error
                if _code(error) == sqlite3.SQLITE_IOERR:
                    cause = f"{cause}, perhaps because the disk is full"
                raise StoreError(self._refusal or f"cannot use {self.path}: {cause}") from error
            self._timeout = BUSY_TIMEOUT

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            if reader := self._inspect():
                reader.close()
            if self._is_read_only():
                raise PermissionError("it is read-only")
            self.path.parent.mkdir(parents=True, exist_ok=True)
            connection = self._connect("mode=rwc")
            try:
                _set_up(connection, self._timeout)
            except BaseException:
                connection.close()
                raise
            self._connection = connection
        return self._connection

    def _inspect(self) -> sqlite3.Connection | None:
        """A connection to read from, if the file passes its checks. None if it is empty."""
        if not self.path.exists():
            return None
        log = self.path.with_name(f"{self.path.name}-wal")
        # SQLite would leave a read-only log beside a read-only file, and never write again.
        if log.exists() or not self._is_read_only():
            try:
                # On closing, "rw" folds an old log into the file, and "ro" leaves a new one behind.
                return self._checked("mode=ro" if log.exists() else "mode=rw")
            except sqlite3.OperationalError as error:
                if _code(error) == sqlite3.SQLITE_BUSY or (log.exists() and log.stat().st_size):
                    raise
        return self._checked("immutable=1")  # works on a full or read-only disk

    def _is_read_only(self) -> bool:
        return self.path.exists() and not os.access(self.path, os.W_OK)

    def _checked(self, mode: str) -> sqlite3.Connection | None:
        connection = self._connect(mode)
        try:
            with _transaction(connection, self._timeout):
                version = _version(connection)
                if not self._is_checked:
                    _check_pages(connection)
                    _check_tables(connection, version)
                    self._is_checked = bool(version)
        except BaseException:
            connection.close()
            raise
        if version:
            return connection
        connection.close()
        return None

    def _connect(self, mode: str) -> sqlite3.Connection:
        address = f"{self.path.absolute().as_uri()}?{mode}"
        connection = sqlite3.connect(
            address, uri=True, isolation_level=None, check_same_thread=False
        )
        connection.row_factory = sqlite3.Row
        connection.text_factory = _text
        return connection


@contextmanager
def _transaction(
    connection: sqlite3.Connection, timeout: float, kind: str = "DEFERRED"
) -> Iterator[sqlite3.Connection]:
    connection.execute(f"PRAGMA busy_timeout = {round(timeout * 1000)}")
    with connection:
        connection.execute(f"BEGIN {kind}")
        yield connection


def _set_up(connection: sqlite3.Connection, timeout: float) -> None:
    deadline = time.monotonic() + timeout
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # When two programs switch a new file at once, SQLite does not wait by itself.
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    # A commit is then in the operating system's hands, without waiting for the disk.
    connection.execute("PRAGMA synchronous = NORMAL")
    with _transaction(connection, timeout, "IMMEDIATE"):
        if (found := _version(connection)) < schema.VERSION:
            _upgrade(connection, found, schema.VERSION)
            _check_pages(connection)  # some damage shows only in the added columns


def _upgrade(connection: sqlite3.Connection, found: int, wanted: int) -> None:
    for version, statements in enumerate(schema.MIGRATIONS[found:wanted], found + 1):
        for statement in statements:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {version}")


def _version(connection: sqlite3.Connection) -> int:
    """The version of our tables, or 0 if it holds nothing. Anything else is refused."""
    owner, version = (
        connection.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("application_id", "user_version")
    )
    if owner == schema.APPLICATION_ID and version > schema.VERSION:
        raise _Unusable(
            f"is version {version}, from a newer cardtable (this one reads {schema.VERSION})"
        )
    if owner == schema.APPLICATION_ID and version > 0:
        return int(version)
    if owner or version or connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise _Unusable("is not a cardtable database")
    return 0


def _check_pages(connection: sqlite3.Connection) -> None:
    """A value of the wrong type is let through here, because it spoils only its own row."""
    for (finding,) in connection.execute("PRAGMA integrity_check"):
        if spoilt := re.fullmatch(r"[\w-]+ value in (games|saves|moves)\.\w+", str(finding)):
            connection.execute(f"SELECT * FROM {spoilt[1]}").fetchall()  # raises if it is worse
        elif finding != "ok":
            raise sqlite3.DatabaseError("it fails SQLite's check")


def _check_tables(connection: sqlite3.Connection, version: int) -> None:
    with closing(_blank(version)) as model:
        for (table,) in model.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            columns = f"PRAGMA table_info({table})"
            if list(map(tuple, connection.execute(columns))) != model.execute(columns).fetchall():
                raise sqlite3.DatabaseError(f"its table of {table} is missing or altered")


def _blank(version: int) -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:", isolation_level=None)
    _upgrade(connection, 0, version)
    return connection


def _text(stored: bytes) -> str | bytes:
    """Damaged text stays bytes, so that its row is refused and the query goes on."""
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: Exception) -> bool:
    """Python raises a bare DatabaseError for SQLITE_CORRUPT and SQLITE_NOTADB.

    It fails to decode SQLite's message if that quotes a damaged schema.
    """
    return type(error) in (sqlite3.DatabaseError, UnicodeDecodeError)
