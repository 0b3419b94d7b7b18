from itertools import starmap

from tests.games.case import Case


def other_baskets(game, state, viewer, chance):
    def rebought(seat, car):
        hidden = state.phase == "shop" and seat != viewer and car.spares is not None
        return car.model_copy(update={"spares": {"oil": chance.below(20)}}) if hidden else car

    return state.model_copy(update={"cars": tuple(starmap(rebought, enumerate(state.cars)))})


CASE = Case(
    other_baskets,
    [
        {"type": "shop", "basket": {"carburettor": 5}},
        {"type": "leg", "points": []},
        {"type": "leg", "points": [0, 10**6]},
    ],
    # A short course on main roads, since random cars wander until the round limit.
    [{"start": "Vaduz", "finish": "Nendeln", "scale": 60_000}],
)
