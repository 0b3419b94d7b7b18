"""The fit and its rating."""

from collections import Counter

import numpy as np
import pytest
from scipy.special import logit

from bench.espion_balance import with_one_radius
from roadgames.games import Match, SetupError, espion
from roadgames.games.chance import make_seed
from roadgames.games.engine.playout import play_out
from roadgames.games.engine.situation import Situation
from roadgames.games.espion.board.laying import survey
from roadgames.games.espion.fit import rating, trials
from roadgames.games.espion.fit.correction import Series, correction
from roadgames.games.espion.fit.estimate import Prediction, predict
from roadgames.games.espion.fit.measures import Measures, Rules
from roadgames.games.espion.fit.playtest import Playtest
from roadgames.games.espion.models import EspionSettings
from roadgames.games.fitting import ensure_fit, fit_key, measure_fit, stored_fit
from roadgames.geo import Region
from roadgames.geo.storage.store import FolderStore
from tests.games.espion.playing import lay
from tests.maps import CENTRE

SETTINGS = EspionSettings(centre=CENTRE, scale=200_000, r_min=20)


def mesh(sketch, pitch):
    """A square mesh of white roads, with hamlets at its central crossings."""
    lines = range(-120, 121, pitch)
    for line in lines:
        sketch.road(*[(line, at) for at in lines]).road(*[(at, line) for at in lines])
    for x, y in [(x, y) for x in lines for y in lines if abs(x) <= 24 and abs(y) <= 24]:
        sketch.place(f"{x}/{y}", (x, y), place="hamlet")
    return sketch


def test_esp_r14_the_measures_of_four_roads(crossroads):
    measures = Measures.of(lay(crossroads).game.territory)
    assert (measures.seal, measures.starts) == (4, 2)
    assert measures.road_mm == pytest.approx(400, rel=0.01)
    assert 75 < measures.way_mm < 100


def test_esp_r14_denser_places_slow_the_spy_and_blunt_the_radius(sketch):
    region = mesh(sketch, 8).region()
    odds = {}
    for spacing in (6, 30):
        settings = SETTINGS.model_copy(update={"place_spacing": spacing, "named_junctions": True})
        measures = Measures.of(survey(region, settings).territory)
        rules = Rules(spacing, 0, np.array([20, 40]), np.array([5, 10]))
        odds[spacing] = logit(predict(measures, rules).spy_wins)
    assert (odds[6] < odds[30]).all()
    assert abs(np.diff(odds[6])) < np.diff(odds[30])


def test_esp_r14_a_rich_mesh_keeps_the_printed_scale_and_roads(sketch):
    stages = []
    region = mesh(sketch, 6).region()
    fit = ensure_fit(espion.SPEC, region, FolderStore(), lambda stage, done: stages.append(done))
    assert (fit.rating, fit.estimated) == ("good", True)
    assert fit.options["scale"] in (200_000, 250_000)
    assert not fit.options["minor_roads"]
    assert fit.options["roadblocks"] in ("5/3", "3/2", "2/1")
    assert stages == sorted(stages)
    assert stages[-1] == 1
    assert stored_fit(espion.SPEC, region.hash, FolderStore()) == fit


def test_esp_r15_a_region_with_no_way_out_is_unplayable(sketch):
    region = sketch.road((0, 0), (2, 0)).place("Abbaretz", (0, 0)).region()
    fit = ensure_fit(espion.SPEC, region, FolderStore())
    assert (fit.rating, fit.estimated) == ("unplayable", False)
    with pytest.raises(SetupError, match="no board"):
        Match.new("espion", region=region)


def test_esp_r15_four_roads_are_no_contest(crossroads):
    assert ensure_fit(espion.SPEC, crossroads.region(), FolderStore()).rating == "lopsided"


def test_junctions_stand_in_when_the_only_places_lie_in_a_corner(sketch):
    lines = range(-120, 121, 12)
    for line in lines:
        sketch.road(*[(line, at) for at in lines]).road(*[(at, line) for at in lines])
    region = sketch.place("Corner", (120, 120)).place("Edge", (120, 108)).region()
    board = Match.new("espion", region=region).board
    assert {place["kind"] for place in board["places"] if place["point"] in board["starts"]} == {
        "junction"
    }
    assert Match.new("pistes", region=region).board["places"][0]["kind"] == "junction"


def test_a_fit_that_cannot_be_read_is_made_again(crossroads):
    region = crossroads.region()
    FolderStore().write_fit(fit_key(espion.SPEC, region.hash), '{"rating": "superb"}')
    assert ensure_fit(espion.SPEC, region, FolderStore()).rating == "lopsided"


def test_a_region_of_another_type_is_refused(tmp_path):
    with pytest.raises(SetupError, match="from_file"):
        Match.new("espion", region=tmp_path)


def test_esp_r13_the_printed_rules_are_on_offer_with_their_own_rating():
    settings = Match.new("espion", options={"preset": "printed"}).board["settings"]
    assert settings.pop("scale") in (200_000, 250_000)
    del settings["centre"], settings["place_spacing"]
    assert settings == {
        "territory_mm": 200,
        "minor_roads": False,
        "thin_places": False,
        "named_junctions": False,
        "roadblocks": "5/3",
        "r_min": 10,
        "r_mean": None,
        "r_max": None,
    }
    fit = stored_fit(espion.SPEC, Region.load("liechtenstein").hash, FolderStore())
    assert (fit.rating, fit.presets["printed"].rating) == ("good", "lopsided")


def test_an_option_overrides_its_preset():
    settings = Match.new("espion", options={"preset": "long", "r_min": 15}).board["settings"]
    long = Match.new("espion", options={"preset": "long"}).board["settings"]
    assert settings == long | {"r_min": 15} != long
    with pytest.raises(SetupError, match="fitted, long, printed"):
        Match.new("espion", options={"preset": "short"})


@pytest.mark.parametrize(
    ("spy_wins", "early", "grade", "favours"),
    [
        (29, 0, "lopsided", "hunter"),
        (30, 15, "good", None),
        (65, 0, "good", None),
        (66, 0, "lopsided", "spy"),
        (50, 16, "lopsided", None),
    ],
)
def test_esp_r15_good_is_30_to_65_percent_and_few_early_ends(spy_wins, early, grade, favours):
    proposal = rating.measured(SETTINGS, rating.Tally(100, spy_wins, early, 0), seal=12)
    assert (proposal.rating, proposal.params.get("favours"), proposal.estimated) == (
        grade,
        favours,
        False,
    )


class KnownTrials(trials.Trials):
    """Plays no game: the spy wins a share that depends on the floor alone."""

    def __init__(self, region, settings, share, turns=11):
        super().__init__(region, settings)
        self.share, self.turns, self.series = share, turns, Counter()

    def play(self, settings, purpose, first, games):
        self.series[purpose] += games
        wins = [round(self.share(settings.floor) * count) for count in (first, first + games)]
        return rating.Tally(games, wins[1] - wins[0], 0, games * np.log(self.turns))


@pytest.fixture
def estimated(sketch):
    region = mesh(sketch, 12).region()
    fit = ensure_fit(espion.SPEC, region, FolderStore(), spot={"centre": list(CENTRE)})
    return region, EspionSettings(**fit.options)


def test_esp_r15_tuning_leaves_an_even_board_alone_and_rates_it_on_other_games(estimated):
    region, settings = estimated
    known = KnownTrials(region, settings, lambda floor: 0.5)
    assert known.tune(settings) == settings
    assert known.rate(settings).params["games"] == known.series["rating"] == trials.RATING_GAMES


@pytest.mark.parametrize("share", [0.1, 0.85])
def test_esp_r15_tuning_helps_the_side_that_loses(estimated, share):
    region, settings = estimated
    known = KnownTrials(region, settings, lambda floor: share)
    tuned = known.tune(settings)
    before, after = (
        predict(Measures.of(survey(region, each).territory), Rules.of(each)).spy_wins
        for each in (settings, tuned)
    )
    assert (after > before) == (share < 0.5)
    assert known.rate_by_tuning(settings).rating == known.rate(tuned).rating == "lopsided"


def test_esp_r15_tuning_changes_the_places_when_the_rules_are_not_enough(estimated):
    region, settings = estimated
    tuned = KnownTrials(region, settings, lambda floor: 0).tune(settings)
    assert tuned.place_spacing > settings.place_spacing


def test_esp_r15_each_spacing_is_corrected_mostly_by_its_own_games():
    even = Prediction(spy_wins=0.5, early=0.01, turns=10, radius_gain=1, blind_wins=0.05)
    dense, sparse = Rules(7, 4, 28, 7), Rules(8, 4, 28, 7)
    played = [
        Series(rules, even, rating.Tally(60, wins, 0, 60 * np.log(10)))
        for rules, wins in [(dense, 15), (sparse, 45)]
    ]
    assert correction(played, dense).spy_wins < -0.4 < 0.4 < correction(played, sparse).spy_wins
    assert correction(played, dense._replace(spacing=9)).spy_wins == pytest.approx(0, abs=1e-9)


def test_the_estimate_knows_that_one_radius_helps_the_spy(default_setup):
    settings, measures = default_setup.board.settings, Measures.of(default_setup.game.territory)
    free, held = (
        rating.estimated(each, measures).params["spy_wins_percent"]
        for each in (settings, with_one_radius(settings))
    )
    assert held > free + 12


def test_esp_r15_tuning_lengthens_an_even_game_that_is_short(default_setup):
    region, settings = Region.load("liechtenstein"), default_setup.board.settings
    tuned = KnownTrials(region, settings, lambda floor: 0.5, turns=4).tune(settings)
    before, after = (
        predict(Measures.of(survey(region, each).territory), Rules.of(each)).turns
        for each in (settings, tuned)
    )
    assert after > before


def test_esp_r15_games_replace_the_estimate(sketch):
    region = mesh(sketch, 24).place("East", (12, 0)).place("West", (-12, 0)).region()
    shares = []
    fit = measure_fit(
        espion.SPEC, region, FolderStore(), lambda stage, done: shares.append(done), effort=0.01
    )
    assert [(p.estimated, p.params["games"]) for p in fit.proposals().values()] == [(False, 1)] * 2
    assert stored_fit(espion.SPEC, region.hash, FolderStore()) == fit
    assert max(shares) == shares[-1] == 1


def test_a_rating_counts_the_games_that_matches_would_give(default_setup):
    game, bots = default_setup.game, [default_setup.bot("strong")] * 2
    [tested] = Playtest(game.board).games(game.board.settings, ["one"])
    assert play_out(Situation.start(default_setup, 2, make_seed("one")), bots)[0].state == tested


@pytest.mark.parametrize("name", ["rutland", "anhui"])
def test_a_real_map_imports_fits_and_plays(test_map, name):
    match = Match.new("espion", seed=1, region=Region.from_file(test_map(f"{name}.osm.pbf")))
    while not match.result:
        match.play(match.to_move[0], match.hint(match.to_move[0], "strong"))
    assert match.result["reason"] in ("escaped", "caught")
