"""The path of the user's database."""

import os
import sys
from pathlib import Path

import platformdirs

FILE_NAME = "cardtable.sqlite3"


def default_path() -> Path:
    if home := os.environ.get("CARDTABLE_HOME"):
        return Path(os.path.expanduser(home), FILE_NAME)  # noqa: PTH111 (Path's may raise)
    if sys.platform == "darwin":
        return _on_macos()
    return platformdirs.user_data_path("cardtable", appauthor=False) / FILE_NAME


def _on_macos() -> Path:
    """Only newer releases of platformdirs honour XDG_DATA_HOME here, so saves may be in either."""
    folders = [Path.home() / "Library" / "Application Support"]
    if xdg := os.environ.get("XDG_DATA_HOME", "").strip():
        folders.append(Path(xdg))
    paths = [folder / "cardtable" / FILE_NAME for folder in folders]
    return max(filter(os.path.exists, paths), key=os.path.getmtime, default=paths[0])
