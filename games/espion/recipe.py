"""The board recipe: clip, tidy, cut into steps, choose places, contract them."""

from typing import NamedTuple

import numpy as np

from roadgames.games.errors import SetupError
from roadgames.games.espion.places import choose_places, contract_places
from roadgames.games.espion.shapes import (
    PRINTED_SCALES,
    Departure,
    EspionBoard,
    EspionOptions,
    EspionSettings,
)
from roadgames.games.espion.territory import Territory
from roadgames.geo import Region
from roadgames.geo.junctions import with_junctions
from roadgames.geo.paper.clipping import clip, disc, paper_projection
from roadgames.geo.paper.scenery import draw_scenery
from roadgames.geo.paper.sheet import SheetPlace
from roadgames.geo.paper.steps import cut_into_steps
from roadgames.geo.paper.tidying import tidy
from roadgames.geo.tags import PLACE_RANKS


class Survey(NamedTuple):
    """A board before it is drawn."""

    territory: Territory
    place_ids: frozenset[int]


def survey(region: Region, settings: EspionSettings) -> Survey:
    """Build the part of a board that is played on. It may have no start."""
    paper = paper_projection(settings.centre, settings.scale)
    radius = settings.territory_mm / 2
    roads = tidy(clip(region.network(minor_roads=settings.minor_roads), paper, disc(radius)))
    graph, number = cut_into_steps(roads)
    exits = graph.flags(number[end] for end in roads.cut_ends if end in number)
    free = Territory(graph, (), exits).free(())
    graph, exits = graph.keeping(free)[0], exits[free]
    if not exits.any():
        return Survey(Territory(graph, (), exits), frozenset())

    content = with_junctions(region.content) if settings.named_junctions else region.content
    named, spots = content.places_near(paper, radius)
    kept = choose_places(graph, exits, named, spots, thin=settings.thin_places)
    graph, number = contract_places(graph, exits, [point for _, point in kept])
    places = [
        SheetPlace(name=place.name, kind=place.kind, point=number[point]) for place, point in kept
    ]
    exits = graph.flags(number[point] for point in np.flatnonzero(exits).tolist())
    return Survey(Territory(graph, places, exits), frozenset(place.osmid for place, _ in kept))


def lay_board(region: Region, options: EspionOptions) -> EspionBoard:
    """Build and draw the board for completed options, or raise SetupError."""
    if options.centre is None or options.scale is None:
        message = (
            "Espion found no board in this region. Choose a centre and a scale, or a larger map."
        )
        raise SetupError("unplayable_region", message)
    chosen = options.model_dump(include=set(EspionSettings.model_fields), exclude_none=True)
    settings = EspionSettings(**{"named_junctions": not region.info.places, **chosen})
    territory, place_ids = survey(region, settings)
    if not territory.starts:
        message = (
            "No named place in the starting circle has a road to the border."
            " Move the centre or change the scale."
        )
        raise SetupError("no_starts", message)
    paper = paper_projection(settings.centre, settings.scale)
    border = disc(settings.territory_mm / 2)
    scenery = draw_scenery(
        region, paper, border, minor_roads=settings.minor_roads, board_places=place_ids
    )
    graph = territory.graph
    return EspionBoard(
        centre=settings.centre,
        scale=settings.scale,
        points=graph.points.tolist(),
        steps=graph.steps.tolist(),
        step_tiers=graph.tiers.tolist(),
        places=tuple(territory.places),
        scenery=scenery,
        settings=settings,
        step_roads=graph.roads(graph.flags(territory.stops)).tolist(),
        exits=np.flatnonzero(territory.exits).tolist(),
        starts=tuple(territory.starts),
        departures=_departures(settings, territory),
    )


def _departures(settings: EspionSettings, territory: Territory) -> tuple[Departure, ...]:
    applies: dict[Departure, bool] = {
        "scale": settings.scale not in PRINTED_SCALES,
        "minor_roads": settings.minor_roads,
        "handicap": settings.roadblocks != "5/3",
        # The printed game has no least radius at all, so this one is always shown.
        "r_min": True,
        "thinned_places": settings.thin_places,
        "landmarks": any(place.kind not in PLACE_RANKS for place in territory.places),
    }
    return tuple(departure for departure, shown in applies.items() if shown)
