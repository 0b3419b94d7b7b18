"""Reaches a situation in a served match, whose seed no caller picks."""


def listed(position, kind):
    return [
        move for move in (position["choices"] or {"moves": []})["moves"] if move["type"] == kind
    ]


def play_until_a_hop_can_be_overtaken(players):
    """Return the mover and another player who holds an ENIX card. Nobody plays one, or stops."""
    position = players[0].position()
    while True:
        mover = players[position["to_move"][0]]
        if position["seat"] != position["to_move"][0]:
            position = mover.position()
        if listed(position, "hop"):
            for other in players:
                if other is not mover and listed(other.position(), "enix"):
                    return mover, other
        status, position = mover.send(position["choices"]["moves"][0], position["decision"])
        assert status == 200, position
