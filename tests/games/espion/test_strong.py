"""The strong bots: their model of the board, their play and their reasons."""

import re
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import gmean

from roadgames.games.chance import make_seed
from roadgames.games.espion.shapes import HUNTER, SPY
from roadgames.games.espion.strong.bot import StrongBot
from roadgames.games.espion.strong.dragnet import Dragnet
from roadgames.games.espion.strong.forecast import Forecaster, forecaster_of
from roadgames.games.espion.strong.reasons import TEXTS
from roadgames.games.simulation import simulate
from roadgames.games.table import Table
from tests.games.espion.playing import Play, lay

EFFORT = 0.1
HINTS = Path(__file__).parents[3] / "web/src/games/espion/text/hints.ts"


def advised(setup, levels, seed, effort=EFFORT):
    """Yield each table of a match with the advice that is then followed."""
    table, bots = Table.start(setup, 2, make_seed(seed)), [setup.bot(x, effort) for x in levels]
    while table.result is None:
        (seat,) = table.to_move
        advice = table.consult(bots[seat], seat)
        yield table, advice
        table, _ = table.play(seat, advice.move)


def advise(play, seat):
    table = play.match._table
    advice = table.consult(table.setup.bot("strong", EFFORT), seat)
    play.match.play(seat, advice.move.model_dump(mode="json"))
    return advice.reason


@pytest.fixture(scope="module")
def self_play(default_setup):
    return [each for seed in range(20) for each in advised(default_setup, ["strong"] * 2, seed)]


def test_the_chart_allows_the_moves_that_the_rules_do(default_setup):
    territory, chart = default_setup.game.territory, forecaster_of(default_setup.game).chart
    links = range(0, len(chart.links), 15)
    reach, cut = chart.reach(30, links), set(chart.link_steps[links].tolist())
    legal = charted = 0
    for cell in range(0, len(chart.stations), 9):
        drives = np.isin(chart.stations, list(territory.drives(chart.stations[cell], 30, cut)))
        assert reach[drives, cell].all()
        legal, charted = legal + drives.sum(), charted + reach[:, cell].sum()
    # A road may bulge out of range between two stations.
    assert legal > 0.95 * charted


def test_the_dragnet_foresees_the_flows_that_its_roadblocks_leave(default_setup):
    forecaster = forecaster_of(default_setup.game)
    before, cells = forecaster.outlook(()), forecaster.chart.cell_of[list(forecaster.board.starts)]
    net = Dragnet(before, cells, np.ones(len(cells)), before.open, 50)
    (links,), (left,) = net.cast(np.ones((1, len(cells))), np.ones((1, 50), bool), np.array([5]))
    assert len(set(forecaster.chart.roads[links])) == 5
    assert left[cells].mean() < 0.9
    after = forecaster.outlook((), links)
    assert left == pytest.approx(np.minimum(after.flows / before.flows, 1), abs=1e-3)


def odds_of_the_truth(played):
    """Return the belief in the spy's true cell over a blind guess's, as a geometric mean."""
    odds = []
    for table, _ in played:
        if table.state.phase == "circle" and table.state.turns:
            game, turns = table.setup.game, table.state.turns
            forecaster = forecaster_of(game)
            cell = forecaster.chart.cell_of[table.state.trail.position]
            possible = np.unique(forecaster.chart.cell_of[game.tracker.before_circle(turns) > 0])
            odds.append(forecaster.forecast(turns, 1).belief[cell] * len(possible))
    return gmean(odds)


def test_the_belief_finds_either_spy_better_than_chance(self_play, default_setup):
    assert odds_of_the_truth(self_play) > 1.2
    levels = ["normal", "strong"]
    played = (each for seed in range(4) for each in advised(default_setup, levels, seed))
    assert odds_of_the_truth(played) > 1.2


def test_the_spy_varies_his_start(default_setup):
    forecaster = forecaster_of(default_setup.game)
    appeal = forecaster.forecast((), 1).appeal[forecaster.chart.cell_of[[*forecaster.board.starts]]]
    assert appeal.max() < 0.4 * appeal.sum()


def test_a_bot_made_anew_gives_the_same_advice(self_play):
    for table, advice in self_play[7:10]:
        bot = StrongBot(table.setup.game, Forecaster(table.setup.game))
        bot.effort = EFFORT
        assert table.consult(bot, table.to_move[0]) == advice


@pytest.mark.parametrize("seat", [SPY, HUNTER])
def test_strong_beats_random_in_either_seat(default_setup, seat):
    levels = ["strong" if other == seat else "random" for other in (SPY, HUNTER)]
    bots = [default_setup.bot(level, EFFORT) for level in levels]
    assert simulate(default_setup, bots, 5, seed=0).wins[seat] == 5


def test_advice_stays_legal_whatever_was_played_before(crossroads):
    setup = lay(crossroads.road((20, 0), (20, 30), (0, 30)).road((0, -9), (-12, -9)))
    strong, asked = setup.bot("strong", 0.001), 0
    for seed, levels in enumerate([("random", "random"), ("normal", "random")] * 4):
        for table, _ in advised(setup, levels, seed):
            (seat,) = table.to_move
            asked += table.play(seat, table.ask(strong, seat))[0].moves_played > table.moves_played
    assert asked > 30


def test_the_hunter_shuts_the_spy_in_when_he_can(crossroads):
    play = Play(crossroads)
    play.circle(radius=60)
    assert advise(play, HUNTER).params == {"percent": 100}
    assert play.match.result["reason"] == "caught"


def test_the_spy_escapes_when_he_can(crossroads):
    play = Play(crossroads, start="Bonnœuvre").until_drive(radius=85)
    assert advise(play, SPY).code == "escape"
    assert play.match.result["reason"] == "escaped"


def test_every_reason_arises(self_play, sketch):
    codes = {advice.reason.code for _, advice in self_play}
    sketch.road((-110, 0), (0, 0), (110, 0)).road((0, 0), (0, 50)).place("Abbaretz", (0, 0))
    # From the rim, the least circle misses the only start; at 30 mm it must hold it.
    codes |= {advise(Play(sketch, r_min=r_min), HUNTER).code for r_min in (10, 30)}
    in_a_dead_end = Play(sketch).until_drive(radius=45)
    in_a_dead_end.drive((0, 40))
    in_a_dead_end.circle((0, 40))
    assert codes | {advise(in_a_dead_end, HUNTER).code} == set(TEXTS)


def test_every_reason_is_worded_in_both_languages_with_its_parameters():
    for table in HINTS.read_text(encoding="utf-8").split("export const")[1:]:
        wordings = dict(re.findall(r"^  (\w+):(.*?)(?=^  \w|^})", table, re.M | re.S))
        assert {code: set(re.findall(r"\bp\.(\w+)", text)) for code, text in wordings.items()} == {
            code: set(re.findall(r"{(\w+)}", text)) for code, text in TEXTS.items()
        }
