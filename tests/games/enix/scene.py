"""Matches set up by a test, on cards and tiles made for it."""

from dataclasses import replace
from functools import cache

import pytest

from roadgames.games import IllegalMove
from roadgames.games.chance import Chance, make_seed
from roadgames.games.enix import SPEC
from roadgames.games.enix.board import EnixBoard, EnixCard, EnixTile
from roadgames.games.enix.layout import ENERGIES, EnixPlace, links_of
from roadgames.games.enix.play import Play
from roadgames.games.enix.shapes import EnixOptions
from roadgames.games.setup import Setup
from roadgames.games.table import Table, to_json

# Round the sun, clockwise from the north-east. The north-west is empty.
FLOWER = dict(zip(ENERGIES, [(0, 0), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)], strict=True))
PILES = ["biomass 1, biomass 1, biomass 1, biomass 1, biomass 1, biomass 1, biomass 1"] * 5
SIX_ENERGIES = ", ".join(f"{energy} 0" for energy in ENERGIES)


@cache
def shipped_setup():
    return Setup.lay(SPEC, EnixOptions())


def dealt(seats, seed=0):
    return Table.start(shipped_setup(), seats, make_seed(seed))


def card(text):
    """Read `sun 4 tile jump:wind`, `water enix`, or a bare value for a sun card."""
    words = text.split()
    energy = words.pop(0) if words[0] in ENERGIES else "sun"
    value = None if words[0] == "enix" else int(words[0])
    actions = [dict(zip(("type", "tile"), word.split(":"), strict=False)) for word in words[1:]]
    return EnixCard(name=text, energy=energy, value=value, actions=actions)


class Scene:
    """A round's start. Every hop costs 1 unless `rays` says otherwise; a pile's top is last."""

    def __init__(self, *hands, piles=PILES, rays=None, cells=FLOWER, seed=0, **public):
        self.names = []
        hands, piles = tuple(map(self._add, hands)), tuple(map(self._add, piles))
        tiles = {tile: EnixTile(rays=(rays or {}).get(tile, [0] * 6)) for tile in ENERGIES}
        board = EnixBoard.model_construct(tiles=tiles, cards=tuple(map(card, self.names)))
        setup, table = Setup(SPEC, EnixOptions(), board), dealt(len(hands), seed)
        layout = {tile: EnixPlace(cell=cell, rotation=0) for tile, cell in cells.items()}
        public = {"round": 0, "tiles": layout, "links": links_of(setup.game.rays, layout), **public}
        public = table.state.public.model_copy(update=public)
        state = table.state.model_copy(update={"hands": hands, "piles": piles, "public": public})
        play = Play(setup.game.deck, setup.game.rays, state, Chance(table.seed, "scene"))
        play.begin_round()
        self.table, self.events = replace(table, setup=setup, state=play.state()), play.events

    def _add(self, cards):
        first = len(self.names)
        self.names += [text for text in cards.split(", ") if text]
        return tuple(range(first, len(self.names)))

    @property
    def public(self):
        return self.table.state.public

    @property
    def step(self):
        return self.public.phase, *self.table.to_move

    def hand(self, seat):
        return [self.names[card] for card in self.table.state.hands[seat]]

    def held(self, seat, name):
        return next(card for card in self.table.state.hands[seat] if self.names[card] == name)

    def moves(self, seat, kind):
        listed = to_json(self.table.choices(seat))["moves"]
        return [move for move in listed if move["type"] == kind]

    def told(self, code):
        return [event.params for event in self.events if event.code == code]

    def play(self, seat, kind, **fields):
        move = self.table.parse({"type": kind, **fields})
        self.table.preview(seat, move)
        self.table, events = self.table.play(seat, move)
        self.events += events
        return self

    def bid(self):
        """Have each awaited seat lay its first card."""
        for seat in self.table.to_move:
            self.play(seat, "bid", card=self.moves(seat, "bid")[0]["card"])
        return self

    def enix(self, seat, tile):
        return self.play(seat, "enix", card=self.moves(seat, "enix")[0]["card"], tile=tile)

    def finish_turn(self):
        """Answer with the last listed move, which is the idlest, until the mover changes."""
        mover = self.public.turn.seat
        while self.public.turn and self.public.turn.seat == mover:
            move = to_json(self.table.choices(mover))["moves"][-1]
            self.play(mover, move.pop("type"), **move)
        return self

    def refused(self, seat, kind, **fields):
        """Return the rule and the code of a refusal, which a preview gives too."""
        move, found = self.table.parse({"type": kind, **fields}), set()
        for action in (self.table.play, self.table.preview):
            with pytest.raises(IllegalMove) as caught:
                action(seat, move)
            found.add((caught.value.params["rule"], caught.value.code))
        (refusal,) = found
        return refusal
