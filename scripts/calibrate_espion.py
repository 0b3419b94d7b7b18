"""Calibrate Espion's quick estimate by bot games: `python scripts/calibrate_espion.py MAPS`.

It draws named places from maps that the benchmarks do not use, lays a board at a random scale round
each, and plays a short series on it. The rules move towards the loser of each game, so that most
games are near even. A second, smaller pass on thin roads measures what 1/1 roadblocks change.

Every seed is fixed. Run it again whenever the bots change.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from roadgames.games.espion.board.laying import bare_board, survey
from roadgames.games.espion.board.territory import Territory
from roadgames.games.espion.fit import estimate
from roadgames.games.espion.fit.measures import Measures, RoughMeasures, Rules
from roadgames.games.espion.fit.playtest import Playtest
from roadgames.games.espion.fit.rating import EARLY_TURN
from roadgames.games.espion.fit.scouting import Scout
from roadgames.games.espion.fit.search import SCALES, position_of
from roadgames.games.espion.models import EspionSettings
from roadgames.geo import Region
from roadgames.geo.geometry.arrays import Floats
from roadgames.geo.roads.tags import PLACE_RANKS

SPOTS = {
    "shippable/liechtenstein-2013.osm.pbf": 20,
    "north-bayreuth.osm.gz": 20,
    "campo-grande.osm.gz": 50,
    "isle-of-man.osm.pbf": 25,
    "cities/xuzhou.osm.pbf": 20,
    "france/midi-pyrenees.osm.pbf": 85,
}
SPACINGS = (6, 7, 8, 10, 12, 15, 20, 30)
GAMES = 10
STEP = 0.7
"""How far each game shifts the guessed log-odds by which the next game's rules are chosen."""
PULL, BOARD_PULL = 0.3, 2.0
"""Ridge penalties on the weights, and on each board's own intercept."""


class Pass(NamedTuple):
    """One run over the maps."""

    seed: int
    share: float
    """Of the number of boards in SPOTS."""
    seals: tuple[int, int]
    """Only boards whose seal the scout puts in this range are laid, and the low ones less often."""
    handicaps: dict[int, float]
    """Those that are tried, and a guess of what each adds to the spy's log-odds."""


MAIN = Pass(seed=0, share=1, seals=(8, 45), handicaps={0: -3.2, 1: -1.8, 2: 0})
THIN = Pass(seed=1, share=0.25, seals=(6, 17), handicaps={3: 1})


class Series(NamedTuple):
    """The games on one board: each one's rules, and its win, early end and log of its length."""

    measures: Measures
    rules: list[Rules]
    outcomes: list[tuple[float, float, float]]


def boards(
    region: Region, count: int, seals: tuple[int, int], random: np.random.Generator
) -> Iterator[tuple[EspionSettings, Territory]]:
    """Yield boards round random places, with random roads, and places as dense as might suit."""
    scouts = [Scout(region, minor_roads=minor) for minor in (False, True)]
    places = [place for place in region.content.places if place.kind in PLACE_RANKS]
    roads = list(product((False, True), SCALES))
    while count:
        centre = position_of(places[random.integers(len(places))])
        minor_roads, scale = roads[random.integers(len(roads))]
        guess = scouts[minor_roads].measure(centre, scale)
        if not guess or not random.uniform(seals[0], 2 * seals[0]) <= guess.seal <= seals[1]:
            continue
        spacing = 8.5 * (20 / guess.seal) ** 0.8 * random.lognormal(0, 0.25)
        settings = EspionSettings(
            centre=centre,
            scale=scale,
            minor_roads=minor_roads,
            place_spacing=min(SPACINGS, key=lambda each: abs(np.log(each / spacing))),
            named_junctions=True,
        )
        if (territory := survey(region, settings).territory).starts:
            count -= 1
            yield settings, territory


def even_rules(
    measures: Measures,
    spacing: int,
    handicaps: dict[int, float],
    shift: float,
    random: np.random.Generator,
) -> Rules:
    """Draw rules that a rough guess, with its log-odds shifted, takes to be about even."""
    openness = measures.way_mm / (1 + measures.stops)
    log_odds = shift + 4.5 * np.log(measures.seal / 25) + 3 * np.log(openness / 20)
    floors = 28 * np.exp(-(log_odds + np.array(list(handicaps.values()))) / 2)
    index = int(np.abs(np.log(floors / random.uniform(14, 40))).argmin())
    floor = round(np.clip(floors[index], 10, 42) * random.lognormal(0, 0.2))
    return Rules(spacing, list(handicaps)[index], min(floor, 50))


def play(
    settings: EspionSettings,
    territory: Territory,
    handicaps: dict[int, float],
    random: np.random.Generator,
) -> Series:
    """Play a series on one board."""
    playtest = Playtest(bare_board(settings, territory), territory)
    series, shift = Series(Measures.of(territory), [], []), 0.0
    for number in range(GAMES):
        rules = even_rules(series.measures, settings.place_spacing, handicaps, shift, random)
        [end] = playtest.games(rules.applied_to(settings), [f"calibration/{number}"])
        won, turns = end.ending == "escaped", len(end.turns)
        shift += STEP if won else -STEP
        series.rules.append(rules)
        series.outcomes.append((won, turns <= EARLY_TURN, np.log(turns)))
    return series


def regress(features: Floats, seen: Floats, known: Floats | float = 0, *, logistic: bool) -> Floats:
    """Fit a linear or logistic model by Newton's method, with a ridge penalty, on top of `known`.

    Each board has an intercept of its own, which is then dropped. Without it, the rules would seem
    to matter too little, since a board that is hard for the spy is given rules that help him.
    """
    count, own = features.shape[1], np.repeat(np.eye(len(seen) // GAMES), GAMES, axis=0)
    features, pulls = np.hstack([features, own]), np.repeat([PULL, BOARD_PULL], [count, len(own.T)])
    weights = np.zeros(len(pulls))
    for _ in range(40):
        guess = known + features @ weights
        guess = expit(guess) if logistic else guess
        slope = features.T @ (seen - guess) - pulls * weights
        curvature = features.T * (guess * (1 - guess) if logistic else 1) @ features
        weights += 0.5 * np.linalg.solve(curvature + np.diag(pulls), slope)
    return weights[:count].round(3)


def play_all(maps: Path, run: Pass) -> list[Series]:
    """Play on every board of a pass."""
    random, played = np.random.default_rng(run.seed), []
    for file, count in SPOTS.items():
        region = Region.from_file(maps / file)
        for settings, territory in boards(region, round(count * run.share), run.seals, random):
            played.append(play(settings, territory, run.handicaps, random))
        print(file, "is played", flush=True)
    return played


def features_of(played: list[Series], kind: type[Measures | RoughMeasures]) -> Floats:
    """Return a row for each game."""
    return np.hstack(
        [
            kind(*each.measures[: len(kind._fields)]).features(Rules(*np.array(each.rules).T))
            for each in played
        ]
    ).T


def calibrate(main: list[Series], thin: list[Series]) -> None:
    """Write `data/bots/espion_estimate.json`. The thin pass gives only the last weight."""
    seen, seen_thin = (np.vstack([each.outcomes for each in run]).T for run in (main, thin))
    runs, fitted = np.repeat(np.log([each.measures.run_mm for each in main]), GAMES), {}
    for kind in (Measures, RoughMeasures):
        features, extra = features_of(main, kind), features_of(thin, kind)
        models = {"run_mm": np.linalg.lstsq(features, runs)[0].round(3)}
        for row, name in enumerate(("spy_wins", "early", "turns")):
            logistic = name != "turns"
            models[name] = weights = regress(features, seen[row], logistic=logistic)
            [weights[-1]] = regress(
                extra[:, -1:], seen_thin[row], extra @ weights, logistic=logistic
            )
        fitted[kind.__name__] = {name: weights.tolist() for name, weights in models.items()}
    print(f"{len(main + thin) * GAMES} games:", fitted)
    estimate.FILE.write_text(json.dumps(fitted, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", type=Path, help="the folder that ROADGAMES_TEST_MAPS names")
    maps = parser.parse_args().maps
    calibrate(play_all(maps, MAIN), play_all(maps, THIN))
