"""Where regions and their fits are kept."""

import hashlib
import unicodedata
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Literal, NamedTuple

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
    """Immutable regions under their hash, names that point at them, and fits."""

    @abstractmethod
    def names(self) -> list[str]:
        """List every name, the shipped ones first."""

    @abstractmethod
    def info(self, name: str) -> RegionInfo:
        """Describe a region without loading it, or raise UnknownRegion."""

    @abstractmethod
    def open(self, region_hash: str) -> Region:
        """Load the region with this hash, or raise UnknownRegion."""

    @abstractmethod
    def save(self, name: str, region: Region) -> None:
        """Point `name` at `region`: all of it happens, or none."""

    @abstractmethod
    def remove(self, name: str) -> None:
        """Forget a name. Matches keep their boards."""

    @abstractmethod
    def read_fit(self, key: FitKey) -> str | None:
        """Return a fit's JSON, if it is stored."""

    @abstractmethod
    def write_fit(self, key: FitKey, text: str) -> None:
        """Store a fit's JSON."""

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


def check_name(name: str) -> str:
    """Return a region's name in its one stored spelling, or raise if it cannot be one."""
    name = unicodedata.normalize("NFC", name).strip()
    # Slashes and bare dots could not be told from the rest of a URL.
    if not name.strip(".") or len(name) > _NAME_LENGTH or not name.isprintable() or "/" in name:
        message = f"A region's name is 1 to {_NAME_LENGTH} printable characters, with no slash."
        raise RoadgamesError("bad_region_name", message, max=_NAME_LENGTH)
    return name


class _Label(Model):
    """A name, and how its region came to be: the same map may come from two sources."""

    format: Literal[1] = 1
    name: str
    info: RegionInfo


class FolderStore(RegionStore):
    """Regions as files. A saved name hides a shipped one until it is removed."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = home() / "regions" if folder is None else folder

    def names(self) -> list[str]:
        shipped = list(data.region_files())
        return shipped + sorted(set(self._labels()) - set(shipped), key=str.casefold)

    def info(self, name: str) -> RegionInfo:
        label = self._label_file(name)
        if label.exists():
            return _read_label(label).info
        if name in data.region_files():
            return region_file.read_info(data.region_files()[name])
        message = f"There is no region {name[:_NAME_LENGTH]!r}. Known: {', '.join(self.names())}."
        raise UnknownRegion("unknown_region", message, name=name[:_NAME_LENGTH])

    def open(self, region_hash: str) -> Region:
        for path in [self._region_file(region_hash), *data.region_files().values()]:
            if path.exists() and region_file.read_info(path).hash == region_hash:
                return Region(*region_file.read(path))
        raise UnknownRegion("region_removed", "That region has been removed.")

    def save(self, name: str, region: Region) -> None:
        name = check_name(name)
        label = self._label_file(name)
        replaced = self._labels().get(name)
        write_atomically(
            self._region_file(region.hash), region_file.to_bytes(region.content, region.info)
        )
        # The name comes last, so that an import that dies half way shows nowhere.
        write_atomically(label, _Label(name=name, info=region.info).model_dump_json().encode())
        if replaced is not None:
            self._drop_if_unnamed(replaced)

    def remove(self, name: str) -> None:
        label = self._label_file(name)
        if not label.exists():
            self.info(name)
            message = f"{name!r} ships with roadgames and cannot be removed or renamed."
            raise RoadgamesError("shipped_region", message, name=name)
        region_hash = _read_label(label).info.hash
        label.unlink()
        self._drop_if_unnamed(region_hash)

    def read_fit(self, key: FitKey) -> str | None:
        for folder in (data.FITS, self._folder / "fits"):
            if (path := folder / key.file_name).exists():
                return path.read_text(encoding="utf-8")
        return None

    def write_fit(self, key: FitKey, text: str) -> None:
        write_atomically(self._folder / "fits" / key.file_name, text.encode())

    def _region_file(self, region_hash: str) -> Path:
        return self._folder / f"{region_hash}.region"

    def _label_file(self, name: str) -> Path:
        # Hashed, so that no name is ever a path.
        spelling = unicodedata.normalize("NFC", name).strip().encode(errors="replace")
        return self._folder / "names" / f"{hashlib.sha256(spelling).hexdigest()}.json"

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
    except ValueError:
        message = (
            f"The region name file {path.name} is damaged. Delete it and import the map again."
        )
        raise MapError("damaged_region", message) from None
