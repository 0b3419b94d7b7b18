"""The pages of notes: rules, tables and sheets to fill in."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from roadgames.geo.printing import inks
from roadgames.geo.printing.lettering import Type, plain
from roadgames.geo.printing.pen import Box, Pen
from roadgames.geo.printing.printout import Cell, Leaf, PaperSize, PlaceList, Points, Table, Tint
from roadgames.geo.printing.tiling import PAPER_MM

_LEAF_MM = PAPER_MM["a4"]
_TEXT_BOX = Box(14, 12, 182, 273)
_TEXT = Type("text", 10.5)
_LINE_MM = 4.7
_LIST_COLUMNS = 3
_TINTS: dict[Tint, tuple[str, str]] = {
    "plain": (inks.WHITE, inks.BLACK),
    "light": ("#fdf0b0", inks.BLACK),
    "middle": ("#f0a060", inks.BLACK),
    "dark": ("#7a1c14", inks.WHITE),
}


class Leaves:
    """Sets blocks down the page, and goes on to the next leaf when one is full."""

    def __init__(
        self, pen: Pen, paper: PaperSize, game: str, describe: Callable[[int], tuple[str, str]]
    ) -> None:
        """`describe` gives the name and the square of the place on a point."""
        self._pen = pen
        self._across = 2 if paper == "a3" else 1
        self._game = game
        self._describe = describe
        self._count = 0
        self._title = ""
        self._left = self._y = 0.0

    def add(self, leaf: Leaf) -> None:
        """Begin a new leaf, and set everything on it."""
        self._title = leaf.title
        self._turn_over()
        for block in leaf.blocks:
            if block.title:
                self._make_room(20)
                at = self._left, self._y + 2
                self._pen.write(block.title, at, Type("title", 12), inks.NAVY)
                self._y += 6
            match block:
                case Points():
                    self._set_points(block.paragraphs)
                case Table():
                    self._set_table(block)
                case PlaceList():
                    self._set_places(block.points)
            self._y += 4

    def _turn_over(self) -> None:
        pen, (width, height) = self._pen, _LEAF_MM
        if self._count % self._across == 0:
            pen.new_page((width * self._across, height), self._title)
        self._left = left = _TEXT_BOX.left + self._count % self._across * width
        self._count += 1
        right, y = left + _TEXT_BOX.width, _TEXT_BOX.top + 3
        room = _TEXT_BOX.width - pen.write(self._title, (left, y), Type("title", 18), inks.NAVY)
        game = plain(self._game)
        pen.write(game, (right, y + 0.8), Type("bold", 10), inks.NAME, align="right", room=room - 8)
        pen.lines([[(left, y + 5), (right, y + 5)]], inks.RED, 0.6, cut=True)
        self._y = y + 9

    def _make_room(self, height: float) -> None:
        if self._y + height > _TEXT_BOX.bottom:
            self._turn_over()

    def _set_points(self, paragraphs: Sequence[str]) -> None:
        for paragraph in paragraphs:
            lines = self._pen.wrapped(plain(paragraph), _TEXT, _TEXT_BOX.width - 4)
            self._make_room(len(lines) * _LINE_MM)
            self._pen.disc((self._left + 1, self._y + _LINE_MM / 2 + 0.2), 0.55, inks.RED)
            for line in lines:
                self._pen.write(line, (self._left + 4, self._y + _LINE_MM / 2), _TEXT)
                self._y += _LINE_MM
            self._y += 0.8

    def _set_table(self, table: Table) -> None:
        widths = [_TEXT_BOX.width * share / sum(table.shares) for share in table.shares]
        heading, *rows = table.rows
        self._set_row(heading, widths, 7.5, is_heading=True)
        for row in rows:
            if self._y + table.row_mm > _TEXT_BOX.bottom:
                self._turn_over()
                self._set_row(heading, widths, 7.5, is_heading=True)
            self._set_row(row, widths, table.row_mm, is_heading=False)

    def _set_row(
        self, row: Sequence[str | Cell], widths: list[float], height: float, *, is_heading: bool
    ) -> None:
        pen, type_ = self._pen, Type("bold" if is_heading else "text", 8)
        cells = [Cell(each) if isinstance(each, str) else each for each in row]
        cells += [Cell("")] * (len(widths) - len(cells))
        lefts = accumulate(widths[:-1], initial=self._left)
        for cell, left, width in zip(cells, lefts, widths, strict=True):
            box = Box(left, self._y, width, height)
            fill, ink = ("#e6ecf4", inks.NAVY) if is_heading else _TINTS[cell.tint]
            if fill != inks.WHITE:
                pen.plate(box, fill)
            pen.frame(box, inks.RULE)
            lines = pen.wrapped(cell.text, type_, width - 1.5) if cell.text else []
            for index, line in enumerate(lines):
                at = box.centre[0], box.centre[1] + (index - (len(lines) - 1) / 2) * type_.mm
                pen.write(line, at, type_, ink, align="centre", room=width - 1)
        self._y += height

    def _set_places(self, points: Sequence[int]) -> None:
        pen, width = self._pen, _TEXT_BOX.width / _LIST_COLUMNS
        for first in range(0, len(points), _LIST_COLUMNS):
            self._make_room(5)
            for column, point in enumerate(points[first : first + _LIST_COLUMNS]):
                name, square = self._describe(point)
                left, y = self._left + column * width, self._y + 2.5
                pen.frame(Box(left, y - 1.4, 2.8, 2.8))
                pen.write(square, (left + 4.5, y), Type("text", 8.5), inks.NAVY)
                pen.write(name, (left + 11, y), Type("bold", 9), room=width - 13)
            self._y += 5
