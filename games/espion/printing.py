"""Espion on paper: two copies of the map, the rules, and a sheet for each player."""

import shapely

from roadgames.games.espion.legality import largest_radius
from roadgames.games.espion.printed_words import WORDS, Words
from roadgames.games.espion.shapes import LAST_TURN, START_RADIUS_MM, EspionBoard
from roadgames.geo.paper.clipping import disc
from roadgames.geo.paper.sheet import XY
from roadgames.geo.printing.printout import (
    Language,
    Leaf,
    PlaceList,
    Points,
    Printout,
    Table,
    grouped,
)


def printout(board: EspionBoard, language: Language) -> Printout:
    """Describe the paper game. It is made of the board alone, so it holds no secret."""
    words = WORDS[language]
    rules, hunter, spy = words.leaves
    return Printout(
        title="Espion",
        subtitle=next(place.name for place in board.places if place.point in board.starts),
        border=_circle(largest_radius(board)),
        guides=[_circle(START_RADIUS_MM)],
        arrows=board.exits,
        emblems=dict.fromkeys(board.starts, "ringed"),
        key=words.key,
        copies=words.copies,
        leaves=[
            Leaf(rules, _rules(board, words)),
            Leaf(hunter, [_turns(words.hunter_columns, (1, 2, 2, 1.6, 2.6), row_mm=8)]),
            Leaf(
                spy,
                [
                    PlaceList(words.hideouts, board.starts),
                    _turns(words.spy_columns, (1, 1.6, 1.4, 2.1, 3.6), row_mm=6.5),
                ],
            ),
        ],
    )


def _rules(board: EspionBoard, words: Words) -> list[Points | Table]:
    settings, r_max = board.settings, largest_radius(board)
    yes, no = settings.roadblocks.split("/")
    figures = {"r_min": settings.r_min, "r_max": r_max, "yes": yes, "no": no, "last": LAST_TURN}
    values = [
        f"1:{grouped(board.scale)}",
        "{:.4f}, {:.4f}".format(*board.centre),
        f"{settings.territory_mm} mm",
        f"{settings.r_min}–{r_max} mm",
        *(yes, no, str(LAST_TURN)),
    ]
    texts = {**words.rules, words.departed: [words.departures[each] for each in board.departures]}
    return [
        Table([words.settings, values], (1, 1.4, 1, 1.2, 1.1, 1.1, 1), row_mm=8),
        *(
            Points(title, [each.format(**figures) for each in some])
            for title, some in texts.items()
        ),
    ]


def _turns(columns: tuple[str, ...], shares: tuple[float, ...], row_mm: float) -> Table:
    """Rule a row for every turn, in two halves side by side."""
    half, blanks = LAST_TURN // 2, [""] * (len(columns) - 1)
    rows = [[str(turn), *blanks, str(turn + half)] for turn in range(1, half + 1)]
    return Table([columns * 2, *rows], shares * 2, row_mm)


def _circle(radius: float) -> list[XY]:
    return [(x, y) for x, y in shapely.get_coordinates(disc(radius)).tolist()]
