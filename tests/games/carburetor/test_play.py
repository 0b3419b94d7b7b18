"""Whole games: the choices are exact, the books balance, and the bots play on any island."""

from contextlib import suppress
from functools import cache
from itertools import combinations

import pytest

from roadgames.games import IllegalMove
from roadgames.games.carburetor import SPEC
from roadgames.games.carburetor.constants import PLANTS
from roadgames.games.carburetor.models import CarburetorOptions
from roadgames.games.carburetor.rules import turns
from roadgames.games.chance import Chance, make_seed
from roadgames.games.engine.playout import plies
from roadgames.games.engine.setup import Setup
from roadgames.games.engine.situation import Situation
from tests.games.carburetor.playing import GAME, Scene, bind, heap, plant

SHIPPED = Setup.lay(SPEC, CarburetorOptions())
SMALL = Setup(SPEC, SHIPPED.options, bind(capacity={"coal": 3}).board)


@cache
def played(setup, *levels):
    situation = Situation.start(setup, len(levels), make_seed(1))
    return list(plies(situation, [setup.bot(level) for level in levels]))


def conceivable_actions(island, number, cell):
    sites = [{"beside": pair} for pair in combinations(island.beside[cell], 2)]
    near = {far for each in island.beside[cell] for far in island.beside[each]}
    actions = [
        *({"type": "move", "to": to} for to in near),
        *({"type": "build", "kind": kind} for kind in PLANTS),
        *({"type": "build", "kind": "fusion", **site} for site in sites),
        *({"type": work} for work in ("demolish", "clean", "mine", "bribe")),
        *({"type": "kidnap", "seat": seat} for seat in range(4)),
    ]
    return [{"type": "act", "actions": [{"prospector": number, **each}]} for each in actions]


def gist(action):
    fields = action.model_dump()
    return frozenset(fields.pop("beside", ())), *fields.items()


def test_the_offers_are_exactly_the_legal_actions_at_their_prices():
    situations = [ply.situation for ply in played(SHIPPED, "normal", "normal")]
    acting = [situation for situation in situations if any(situation.state.actions_left)]
    for situation in acting[::8]:
        seat, legal = situation.state.current, {}
        for number, cell in enumerate(situation.state.players[seat].prospectors):
            for move in map(
                situation.parse, conceivable_actions(SHIPPED.game.island, number, cell)
            ):
                with suppress(IllegalMove):
                    legal[gist(move.actions[0])] = -situation.preview(seat, move).change
        assert {
            gist(offer.action): offer.price for offer in situation.choices(seat).offers
        } == legal


@pytest.mark.parametrize("setup", [SHIPPED, SMALL], ids=["shipped", "small"])
def test_normal_beats_random_and_every_ledger_adds_up(setup):
    match = played(setup, "random", "normal", "random")
    assert match[-1].situation.result.winners == (1,)
    for ply in match:
        for player in ply.situation.state.players:
            assert player.cash >= 0
            for ledger in player.ledgers[-1:]:
                assert ledger.opening + sum(line.amount for line in ledger.entries) == player.cash


def test_a_game_on_one_sketch_goes_as_it_does_through_the_move_interface():
    game, bot = SHIPPED.game, SHIPPED.bot("normal")
    match = played(SHIPPED, "normal", "normal")
    situation = Situation.start(SHIPPED, 2, match[0].situation.seed)
    bot_draft = game.bot_draft(situation.state)
    for ply in match:
        move = bot.play(
            bot_draft, Chance.for_bot(situation.seed, ply.seat, situation.decision(ply.seat))
        )
        situation = ply.situation
        turns.carry_on(bot_draft, move, Chance.for_rules(situation.seed, situation.moves_played))
        assert (move, bot_draft.cash) == (
            ply.move,
            [player.cash for player in situation.state.players],
        )
    assert bot_draft.phase == "over"


def normal_move(scene):
    return SPEC.bots["normal"](GAME).choose(scene.state, scene.choices, Chance(b"", ""))


def fouled(kind, cell, owner):
    waste = {each: heap("carbon", 2) for each in GAME.island.terrain if each != cell}
    return {"waste": waste, "plants": [plant(kind, cell, owner=owner)], "markers": {"rain": 9}}


@pytest.mark.parametrize(
    ("work", "fields"),
    [
        ("bribe", {"crews": (["A1"], []), "cash": (80, 0), **fouled("hydro", "A1", 1)}),
        ("kidnap", {"crews": (["B2"], ["B2"]), "cash": (1000, 0)}),
        ("clean", {"cash": (9, 0), **fouled("oil", "A2", 0)}),
        ("mine", {"crews": (["A4"], []), "plants": [plant("oil", "A2")], "cash": (0, 0)}),
    ],
)
def test_the_normal_bot_uses_every_action(work, fields):
    assert normal_move(Scene(**fields)).actions[0].type == work


def test_the_normal_bot_walks_round_a_terrorist():
    scene = Scene(crews=(["C1"], []), cash=(80, 0), terrorists=["B1"], **fouled("hydro", "A1", 1))
    assert GAME.preview(scene.state, move := normal_move(scene)).taken == 0
    assert move.actions[0].to == "B2"


@pytest.mark.parametrize("seats", range(2, 7))
def test_a_monopoly_ends_the_game_with_any_number_of_players(seats):
    assert played(SHIPPED, *["normal"] * seats)[-1].situation.result.reason == "monopoly"


def test_the_normal_bot_ransoms_and_steers_terrorists_at_rivals():
    assert len(normal_move(Scene(crews=([], ["G3"]), held=[1])).ransom) == 1
    plants = [plant("oil", "B3"), plant("coal", "D3", owner=1)]
    assert normal_move(Scene.before_turn(2, terrorists=["A3", "C3"], plants=plants)).cell == "C3"


def test_the_normal_bot_takes_a_monopoly_rather_than_spend():
    scene = Scene(cash=(400, 390), era=3, plants=[plant("coal", "A2")])
    assert scene.play(normal_move(scene)).result.winners == (0,)
