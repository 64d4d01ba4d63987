"""The database's tables. To change them, add a migration; never edit one that was released."""

APPLICATION_ID = int.from_bytes(b"card")

_VERSION_1 = (
    """CREATE TABLE games (
        id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        options TEXT NOT NULL,
        house_rules TEXT NOT NULL,
        rules TEXT,
        deal INTEGER,
        opening TEXT NOT NULL,
        timed INTEGER NOT NULL,
        lowest_best INTEGER NOT NULL,
        played INTEGER NOT NULL DEFAULT 0,
        outcome TEXT,
        decided REAL,
        seconds REAL NOT NULL DEFAULT 0,
        seconds_to_win REAL,
        score INTEGER,
        hints INTEGER NOT NULL DEFAULT 0,
        undos INTEGER NOT NULL DEFAULT 0
    )""",
    """CREATE TABLE saves (
        key INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        game_id TEXT NOT NULL REFERENCES games,
        revision INTEGER NOT NULL DEFAULT 0,
        standing INTEGER NOT NULL DEFAULT 0,
        autoplay INTEGER NOT NULL DEFAULT 1,
        finished INTEGER NOT NULL DEFAULT 0,
        updated REAL NOT NULL DEFAULT 0
    )""",
    """CREATE TABLE moves (
        save INTEGER NOT NULL REFERENCES saves,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        automatic INTEGER NOT NULL,
        PRIMARY KEY (save, number)
    ) WITHOUT ROWID""",
    f"PRAGMA application_id = {APPLICATION_ID}",
)
_VERSION_2 = (
    "ALTER TABLE games ADD COLUMN title TEXT",
    "ALTER TABLE games ADD COLUMN files TEXT NOT NULL DEFAULT '[]'",
    "ALTER TABLE games ADD COLUMN seats TEXT NOT NULL DEFAULT '[0]'",
    "ALTER TABLE saves ADD COLUMN stuck INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE moves ADD COLUMN by_solver INTEGER NOT NULL DEFAULT 0",
)

MIGRATIONS = (_VERSION_1, _VERSION_2)
VERSION = len(MIGRATIONS)

ADDED_COLUMNS = {"title": None, "files": "[]", "seats": "[0]", "stuck": 0, "by_solver": 0}
"""Their values in an older file, which is read as it is and upgraded only when first written."""
