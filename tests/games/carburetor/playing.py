"""Scenes on a small island of their own, so that retuning the shipped one breaks no rule test."""

from contextlib import contextmanager

import pytest

from roadgames.games import IllegalMove
from roadgames.games.carburetor import SPEC
from roadgames.games.carburetor.board.components import CarburetorBoard
from roadgames.games.carburetor.constants import START_MARKERS
from roadgames.games.carburetor.models import CarburetorOptions, CarburetorState
from roadgames.games.carburetor.rules.game import Carburetor, mover

ERA, RISE, FALL, DRIFT_OIL, SUN_UP, TERRORIST, FINE, SOLAR_GRANT, CONTRACT, AID = range(10)
QUIET = 10
FILE = {
    "island": [
        # B C D E F G H I J
        "r r r r r r r r ~ H",
        " . . . . ^ d d p ~ ~",
        ". . . . ^ . . ~ ~ H",
        " . . . c ^ ^ ^ ~ ~ ~",
        "~ H ~ c c p ~ ~ ~ ~",
    ],
    "rivers": [["A1", "B1", "C1", "D1", "E1", "F1", "G1", "H1"]],
    "sources": {"coal": ["E2"], "oil": ["A4"], "uranium": ["E4"]},
    "terrorists_bar_cells": False,
    "hideouts": ["J3", "B5", "J1"],
    "curves": {"coal": [2, 2, 2, 2, 2, 2], "oil": [5, 4, 7, 6, 10, 12], "uranium": [4] * 6},
    "cards": [
        {"name": "A card", **card}
        for card in [
            {"effect": "era"},
            {"effect": "rise"},
            {"effect": "fall"},
            {"effect": "drift", "marker": "oil"},
            {"effect": "shift", "marker": "sun", "by": 4},
            {"effect": "terrorist", "hideout": 4},
            {"effect": "cash", "amount": -20},
            {"effect": "cash", "amount": 3, "per": "solar"},
            {"effect": "contract", "amounts": [0, 10, 20, 30, 45, 50]},
            {"effect": "aid", "amount": 14},
            *[{"effect": "cash", "amount": 0}] * 17,
        ]
    ],
}


def bind(**changes):
    return Carburetor(CarburetorOptions(), CarburetorBoard.model_validate(FILE | changes))


GAME = bind()


class Fixed:
    """Chance that rolls these dice, then 1s, and draws this card, then the last one left."""

    def __init__(self, *dice, card=None):
        self._dice, self._card = list(dice), card

    def below(self, bound):
        return self._dice.pop(0) - 1 if self._dice else 0

    def pick(self, cards):
        return self._card if self._card in cards else cards[-1]


def plant(kind, *cells, owner=0):
    return {"kind": kind, "owner": owner, "cells": cells}


def heap(kind, amount):
    return {"kind": kind, "amount": amount}


class Scene:
    """Seat 0 is about to act, unless `fields` say otherwise. Reads as its state."""

    def __init__(self, crews=(["B2"], ["G3"]), cash=(1000, 1000), held=(), game=GAME, **fields):
        ledgers = [[{"turn": 1, "opening": each, "entries": []}] for each in cash]
        players = [
            {"cash": each, "prospectors": crew, "held": away, "ledgers": books}
            for each, crew, away, books in zip(cash, crews, [*held, *[0] * 6], ledgers)  # noqa: B905
        ]
        markers = START_MARKERS | fields.pop("markers", {})
        opening = {"phase": "act", "turn": 1, "first": 0, "current": 0, "placing": [], "die": 1}
        pieces = {"discounts": {}, "fuel": {}, "waste": {}, "players": players, "markers": markers}
        acting = {"actions_left": [2] * len(crews[fields.get("current", 0)])}
        self.state = CarburetorState.model_validate(opening | pieces | acting | fields)
        self.game, self.events = game, []

    @classmethod
    def before_turn(cls, *dice, card=None, **fields):
        """Let seat 1 finish, so that seat 0's turn begins with this die and card."""
        return cls(current=1, **fields).finish(Fixed(*dice, card=card))

    def __getattr__(self, name):
        return getattr(self.state, name)

    @property
    def cash(self):
        return [player.cash for player in self.players]

    @property
    def crews(self):
        return [list(player.prospectors) for player in self.players]

    @property
    def choices(self):
        return self.game.choices(self.state, mover(self.state))

    @property
    def result(self):
        return self.game.result(self.state)

    @property
    def codes(self):
        return [event.code for event in self.events]

    def play(self, move, chance=None):
        move = SPEC.shapes.move.validate_python(move)
        try:
            self.state, self.events = self.game.apply(
                self.state, mover(self.state), move, chance or Fixed()
            )
        except IllegalMove as refusal:
            with refused(refusal.params["rule"], refusal.code):
                self.game.preview(self.state, move)
            raise
        return self

    def act(self, work, prospector=0, **fields):
        action = {"type": work, "prospector": prospector, **fields}
        return self.play({"type": "act", "actions": [action]})

    def burn(self, *pairs):
        burns = [{"plant": cell, "waste": waste} for cell, waste in pairs]
        return self.play({"type": "produce", "burns": burns})

    def place(self, cell):
        return self.play({"type": "place", "cell": cell})

    def finish(self, chance=None, **purchases):
        return self.play({"type": "finish", **purchases}, chance)


@contextmanager
def refused(rule, code):
    with pytest.raises(IllegalMove) as caught:
        yield
    assert (caught.value.params["rule"], caught.value.code) == (rule, code)
    assert rule in str(caught.value)
