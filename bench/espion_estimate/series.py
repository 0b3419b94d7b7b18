"""Plays a short series of games round a random place, with rules that keep it near even."""

from functools import cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bench.espion_balance import blind_hunter, with_one_radius
from bench.espion_even import draw_rules, nearest_spacing
from roadgames.games.espion.fit.layouts import Layouts
from roadgames.games.espion.fit.measures import USUAL_LEAST_SHARE, Measures, RoughMeasures, Rules
from roadgames.games.espion.fit.playtest import play
from roadgames.games.espion.fit.scouting import Scout
from roadgames.games.espion.fit.search import SCALES, position_of
from roadgames.games.espion.models import EspionSettings
from roadgames.geo import Region
from roadgames.geo.roads.tags import PLACE_RANKS

GAMES = 12
_ROADS_SCOUTED = 5
"""The best of a few scales is played, as the fit would."""
_HANDICAP_SEALS = np.array([36, 27, 20, 14])
"""About where the seal calls for the next handicap."""
_HANDICAP_SPACINGS = (18, 14.5, 11.7, 10.4, 8.5)
"""A guess at the spacing that makes an even game at a seal of 13."""
_SPACING_STEP = 1.3
"""The first game moves the spacing by this factor, and later games by less."""


class Pass(NamedTuple):
    """A kind of board to play on."""

    boards: int
    maps: tuple[str, ...]
    """They take turns."""
    least_seals: tuple[int, int]
    """A board is passed over if its seal is under a number drawn from this range."""
    boldness: float
    """Its roadblocks are those that would suit a seal so many times as high."""
    least_shares: tuple[float, ...] = (USUAL_LEAST_SHARE,)
    """The smallest circle, as a share of the floor. They take turns."""


class Game(NamedTuple):
    """A game between strong bots, and perhaps one against a lesser hunter on the same board."""

    measures: Measures
    rules: Rules
    escaped: bool
    turns: int
    escaped_held: bool | None
    escaped_blind: bool | None


class Series(NamedTuple):
    """The games on one board's roads."""

    rough: RoughMeasures
    games: list[Game]


def play_series(maps: Path, run: Pass, seed: int, board: int) -> Series:
    """Draw a board from a map and play on it. The places move apart while the spy loses."""
    random, file = np.random.default_rng((seed, board)), maps / run.maps[board % len(run.maps)]
    settings, rough = _draw_board(file, run.least_seals, random)
    layouts, games = Layouts(_read(file)[0], settings), []
    handicap = int(np.sum(rough.seal * run.boldness * random.lognormal(0, 0.35) < _HANDICAP_SEALS))
    wanted = _HANDICAP_SPACINGS[handicap] * (13 / rough.seal) ** 0.6
    for number in range(GAMES):
        if not layouts.survey(spacing := nearest_spacing(wanted)).territory.starts:
            break
        share = run.least_shares[number % len(run.least_shares)]
        games.append(_play(layouts, draw_rules(layouts, spacing, handicap, random, share), number))
        wanted *= _SPACING_STEP ** ((1 - 2 * games[-1].escaped) / (1 + number / 2))
    return Series(rough, games)


@cache
def _read(file: Path) -> tuple[Region, list[Scout]]:
    region = Region.from_file(file)
    return region, [Scout(region, minor_roads=minor) for minor in (False, True)]


def _draw_board(
    file: Path, least_seals: tuple[int, int], random: np.random.Generator
) -> tuple[EspionSettings, RoughMeasures]:
    region, scouts = _read(file)
    places = [place for place in region.content.places if place.kind in PLACE_RANKS]
    roads = list(product((False, True), SCALES))
    while True:
        centre = position_of(places[random.integers(len(places))])
        drawn = (roads[index] for index in random.choice(len(roads), _ROADS_SCOUTED, replace=False))
        scouted = [(scouts[minor].measure(centre, scale), minor, scale) for minor, scale in drawn]
        rough, minor, scale = max(scouted, key=lambda each: each[0].seal if each[0] else 0)
        if rough and rough.seal >= random.uniform(*least_seals):
            settings = EspionSettings(
                centre=centre, scale=scale, minor_roads=minor, named_junctions=True
            )
            return settings, rough


def _play(layouts: Layouts, rules: Rules, number: int) -> Game:
    playtest, measures = layouts.playtest(rules.spacing), layouts.measures(rules.spacing)
    settings, seed = rules.applied_to(playtest.board.settings), f"calibration/{number}"
    players = playtest.players(settings)
    end = play(players.game, [players.bot()] * 2, seed)
    held = blind = None
    if number % 3 == 1:
        [other] = playtest.games(with_one_radius(settings), [seed])
        held = other.ending == "escaped"
    elif number % 3 == 2:
        blind = play(players.game, [players.bot(), blind_hunter(players)], seed).ending == "escaped"
    return Game(measures, rules, end.ending == "escaped", len(end.turns), held, blind)
