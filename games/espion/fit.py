"""Chooses the centre, scale and settings that make a contest on a region (ESP-R14)."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, product

from roadgames.games.espion import rating
from roadgames.games.espion.contest import ALLOWANCES, Candidate
from roadgames.games.espion.recipe import survey
from roadgames.games.espion.scouting import Scout
from roadgames.games.espion.shapes import PRINTED_SCALES, Allowance, EspionSettings
from roadgames.games.fit import Fit, Proposal
from roadgames.geo import Region
from roadgames.geo.errors import BoardTooLarge
from roadgames.geo.junctions import with_junctions
from roadgames.geo.model import Progress

FIT_VERSION = 1

_OTHER_SCALES = (125_000, 100_000, 80_000, 60_000, 50_000, 40_000, 30_000, 25_000, 20_000)
_FEWEST_STARTS = 5
_COMPARED_AT_RADIUS = 20


def fit_region(region: Region, progress: Progress) -> Fit:
    """Propose a board with an estimated rating, and the printed rules beside it."""
    calls = count(1)

    def report(stage: str) -> None:
        # How far the search must go is unknown, so the share nears 1 without reaching it.
        progress(stage, 1 - 25 / (next(calls) + 25))

    search = _Search(region, report, named_junctions=not region.info.places)
    proposal = search.fitted()
    if proposal.rating == "unplayable" and region.info.places:
        proposal = _Search(region, report, named_junctions=True).fitted()
    presets = {"printed": search.printed()}
    progress("tuning", 1.0)
    return Fit(**proposal.model_dump(), presets=presets)


class _Search:
    def __init__(
        self, region: Region, report: Callable[[str], None], *, named_junctions: bool
    ) -> None:
        self._region = region
        self._report = report
        self._named_junctions = named_junctions
        names = (with_junctions(region.content) if named_junctions else region.content).place_lonlat
        self._scouts = {minor: Scout(region, names, minor_roads=minor) for minor in (False, True)}
        self._best: dict[tuple[Sequence[int], bool], Candidate | None] = {}
        self._centres: dict[tuple[int, bool], list[tuple[float, float]]] = {}

    def fitted(self) -> Proposal:
        for scales, minor_roads, roadblocks in _least_departure_first():
            best = self._best_board(scales, minor_roads)
            if best and (r_min := best.least_radius(roadblocks)):
                update = {"roadblocks": roadblocks, "r_min": r_min}
                return rating.estimate(best, best.settings.model_copy(update=update))
        return rating.unplayable("no_contest" if any(self._best.values()) else "no_starts")

    def printed(self) -> Proposal:
        boards = self._boards(PRINTED_SCALES, minor_roads=False, thin_places=False)
        best = max((b for b in boards if b.territory.starts), key=lambda b: b.seal, default=None)
        return rating.estimate(best, best.settings) if best else rating.unplayable("no_starts")

    def _best_board(self, scales: Sequence[int], minor_roads: bool) -> Candidate | None:
        if (scales, minor_roads) not in self._best:
            boards = self._boards(scales, minor_roads=minor_roads, thin_places=True)
            roomy = [board for board in boards if len(board.territory.starts) >= _FEWEST_STARTS]
            best, best_worth = None, 0.0
            for board in sorted(roomy, key=lambda board: -board.seal):
                # Q never exceeds the seal, so the boards that are left cannot do better.
                if board.seal**2 <= best_worth:
                    break
                self._report("tuning")
                if (worth := board.seal * board.q(_COMPARED_AT_RADIUS)) > best_worth:
                    best, best_worth = board, worth
            self._best[scales, minor_roads] = best
        return self._best[scales, minor_roads]

    def _boards(
        self, scales: Sequence[int], *, minor_roads: bool, thin_places: bool
    ) -> Iterator[Candidate]:
        for scale in scales:
            if (scale, minor_roads) not in self._centres:
                self._report("scouting")
                self._centres[scale, minor_roads] = self._scouts[minor_roads].centres(scale)
            for centre in self._centres[scale, minor_roads]:
                self._report("building")
                settings = EspionSettings(
                    centre=centre,
                    scale=scale,
                    minor_roads=minor_roads,
                    thin_places=thin_places,
                    named_junctions=self._named_junctions and thin_places,
                )
                try:
                    yield Candidate(settings, survey(self._region, settings).territory)
                except BoardTooLarge:
                    continue


def _least_departure_first() -> Iterator[tuple[Sequence[int], bool, Allowance]]:
    for roadblocks, minor_roads, scales in product(
        ALLOWANCES, (False, True), (PRINTED_SCALES, _OTHER_SCALES)
    ):
        yield scales, minor_roads, roadblocks
