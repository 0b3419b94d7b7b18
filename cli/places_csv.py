"""Reads a list of places as spreadsheets save it."""

import codecs
import csv
import io
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from roadgames.geo import RoadgamesError
from roadgames.geo.place_search import fold
from roadgames.geo.positions import degrees
from roadgames.geo.routing.ends import End, parse_end

_HEADINGS = {
    "name": {"name", "place", "town", "city", "label", "nom", "lieu", "ville", "commune"},
    "lat": {"lat", "latitude", "y"},
    "lon": {"lon", "lng", "long", "longitude", "x"},
}
_TITLE_ROWS = 20
_DEGREES = re.compile(r"([-+]?\d+(?:[.,]\d*)?(?:e[-+]?\d+)?)\s*°?\s*([NSEW])?", re.IGNORECASE)


class Listed(NamedTuple):
    """One row."""

    line: int
    label: str
    end: End


def read_places(path: Path) -> list[Listed]:
    """Read names, or latitudes and longitudes with or without names. Raises RoadgamesError."""
    text = unicodedata.normalize("NFC", _decode(path.read_bytes()).replace("\0", ""))
    try:
        tables = [_rows(text, separator) for separator in ";\t|,"]
    except csv.Error as error:
        raise RoadgamesError("bad_csv", f"{path.name} is not a CSV file: {error}.") from None
    headed = [(rows, *found) for rows in tables if (found := _heading(rows))]
    if headed:
        rows, heading, columns = max(headed, key=lambda table: len(table[2]))
        width = len(rows[heading][1])
        rows = [row for row in rows[heading + 1 :] if row[1] != rows[heading][1]]
    else:
        rows = next(
            (rows for rows in tables if rows and all(len(c) > 1 for _, c in rows)), tables[0]
        )
        width = max((len(cells) for _, cells in rows), default=0)
        columns = {2: {"lat": 0, "lon": 1}, 3: {"name": 0, "lat": 1, "lon": 2}}.get(
            width, {"name": 0}
        )
        width = min(width, 3)
    if not rows:
        raise RoadgamesError("bad_csv", f"{path.name} lists no places.")
    if ("lat" in columns) != ("lon" in columns):
        raise RoadgamesError(
            "bad_csv", f"{path.name} needs both a lat and a lon column, or neither."
        )
    return [_listed(path.name, line, cells, columns, width) for line, cells in rows]


def _decode(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", errors="replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")


def _rows(text: str, separator: str) -> list[tuple[int, list[str]]]:
    reader = csv.reader(
        io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=separator != "\t"
    )
    rows = []
    for raw in reader:
        cells = [cell.strip(" ,\t\xa0\ufeff\u200b\x1a") for cell in raw]
        while cells and not cells[-1]:
            cells.pop()
        if "".join(cells).strip(",;") and not cells[0].startswith(("#", "sep=", "```")):
            rows.append((reader.line_num, cells))
    return rows


def _heading(rows: list[tuple[int, list[str]]]) -> tuple[int, dict[str, int]] | None:
    for number, (_, cells) in enumerate(rows[:_TITLE_ROWS]):
        titles = [re.sub(r"\s*[(\[].*", "", fold(cell)) for cell in cells]
        columns = {
            role: index
            for role, known in _HEADINGS.items()
            for index, title in reversed(list(enumerate(titles)))
            if title in known
        }
        if columns:
            return number, columns
    return None


def _listed(file: str, line: int, cells: list[str], columns: dict[str, int], width: int) -> Listed:
    if len(cells) > width:
        message = (
            f"{file}, line {line}: too many columns. Use name, lat, lon,"
            " and semicolons with decimal commas."
        )
        raise RoadgamesError("bad_csv", message)
    cells = cells + [""] * (width - len(cells))
    name, lat, lon = (cells[columns[role]] if role in columns else "" for role in _HEADINGS)
    if name and not lat and not lon:
        return Listed(line, name, parse_end(name))
    position = _degrees(file, line, lat), _degrees(file, line, lon)
    return Listed(line, name or f"{position[0]},{position[1]}", position)


def _degrees(file: str, line: int, cell: str) -> float:
    if not (parts := _DEGREES.fullmatch(cell.replace("−", "-").removeprefix("'"))):
        raise RoadgamesError(
            "bad_csv", f"{file}, line {line}: {cell[:40]!r} is not a number of degrees."
        )
    return degrees(*parts.group(1, 2))
