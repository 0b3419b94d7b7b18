"""Where regions and their fits are kept."""

import hashlib
import os
import unicodedata
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import ValidationError

from roadgames import data
from roadgames.geo import region_file
from roadgames.geo.atomic import write_atomically
from roadgames.geo.content import RegionInfo
from roadgames.geo.errors import MapError, RoadgamesError, UnknownRegion
from roadgames.geo.home import home
from roadgames.geo.model import Model
from roadgames.geo.region import Region

_NAME_LENGTH = 80


class FitKey(NamedTuple):
    """Fits are stored apart from regions, so that a better fit needs no new import."""

    region_hash: str
    game: str
    version: int

    @property
    def file_name(self) -> str:
        """The name of this fit in a folder."""
        return f"{self.region_hash}.{self.game}.{self.version}.json"


class RegionStore(ABC):
    """Immutable regions under their hash, names that point at them, and fits.

    Every store also holds what ships. A saved name hides a shipped one until it is removed.
    """

    def names(self) -> list[str]:
        """List every name, the shipped ones first."""
        shipped = list(data.region_files())
        return shipped + sorted(set(self.saved_names()) - set(shipped), key=str.casefold)

    def info(self, name: str) -> RegionInfo:
        """Describe a region without loading it, or raise UnknownRegion."""
        info = self._saved_info(_spelling(name)) if _spelling(name).isprintable() else None
        if info is not None:
            return info
        if name in data.region_files():
            return region_file.read_info(data.region_files()[name])
        message = f"There is no region {name[:_NAME_LENGTH]!r}. Known: {', '.join(self.names())}."
        raise UnknownRegion("unknown_region", message, name=name[:_NAME_LENGTH])

    def open(self, region_hash: str) -> Region:
        """Load the region with this hash, or raise UnknownRegion."""
        for file in [self._saved_file(region_hash), *data.region_files().values()]:
            if file is not None and region_file.read_info(file).hash == region_hash:
                return Region(*region_file.read(file))
        raise UnknownRegion("region_removed", "That region has been removed.")

    def save(self, name: str, region: Region) -> None:
        """Point `name` at `region`: all of it happens, or none."""
        self._save(check_name(name), region.info, region_file.to_bytes(region.content, region.info))

    def remove(self, name: str) -> None:
        """Forget a name. Matches keep their boards."""
        self.info(name)
        if not self._forget(_spelling(name)):
            message = f"{name!r} ships with roadgames and cannot be removed or renamed."
            raise RoadgamesError("shipped_region", message, name=name)

    def read_fit(self, key: FitKey) -> str | None:
        """Return a fit's JSON, if it is stored."""
        shipped = data.FITS / key.file_name
        return shipped.read_text(encoding="utf-8") if shipped.exists() else self._saved_fit(key)

    def rename(self, name: str, new_name: str) -> None:
        """Move a name, or raise if the new one is in use."""
        new_name = check_name(new_name)
        if new_name in self.names():
            raise RoadgamesError(
                "name_taken", f"There is already a region {new_name!r}.", name=new_name
            )
        # Saved first, so that at worst the region has both names.
        self.save(new_name, self.load(name))
        try:
            self.remove(name)
        except RoadgamesError:
            self.remove(new_name)
            raise

    def load(self, name: str) -> Region:
        """Load the region with this name, or raise UnknownRegion."""
        info = self.info(name)
        return Region(self.open(info.hash).content, info)

    @abstractmethod
    def saved_names(self) -> list[str]:
        """List the names that did not ship."""

    @abstractmethod
    def write_fit(self, key: FitKey, text: str) -> None:
        """Store a fit's JSON."""

    @abstractmethod
    def _saved_info(self, name: str) -> RegionInfo | None: ...

    @abstractmethod
    def _saved_file(self, region_hash: str) -> Path | bytes | None: ...

    @abstractmethod
    def _saved_fit(self, key: FitKey) -> str | None: ...

    @abstractmethod
    def _save(self, name: str, info: RegionInfo, file: bytes) -> None: ...

    @abstractmethod
    def _forget(self, name: str) -> bool:
        """Drop a name, and its region and fits if it has no other. False if it was not saved."""


def default_store() -> RegionStore:
    """Open the PostgreSQL that `ROADGAMES_DATABASE_URL` names, if any, else the home folder."""
    url = os.environ.get("ROADGAMES_DATABASE_URL", "").strip()
    if not url.startswith("postgres"):
        return FolderStore()
    # The server supplies that store, and nothing here may import it.
    from importlib.metadata import entry_points

    store: RegionStore = entry_points(group="roadgames.region_stores")["sql"].load()(url)
    return store


def check_name(name: str) -> str:
    """Return a region's name in its one stored spelling, or raise if it cannot be one."""
    name = _spelling(name)
    # Slashes and bare dots could not be told from the rest of a URL.
    if not name.strip(".") or len(name) > _NAME_LENGTH or not name.isprintable() or "/" in name:
        message = f"A region's name is 1 to {_NAME_LENGTH} printable characters, with no slash."
        raise RoadgamesError("bad_region_name", message, max=_NAME_LENGTH)
    return name


def _spelling(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip()


class _Label(Model):
    """A name, and how its region came to be: the same map may come from two sources."""

    format: Literal[1] = 1
    name: str
    info: RegionInfo


class FolderStore(RegionStore):
    """Regions as files."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = home() / "regions" if folder is None else folder

    def saved_names(self) -> list[str]:
        return list(self._labels())

    def write_fit(self, key: FitKey, text: str) -> None:
        write_atomically(self._folder / "fits" / key.file_name, text.encode())

    def _saved_info(self, name: str) -> RegionInfo | None:
        label = self._label_file(name)
        return _read_label(label).info if label.exists() else None

    def _saved_file(self, region_hash: str) -> Path | None:
        path = self._region_file(region_hash)
        return path if path.exists() else None

    def _saved_fit(self, key: FitKey) -> str | None:
        path = self._folder / "fits" / key.file_name
        return path.read_text(encoding="utf-8") if path.exists() else None

    def _save(self, name: str, info: RegionInfo, file: bytes) -> None:
        replaced = self._labels().get(name)
        write_atomically(self._region_file(info.hash), file)
        # The name comes last, so that an import that dies half way shows nowhere.
        label = _Label(name=name, info=info)
        write_atomically(self._label_file(name), label.model_dump_json().encode())
        if replaced is not None:
            self._drop_if_unnamed(replaced)

    def _forget(self, name: str) -> bool:
        info = self._saved_info(name)
        if info is not None:
            self._label_file(name).unlink()
            self._drop_if_unnamed(info.hash)
        return info is not None

    def _region_file(self, region_hash: str) -> Path:
        return self._folder / f"{region_hash}.region"

    def _label_file(self, name: str) -> Path:
        # Hashed, so that no name is ever a path.
        return self._folder / "names" / f"{hashlib.sha256(name.encode()).hexdigest()}.json"

    def _labels(self) -> dict[str, str]:
        labels = map(_read_label, (self._folder / "names").glob("*.json"))
        return {label.name: label.info.hash for label in labels}

    def _drop_if_unnamed(self, region_hash: str) -> None:
        if region_hash not in self._labels().values():
            self._region_file(region_hash).unlink(missing_ok=True)
            for fit in (self._folder / "fits").glob(f"{region_hash}.*"):
                fit.unlink(missing_ok=True)


def _read_label(path: Path) -> _Label:
    try:
        return _Label.model_validate_json(path.read_bytes())
    except ValidationError as error:
        if any(fault["loc"] == ("format",) for fault in error.errors()):
            raise region_file.newer_region() from None
        message = (
            f"The region name file {path.name} is damaged. Delete it and import the map again."
        )
        raise MapError("damaged_region", message) from None
