"""The promises of the move interface, held over every game, seat count and variant."""

import json
import os
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import pytest

from roadgames.games import IllegalMove, MalformedMove
from roadgames.games.chance import Chance, make_seed
from roadgames.games.common.search import SearchBot
from roadgames.games.fitting import prepare
from roadgames.games.playout import plies
from roadgames.games.setup import Setup
from roadgames.games.table import Table, to_json
from roadgames.geo.store import FolderStore
from tests.games.conformance import CASES, SPECS

PLAYTHROUGHS = Path(__file__).parent / "playthroughs"
MOMENTS_PROBED = 6
LEAST_EFFORT = 0.001
JUNK = [None, 7, "move", [], {}, {"type": None}, {"type": "no such move"}, {"type": ["a"]}]


class Played(NamedTuple):
    tables: list
    plies: list
    states_then: list


@cache
def setup_of(game, variant):
    return prepare(SPECS[game], CASES[game].variants[variant], FolderStore())


def play(setup, seats, level, seed):
    start = Table.start(setup, seats, make_seed(seed))
    played = Played([start], [], [start.state.model_dump_json()])
    for ply in plies(start, [setup.bot(level)] * seats):
        played.tables.append(ply.table)
        played.plies.append(ply)
        played.states_then.append(ply.table.state.model_dump_json())
    return played


@pytest.fixture(
    scope="module",
    params=[
        (game, seats, variant)
        for game, spec in SPECS.items()
        for seats in range(spec.min_seats, spec.max_seats + 1)
        for variant in range(len(CASES[game].variants))
    ],
    ids=lambda param: "{}-{}-seats-variant-{}".format(*param),
)
def matches(request):
    game, seats, variant = request.param
    levels = ["random"] * CASES[game].random_matches + ["normal"]
    return [play(setup_of(game, variant), seats, level, seed) for seed, level in enumerate(levels)]


def moments(matches):
    """Yield the first few tables of each match, and some spread over the rest."""
    for match in matches:
        yield from match.tables[:3]
        yield from match.tables[3 :: max(len(match.tables) // MOMENTS_PROBED, 1)]


def outcome(action, *arguments):
    try:
        return action(*arguments)
    except IllegalMove as refusal:
        return refusal.code, refusal.params, str(refusal)


def test_legal_play_ends_with_a_sound_result(matches):
    for match in matches:
        *during, end = match.tables
        assert all(table.to_move and table.result is None for table in during)
        assert end.to_move == ()
        assert all(end.decision(seat) is None for seat in range(end.seats))
        assert len(end.result.ranks) == end.seats
        assert all(end.result.ranks[winner] == 1 for winner in end.result.winners)


def test_a_decision_is_put_to_every_awaited_seat_and_never_returns(matches):
    for match in matches:
        answered = set()
        for table, ply in zip(match.tables, match.plies, strict=False):
            assert all(table.decision(seat) for seat in table.to_move)
            assert not answered & {(seat, table.decision(seat)) for seat in range(table.seats)}
            answered.add((ply.seat, table.decision(ply.seat)))


def test_a_simultaneous_move_leaves_the_other_decisions_standing(matches):
    for match in matches:
        for (before, after), ply in zip(pairwise(match.tables), match.plies, strict=True):
            for other in set(before.to_move) - {ply.seat} if ply.seat in before.to_move else ():
                assert after.decision(other) == before.decision(other)


def test_listed_moves_are_legal_and_previewed(matches):
    for table in moments(matches):
        for seat in range(table.seats):
            for listed in (to_json(table.choices(seat)) or {"moves": []})["moves"][:20]:
                move = table.parse(listed)
                assert isinstance(table.preview(seat, move), table.setup.spec.shapes.preview)
                assert table.play(seat, move)[0].moves_played == table.moves_played + 1


def test_a_bad_move_is_refused_and_changes_nothing(matches):
    for table in moments(matches):
        before = table.state.model_dump_json()
        for junk in JUNK:
            with pytest.raises(MalformedMove):
                table.parse(junk)
        for seat in range(table.seats):
            for move in map(table.parse, CASES[table.setup.spec.id].illegal_moves):
                with pytest.raises(IllegalMove):
                    table.play(seat, move)
                assert outcome(table.preview, seat, move) == outcome(table.play, seat, move)
        assert table.state.model_dump_json() == before


def test_earlier_states_never_change(matches):
    for match in matches:
        assert [table.state.model_dump_json() for table in match.tables] == match.states_then


def test_a_replay_through_json_matches(matches):
    setup = matches[0].tables[0].setup
    restored = Setup.restore(setup.spec, to_json(setup.options), setup.board_json)
    assert restored.board_hash == setup.board_hash
    for match in matches:
        table = Table.start(restored, match.tables[0].seats, match.tables[0].seed)
        for ply in match.plies:
            state = setup.spec.shapes.state.model_validate_json(table.state.model_dump_json())
            move = table.parse(json.loads(ply.move.model_dump_json()))
            table, events = replace(table, state=state).play(ply.seat, move)
            assert (table.state, events) == (ply.table.state, ply.events)


def known_to(table, seat):
    """Gather everything that can reach a seat."""
    known = [
        table.to_move,
        table.result,
        table.view(seat),
        table.decision(seat),
        table.choices(seat),
    ]
    if table.decision(seat):
        bots = [table.setup.bot(level, LEAST_EFFORT) for level in table.setup.spec.bots]
        advice = [table.consult(bot, seat) for bot in bots]
        moves = [each.move for each in advice]
        probes = [*filter(None, moves), *map(table.parse, CASES[table.setup.spec.id].illegal_moves)]
        known += [advice, [outcome(table.preview, seat, move) for move in probes]]
    return known


def test_other_secrets_change_nothing_that_a_seat_gets(matches):
    chance, differed = Chance(b"secrets", ""), 0
    for table in moments(matches[-2:]):
        other_secrets = CASES[table.setup.spec.id].other_secrets
        if other_secrets is None:
            assert all(table.view(seat) == table.view(None) for seat in range(table.seats))
            continue
        for viewer in {None, *table.to_move[-1:], chance.below(table.seats)}:
            twin = replace(
                table, state=other_secrets(table.setup.game, table.state, viewer, chance)
            )
            differed += twin.state != table.state
            assert known_to(twin, viewer) == known_to(table, viewer)
    assert differed or other_secrets is None or matches[0].tables[0].seats == 1


def test_a_state_sampled_for_a_search_fits_the_view(matches):
    setup, chance, differed = matches[0].tables[0].setup, Chance(b"worlds", ""), 0
    bot = setup.bot(setup.spec.best_level)
    if not isinstance(bot, SearchBot):
        return
    for table in moments(matches[-2:]):
        for seat in filter(table.decision, range(table.seats)):
            worlds = [replace(table, state=bot.sample(table.view(seat), chance)) for _ in range(2)]
            differed += worlds[0].state != worlds[1].state
            for world in worlds:
                assert (world.view(seat), world.choices(seat)) == (
                    table.view(seat),
                    table.choices(seat),
                )
                assert (world.to_move, world.view(None)) == (table.to_move, table.view(None))
    assert bool(differed) == (CASES[setup.spec.id].other_secrets is not None)


def script(setup, seats, moves):
    """Write a match out move by move, with every event and who may see it."""
    table = Table.start(setup, seats, make_seed("playthrough"))
    lines = [f"{setup.spec.id}, rules version {setup.spec.rules_version}, {seats} seats"]
    for seat, move in moves:
        lines.append(f"{seat} {json.dumps(move, ensure_ascii=False)}")
        table, events = table.play(seat, table.parse(move))
        for event in events:
            audience = "" if event.seats is None else f" (only seats {list(event.seats)})"
            lines.append(
                f"    {event.code} {json.dumps(event.params, ensure_ascii=False)}{audience}"
            )
    return "\n".join([*lines, f"result {json.dumps(to_json(table.result))}", ""])


@pytest.mark.parametrize("game", SPECS)
def test_the_committed_playthrough_still_plays(game):
    """Run with ROADGAMES_REWRITE_PLAYTHROUGHS=1 after a deliberate change of rules or board."""
    path, setup = PLAYTHROUGHS / f"{game}.txt", setup_of(game, 0)
    seats = max(setup.spec.min_seats, 2)
    if os.environ.get("ROADGAMES_REWRITE_PLAYTHROUGHS"):
        fresh = [
            (ply.seat, to_json(ply.move))
            for ply in play(setup, seats, "normal", "playthrough").plies
        ]
        path.write_text(script(setup, seats, fresh), encoding="utf-8")
    committed = path.read_text(encoding="utf-8")
    lines = [line.split(" ", 1) for line in committed.splitlines() if line[0].isdigit()]
    assert (
        script(setup, seats, [(int(seat), json.loads(move)) for seat, move in lines]) == committed
    )
