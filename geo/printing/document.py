"""Puts a board's PDF together: each copy of the map, then the notes."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from fpdf import ViewerPreferences

from roadgames.geo.paper.sheet import Sheet
from roadgames.geo.printing.leaves import Leaves
from roadgames.geo.printing.lettering import plain
from roadgames.geo.printing.map_sheets import MapSheets
from roadgames.geo.printing.pen import Pen
from roadgames.geo.printing.printout import Language, Leaf, PaperSize, PlaceList, Printout
from roadgames.geo.printing.tiling import plan_sheets
from roadgames.geo.printing.words import WORDS


class Document(NamedTuple):
    """A PDF, and what there is to tell of it."""

    pdf: bytes
    pages: int
    map_sheets: int
    """How many sheets make one copy of the map."""
    missing_scripts: list[str]
    """Those that no font has. The map says so too, and numbers the places that it cannot name."""
    warning: str
    """The same in a sentence, or nothing."""


def print_sheet(sheet: Sheet, printout: Printout, paper: PaperSize, language: Language) -> Document:
    """Print a board at true scale, in a few seconds."""
    with TemporaryDirectory(prefix="roadgames-", ignore_cleanup_errors=True) as scratch:
        return _print(Pen(sheet, Path(scratch)), sheet, printout, paper, language)


def _print(
    pen: Pen, sheet: Sheet, printout: Printout, paper: PaperSize, language: Language
) -> Document:
    words = WORDS[language]
    title = f"{printout.title} · {plain(printout.subtitle)}"
    pen.pdf.set_title(title)
    pen.pdf.set_lang(language)
    pen.pdf.set_creator("roadgames")
    pen.pdf.viewer_preferences = ViewerPreferences(print_scaling="None")

    plan = plan_sheets(printout.border, paper)
    sheets = MapSheets(pen, sheet, printout, plan, words)
    for caption in printout.copies:
        sheets.add(caption)

    numbers, unnamed = sheets.picture.labels.numbers, sheets.picture.labels.unnamed
    names = {place.point: plain(place.name) for place in sheet.places}

    def describe(point: int) -> tuple[str, str]:
        name = f"{numbers[point]}. {names[point]}" if point in numbers else names[point]
        return name, plan.square(plan.place([sheet.points[point]])[0])

    leaves = Leaves(pen, paper, title, describe)
    index = [Leaf(words.place_index, [PlaceList(words.numbered, unnamed)])] if unnamed else []
    for leaf in [*printout.leaves, *index]:
        leaves.add(leaf)
    missing = sorted(pen.lettering.missing_scripts)
    content = bytes(pen.pdf.output())
    return Document(content, pen.pdf.pages_count, len(plan.tiles), missing, sheets.font_warning())
