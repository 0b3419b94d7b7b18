"""What only the tabletop games use of a map: more kinds of land, and the names of its features."""

import hashlib
import io
import json
import zipfile
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import PurePosixPath
from typing import NamedTuple, Self

_FEATURES = "features.json"


class Feature(NamedTuple):
    """A named peak, river or area."""

    name: str
    kind: str
    """`peak`, or the layer that it is part of."""
    lon: float
    lat: float
    height_m: int | None = None


class Terrain:
    """Layers and features, packed as a zip that is read only when a board needs it."""

    def __init__(self, content_hash: str, archive: bytes) -> None:
        self.hash, self.archive = content_hash, archive

    @classmethod
    def pack(cls, layers: Mapping[str, bytes], features: Iterable[Feature]) -> Self:
        """Pack the WKB of each layer. The same terrain always gets the same hash."""
        members = {f"{kind}.wkb": layers[kind] for kind in sorted(layers)}
        members[_FEATURES] = json.dumps(list(features), separators=(",", ":")).encode()
        digest, buffer = hashlib.sha256(), io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            for name, member in members.items():
                digest.update(f"{name}:{len(member)}:".encode() + member)
                archive.writestr(zipfile.ZipInfo(name), member, zipfile.ZIP_DEFLATED, 3)
        return cls(digest.hexdigest(), buffer.getvalue())

    @cached_property
    def layers(self) -> dict[str, bytes]:
        """Each layer as the WKB of one geometry collection."""
        with zipfile.ZipFile(io.BytesIO(self.archive)) as archive:
            names = [name for name in archive.namelist() if name != _FEATURES]
            return {PurePosixPath(name).stem: archive.read(name) for name in names}

    @cached_property
    def features(self) -> list[Feature]:
        """The peaks, highest first, and then the areas and rivers, largest first."""
        with zipfile.ZipFile(io.BytesIO(self.archive)) as archive:
            return [Feature(*row) for row in json.loads(archive.read(_FEATURES))]
