"""Small boards, and moments of matches on them."""

from functools import cache

from roadgames.games.chance import make_seed
from roadgames.games.episode import Venue
from roadgames.games.fitting import prepare
from roadgames.games.playout import plies
from roadgames.games.registry import GAMES
from roadgames.games.table import Table
from roadgames.geo.store import FolderStore
from tests.games.conformance import CASES

OPTIONS = {game: CASES[game].variants[0] for game in GAMES} | {
    "espion": {
        "centre": [47.1686, 9.5073],
        "territory_mm": 200,
        "scale": 100_000,
        "minor_roads": False,
        "r_min": 10,
        "roadblocks": "2/1",
    },
    "pistes": CASES["pistes"].variants[0] | {"scale": 120_000},
}


@cache
def venue_of(game):
    """Three seats where the game allows it, so that the next seat is not also the one before."""
    setup = prepare(GAMES[game], OPTIONS[game], FolderStore())
    return Venue(setup, min(3, setup.spec.max_seats), {}, 1)


@cache
def turns_of(game):
    """Each move of a match between normal bots, with the table before it."""
    venue = venue_of(game)
    start = Table.start(venue.setup, venue.seats, make_seed(1))
    played = list(plies(start, [venue.setup.bot("normal")] * venue.seats))
    return list(zip([start, *(ply.table for ply in played)], played, strict=False))


def moments(game, count):
    """The first tables of that match, the last, and about so many between."""
    tables = [table for table, _ in turns_of(game)]
    return [*tables[:3], *tables[3 :: 1 + len(tables) // count], turns_of(game)[-1][1].table]
