"""What the normal bots know, and that it pays."""

import numpy as np
import pytest

from roadgames.games.chance import make_seed
from roadgames.games.engine.playout import plies
from roadgames.games.engine.series import simulate
from roadgames.games.engine.situation import Situation
from roadgames.games.espion.legality import cut_steps
from roadgames.games.espion.models import HUNTER, SPY
from tests.games.espion.playing import Play


@pytest.mark.parametrize("seed", range(3))
def test_one_flood_for_many_origins_equals_a_search_from_each(default_setup, seed):
    territory, random = default_setup.game.territory, np.random.default_rng(seed)
    cut = set(random.choice(len(territory.graph.steps), 60).tolist())
    origins = np.union1d(random.choice(len(territory.exits), 600), territory.starts)
    checked = 0
    for batch, near, table in territory.spread(origins, 15, cut):
        for origin, column in zip(batch.tolist(), table.T, strict=True):
            assert set(near[column]) == set(territory.drives(origin, 15, cut))
            checked += 1
    assert checked == len(origins)


@pytest.mark.parametrize("spy", ["random", "normal"])
def test_the_tracker_never_loses_the_spy(default_setup, spy):
    game, bots = default_setup.game, [default_setup.bot(spy), default_setup.bot("normal")]
    for ply in plies(Situation.start(default_setup, 2, make_seed(spy)), bots):
        state = ply.situation.state
        if state.phase == "circle":
            weights = game.tracker.before_circle(state.turns)
            assert weights[state.trail.position] > 0
            assert weights.sum() == pytest.approx(1)
            assert not weights[~game.territory.free(cut_steps(state.turns))].any()


def test_an_answer_rules_points_out(crossroads):
    play = Play(crossroads)
    east = {"type": "first_circle", "bearing": 90, "radius": 10}
    assert play.match.preview(HUNTER, east)["inside_share"] == 0.5
    play.circle(bearing=90)
    play.block()
    play.drive((0, 0))
    assert (
        play.match.preview(HUNTER, {"type": "circle", "x": 21, "y": 0, "radius": 10})[
            "inside_share"
        ]
        == 0
    )


def test_the_hunter_shuts_the_spy_in_when_he_can(crossroads):
    play = Play(crossroads)
    play.circle(radius=60)
    play.match.play(HUNTER, play.match.hint(HUNTER, "normal"))
    assert play.match.result["reason"] == "caught"


def test_the_spy_escapes_when_he_can(crossroads):
    play = Play(crossroads, start="Bonnœuvre").until_drive(radius=85)
    play.match.play(SPY, play.match.hint(SPY, "normal"))
    assert play.match.result["reason"] == "escaped"


def test_the_normal_hunter_gives_even_the_strong_spy_a_contest(default_setup):
    bots = [default_setup.bot("strong"), default_setup.bot("normal")]
    assert 2 <= simulate(default_setup, bots, 16, seed=0).wins[HUNTER] <= 12


@pytest.mark.parametrize("seat", [SPY, HUNTER])
def test_normal_beats_random_in_either_seat(default_setup, seat):
    bots = [default_setup.bot("normal" if other == seat else "random") for other in (SPY, HUNTER)]
    assert simulate(default_setup, bots, 6, seed=0).wins[seat] >= 5
