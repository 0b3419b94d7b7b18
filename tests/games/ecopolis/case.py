from tests.games.case import Case


def other_piles(game, state, viewer, chance):
    return state.model_copy(update={"piles": tuple(tuple(chance.shuffled(p)) for p in state.piles)})


CASE = Case(
    other_piles,
    [
        {"type": "buy", "slot": 9},
        {"type": "buy", "slot": 0, "helper": 10**9},
        {"type": "place", "slot": 10**9},
        {"type": "collect", "building": 10**6},
        {"type": "innovate", "building": 10**6},
        {"type": "exchange", "give": "life", "get": "energy"},
        {"type": "exchange", "give": "gold", "get": "energy", "lots": 10**9},
    ],
    [{}, {"target": 3}],
    random_matches=2,
)
