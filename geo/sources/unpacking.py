"""Tells what a file holds by its content, and unpacks it if it is compressed."""

import bz2
import codecs
import gzip
import re
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from io import BufferedIOBase
from pathlib import Path
from typing import IO, Literal

from roadgames.geo import limits
from roadgames.geo.errors import MapError

Form = Literal["pbf", "xml", "json", "graphml", "gpkg"]

_HEAD_BYTES = 2**14
_CHUNK_BYTES = 2**20
_RATIO_JUDGED_FROM_BYTES = 2**24
_MOST_LAYERS = 3
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
_PACKED_MARKS = (b"\x1f\x8b", b"BZh", b"PK\x03\x04")


@contextmanager
def unpacked(path: Path, name: str) -> Iterator[tuple[Path, Form]]:
    """Yield a plain UTF-8 or binary file and its form. Messages call the file `name`."""
    with tempfile.TemporaryDirectory(prefix="roadgames-") as folder:
        head, packed_bytes = _head(path, name), path.stat().st_size
        for layer in range(_MOST_LAYERS):
            if head.startswith(_PACKED_MARKS + _UTF16_MARKS):
                plain = Path(folder) / str(layer)
                _copy_within_limits(_plain_chunks(path, head, name), plain, packed_bytes, name)
                path, head = plain, _head(plain, name)
        form = _form(head, name)
        if form not in ("pbf", "xml") and path.stat().st_size > limits.MOST_WHOLE_FILE_BYTES:
            raise _too_large(name, limits.MOST_WHOLE_FILE_BYTES)
        yield path, form


def damaged(name: str, cause: object) -> MapError:
    """Word the refusal of a file that begins as a map but cannot be read through."""
    reason = " ".join(str(cause).split())[:160]
    message = f"{name} is damaged or cut short ({reason}). Download or export it again."
    return MapError("damaged_map", message)


def _head(path: Path, name: str) -> bytes:
    try:
        with path.open("rb") as file:
            head = file.read(_HEAD_BYTES)
    except OSError as error:
        raise MapError("unreadable_file", f"Cannot read {name}: {error.strerror}.") from None
    if not head.removeprefix(codecs.BOM_UTF8).strip():
        raise MapError("empty_file", f"{name} is empty. Download or export it again.")
    return head


def _form(head: bytes, name: str) -> Form:
    if b"OSMHeader" in head[:32]:
        return "pbf"
    if head.startswith(b"SQLite format 3"):
        return "gpkg"
    text = head.removeprefix(codecs.BOM_UTF8).lstrip()
    if text.startswith(b"{"):
        return "json"
    root = re.search(rb"<(\w+)", re.sub(rb"<!--.*?-->", b"", text, flags=re.S))
    if text.startswith(b"<") and root and root[1] in (b"osm", b"osmChange", b"graphml"):
        return "graphml" if root[1] == b"graphml" else "xml"
    message = (
        f"{name} is not an OpenStreetMap file. Use .osm.pbf, .osm, Overpass JSON,"
        " or an osmnx GraphML or GeoPackage."
    )
    raise MapError("not_a_map", message)


def _plain_chunks(path: Path, head: bytes, name: str) -> Iterator[bytes]:
    try:
        if head.startswith(_UTF16_MARKS):
            with path.open(encoding="utf-16") as text:
                yield re.sub(r"^<\?xml[^>]*\?>", "", text.read(_CHUNK_BYTES)).encode()
                yield from (part.encode() for part in iter(lambda: text.read(_CHUNK_BYTES), ""))
            return
        with ExitStack() as stack:
            file = _open_packed(path, head, name, stack)
            stack.callback(file.close)
            yield from iter(lambda: file.read(_CHUNK_BYTES), b"")
    except (OSError, EOFError, UnicodeError, RuntimeError, zlib.error, zipfile.BadZipFile) as error:
        raise damaged(name, error) from None


def _open_packed(
    path: Path, head: bytes, name: str, stack: ExitStack
) -> IO[bytes] | BufferedIOBase:
    if not head.startswith(b"PK"):
        return bz2.open(path) if head.startswith(b"BZh") else gzip.open(path)
    archive = stack.enter_context(zipfile.ZipFile(path))
    # macOS adds hidden companions to every archive.
    members = [
        m
        for m in archive.infolist()
        if not m.is_dir() and not Path(m.filename).name.startswith(".")
    ]
    if len(members) != 1:
        message = f"{name} is an archive of {len(members)} files. Unpack it and choose the map."
        raise MapError("not_a_map", message)
    return archive.open(members[0])


def _copy_within_limits(chunks: Iterator[bytes], path: Path, packed_bytes: int, name: str) -> None:
    most = max(packed_bytes * limits.MOST_PACKING_RATIO, _RATIO_JUDGED_FROM_BYTES)
    most = min(most, limits.MOST_UNPACKED_BYTES)
    with path.open("wb") as file:
        for chunk in chunks:
            file.write(chunk)
            if file.tell() > most:
                raise _too_large(name, most)


def _too_large(name: str, most: int) -> MapError:
    message = (
        f"{name} is over the limit of {most // 2**20} MB unpacked. Use a smaller extract,"
        " or an .osm.pbf."
    )
    return MapError("file_too_large", message, max_mb=most // 2**20)
