"""Saves, loads, renames and removes regions. Only `purge` deletes one."""

import logging
import os
import unicodedata
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple, Protocol

from roadgames import data
from roadgames.geo.errors import MapError, RoadgamesError, UnknownRegion
from roadgames.geo.files.home import home
from roadgames.geo.roads.content import Content, RegionInfo
from roadgames.geo.storage import region_file
from roadgames.geo.storage.folder import Folder
from roadgames.geo.storage.records import (
    Backend,
    FitKey,
    Records,
    TrashedRegion,
    TrashReason,
    trash_id,
)

_log = logging.getLogger(__name__)
_NAME_LENGTH = 80
_SHIPPED = "-shipped"


class Storable(Protocol):
    """A `Region` or a `StoredRegion`."""

    @property
    def content(self) -> Content: ...

    @property
    def info(self) -> RegionInfo: ...


class StoredRegion(NamedTuple):
    """A region as it was read. `Region(*stored)` makes it usable."""

    content: Content
    info: RegionInfo


class Restoration(NamedTuple):
    """The name that a region has been given back, and the region that had it, if any."""

    name: str
    replaced: TrashedRegion | None


class Copied(NamedTuple):
    """How many named regions were copied, and the regions that lost their names to them."""

    count_named: int
    replaced: list[TrashedRegion]


class RegionStore:
    """Immutable regions under their hash, the names that point at them, their fits, and a trash.

    A region that loses its name goes to the trash. Every store also holds the shipped regions.
    A saved region may take a shipped one's name, which is then listed as `NAME-shipped`.
    """

    def __init__(self, backend: Backend) -> None:
        self._backend = backend

    def names(self) -> list[str]:
        """List every name, the shipped ones first."""
        saved, shipped = set(self.saved_names()), list(data.region_files())
        shipped += [name + _SHIPPED for name in shipped if name in saved]
        return shipped + sorted(saved - set(shipped), key=str.casefold)

    def saved_names(self) -> list[str]:
        """List the names that did not ship."""
        with self._backend.reading() as records:
            return list(records.labels())

    def shipped_name(self, name: str) -> str:
        """Return a name that stands for the shipped region `name`, whatever has been saved."""
        with self._backend.reading() as records:
            return name if records.label(name) is None else name + _SHIPPED

    def info(self, name: str) -> RegionInfo:
        """Describe a region without loading it, or raise UnknownRegion."""
        with self._backend.reading() as records:
            info = _label(records, name)
        if info is not None:
            return info
        if shipped := shipped_file(name):
            return region_file.read_info(shipped)
        raise self._unknown(name)

    def load(self, name: str, *, cached: bool = False) -> StoredRegion:
        """Read the region with this name, or raise UnknownRegion. See `region_file.read`."""
        info = self.info(name)
        return StoredRegion(self.open(info.file_hash, cached=cached).content, info)

    def open(self, region_hash: str, *, cached: bool = False) -> StoredRegion:
        """Read the region with this `file_hash`, or else any with this `hash`.

        Regions that share a `hash` differ only in the car's data and the terrain.
        Raises UnknownRegion.
        """
        with self._backend.reading() as records:
            saved = records.file(region_hash)
            if saved is None and region_hash not in _shipped_hashes():
                alike = (info.file_hash for info in _infos(records) if info.hash == region_hash)
                saved = next(filter(None, map(records.file, alike)), None)
        for file in filter(None, [saved, *data.region_files().values()]):
            info = region_file.read_info(file)
            if region_hash in (info.file_hash, info.hash):
                return StoredRegion(*region_file.read(file, cached=cached))
        raise UnknownRegion("region_removed", "That region has been removed.")

    def save(self, name: str, region: Storable) -> TrashedRegion | None:
        """Point `name` at `region`. Return the other map that had the name, now in the trash."""
        name, file = check_name(name), region_file.to_bytes(region.content, region.info)
        with self._backend.writing() as records:
            records.put_file(region.info.file_hash, file)
            return _point(records, name, region.info)

    def save_unfinished(self, name: str, region: Storable) -> TrashedRegion:
        """Keep an import in the trash until `save` names it, so that an interruption loses none."""
        name, file = check_name(name), region_file.to_bytes(region.content, region.info)
        with self._backend.writing() as records:
            records.put_file(region.info.file_hash, file)
            return _put_in_trash(records, name, region.info, "unfinished")

    def remove(self, name: str) -> TrashedRegion:
        """Move a region to the trash. Raises UnknownRegion, or RoadgamesError if it is shipped."""
        with self._backend.writing() as records:
            if (info := _label(records, name)) is not None:
                trashed = _put_in_trash(records, _spelling(name), info, "removed")
                records.delete_label(trashed.name)
                return trashed
        raise self._not_saved(name)

    def rename(self, name: str, new_name: str) -> None:
        """Move a name. Raises as `remove` does, or RoadgamesError if the new one is in use."""
        new_name = check_name(new_name)
        with self._backend.writing() as records:
            if (info := _label(records, name)) is not None:
                if records.label(new_name) is not None or shipped_file(new_name):
                    raise _name_taken(new_name)
                _point(records, new_name, info)
                records.delete_label(_spelling(name))
                return
        raise self._not_saved(name)

    def trash(self) -> list[TrashedRegion]:
        """List the regions that can be restored, the latest first."""
        with self._backend.reading() as records:
            return _latest_first(records)

    def restore(self, id_or_name: str, new_name: str | None = None) -> Restoration:
        """Take a region out of the trash: the one with this id, or the latest of this name.

        It gets its name back, and a region that has that name goes to the trash. A `new_name`
        must be free. Raises UnknownRegion, or MapError if its file is damaged.
        """
        new_name = None if new_name is None else check_name(new_name)
        with self._backend.writing() as records:
            trashed = _find_trashed(records, id_or_name)[0]
            name = new_name or trashed.name
            if name != trashed.name and (records.label(name) is not None or shipped_file(name)):
                raise _name_taken(name)
            region_file.read_info(records.file(trashed.info.file_hash) or b"")
            replaced = _point(records, name, trashed.info)
            records.delete_trashed(trashed.id)
        return Restoration(name, replaced)

    def purge(self, id_or_name: str | None) -> list[TrashedRegion]:
        """Delete for good what the trash holds under an id or a name, or with None all of it.

        A map's file and fits stay for as long as a name or another entry stands for it.
        """
        with self._backend.writing() as records:
            purged = records.trash() if id_or_name is None else _find_trashed(records, id_or_name)
            for trashed in purged:
                records.delete_trashed(trashed.id)
            kept, gone = _infos(records), [each.info for each in purged]
            for file_hash in {i.file_hash for i in gone} - {i.file_hash for i in kept}:
                records.delete_file(file_hash)
            for region_hash in _hashes(gone) - _hashes(kept) - _shipped_hashes():
                for key in records.fit_keys(region_hash):
                    records.delete_fit(key)
        return purged

    def read_fit(self, key: FitKey) -> str | None:
        """Return a fit's JSON, if it is stored."""
        if (shipped := data.FITS / key.file_name).exists():
            return shipped.read_text(encoding="utf-8")
        with self._backend.reading() as records:
            return records.fit(key)

    def write_fit(self, key: FitKey, text: str) -> None:
        """Store a fit's JSON."""
        with self._backend.writing() as records:
            records.put_fit(key, text)

    def copy_to(self, target: "RegionStore") -> Copied:
        """Copy the named regions, the trash and all their fits into another store.

        The target's regions that lose their names go to its trash. A damaged region is left out
        with a warning, since it must stop neither a backup nor the restore that would mend it.
        """
        seen: set[tuple[str, str, bool]] = set()
        named, replaced = set(), []
        for region_hash in _shipped_hashes():
            self._copy_fits(region_hash, target)
        # Listed until nothing is new, to catch a region that is renamed or restored meanwhile.
        while fresh := {key: each for key, each in self._listing().items() if key not in seen}:
            seen.update(fresh)
            for (name, file_hash, _), each in fresh.items():
                if (file := self._whole_file(name, file_hash)) is None:
                    continue
                for region_hash in _hashes([each if isinstance(each, RegionInfo) else each.info]):
                    self._copy_fits(region_hash, target)
                with target._backend.writing() as records:
                    records.put_file(file_hash, file)
                    if isinstance(each, RegionInfo):
                        named.add(name)
                        replaced.append(_point(records, name, each))
                    elif (now := records.label(name)) is None or now.file_hash != file_hash:
                        records.put_trashed(each)
        return Copied(len(named), [each for each in replaced if each is not None])

    def _listing(self) -> dict[tuple[str, str, bool], RegionInfo | TrashedRegion]:
        """Return every entry of the trash, then every label, by name, hash and whether named."""
        with self._backend.reading() as records:
            labels = {(name, info.file_hash, True): info for name, info in records.labels().items()}
            trash = {(each.name, each.info.file_hash, False): each for each in records.trash()}
        return {**trash, **labels}

    def _whole_file(self, name: str, file_hash: str) -> bytes | None:
        with self._backend.reading() as records:
            file = records.file(file_hash) or b""
        try:
            region_file.read(file)
            return file.read_bytes() if isinstance(file, Path) else file
        except (MapError, FileNotFoundError) as error:
            _log.warning("The region %r is left out: %s", name, error)
            return None

    def _copy_fits(self, region_hash: str, target: "RegionStore") -> None:
        with self._backend.reading() as records:
            fits = {key: records.fit(key) for key in records.fit_keys(region_hash)}
        for key, text in fits.items():
            if text is not None:
                target.write_fit(key, text)

    def _unknown(self, name: str) -> UnknownRegion:
        shown = name[:_NAME_LENGTH]
        message = f"There is no region {shown!r}. Known: {', '.join(self.names())}."
        if trashed := [each for each in self.trash() if each.name == _spelling(name)]:
            message += f" One of that name is in the trash: {restore_command(trashed[0])}"
        return UnknownRegion("unknown_region", message, name=shown)

    def _not_saved(self, name: str) -> RoadgamesError:
        if shipped_file(name) is None:
            return self._unknown(name)
        message = f"{name!r} ships with roadgames and cannot be removed or renamed."
        return RoadgamesError("shipped_region", message, name=name)


class FolderStore(RegionStore):
    """A store in a folder, by default `regions/` under `ROADGAMES_HOME`."""

    def __init__(self, folder: Path | None = None) -> None:
        super().__init__(Folder(home() / "regions" if folder is None else folder))


def default_store() -> RegionStore:
    """Open the PostgreSQL that `ROADGAMES_DATABASE_URL` names, if any, else the home folder."""
    url = os.environ.get("ROADGAMES_DATABASE_URL", "").strip()
    if not url.startswith("postgres"):
        return FolderStore()
    from roadgames.geo.storage.sql.backend import open_backend

    return RegionStore(open_backend(url))


def check_name(name: str) -> str:
    """Return a region's name in its one stored spelling, or raise if it cannot be one."""
    name = _spelling(name)
    # Slashes and bare dots could not be told from the rest of a URL.
    if not name.strip(".") or len(name) > _NAME_LENGTH or not name.isprintable() or "/" in name:
        message = f"A region's name is 1 to {_NAME_LENGTH} printable characters, with no slash."
        raise RoadgamesError("bad_region_name", message, max=_NAME_LENGTH)
    if name.endswith(_SHIPPED) and shipped_file(name):
        raise _name_taken(name)
    return name


def shipped_file(name: str) -> Path | None:
    """Return the file of the shipped region that a name stands for unless a saved one has it."""
    return data.region_files().get(name.removesuffix(_SHIPPED))


def restore_command(trashed: TrashedRegion) -> str:
    """Return the shell command that brings a region back."""
    return f"roadgames region restore {trashed.id}"


def _spelling(name: str) -> str:
    return unicodedata.normalize("NFC", name).strip()


def _label(records: Records, name: str) -> RegionInfo | None:
    return records.label(_spelling(name)) if _spelling(name).isprintable() else None


def _infos(records: Records) -> list[RegionInfo]:
    return [*records.labels().values(), *(each.info for each in records.trash())]


def _hashes(infos: list[RegionInfo]) -> set[str]:
    """Return what fits are kept under: a road game's under `hash`, others under `file_hash`."""
    return {each for info in infos for each in (info.hash, info.file_hash)}


def _shipped_hashes() -> set[str]:
    return _hashes([region_file.read_info(file) for file in data.region_files().values()])


def _name_taken(name: str) -> RoadgamesError:
    return RoadgamesError("name_taken", f"There is already a region {name!r}.", name=name)


def _point(records: Records, name: str, info: RegionInfo) -> TrashedRegion | None:
    """Give a stored region a name. Return the other map that had it, now in the trash."""
    old, replaced = records.label(name), None
    if old is not None and old.file_hash != info.file_hash:
        replaced = _put_in_trash(records, name, old, "replaced")
    records.put_label(name, info)
    records.delete_trashed(trash_id(name, info.file_hash))
    return replaced


def _put_in_trash(
    records: Records, name: str, info: RegionInfo, reason: TrashReason
) -> TrashedRegion:
    trashed = TrashedRegion(
        id=trash_id(name, info.file_hash),
        name=name,
        reason=reason,
        trashed_at=datetime.now(UTC),
        size_bytes=records.file_size(info.file_hash),
        info=info,
    )
    records.put_trashed(trashed)
    return trashed


def _latest_first(records: Records) -> list[TrashedRegion]:
    return sorted(records.trash(), key=lambda each: each.trashed_at, reverse=True)


def _find_trashed(records: Records, id_or_name: str) -> list[TrashedRegion]:
    trash, wanted = _latest_first(records), _spelling(id_or_name)
    found = [each for each in trash if each.id == wanted]
    if found := found or [each for each in trash if each.name == wanted]:
        return found
    shown = id_or_name[:_NAME_LENGTH]
    message = f"The trash holds no region {shown!r}. `roadgames region trash` lists it."
    raise UnknownRegion("not_in_trash", message, name=shown)
