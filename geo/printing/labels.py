"""A map's names. They are placed once for the whole plan, so that they run across the joins."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from scipy.spatial import KDTree

from roadgames.geo.paper.sheet import XY, Sheet
from roadgames.geo.paper.steps import StepGraph
from roadgames.geo.printing import inks
from roadgames.geo.printing.crowding import Crowd
from roadgames.geo.printing.lettering import Lettering, Type, plain
from roadgames.geo.printing.pen import Box, Pen
from roadgames.geo.printing.printout import Printout
from roadgames.geo.printing.symbols import EMBLEM_RADII
from roadgames.geo.printing.tiling import Plan

_PLACE_POINTS = {"city": 11, "town": 9.5, "village": 8}
_LEAST_POINTS = 7
_CROWDED_MM = 5
_LEAST_SHARE = 0.5
_NAME_POINTS = {"city": 10, "town": 8.5, "village": 7}
_NAME_SPACE_MM = 2
_NUMBER = Type("bold", 5.5)
_SHIELDS = {"red": (inks.RED, inks.WHITE), "yellow": (inks.YELLOW, inks.BLACK)}
_ONE_LINE_MM = 14
_WIDEST_MM = 45
_GRID_NAMES_MM = 3.5


class Lettered(NamedTuple):
    """Lines of text in their box."""

    lines: tuple[str, ...]
    type: Type
    box: Box
    ink: str = inks.BLACK
    shield: str | None = None
    leader: tuple[XY, XY] | None = None

    def draw(self, pen: Pen) -> None:
        """Set it, on its shield or with a halo."""
        if self.shield:
            pen.plate(self.box, self.shield)
            pen.frame(self.box, width=0.1)
        for row, line in enumerate(self.lines):
            at = self.box.centre[0], self.box.top + self.box.height * (row + 0.5) / len(self.lines)
            halo = None if self.shield else inks.PAPER
            pen.write(line, at, self.type, self.ink, align="centre", halo=halo)


class Labels:
    """Every place of the board gets its name, or failing that a number. The rest fill the gaps."""

    def __init__(self, sheet: Sheet, printout: Printout, plan: Plan, lettering: Lettering) -> None:
        self._lettering = lettering
        self.placed: list[Lettered] = []
        self.unnamed: list[int] = []
        """The points of the places whose name has no room or no font."""
        self.numbers: dict[int, int] = {}
        """By point, for those of them that have room for a number."""
        graph = StepGraph.of_sheet(sheet)
        spots = plan.place(graph.points)
        lines = map(shapely.LineString, [printout.border, *printout.guides])
        lined = [shapely.get_coordinates(line.segmentize(0.5)) for line in lines]
        in_sight = plan.place(np.vstack([graph.points, graph.midpoints, *lined]))
        points = [place.point for place in sheet.places]
        apart = KDTree(spots[points]).query(spots[points], k=2)[0][:, 1]
        shares = np.where(apart < _CROWDED_MM, _LEAST_SHARE, 1).tolist()
        self.shares: dict[int, float] = dict(zip(points, shares, strict=True))
        """By point, the size of each place's marker: less where they stand close."""
        self._crowd = Crowd(plan.size, in_sight, spots[points])
        for tile in plan.tiles[: plan.columns]:
            self._crowd.take(Box(tile.left, 0, tile.width, _GRID_NAMES_MM))
        self._crowd.take(Box(0, 0, _GRID_NAMES_MM, plan.size[1]))
        for join in (join for tile in plan.tiles for join in plan.joins(tile)):
            for x, y in join.targets.tolist():
                self._crowd.take(Box(x, y, 0, 0).grown(2.5))
        for x, y in spots[list(printout.arrows)].tolist():
            self._crowd.take(Box(x, y, 0, 0).grown(1.5))
        self._name_places(sheet, printout, [(x, y) for x, y in spots.tolist()])
        self._number_roads(sheet, plan)
        self._name_scenery(sheet, plan)

    def _name_places(self, sheet: Sheet, printout: Printout, spots: list[XY]) -> None:
        emblems = {each.point: printout.emblems.get(each.point, "place") for each in sheet.places}
        radii = {point: EMBLEM_RADII[each] * self.shares[point] for point, each in emblems.items()}
        for point, radius in radii.items():
            self._crowd.take(Box(*spots[point], 0, 0).grown(radius))
        for place in sorted(sheet.places, key=lambda place: emblems[place.point] == "place"):
            name, marker = plain(place.name), (spots[place.point], radii[place.point])
            is_crowded = self.shares[place.point] < 1
            size = _PLACE_POINTS.get(place.kind, _LEAST_POINTS) * (0.8 if is_crowded else 1)
            is_end = emblems[place.point] in ("start", "finish")
            # Among many farms, names would hide the roads.
            is_wanted = name and (place.kind in _PLACE_POINTS or not is_crowded)
            is_named = is_wanted and self._lettering.can_set(name, "bold")
            if is_named and self._put_beside(*marker, name, Type("bold", 13 if is_end else size)):
                continue
            self.unnamed.append(place.point)
            number = len(self.numbers) + 1
            if self._put_beside(*marker, str(number), Type("bold", 5 if is_crowded else size)):
                self.numbers[place.point] = number

    def _put_beside(self, spot: XY, radius: float, name: str, type_: Type) -> bool:
        sized = ((lines, self._size(lines, type_)) for lines in self._breaks(name, type_))
        shapes = [(lines, size) for lines, size in sized if size[0] <= _WIDEST_MM]
        room = shapes and self._crowd.claim_beside(spot, radius, [size for _, size in shapes])
        if room:
            lines = shapes[room.shape][0]
            self.placed.append(Lettered(lines, type_, room.box, leader=room.leader))
        return bool(room)

    def _breaks(self, name: str, type_: Type) -> Iterator[tuple[str, ...]]:
        """Yield a name on one line, and a long one on two as well."""
        yield (name,)
        gaps = [match.end() for match in re.finditer(r"[ /-](?=\S)", name)]
        if gaps and self._lettering.width(name, type_) > _ONE_LINE_MM:
            middle = min(gaps, key=lambda gap: abs(2 * gap - len(name)))
            yield name[:middle].rstrip(), name[middle:]

    def _number_roads(self, sheet: Sheet, plan: Plan) -> None:
        for label in sheet.scenery.road_numbers:
            text = plain(label.text)
            if self._lettering.can_set(text, _NUMBER.style):
                shield, ink = _SHIELDS.get(label.kind, (inks.WHITE, inks.BLACK))
                box = self._centred(text, _NUMBER, plan.place([(label.x, label.y)])[0]).grown(0.35)
                # Beside its road and off every other, so that it hides no junction.
                if room := self._crowd.claim_near(box, box.width / 2 + 1.5, most_road=0):
                    self.placed.append(Lettered((text,), _NUMBER, room, ink, shield))

    def _name_scenery(self, sheet: Sheet, plan: Plan) -> None:
        whole = Box(0, 0, *plan.size)
        for label in sheet.scenery.places:
            text, spot = plain(label.text), plan.place([(label.x, label.y)])[0]
            type_ = Type("italic", _NAME_POINTS.get(label.kind, 6))
            if whole.meets(Box(spot[0], spot[1], 0, 0)) and self._lettering.can_set(
                text, type_.style
            ):
                box = self._centred(text, type_, spot).grown(0.5)
                leeway = (10, 4) if label.kind in _NAME_POINTS else (3, 0)
                if room := self._crowd.claim_near(box, *leeway):
                    self.placed.append(Lettered((text,), type_, room, inks.NAME))
                    self._crowd.take(room.grown(_NAME_SPACE_MM))

    def _centred(self, text: str, type_: Type, spot: XY) -> Box:
        width, height = self._size((text,), type_)
        return Box(spot[0] - width / 2, spot[1] - height / 2, width, height)

    def _size(self, lines: tuple[str, ...], type_: Type) -> XY:
        return max(self._lettering.width(line, type_) for line in lines), len(lines) * type_.mm
