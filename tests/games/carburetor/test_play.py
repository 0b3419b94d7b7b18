"""Whole games: the choices are exact, the books balance, and the bots play on any island."""

from contextlib import suppress
from functools import cache
from itertools import combinations

import pytest

from roadgames.games import IllegalMove
from roadgames.games.carburetor import SPEC, turns
from roadgames.games.carburetor.shapes import CarburetorOptions
from roadgames.games.carburetor.tariff import PLANTS
from roadgames.games.chance import Chance, make_seed
from roadgames.games.playout import plies
from roadgames.games.setup import Setup
from roadgames.games.table import Table
from tests.games.carburetor.playing import GAME, Scene, bind, heap, plant

SHIPPED = Setup.lay(SPEC, CarburetorOptions())
SMALL = Setup(SPEC, SHIPPED.options, bind(capacity={"coal": 3}).board)


@cache
def played(setup, *levels):
    table = Table.start(setup, len(levels), make_seed(1))
    return list(plies(table, [setup.bot(level) for level in levels]))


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
    tables = [ply.table for ply in played(SHIPPED, "normal", "normal")]
    acting = [table for table in tables if any(table.state.actions_left)]
    for table in acting[::8]:
        seat, legal = table.state.current, {}
        for number, cell in enumerate(table.state.players[seat].prospectors):
            for move in map(table.parse, conceivable_actions(SHIPPED.game.island, number, cell)):
                with suppress(IllegalMove):
                    legal[gist(move.actions[0])] = -table.preview(seat, move).change
        assert {gist(offer.action): offer.price for offer in table.choices(seat).offers} == legal


@pytest.mark.parametrize("setup", [SHIPPED, SMALL], ids=["shipped", "small"])
def test_normal_beats_random_and_every_ledger_adds_up(setup):
    match = played(setup, "random", "normal", "random")
    assert match[-1].table.result.winners == (1,)
    for ply in match:
        for player in ply.table.state.players:
            assert player.cash >= 0
            for ledger in player.ledgers[-1:]:
                assert ledger.opening + sum(line.amount for line in ledger.entries) == player.cash


def test_a_game_on_one_sketch_goes_as_it_does_through_the_move_interface():
    game, bot = SHIPPED.game, SHIPPED.bot("normal")
    match = played(SHIPPED, "normal", "normal")
    table = Table.start(SHIPPED, 2, match[0].table.seed)
    sketch = game.sketch(table.state)
    for ply in match:
        move = bot.play(sketch, Chance.for_bot(table.seed, ply.seat, table.decision(ply.seat)))
        table = ply.table
        turns.carry_on(sketch, move, Chance.for_rules(table.seed, table.moves_played))
        assert (move, sketch.cash) == (ply.move, [player.cash for player in table.state.players])
    assert sketch.phase == "over"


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


def test_the_normal_bot_ransoms_and_steers_terrorists_at_rivals():
    assert len(normal_move(Scene(crews=([], ["G3"]), held=[1])).ransom) == 1
    plants = [plant("oil", "B3"), plant("coal", "D3", owner=1)]
    assert normal_move(Scene.before_turn(2, terrorists=["A3", "C3"], plants=plants)).cell == "C3"


def test_the_normal_bot_takes_a_monopoly_rather_than_spend():
    scene = Scene(cash=(400, 390), era=3, plants=[plant("coal", "A2")])
    assert scene.play(normal_move(scene)).result.winners == (0,)
