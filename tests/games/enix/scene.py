"""Matches set up by a test, on cards and tiles made for it."""

from dataclasses import replace
from functools import cache

import pytest

from roadgames.games import IllegalMove
from roadgames.games.chance import Chance, make_seed
from roadgames.games.engine.setup import Setup
from roadgames.games.engine.situation import Situation, to_json
from roadgames.games.enix import SPEC
from roadgames.games.enix.board.components import EnixBoard, EnixCard, EnixTile
from roadgames.games.enix.board.layout import ENERGIES, EnixPlace, links_of
from roadgames.games.enix.models import EnixOptions
from roadgames.games.enix.rules.draft import Draft

# Round the sun, clockwise from the north-east. The north-west is empty.
FLOWER = dict(zip(ENERGIES, [(0, 0), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)], strict=True))
PILES = ["biomass 1, biomass 1, biomass 1, biomass 1, biomass 1, biomass 1, biomass 1"] * 5
SIX_ENERGIES = ", ".join(f"{energy} 0" for energy in ENERGIES)


@cache
def shipped_setup():
    return Setup.lay(SPEC, EnixOptions())


def dealt(seats, seed=0):
    return Situation.start(shipped_setup(), seats, make_seed(seed))


def card(text):
    """Read `sun 4 tile jump:wind`, `water enix`, or a bare value for a sun card."""
    words = text.split()
    energy = words.pop(0) if words[0] in ENERGIES else "sun"
    value = None if words[0] == "enix" else int(words[0])
    actions = [dict(zip(("type", "tile"), word.split(":"), strict=False)) for word in words[1:]]
    return EnixCard(name=text, energy=energy, value=value, actions=actions)


class Scene:
    """A round's start. Every hop costs 1 unless `rays` says otherwise; a pile's top is last."""

    def __init__(
        self, *hands, piles=PILES, rays=None, cells=FLOWER, seed=0, at_once=True, **public
    ):
        self.names = []
        hands, piles = tuple(map(self._add, hands)), tuple(map(self._add, piles))
        tiles = {tile: EnixTile(rays=(rays or {}).get(tile, [0] * 6)) for tile in ENERGIES}
        cards = tuple(map(card, self.names))
        board = EnixBoard.model_construct(tiles=tiles, cards=cards, reshuffle_at_once=at_once)
        setup, situation = Setup(SPEC, EnixOptions(), board), dealt(len(hands), seed)
        layout = {tile: EnixPlace(cell=cell, rotation=0) for tile, cell in cells.items()}
        public = {"round": 0, "tiles": layout, "links": links_of(setup.game.rays, layout), **public}
        public = situation.state.public.model_copy(update=public)
        state = situation.state.model_copy(
            update={"hands": hands, "piles": piles, "public": public}
        )
        play = Draft(setup.game.deck, setup.game.rays, state, Chance(situation.seed, "scene"))
        play.begin_round()
        self.situation, self.events = (
            replace(situation, setup=setup, state=play.state()),
            play.events,
        )

    def _add(self, cards):
        first = len(self.names)
        self.names += [text for text in cards.split(", ") if text]
        return tuple(range(first, len(self.names)))

    @property
    def public(self):
        return self.situation.state.public

    @property
    def step(self):
        return self.public.phase, *self.situation.to_move

    def hand(self, seat):
        return [self.names[card] for card in self.situation.state.hands[seat]]

    def held(self, seat, name):
        return next(card for card in self.situation.state.hands[seat] if self.names[card] == name)

    def moves(self, seat, kind):
        listed = to_json(self.situation.choices(seat))["moves"]
        return [move for move in listed if move["type"] == kind]

    def told(self, code):
        return [event.params for event in self.events if event.code == code]

    def play(self, seat, kind, **fields):
        move = self.situation.parse({"type": kind, **fields})
        self.situation.preview(seat, move)
        self.situation, events = self.situation.play(seat, move)
        self.events += events
        return self

    def bid(self):
        """Have each awaited seat lay its first card."""
        for seat in self.situation.to_move:
            self.play(seat, "bid", card=self.moves(seat, "bid")[0]["card"])
        return self

    def enix(self, seat, tile):
        return self.play(seat, "enix", card=self.moves(seat, "enix")[0]["card"], tile=tile)

    def finish_turn(self):
        """Answer with the last listed move, which is the idlest, until the mover changes."""
        mover = self.public.turn.seat
        while self.public.turn and self.public.turn.seat == mover:
            move = to_json(self.situation.choices(mover))["moves"][-1]
            self.play(mover, move.pop("type"), **move)
        return self

    def refused(self, seat, kind, **fields):
        """Return the rule and the code of a refusal, which a preview gives too."""
        move, found = self.situation.parse({"type": kind, **fields}), set()
        for action in (self.situation.play, self.situation.preview):
            with pytest.raises(IllegalMove) as caught:
                action(seat, move)
            found.add((caught.value.params["rule"], caught.value.code))
        (refusal,) = found
        return refusal
