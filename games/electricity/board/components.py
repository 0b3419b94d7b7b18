"""The model of ElectriCITY's file of components, which refuses a board that cannot be played."""

from collections.abc import Hashable, Iterable
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from roadgames.games.common.names import Name
from roadgames.games.electricity.board.routes import Routes, Tip
from roadgames.games.electricity.constants import (
    BUDGET,
    SEGMENTS,
    TEAMS,
    VOUCHER_FOR,
    VOUCHERS,
    Arrow,
    Arrows,
    ObstacleKind,
)
from roadgames.geo.land.backdrop import Backdrop
from roadgames.geo.model import Model

NodeKind = Literal["start", "pylon", "junction", "substation"]
Id = Annotated[str, Field(strict=True, min_length=1, max_length=40)]
Coordinate = Annotated[int, Field(strict=True, ge=0, le=10_000)]
Spot = tuple[Coordinate, Coordinate]
"""From the left, then from the top, in any unit."""


class ElectricityNode(Model):
    """A place where a segment may end."""

    id: Id
    """Its name in links, lines and moves."""
    at: Spot
    """Its position, from the left and then from the top."""
    kind: NodeKind = "pylon"
    """Lines run from the `start` to the `substation`. The other two play alike."""


class ElectricityLink(Model):
    """An arrow from the node `tail` to the node `head`, along which a segment may be laid."""

    tail: Id
    """The id of the node that it leaves."""
    head: Id
    """The id of the node that it reaches."""
    obstacle: Id | None = None
    """The id of the obstacle that it lies over, wholly or partly."""


class ElectricityObstacle(Model):
    """An area that takes a voucher to cross. Links name it, and its outline is only drawn."""

    id: Id
    """Its name in links."""
    kind: ObstacleKind
    """It sets the voucher: `restoration` for nature, `compensation` for a village or farmland, and
    `underground` for the rest.
    """
    name: Name | None = None
    """What the page calls it."""
    label_at: Spot | None = None
    """Where the page writes its name."""
    outline: Annotated[tuple[Spot, ...], Field(min_length=3, max_length=100)] | None = None
    """The corners of the area that is drawn."""
    invented: Annotated[bool, Field(strict=True)] = False
    """On a board of a real place, it is not on the map: the rules needed one more."""


class ElectricityScenery(Model):
    """A decoration that the page draws. It has no effect on play."""

    kind: Literal["turbine", "solar", "tree", "sheep", "hill", "flowers"]
    """What is drawn."""
    at: Spot
    """Its position, from the left and then from the top."""


class ElectricityBoard(Model):
    """The landscape: its nodes, the arrows between them, and the obstacles."""

    about: Annotated[str, Field(max_length=1000)] = ""
    """A note on where the board comes from."""
    size: Spot
    """The width and height, in the unit of every position."""
    nodes: Annotated[tuple[ElectricityNode, ...], Field(max_length=400)]
    """The places where a segment may end."""
    links: Annotated[tuple[ElectricityLink, ...], Field(max_length=1200)]
    """The arrows along which segments are laid."""
    obstacles: Annotated[tuple[ElectricityObstacle, ...], Field(max_length=60)] = ()
    """The areas that take a voucher, in variants 2 and 3."""
    scenery: Annotated[tuple[ElectricityScenery, ...], Field(max_length=400)] = ()
    """Decorations, which a bot can ignore."""
    backdrop: Backdrop | None = None
    """On a board of a real place, the map that is drawn beneath it, in the board's own unit."""

    def only(self, kind: NodeKind) -> str:
        """Return the id of the one node of this kind. Raises ValueError if there is not one."""
        found = [node.id for node in self.nodes if node.kind == kind]
        if len(found) != 1:
            raise ValueError(f"nodes: exactly one must be the {kind}, not {len(found)}")
        return found[0]

    def arrows(self, variant: int) -> Arrows:
        """Index the links as a variant sees them (ELE-R3)."""
        vouchers = {obstacle.id: VOUCHER_FOR[obstacle.kind] for obstacle in self.obstacles}
        arrows: Arrows = {node.id: {} for node in self.nodes}
        for link in self.links:
            over = None if variant == 1 else link.obstacle
            voucher = None if over is None else vouchers[over]
            arrows[link.tail][link.head] = Arrow(link.head, over, voucher)
        return arrows

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        _refuse_repeats("nodes", "id", (node.id for node in self.nodes))
        _refuse_repeats("nodes", "position", (node.at for node in self.nodes))
        _refuse_repeats("obstacles", "id", (obstacle.id for obstacle in self.obstacles))
        _refuse_repeats("links", "tail and head", ((link.tail, link.head) for link in self.links))
        for index, node in enumerate(self.nodes):
            if node.at[0] >= self.size[0] or node.at[1] >= self.size[1]:
                raise ValueError(f"nodes.{index}: {list(node.at)} is off the board")
        self._check_links()
        self._check_routes()
        return self

    def _check_links(self) -> None:
        nodes = {node.id for node in self.nodes}
        obstacles = {None, *(obstacle.id for obstacle in self.obstacles)}
        start, goal = self.only("start"), self.only("substation")
        for index, link in enumerate(self.links):
            for end in (link.tail, link.head):
                if end not in nodes:
                    raise ValueError(f"links.{index}: there is no node {end!r}")
            if link.obstacle not in obstacles:
                raise ValueError(f"links.{index}: there is no obstacle {link.obstacle!r}")
            if link.tail == link.head:
                raise ValueError(f"links.{index}: it joins {link.tail!r} to itself")
            if link.head == start or link.tail == goal:
                raise ValueError(f"links.{index}: none may enter the start or leave the substation")

    def _check_routes(self) -> None:
        arrows, start = self.arrows(3), self.only("start")
        if len(arrows[start]) < TEAMS:
            raise ValueError("links: at least two must leave the start, one for each team")
        ways = Routes(arrows, self.only("substation")).ways(Tip(start, frozenset(VOUCHERS)))
        if not any(way.segments <= SEGMENTS[2] for way in ways):
            raise ValueError(
                f"links: no route reaches the substation within {SEGMENTS[2]} segments"
                " on one voucher of each kind"
            )
        if not any(way.volts <= BUDGET for way in ways):
            raise ValueError(f"links: no route reaches the substation within {BUDGET} volts")


def _refuse_repeats(field: str, what: str, values: Iterable[Hashable]) -> None:
    first: dict[Hashable, int] = {}
    for index, value in enumerate(values):
        if first.setdefault(value, index) != index:
            raise ValueError(f"{field}.{index}: it has the same {what} as {field}.{first[value]}")
