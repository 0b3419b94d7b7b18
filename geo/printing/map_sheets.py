"""A sheet of the map, and what stands round it: title, key, check bar, credit and joins."""

import math

import numpy as np

from roadgames.geo.paper.sheet import XY, Sheet
from roadgames.geo.printing import inks, symbols
from roadgames.geo.printing.lettering import Type, plain
from roadgames.geo.printing.pen import Box, Pen
from roadgames.geo.printing.picture import Picture
from roadgames.geo.printing.printout import Printout, Symbol, grouped
from roadgames.geo.printing.tiling import HEAD_MM, MARGIN_MM, Plan
from roadgames.geo.printing.words import Words

_BAR_MM = 100
_INSET_MM = 7
_KEY_ROW_MM = 5.2
_SMALL = Type("text", 7)


class MapSheets:
    """Adds the map to a document."""

    def __init__(
        self, pen: Pen, sheet: Sheet, printout: Printout, plan: Plan, words: Words
    ) -> None:
        self._pen = pen
        self._scale = sheet.scale
        self._printout = printout
        self._plan = plan
        self._words = words
        self.picture = Picture(pen, sheet, printout, plan)
        self._key: dict[Symbol, str] = dict(printout.key)
        if self.picture.bridges:
            self._key["bridge"] = words.bridge
        if sheet.scenery.lines.get("motorway"):
            self._key["motorway"] = words.motorway

    def add(self, caption: str) -> None:
        """Add one copy: a page for each tile."""
        pen, plan, tiles = self._pen, self._plan, self._plan.tiles
        for index, tile in enumerate(tiles):
            which = self._words.sheet.format(number=index + 1, count=len(tiles))
            name = " · ".join(filter(None, [caption, which if len(tiles) > 1 else ""]))
            pen.new_page(plan.page, name or self._printout.title)
            window = Box((plan.page[0] - tile.width) / 2, MARGIN_MM + HEAD_MM, *tile[2:])
            with pen.moved((window.left - tile.left, window.top - tile.top)):
                self.picture.draw(tile)
                self._draw_joins(tile)
            pen.frame(window, width=0.3)
            self._draw_head(name, index)
            self._draw_key(window.bottom + 4)
            self._draw_foot(window.bottom + 17)

    def _draw_head(self, name: str, index: int) -> None:
        pen, right, middle = self._pen, self._plan.page[0] - _INSET_MM, MARGIN_MM + 7
        self._draw_north((right - 4, middle))
        right -= 12
        if len(self._plan.tiles) > 1:
            right -= self._draw_sheet_key(right, middle, index) + 4
        unit = self._words.unit.format(metres=grouped(round(self._scale / 100)))
        scale = f"1:{grouped(self._scale)}"
        wide = pen.write(scale, (right, middle - 2), Type("title", 12), align="right")
        right -= max(wide, pen.write(unit, (right, middle + 2.6), _SMALL, align="right")) + 5
        title = self._printout.title
        left = pen.write(title, (_INSET_MM, middle), Type("title", 24), inks.NAVY) + _INSET_MM + 5
        subtitle, y = plain(self._printout.subtitle), middle - 1.8 if name else middle + 1
        pen.write(subtitle, (left, y), Type("bold", 12), room=right - left)
        pen.write(name, (left, middle + 2.8), Type("text", 8.5), room=right - left)

    def _draw_north(self, at: XY) -> None:
        north = np.array([-math.sin(self._plan.turn), -math.cos(self._plan.turn)])
        axes = np.array([north, north[::-1] * (-1, 1)])
        half = np.array([(1.8, 0), (-4.2, 1.5), (-3, 0), (1.8, 0)])
        self._pen.area([at + half @ axes], inks.NAVY)
        self._pen.lines([at + half @ axes, at + half * (1, -1) @ axes], inks.NAVY, 0.2)
        self._pen.write("N", at + north * 3.6, Type("bold", 7.5), inks.NAVY, align="centre")

    def _draw_sheet_key(self, right: float, middle: float, current: int) -> float:
        """Draw how the sheets lie together, and return the width of that."""
        columns, rows = self._plan.columns, self._plan.rows
        width, height = min(6, 36 / columns), min(6, 11 / rows)
        left, top = right - columns * width, middle - rows * height / 2
        for index in range(columns * rows):
            box = Box(
                left + index % columns * width, top + index // columns * height, width, height
            )
            self._pen.plate(box, inks.NAVY if index == current else inks.WHITE)
            self._pen.frame(box, inks.NAVY)
            ink = inks.WHITE if index == current else inks.NAVY
            type_ = Type("bold", min(7, height * 2.6))
            self._pen.write(str(index + 1), box.centre, type_, ink, align="centre")
        return columns * width

    def _draw_joins(self, tile: Box) -> None:
        pen = self._pen
        for join in self._plan.joins(tile):
            if join.is_cut:
                pen.lines([join.line], inks.BLACK, 0.15, (1.5, 1))
            for x, y in join.targets:
                pen.ring((x, y), 2, inks.BLACK, 0.2)
                pen.lines([[(x - 4, y), (x + 4, y)], [(x, y - 4), (x, y + 4)]], inks.BLACK, 0.15)

    def _draw_key(self, y: float) -> None:
        pen, x = self._pen, float(_INSET_MM)
        for symbol, text in self._key.items():
            width = 8.5 + pen.lettering.width(text, _SMALL)
            if x + width > self._plan.page[0] - _INSET_MM:
                x, y = _INSET_MM, y + _KEY_ROW_MM
            symbols.sample(pen, symbol, (x + 3.5, y))
            pen.write(text, (x + 8.5, y), _SMALL)
            x += width + 3.5

    def _draw_foot(self, y: float) -> None:
        pen, words = self._pen, self._words
        for mm in range(0, _BAR_MM, 20):
            pen.plate(Box(_INSET_MM + mm, y, 10, 1.3), inks.BLACK)
        pen.frame(Box(_INSET_MM, y, _BAR_MM, 1.3), width=0.12)
        ticks = [(_INSET_MM + mm, 0.7 + 0.5 * (mm % 5 == 0)) for mm in range(_BAR_MM + 1)]
        pen.lines([[(x, y), (x, y - long)] for x, long in ticks], inks.BLACK, 0.1, cut=True)
        for mm in range(0, _BAR_MM + 1, 10):
            pen.write(str(mm), (_INSET_MM + mm, y - 2.5), Type("text", 5.5), align="centre")
        pen.write(words.check, (_INSET_MM, y + 3.8), _SMALL)
        right = self._plan.page[0] - _INSET_MM
        room = right - _INSET_MM - _BAR_MM - 6
        pen.write(words.credit, (right, y + 3.8), _SMALL, align="right", room=room)
        if len(self._plan.tiles) > 1:
            pen.write(words.joining, (right, y + 0.4), _SMALL, align="right", room=room)
        if warning := self.font_warning():
            pen.write(warning, (_INSET_MM, y + 7.3), _SMALL, inks.RED, room=right - _INSET_MM)

    def font_warning(self) -> str:
        """Say which scripts could not be printed, if any."""
        scripts = ", ".join(sorted(self._pen.lettering.missing_scripts)[:6])
        return scripts and self._words.no_font.format(scripts=scripts)
