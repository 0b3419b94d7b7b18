"""Seats and spectators that speak HTTP, to an application in this process or to a real server."""

import json
from contextlib import closing, contextmanager

import requests

from tests.live_server import PATIENCE_S, wait_until


class Http:
    """The same few calls on a Flask application or on a URL."""

    def __init__(self, target):
        self._target = target

    def call(self, method, path, **options):
        """Return the status and the JSON of a reply."""
        if isinstance(self._target, str):
            reply = requests.request(method, f"{self._target}/api/v1{path}", **options)
            return reply.status_code, reply.json()
        reply = self._target.test_client().open(f"/api/v1{path}", method=method, **options)
        return reply.status_code, reply.json

    def get(self, path, **options):
        return self.call("GET", path, **options)

    def post(self, path, body, **options):
        return self.call("POST", path, json=body, **options)

    @contextmanager
    def lines(self, path, headers):
        """Give the lines of a stream as they come."""
        if isinstance(self._target, str):
            url = f"{self._target}/api/v1{path}"
            with requests.get(url, headers=headers, stream=True, timeout=PATIENCE_S) as reply:
                yield reply.iter_lines(chunk_size=None)
        else:
            reply = self._target.test_client().get(f"/api/v1{path}", headers=headers)
            with closing(reply):
                yield (line for chunk in reply.response for line in chunk.splitlines())

    def new_match(self, game, seats, **more):
        """Return a player for each seat. One without a token is a spectator until it joins."""
        status, created = self.post("/matches", {"game": game, "seats": seats, **more})
        assert status == 201, created
        return [
            Player(self, created["id"], seat.get("token"), seat.get("invite"))
            for seat in created["seats"]
        ]


class Player:
    def __init__(self, http, match_id, token=None, invite=None):
        self.http, self.match_id, self.token, self.invite = http, match_id, token, invite
        self.path = f"/matches/{match_id}"

    @property
    def headers(self):
        return {} if self.token is None else {"Authorization": f"Bearer {self.token}"}

    def as_holder_of(self, token):
        return Player(self.http, self.match_id, token)

    def spectator(self):
        return self.as_holder_of(None)

    def get(self, path=""):
        return self.http.get(self.path + path, headers=self.headers)

    def post(self, path, body):
        return self.http.post(self.path + path, body, headers=self.headers)

    def position(self):
        status, position = self.get()
        assert status == 200, position
        return position

    def hint(self):
        status, hint = self.get("/hint?level=random")
        assert status == 200, hint
        return hint["move"]

    def send(self, move, decision=None):
        decision = decision or self.position()["decision"]
        return self.post("/moves", {"decision": decision, "move": move})

    def play(self, move=None):
        status, position = self.send(move or self.hint())
        assert status == 200, position
        return position

    def wait_for(self, condition):
        """Return the first position that meets a condition."""
        return wait_until(lambda: condition(position := self.position()) and position)

    @contextmanager
    def stream(self):
        """Give the positions that the server pushes."""
        with self.http.lines(f"{self.path}/events", self.headers) as lines:
            yield (json.loads(line[6:]) for line in lines if line.startswith(b"data: "))


def refusal(reply):
    """Reduce a problem to its status and code."""
    status, problem = reply
    assert problem["status"] == status
    return status, problem["code"]
