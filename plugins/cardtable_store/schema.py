"""The database's tables. A change here needs a new VERSION, and an upgrade from the old one."""

VERSION = 1
APPLICATION_ID = int.from_bytes(b"card")

STATEMENTS = (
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
    f"PRAGMA user_version = {VERSION}",
)
