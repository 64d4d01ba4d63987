"""The SQLite file: opened with care, shared between threads, and never written when in doubt."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from . import schema
from .errors import StoreError

PATIENCE = 5.0
"""Seconds to wait for another program's write."""
SHORT_PATIENCE = 0.05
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
        self._patience = PATIENCE
        self._is_sound = False

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self._guarded(), _transaction(self._open(), self._patience, "IMMEDIATE") as connection:
            _is_set_up(connection)  # a newer release may have upgraded it meanwhile
            yield connection

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Creates nothing, and works on a full or read-only disk too."""
        with self._guarded():
            if self._connection is not None:
                with _transaction(self._connection, self._patience) as connection:
                    _is_set_up(connection)
                    yield connection
            else:
                with closing(self._inspect() or _blank()) as reader, _transaction(reader, PATIENCE):
                    yield reader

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
            except (sqlite3.Error, OSError, _Unusable) as error:
                self._patience = SHORT_PATIENCE
                if _is_damage(error):
                    self._refusal = (
                        f"{self.path} is damaged ({error}) and is left as it is; "
                        "move it aside to start afresh"
                    )
                elif isinstance(error, _Unusable):
                    self._refusal = f"{self.path} {error}, and is left as it is"
                cause = getattr(error, "strerror", None) or error
                if _code(error) == sqlite3.SQLITE_IOERR:
                    cause = f"{cause}, perhaps because the disk is full"
                raise StoreError(self._refusal or f"cannot use {self.path}: {cause}") from error
            self._patience = PATIENCE

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            if reader := self._inspect():
                reader.close()
            if self._is_read_only():
                raise PermissionError("it is read-only")
            self.path.parent.mkdir(parents=True, exist_ok=True)
            connection = self._connect("mode=rwc")
            try:
                _set_up(connection, self._patience)
            except BaseException:
                connection.close()
                raise
            self._connection = connection
        return self._connection

    def _inspect(self) -> sqlite3.Connection | None:
        """A connection to read from, once the file proves sound. None if it holds nothing yet."""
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
        return self._checked("immutable=1")  # needs no room, and no leave to write

    def _is_read_only(self) -> bool:
        return self.path.exists() and not os.access(self.path, os.W_OK)

    def _checked(self, mode: str) -> sqlite3.Connection | None:
        connection = self._connect(mode)
        try:
            with _transaction(connection, self._patience):
                is_set_up = _is_set_up(connection)
                if not self._is_sound:
                    _check_pages(connection)
                    self._is_sound = is_set_up
        except BaseException:
            connection.close()
            raise
        if is_set_up:
            return connection
        connection.close()
        return None

    def _connect(self, mode: str) -> sqlite3.Connection:
        address = f"{self.path.absolute().as_uri()}?{mode}"
        connection = sqlite3.connect(
            address, uri=True, isolation_level=None, check_same_thread=False
        )
        connection.row_factory = sqlite3.Row
        return connection


@contextmanager
def _transaction(
    connection: sqlite3.Connection, patience: float, kind: str = "DEFERRED"
) -> Iterator[sqlite3.Connection]:
    connection.execute(f"PRAGMA busy_timeout = {round(patience * 1000)}")
    with connection:
        connection.execute(f"BEGIN {kind}")
        yield connection


def _set_up(connection: sqlite3.Connection, patience: float) -> None:
    deadline = time.monotonic() + patience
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
    with _transaction(connection, patience, "IMMEDIATE"):
        if not _is_set_up(connection):
            for statement in schema.STATEMENTS:
                connection.execute(statement)


def _is_set_up(connection: sqlite3.Connection) -> bool:
    """Whether it has our tables, rather than nothing. Anything else is refused."""
    owner, version = (
        connection.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("application_id", "user_version")
    )
    if owner == schema.APPLICATION_ID and version > schema.VERSION:
        raise _Unusable(
            f"is version {version}, from a newer cardtable (this one reads {schema.VERSION})"
        )
    if (owner, version) == (schema.APPLICATION_ID, schema.VERSION):
        return True
    if owner or version or connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise _Unusable("is not a cardtable database")
    return False


def _check_pages(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise sqlite3.DatabaseError("it fails SQLite's check")


def _blank() -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:", isolation_level=None)
    for statement in schema.STATEMENTS:
        connection.execute(statement)
    return connection


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: Exception) -> bool:
    """Python raises a bare DatabaseError for SQLITE_CORRUPT and SQLITE_NOTADB."""
    return type(error) is sqlite3.DatabaseError
