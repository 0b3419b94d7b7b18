"""The folder for everything that is stored."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """Return `ROADGAMES_HOME`, else the user's data folder."""
    chosen = os.environ.get("ROADGAMES_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("roadgames", False)


def cache_folder(name: str) -> Path:
    """Return a folder whose content can be made again, creating it if need be."""
    folder = home() / "cache" / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder
