"""The strong bots: their model of the board, their play and their reasons."""

import re
from pathlib import Path

import numpy as np
import pytest
from scipy.stats import gmean

from bench.espion_balance import blind_hunter, with_one_radius
from roadgames.games import espion
from roadgames.games.chance import make_seed
from roadgames.games.engine.series import simulate
from roadgames.games.engine.situation import Situation
from roadgames.games.espion.bots.reasons import TEXTS
from roadgames.games.espion.bots.strong.analysis import chance_after, spy_chance
from roadgames.games.espion.bots.strong.bot import StrongBot
from roadgames.games.espion.bots.strong.forecast import Forecaster, forecaster_of
from roadgames.games.espion.bots.strong.kernels import SHUT_IN_VOLTS
from roadgames.games.espion.fit.playtest import Playtest, play
from roadgames.games.espion.models import HUNTER, SPY, EspionTurn
from roadgames.games.fitting import prepare
from roadgames.geo.storage.store import FolderStore
from tests.games.espion.playing import Play, lay

EFFORT = 1
HINTS = Path(__file__).parents[3] / "web/src/games/espion/text/hints.ts"


def advised(setup, levels, seed, effort=EFFORT):
    """Yield each table of a match with the advice that is then followed."""
    table, bots = Situation.start(setup, 2, make_seed(seed)), [setup.bot(x, effort) for x in levels]
    while table.result is None:
        (seat,) = table.to_move
        advice = table.consult(bots[seat], seat)
        yield table, advice
        table, _ = table.play(seat, advice.move)


def advise(play, seat):
    table = play.match._situation
    advice = table.consult(table.setup.bot("strong", EFFORT), seat)
    play.match.play(seat, advice.move.model_dump(mode="json"))
    return advice.reason


@pytest.fixture(scope="module")
def self_play(default_setup):
    return [each for seed in range(20) for each in advised(default_setup, ["strong"] * 2, seed)]


def test_the_chart_allows_the_moves_that_the_rules_do(default_setup):
    territory, forecaster = default_setup.game.territory, forecaster_of(default_setup.game)
    chart, links = forecaster.chart, range(0, len(forecaster.chart.links), 15)
    origins, cut = np.arange(0, len(chart.stations), 9), set(chart.link_steps[links].tolist())
    first, cells = forecaster.position(()).after(links).moves(origins, 30)
    legal = 0
    for origin, charted in zip(origins, np.split(cells, first[1:-1]), strict=True):
        drives = np.isin(chart.stations, list(territory.drives(chart.stations[origin], 30, cut)))
        assert set(np.flatnonzero(drives)) <= set(charted)
        legal += drives.sum()
    # A road may bulge out of range between two stations.
    assert legal > 0.95 * len(cells)


def test_cutting_wires_one_by_one_equals_solving_the_circuit_anew(default_setup):
    chart = forecaster_of(default_setup.game).chart
    links = list(range(0, len(chart.links), 11))
    matrix = np.linalg.inv(chart.graph.response)
    feed = matrix @ chart.uncut.volts
    for (a, b), ohms in zip(chart.links[links], chart.graph.ohms[links], strict=True):
        matrix[[a, b, a, b], [a, b, b, a]] -= np.array([1, 1, -1, -1]) / ohms
    circuit = chart.cut(chart.uncut, links)
    assert circuit.volts == pytest.approx(np.linalg.solve(matrix, feed), abs=1e-8)
    assert circuit.resistances == pytest.approx(np.linalg.inv(matrix).diagonal(), rel=1e-6)
    free = default_setup.game.territory.free(chart.link_steps[links].tolist())[chart.stations]
    assert not free.all()
    assert (circuit.volts > SHUT_IN_VOLTS).tolist() == free.tolist()


def test_the_hunter_earns_credit_and_spends_it(self_play, default_setup):
    radii = [advice.move.radius for _, advice in self_play if hasattr(advice.move, "radius")]
    floor = default_setup.board.settings.floor
    assert min(np.mean(np.array(radii) > floor), np.mean(np.array(radii) < floor)) > 0.15


def test_on_the_default_board_both_the_radius_and_the_answers_matter(default_setup):
    playtest, seeds = Playtest(default_setup.board), [f"dilemma/{n}" for n in range(24)]
    settings = playtest.board.settings
    players = playtest.players(settings)
    blind = blind_hunter(players)
    free, held, unseen = (
        np.mean([end.ending == "escaped" for end in ends])
        for ends in (
            playtest.games(settings, seeds),
            playtest.games(with_one_radius(settings), seeds),
            (play(players.game, [players.bot(), blind], seed) for seed in seeds),
        )
    )
    assert 0.25 <= free <= 0.75
    assert held >= free + 0.12
    assert unseen > 0.85


def test_the_review_values_advice_above_random_play(self_play):
    gains = {"roadblocks": [], "move": []}
    for situation, advice in self_play[:300]:
        if (phase := situation.state.phase) in gains and advice.reason.code != "no_roadblock":
            (seat,), setup = situation.to_move, situation.setup
            advised, aimless = (
                chance_after(setup.game, situation.view(seat), move)
                for move in (advice.move, situation.ask(setup.bot("random"), seat))
            )
            gains[phase].append(advised - aimless)
    assert np.mean(gains["roadblocks"]) < -0.05
    assert np.mean(gains["move"]) > 0.03


def test_the_spys_chances_foretell_who_wins(self_play):
    last = {}
    for situation, _ in self_play:
        if (state := situation.state).phase == "circle":
            last[situation.seed] = spy_chance(
                situation.setup.game, state.turns, state.trail.position
            )
    escaped = {s.seed for s, advice in self_play if advice.reason.code == "escape"}
    won, lost = ([p for seed, p in last.items() if (seed in escaped) == x] for x in (True, False))
    assert np.mean(won) > np.mean(lost) + 0.2


def odds_of_the_truth(played):
    """Return the belief in the spy's true cell over a blind guess's, as a geometric mean."""
    odds = []
    for table, _ in played:
        if table.state.phase == "circle" and table.state.turns:
            game, turns = table.setup.game, table.state.turns
            forecaster = forecaster_of(game)
            cell = forecaster.chart.cell_of[table.state.trail.position]
            possible = np.unique(forecaster.chart.cell_of[game.tracker.before_circle(turns) > 0])
            odds.append(forecaster.forecast(turns).belief[cell] * len(possible))
    return gmean(odds)


def test_the_belief_finds_either_spy_better_than_chance(self_play, default_setup):
    assert odds_of_the_truth(self_play) > 1.2
    levels = ["normal", "strong"]
    played = (each for seed in range(2) for each in advised(default_setup, levels, seed))
    assert odds_of_the_truth(played) > 1.2


def test_the_belief_allows_for_a_spy_who_stops_between_stations(default_setup):
    forecaster, territory = forecaster_of(default_setup.game), default_setup.game.territory
    turn = EspionTurn(x=0, y=-90, radius=9, inside=False)
    reached = [point for start in territory.starts for point in territory.drives(start, 9, ())]
    belief = forecaster.forecast((turn,)).belief[forecaster.chart.cell_of[reached]]
    assert np.mean(belief > 1e-6) > 0.95


def test_the_spy_varies_his_start(default_setup):
    forecaster = forecaster_of(default_setup.game)
    assert forecaster.forecast(()).belief.max() < 0.4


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
    one_radius = prepare(espion.SPEC, {"r_min": 30, "r_max": 30}, FolderStore())
    played = [*self_play, *advised(one_radius, ["strong"] * 2, 0)]
    codes = {advice.reason.code for _, advice in played}
    sketch.road((-110, 0), (0, 0), (110, 0)).road((0, 0), (0, 50)).place("Abbaretz", (0, 0))
    # From the rim, the least circle misses the only start; at 30 mm it must hold it.
    codes |= {advise(Play(sketch, r_min=r, r_max=r), HUNTER).code for r in (10, 30)}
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
