"""Plays the bot of thrifty.py against a server's own. With `roadgames serve` running:

python examples/play_over_http.py http://127.0.0.1:8000
"""

import json
import random
import sys

import requests
from thrifty import Thrifty

TABLE = {"game": "electricity", "options": {"variant": 3}, "seats": ["me", "bot:normal"]}
PATIENCE_S = 60


def play(server, bot):
    """Make a match, answer each decision as it comes, and return the result."""
    made = requests.post(f"{server}/api/v1/matches", json=TABLE, timeout=PATIENCE_S)
    made.raise_for_status()
    match = f"{server}/api/v1/matches/{made.json()['id']}"
    with requests.Session() as seat:
        seat.headers["Authorization"] = f"Bearer {made.json()['seats'][0]['token']}"
        for position in positions(seat, match):
            if position["result"]:
                return position["result"]
            if position["decision"] and (move := bot.choose(position["view"], position["choices"])):
                answer = {"decision": position["decision"], "move": move}
                reply = seat.post(f"{match}/moves", json=answer, timeout=PATIENCE_S)
                if reply.status_code != 409:  # The position was stale, and a newer one is coming.
                    reply.raise_for_status()
    raise ConnectionError("The server closed the stream before the end.")


def positions(seat, match):
    """Yield the position now, and again after each change."""
    with seat.get(f"{match}/events", stream=True, timeout=PATIENCE_S) as stream:
        stream.raise_for_status()
        for line in stream.iter_lines(chunk_size=None):
            if line.startswith(b"data: "):
                yield json.loads(line.removeprefix(b"data: "))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print(json.dumps(play(sys.argv[1].rstrip("/"), Thrifty(random.Random()))))
