"""The fit and its rating."""

from collections import Counter

import pytest

from roadgames.games import Match, SetupError, espion
from roadgames.games.espion import rating, trials
from roadgames.games.espion.contest import Candidate
from roadgames.games.espion.shapes import EspionSettings
from roadgames.games.fitting import ensure_fit, fit_key, measure_fit, stored_fit
from roadgames.geo import Region
from roadgames.geo.store import FolderStore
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


def test_esp_r14_seal_and_q_on_four_roads(crossroads):
    board = Candidate(SETTINGS, lay(crossroads).game.territory)
    assert board.seal == 4
    # From Bonnœuvre, 80 mm from the border, the third move of 30 mm reaches it.
    assert board.q(30) == 4 / 3
    assert board.least_radius("2/1") is None


def test_esp_r14_a_rich_mesh_keeps_the_printed_game(sketch):
    stages = []
    region = mesh(sketch, 12).region()
    fit = ensure_fit(espion.SPEC, region, FolderStore(), lambda stage, done: stages.append(done))
    assert (fit.rating, fit.estimated) == ("good", True)
    assert fit.options["scale"] in (200_000, 250_000)
    assert (fit.options["minor_roads"], fit.options["roadblocks"]) == (False, "5/3")
    assert stages == sorted(stages)
    assert stages[-1] == 1
    assert stored_fit(espion.SPEC, region.hash, FolderStore()) == fit
    board = Match.new("espion", region=region).board
    assert len(board["starts"]) >= 5
    settings = EspionSettings(**board["settings"])
    measures = Candidate(settings, espion.recipe.survey(region, settings).territory)
    assert measures.q(settings.r_min) > 7
    assert all(measures.q(radius) <= 7 for radius in range(10, settings.r_min, 5))


def test_esp_r15_a_region_with_no_contest_is_unplayable(crossroads):
    region = crossroads.region()
    fit = ensure_fit(espion.SPEC, region, FolderStore())
    assert (fit.rating, fit.estimated) == ("unplayable", False)
    with pytest.raises(SetupError, match="no board"):
        Match.new("espion", region=region)
    chosen = Match.new("espion", region=region, options={"centre": CENTRE, "scale": 200_000})
    assert len(chosen.board["starts"]) == 2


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
    assert ensure_fit(espion.SPEC, region, FolderStore()).rating == "unplayable"


def test_a_region_of_another_type_is_refused(tmp_path):
    with pytest.raises(SetupError, match="from_file"):
        Match.new("espion", region=tmp_path)


def test_esp_r13_the_printed_rules_are_on_offer_with_their_own_rating():
    settings = Match.new("espion", options={"preset": "printed"}).board["settings"]
    assert settings.pop("scale") in (200_000, 250_000)
    del settings["centre"]
    assert settings == {
        "territory_mm": 200,
        "minor_roads": False,
        "thin_places": False,
        "named_junctions": False,
        "roadblocks": "5/3",
        "r_min": 10,
    }
    fit = stored_fit(espion.SPEC, Region.load("liechtenstein").hash, FolderStore())
    assert (fit.rating, fit.presets["printed"].rating) == ("good", "lopsided")


def test_an_option_overrides_its_preset():
    settings = Match.new("espion", options={"preset": "long", "r_min": 15}).board["settings"]
    assert (settings["roadblocks"], settings["r_min"]) == ("3/2", 15)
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
    proposal = rating.measured(rating.Tally(100, spy_wins, early), SETTINGS)
    assert (proposal.rating, proposal.params.get("favours"), proposal.estimated) == (
        grade,
        favours,
        False,
    )


def rebalanced(spy_share):
    """Rebalance a board on which the spy wins a known share. Also count each board's games."""
    played = Counter()

    def play(settings, games):
        played[settings.r_min, settings.roadblocks, settings.territory_mm] += len(games)
        wins = [round(spy_share(settings) * count) for count in (games.start, games.stop)]
        return rating.Tally(len(games), wins[1] - wins[0], 0)

    return trials.Trials(play, trials.FULL_TRIAL).rebalance(SETTINGS), played


@pytest.mark.parametrize(
    ("share", "ladder"),
    [
        (0, [(25, "5/3", 200), (30, "5/3", 200), (30, "3/2", 200), (30, "2/1", 200)]),
        (1, [(15, "5/3", 200), (10, "5/3", 200), (10, "5/3", 250), (10, "5/3", 300)]),
    ],
)
def test_esp_r15_the_weaker_side_is_helped_a_notch_at_a_time(share, ladder):
    proposal, played = rebalanced(lambda settings: share)
    assert list(played) == [(20, "5/3", 200), *ladder]
    assert (proposal.rating, set(played.values())) == ("lopsided", {20})


def test_esp_r15_the_spy_is_helped_when_nearly_too_many_games_end_at_once():
    assert [rating.Tally(200, 100, early).needs_help for early in (20, 26)] == [None, "spy"]


def test_esp_r15_a_notch_that_overshoots_is_halved():
    proposal, played = rebalanced(lambda settings: 0.2 + (settings.r_min - 20) * 0.11)
    assert [r_min for r_min, _, _ in played] == [20, 25, 22]
    assert (proposal.rating, proposal.params) == ("good", {"games": 200, "spy_wins_percent": 42})


def test_esp_r15_a_board_at_the_edge_of_the_band_is_good_only_after_a_full_trial():
    proposal, played = rebalanced(lambda settings: 0.33 if settings == SETTINGS else 0)
    assert len(played) > 1
    assert (proposal.rating, proposal.params["games"]) == ("good", 200)


def test_esp_r15_games_replace_the_estimate(sketch):
    region = mesh(sketch, 24).place("East", (12, 0)).place("West", (-12, 0)).region()
    shares = []
    fit = measure_fit(
        espion.SPEC, region, FolderStore(), lambda stage, done: shares.append(done), effort=0.005
    )
    assert [(p.estimated, p.params["games"]) for p in fit.proposals().values()] == [(False, 1)] * 2
    assert stored_fit(espion.SPEC, region.hash, FolderStore()) == fit
    assert max(shares) == shares[-1] == 1


@pytest.mark.parametrize(("name", "scale"), [("rutland", 125_000), ("anhui", 250_000)])
def test_a_real_map_imports_fits_and_plays(test_map, name, scale):
    match = Match.new("espion", seed=1, region=Region.from_file(test_map(f"{name}.osm.pbf")))
    assert match.board["scale"] == scale
    while not match.result:
        match.play(match.to_move[0], match.hint(match.to_move[0], "normal"))
    assert match.result["reason"] in ("escaped", "caught")
