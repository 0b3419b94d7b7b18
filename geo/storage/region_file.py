"""The `.region` format: a zip of JSON, `.npy` arrays and WKB. It holds no pickle.

Format 2 adds two members to format 1, the car's data and the terrain, which a region may lack.
"""

import hashlib
import io
import json
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from roadgames.geo.errors import MapError
from roadgames.geo.files.array_cache import ArrayCache, open_cache
from roadgames.geo.geometry.arrays import Ints
from roadgames.geo.roads.car_data import PackedCarData
from roadgames.geo.roads.content import Content, Place, RegionInfo, Ways
from roadgames.geo.roads.terrain import Terrain

FORMAT = 2
CREDIT = "Map data © OpenStreetMap contributors, ODbL 1.0: https://www.openstreetmap.org/copyright"
LEAST_CACHED_KM = 5_000
"""With less road, a region is read and prepared in a few hundredths of a second."""
_ARRAYS = {
    "node_ids": "<i8",
    "node_units": "<i4",
    "starts": "<i4",
    "nodes": "<i4",
    "osmids": "<i8",
    "tiers": "i1",
    "oneways": "i1",
}
_TEXTS = ("highways", "names", "refs")
_BACKDROP = "backdrop/"
_CAR = "car.zip"
_TERRAIN = "terrain.zip"


def content_hash(content: Content) -> str:
    """Hash the map itself, so that the same data from any file is the same region."""
    digest = hashlib.sha256()
    for name, member in _members(content):
        digest.update(f"{name}:{len(member)}:".encode())
        digest.update(member)
    return digest.hexdigest()


def to_bytes(content: Content, info: RegionInfo) -> bytes:
    """Write a region. The same region always gives the same members, with no timestamps."""
    header = {"format": FORMAT, "credit": CREDIT, "info": info.model_dump(mode="json")}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, member in [("region.json", _json(header)), *_members(content)]:
            archive.writestr(zipfile.ZipInfo(name), member, zipfile.ZIP_DEFLATED, compresslevel=3)
        if content.car:
            archive.writestr(zipfile.ZipInfo(_CAR), content.car.archive)
        if content.terrain:
            archive.writestr(zipfile.ZipInfo(_TERRAIN), content.terrain.archive)
    return buffer.getvalue()


def read_info(file: Path | bytes) -> RegionInfo:
    """Read only a region's description."""
    with _opened(file) as (_, info):
        return info


def read(file: Path | bytes, *, cached: bool = False) -> tuple[Content, RegionInfo]:
    """Read a whole region. If `cached`, a large one is kept unpacked for the next process."""
    with _opened(file) as (archive, info):

        def unpack() -> list[Ints]:
            members = (io.BytesIO(archive.read(f"{name}.npy")) for name in _ARRAYS)
            return [np.load(member, allow_pickle=False).astype(np.int64) for member in members]

        is_large = sum(info.km.values()) >= LEAST_CACHED_KM
        cache = open_cache(info.hash) if cached and is_large else ArrayCache()
        arrays = dict(zip(_ARRAYS, cache.get(list(_ARRAYS), unpack), strict=True))
        ways = Ways(**arrays, **json.loads(archive.read("ways.json")), cache=cache)
        places = [Place(*row) for row in json.loads(archive.read("places.json"))]
        layers = [name for name in archive.namelist() if name.startswith(_BACKDROP)]
        backdrop = {Path(name).stem: archive.read(name) for name in layers}
        car = PackedCarData(info.car_hash, archive.read(_CAR)) if info.car_hash else None
        terrain = Terrain(info.terrain_hash, archive.read(_TERRAIN)) if info.terrain_hash else None
        return Content(ways=ways, places=places, backdrop=backdrop, car=car, terrain=terrain), info


def newer_region() -> MapError:
    """Make the refusal of a format that this version does not know."""
    return MapError(
        "newer_region", "This region was saved by a newer roadgames. Upgrade to open it."
    )


def _members(content: Content) -> Iterator[tuple[str, bytes]]:
    for name, dtype in _ARRAYS.items():
        buffer = io.BytesIO()
        np.save(buffer, getattr(content.ways, name).astype(dtype), allow_pickle=False)
        yield f"{name}.npy", buffer.getvalue()
    lists = {name: getattr(content.ways, name) for name in _TEXTS}
    if content.ways.merged_osmids:  # Left out when empty, so that other regions keep their hashes.
        lists["merged_osmids"] = content.ways.merged_osmids
    yield "ways.json", _json(lists)
    yield "places.json", _json(content.places)
    for layer in sorted(content.backdrop):
        yield f"{_BACKDROP}{layer}.wkb", content.backdrop[layer]


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


@contextmanager
def _opened(file: Path | bytes) -> Iterator[tuple[zipfile.ZipFile, RegionInfo]]:
    try:
        with zipfile.ZipFile(file if isinstance(file, Path) else io.BytesIO(file)) as archive:
            header = json.loads(archive.read("region.json"))
            if header["format"] > FORMAT:
                raise newer_region()
            yield archive, RegionInfo.model_validate(header["info"])
    except MapError:
        raise
    except (OSError, ValueError, KeyError, TypeError, zipfile.BadZipFile, zlib.error) as error:
        name = file.name if isinstance(file, Path) else "in the database"
        message = f"The region file {name} is missing or damaged. Import the map again."
        raise MapError("damaged_region", message) from error
