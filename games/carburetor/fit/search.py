"""Finds the layout that makes a game of a place, and has bots measure it."""

import math
from contextlib import suppress

from roadgames.games.carburetor.board.components import CarburetorBoard
from roadgames.games.carburetor.fit import rating
from roadgames.games.carburetor.fit.area import Position, area_round, survey, usual_centre
from roadgames.games.carburetor.fit.laying import EXTENTS, lay, lay_area
from roadgames.games.carburetor.fit.trial import try_board
from roadgames.games.carburetor.models import CarburetorOptions
from roadgames.games.errors import SetupError
from roadgames.games.fit import Fit, Proposal
from roadgames.geo import Region
from roadgames.geo.land.survey import Land
from roadgames.geo.model import Progress

_SHIFTS = 3
# Games by the number of players. The turn order counts most with three, and with six a monopoly
# is hardest.
_ESTIMATE, _MEASURE = {6: 5}, {3: 80, 6: 24}
_LARGEST_ISLAND_KM2 = 10_000
_BEST_FIRST = ("good", "plain", "lopsided")


def fit(region: Region, centre: Position | None, progress: Progress) -> Fit:
    """Take the widest extent that gives a board.

    A centre of the player's own gets the land round it, but an island stays whole.
    """
    whole = Land.whole(region.content)
    usual = usual_centre(whole)
    centre, refusals = centre or usual, []
    for extent in range(EXTENTS):
        progress("building", extent / EXTENTS)
        try:
            area = area_round(survey(region, centre, extent) if extent else whole, centre, extent)
        except SetupError as refusal:
            refusals.append(refusal)
            continue
        is_own_island = area.is_island and area.shape.area <= _LARGEST_ISLAND_KM2 * 1e6
        for shift in range(_SHIFTS) if extent or centre == usual or is_own_island else ():
            try:
                proposal = rate(lay_area(area, shift))
            except SetupError as refusal:
                refusals.append(refusal)
            else:
                options = {"centre": list(centre), "layout": extent + shift * EXTENTS}
                return Fit(**dict(proposal) | {"options": options})
    return rating.unplayable(refusals[0])


def rate(board: CarburetorBoard) -> Proposal:
    """Estimate a board by a few games, in about a second."""
    trials = [try_board(board, seats, games, "estimate") for seats, games in _ESTIMATE.items()]
    return rating.judge(trials, estimated=True)


def measure(region: Region, fit: Fit, progress: Progress, effort: float) -> Fit:
    """Rate the board by about 100 games. Unless it is good, try it with the cells shifted."""
    first, tried = CarburetorOptions.model_validate(fit.options).layout or 0, []
    for layout in range(first, first + _SHIFTS * EXTENTS, EXTENTS):
        options = fit.options | {"layout": layout}
        with suppress(SetupError):
            board = lay(region, CarburetorOptions.model_validate(options))
            trials = [
                try_board(board, seats, math.ceil(games * effort), f"measure/{layout}", progress)
                for seats, games in _MEASURE.items()
            ]
            proposal = rating.judge(trials, estimated=False)
            tried.append(proposal.model_copy(update={"options": options}))
            if proposal.rating == "good":
                break
    best = min(tried, key=lambda proposal: _BEST_FIRST.index(proposal.rating))
    return Fit(**dict(best), earlier=tuple(each for each in tried if each is not best))
