"""Actions spell exactly the legal moves, and observations hold no secret."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from roadgames.games.chance import Chance
from roadgames.games.encoding import DONE, Sight
from roadgames.games.engine.playout import plies
from roadgames.games.pistes.rules.legs import leg_points
from roadgames.games.registry import GAMES
from roadgames.games.simulation.episode import Episode
from tests.games.conformance import CASES
from tests.games.environment.settings import moments, settings_of, turns_of


def asked(game, situation, seat):
    return Episode.at(settings_of(game), situation, [seat, *situation.to_move])


def after(episode, *actions):
    for action in actions:
        episode = episode.act(episode.settings.numbers[action])
    return episode


def offered(episode):
    return {episode.settings.encoding.actions[number] for number in episode.legal}


def deciding(game, count):
    for situation in moments(game, count):
        yield from (
            (situation, seat) for seat in range(situation.seats) if situation.decision(seat)
        )


def every_move(game, situation, seat):
    """Follow every branch of the spelling to its end."""
    settings, view, choices = settings_of(game), situation.view(seat), situation.choices(seat)
    found, branches = set(), [()]
    for said in branches:
        spelled = settings.encoding.spell(Sight(seat, situation.seats, view, said), choices)
        if isinstance(spelled, list):
            assert spelled
            assert set(spelled) <= settings.numbers.keys()
            branches += [(*said, action) for action in spelled]
        else:
            found.add(spelled)
    return found


@pytest.mark.parametrize("game", GAMES)
def test_any_masked_in_actions_make_a_legal_move_within_the_bounds(game):
    chance, shapes = Chance(b"", game), set()
    for situation, seat in deciding(game, 8):
        episode = asked(game, situation, seat)
        while True:
            parts = episode.parts(seat)
            shapes.add(tuple((name, part.shape) for name, part in parts.items()))
            assert all(np.abs(part).max() <= 1 for part in parts.values())
            # By kind first, or the rare kinds would never come up.
            actions = sorted(offered(episode), key=episode.settings.numbers.get)
            kind = chance.pick(list(dict.fromkeys(action[0] for action in actions)))
            episode = after(episode, chance.pick([each for each in actions if each[0] == kind]))
            if not episode.said:
                break
            later = episode.parts(seat)
            assert any((later[name] != part).any() for name, part in parts.items())
        assert episode.moves_played == situation.moves_played + (kind != "wait")
    assert len(shapes) == 1


@pytest.mark.parametrize("game", [game for game in GAMES if CASES[game].other_secrets])
def test_other_secrets_leave_observations_and_masks_the_same(game):
    chance, differed = Chance(b"", game), 0
    for situation in moments(game, 6):
        for seat in range(situation.seats):
            state = CASES[game].other_secrets(situation.setup.game, situation.state, seat, chance)
            differed += state != situation.state
            asking = [seat] if situation.decision(seat) else []
            one, other = (
                Episode.at(settings_of(game), each, asking)
                for each in (situation, replace(situation, state=state, seed=b"another"))
            )
            np.testing.assert_equal(one.parts(seat), other.parts(seat))
            np.testing.assert_equal(one.mask(seat), other.mask(seat))
    assert differed


@pytest.mark.parametrize("game", GAMES)
def test_the_mover_observes_that_each_move_changes_something(game):
    for situation, ply in turns_of(game)[:15]:
        before, now = (
            Episode.at(settings_of(game), each, []) for each in (situation, ply.situation)
        )
        parts = before.parts(ply.seat)
        assert any((part != parts[name]).any() for name, part in now.parts(ply.seat).items())


@pytest.mark.parametrize("game", ["electricity", "ecopolis", "enix"])
def test_the_actions_spell_all_the_choices_and_nothing_else(game):
    kinds = set()
    for situation, seat in deciding(game, 60):
        choices = situation.choices(seat)
        legal = {*choices.moves, *([] if seat in situation.to_move else [None])}
        for tile, cells in (getattr(choices, "cells", None) or {}).items():
            legal |= {
                situation.parse(
                    {"type": "relocate", "tile": tile, "cell": cell, "rotation": rotation}
                )
                for cell, rotation in product(cells, range(6))
            }
        assert every_move(game, situation, seat) == legal
        kinds |= {move and move.type for move in legal}
    assert game != "enix" or kinds >= {None, "enix", "relocate", "steal", "take"}


def test_pistes_spells_every_listed_leg_and_observes_the_cheapest():
    situation, ply = turns_of("pistes")[3]
    choices = situation.choices(ply.seat)
    legs = [leg_points(choices.legs, number) for number in range(len(choices.legs.ends))]
    moves = {situation.parse({"type": "leg", "points": points}) for points in legs}
    assert every_move("pistes", situation, ply.seat) == {*moves, *choices.moves}
    cheapest = np.zeros(len(situation.setup.board.points))
    for cost, points in sorted(zip(choices.legs.costs, legs, strict=True), reverse=True):
        cheapest[points[-1]] = cost
    observed = asked("pistes", situation, ply.seat).parts(ply.seat)["leg_costs"]
    assert observed * 240 == pytest.approx(cheapest)


def test_pistes_sells_until_the_budget_is_spent_and_hides_a_basket_being_filled():
    start = asked("pistes", turns_of("pistes")[0][0], 0)
    nearly = after(start, *[("buy", "carburettor")] * 3, *[("buy", "wheel")] * 2)
    assert offered(nearly) == {DONE, ("buy", "circuit"), ("buy", "water"), ("buy", "oil")}
    np.testing.assert_equal(nearly.parts(1), start.parts(1))
    assert not nearly.mask(1).any()
    spares = after(nearly, ("buy", "oil"), DONE).state.cars[0].spares
    assert {spare: n for spare, n in spares.items() if n} == {
        "carburettor": 3,
        "wheel": 2,
        "oil": 1,
    }


def test_espion_spells_the_moves_of_its_bots_and_never_rules_out_the_spy():
    for situation, (seat, move, _, expected) in turns_of("espion"):
        episode = asked("espion", situation, seat)
        assert episode.parts(1)["possible"] @ episode.parts(0)["spy"] == (
            situation.moves_played > 0
        )
        if move.type == "circle":
            move = move.model_copy(update={"x": float(int(move.x)), "y": float(int(move.y))})
            expected, _ = situation.play(seat, move)
        if move.type == "roadblocks":
            unused = situation.choices(seat).roadblocks.count > len(move.steps)
            actions = [*(("block", step) for step in move.steps), *[DONE] * unused]
        elif move.type in ("start", "drive"):
            actions = [("point", move.to if move.type == "drive" else move.point)]
        else:
            names = [name for name in ("radius", "bearing", "x", "y") if hasattr(move, name)]
            actions = [(name, getattr(move, name)) for name in names]
        assert after(episode, *actions).state == expected.state


def test_espion_offers_centres_up_to_the_border_and_one_roadblock_a_road():
    situations = {
        (situation.turn, situation.state.phase): situation for situation, _ in turns_of("espion")
    }
    circle = after(asked("espion", situations[2, "circle"], 1), ("radius", 10), ("x", 60))
    assert offered(circle) == {("y", y) for y in range(-80, 81)}
    situation = next(t for (_, phase), t in situations.items() if phase == "roadblocks" and _two(t))
    first, *others = situation.choices(1).roadblocks.steps
    roads = situation.setup.board.step_roads
    apart = {("block", step) for step in others if roads[step] != roads[first]}
    assert offered(after(asked("espion", situation, 1), ("block", first))) == {DONE, *apart}
    assert len(apart) < len(others)


def _two(situation):
    return situation.choices(1).roadblocks.count == 2


def carburetor_actions(move, seat, seats):
    if move.type in ("place", "terrorist"):
        yield move.type, move.cell
    for burn in getattr(move, "burns", ()):
        yield from [("burn", burn.plant), ("dump", burn.waste)]
    for action in getattr(move, "actions", ()):
        yield "prospector", action.prospector
        match action.type:
            case "build":
                yield "build", action.kind, *action.beside
            case "kidnap":
                yield "kidnap", (action.seat - seat) % seats
            case _:
                yield ("move", action.to) if action.type == "move" else (action.type,)
    if move.type == "finish":
        yield from (("fuel", plant) for plant, units in move.fuel.items() for _ in range(units))
        yield from (("ransom", cell) for cell in move.ransom)
        yield from [("hire", move.hire)] * (move.hire is not None)


def rich_carburetor_turns():
    """A match that begins with enough cash for fusion and for hiring."""
    start = turns_of("carburetor")[0][0]
    players = tuple(each.model_copy(update={"cash": 1000}) for each in start.state.players)
    start = replace(start, state=start.state.model_copy(update={"players": players}))
    played = list(plies(start, [start.setup.bot("normal")] * start.seats))
    return zip([start, *(ply.situation for ply in played)], played, strict=False)


def test_carburetor_spells_every_move_of_a_match():
    kinds = set()
    for situation, (seat, move, _, expected) in rich_carburetor_turns():
        actions = list(carburetor_actions(move, seat, situation.seats))
        news = {action[:2] if action[0] == "build" else action[0] for action in actions} - kinds
        if not news and situation.moves_played % 25:
            continue
        kinds |= news
        episode = after(asked("carburetor", situation, seat), *actions)
        if move.type in ("produce", "finish") and episode.state.turn == situation.turn:
            episode = after(episode, DONE)
        # The dice of the next turn depend on how many moves this one took.
        assert _holdings(episode.state, seat) == _holdings(expected.state, seat)
    assert kinds >= {"dump", "fuel", "hire", "bribe", "terrorist", ("build", "fusion")}


def _holdings(state, seat):
    ledger = state.players[seat].ledgers[-1:]
    # The next player's card may pay this seat too.
    return [{e for e in each.entries if e.reason != "card"} for each in ledger], state.waste


def test_carburetor_offers_only_what_the_cash_left_can_buy():
    situation = next(
        situation for situation, _ in turns_of("carburetor") if situation.state.phase == "act"
    )
    seat, players = situation.state.current, list(situation.state.players)
    players[seat] = players[seat].model_copy(update={"cash": 1100, "held": 1})
    rich = replace(situation, state=situation.state.model_copy(update={"players": tuple(players)}))
    start = asked("carburetor", rich, seat)
    cell = players[seat].prospectors[0]
    hired = after(start, ("hire", cell))
    assert {action[0] for action in offered(hired)} == {"ransom", "done"}
    both = after(hired, ("ransom", cell))
    assert offered(both) == {DONE}
    finish = rich.parse({"type": "finish", "ransom": [cell], "hire": cell})
    assert after(both, DONE).state == rich.play(seat, finish)[0].state
    assert after(start, ("routine",)).state == rich.play(seat, rich.choices(seat).moves[0])[0].state
