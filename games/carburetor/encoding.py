"""Carburetor as arrays and numbered actions, for the environments.

A turn is spelled one burn, one prospector's action or one purchase at a time.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import get_args

import numpy as np

from roadgames.games.carburetor import constants, models
from roadgames.games.carburetor.constants import BURNERS, MOST_PROSPECTORS, PLANTS
from roadgames.games.carburetor.models import CarburetorChoices, CarburetorState
from roadgames.games.carburetor.rules import market, production
from roadgames.games.carburetor.rules.draft import Draft
from roadgames.games.carburetor.rules.game import Carburetor
from roadgames.games.common.hexes import SIDES
from roadgames.games.encoding import (
    DONE,
    Action,
    Encoding,
    Parts,
    Sight,
    Spelling,
    action_of,
    each,
    flags,
    marked,
    one_of,
    squashed,
)
from roadgames.geo.geometry.arrays import Floats

_ROUTINE = ("routine",)
_CREW = range(MOST_PROSPECTORS)

_Sight = Sight[CarburetorState]


class CarburetorEncoding(Encoding[CarburetorState, CarburetorChoices]):
    """Cells come in reading order. What has been spelled is observed as if it were done."""

    def __init__(self, game: Carburetor, seats: int) -> None:
        self._game, island = game, game.island
        self._cells = cells = {cell: number for number, cell in enumerate(island.terrain)}
        plains = list(island.triangles)
        pairs = dict.fromkeys(three[1:] for cell in plains for three in island.triangles[cell])
        self.actions = (
            *each("place", cells),
            *each("terrorist", cells),
            *each("burn", plains),
            *each("dump", cells),
            *each("prospector", _CREW),
            *each("move", cells),
            *each("build", (kind for kind in PLANTS if kind != "fusion")),
            *(("build", "fusion", *pair) for pair in pairs),
            *[("demolish",), ("clean",), ("mine",), ("bribe",)],
            *each("kidnap", range(1, seats)),
            *each("fuel", plains),
            *each("ransom", cells),
            *each("hire", cells),
            DONE,
            _ROUTINE,
        )
        terrains, sources = island.terrain.items(), island.sources.items()
        self._land = [
            *(
                self._map(c for c, t in terrains if t == kind)
                for kind in get_args(constants.Terrain)
            ),
            *(self._map(c for c, f in sources if f == fuel) for fuel in constants.FUELS),
            self._map(island.peninsulas),
        ]

    def observe(self, sight: _Sight) -> Parts:
        draft, order = self._draft(sight), sight.order
        left = draft.actions_left
        return {
            "phase": flags(get_args(models.Phase), [draft.phase]),
            "turn": draft.turn / constants.MOST_TURNS,
            "era": flags(range(constants.ERAS), [draft.era - 1]),
            "last_round": draft.last_round,
            "current": flags(order, [draft.current]),
            "first": flags(order, [draft.first]),
            "die": flags(range(1, SIDES + 1), [draft.die]),
            "drawn": marked(constants.CARDS, draft.drawn),
            "markers": [
                draft.markers[marker] / constants.HIGHEST_MARK for marker in constants.MARKERS
            ],
            "discounts": [draft.discounts.get(f, 0) / models.MOST_ACTIONS for f in constants.FUELS],
            "cash": squashed([draft.cash[seat] for seat in order], 100),
            "held": [draft.held[seat] / MOST_PROSPECTORS for seat in order],
            "actions_left": marked(MOST_PROSPECTORS, range(len(left)), left)
            / constants.ACTIONS_EACH,
            **self._island(draft, order),
            "prospector": flags(_CREW, sight.values("prospector")),
            "burnt": self._map(sight.values("burn")),
            "burning": self._map(_burning(sight)),
            "bought": flags(["fuel", "ransom", "hire"], [action[0] for action in sight.said]),
        }

    def spell(self, sight: _Sight, choices: CarburetorChoices) -> Spelling:
        if _ROUTINE in sight.said:
            return choices.moves[0]
        if sight.view.phase == "produce":
            return self._produce(sight)
        if sight.view.phase != "act":
            return one_of({action_of(move): move for move in choices.moves}, sight.said)
        if sight.values("prospector"):
            acts = {
                _action(action, sight.order): models.CarburetorAct(type="act", actions=(action,))
                for action in (offer.action for offer in choices.offers)
                if action.prospector in sight.values("prospector")
            }
            return one_of(acts, sight.said[1:])
        if DONE in sight.said:
            return _purchases(sight)
        able = dict.fromkeys(offer.action.prospector for offer in choices.offers)
        openers = [] if sight.said else [_ROUTINE, *each("prospector", able)]
        return [*openers, DONE, *self._on_sale(sight)]

    def _draft(self, sight: _Sight) -> Draft:
        draft = self._game.draft(sight.view)
        if sight.said and draft.phase == "produce":
            production.burn(draft, _burns(sight))
        elif sight.said:
            market.buy(draft, _purchases(sight))
        return draft

    def _produce(self, sight: _Sight) -> Spelling:
        if DONE in sight.said:
            return models.CarburetorProduce(type="produce", burns=_burns(sight))
        dumps, burnt = production.dump_options(self._draft(sight)), sight.values("burn")
        if burning := _burning(sight):
            return each("dump", dumps[burning[0]])
        ready = [plant for plant, room in dumps.items() if room and plant not in burnt]
        return [*([] if sight.said else [_ROUTINE]), DONE, *each("burn", ready)]

    def _on_sale(self, sight: _Sight) -> list[Action]:
        draft, seat = self._draft(sight), sight.seat
        actions = each("fuel", market.refuellable(draft))
        held = sight.view.players[seat].held - len(sight.values("ransom"))
        if held and draft.cash[seat] >= constants.RANSOM:
            actions += each("ransom", draft.open_cells())
        if draft.spare_pieces(seat) and draft.cash[seat] >= constants.HIRE:
            actions += [] if sight.values("hire") else each("hire", draft.open_cells())
        return actions

    def _island(self, draft: Draft, order: list[int]) -> Parts:
        plants, crew = draft.plant_on.items(), draft.crews[order[0]]
        capacity = draft.board.capacity
        fuel = {
            cell: units / capacity.get(BURNERS[draft.plants[cell].kind].fuel, 1)
            for cell, units in draft.fuel.items()
        }
        waste = [
            {cell: heap.amount / room for cell, heap in draft.waste.items() if heap.kind == kind}
            for kind, room in constants.WASTE_ROOM.items()
        ]
        return {
            "land": self._land,
            "plants": [self._map(c for c, p in plants if p.kind == kind) for kind in PLANTS],
            "owners": [self._map(c for c, p in plants if p.owner == seat) for seat in order],
            "fuel": self._amounts(fuel),
            "waste": [self._amounts(heaps) for heaps in waste],
            "terrorists": squashed(self._amounts(Counter(draft.terrorists)), 1),
            "crews": squashed([self._amounts(Counter(draft.crews[seat])) for seat in order], 1),
            "own_crew": [self._map(crew[number : number + 1]) for number in _CREW],
        }

    def _map(self, cells: Iterable[str]) -> Floats:
        return self._amounts(dict.fromkeys(cells, 1))

    def _amounts(self, by_cell: Mapping[str, float]) -> Floats:
        places = map(self._cells.__getitem__, by_cell)
        return marked(len(self._cells), places, np.array(list(by_cell.values())))


def _action(action: models.Action, order: list[int]) -> Action:
    if action.type == "build":
        return "build", action.kind, *action.beside
    if action.type == "kidnap":
        return "kidnap", order.index(action.seat)
    return ("move", action.to) if action.type == "move" else (action.type,)


def _burning(sight: _Sight) -> list[str]:
    """List the plant, if there is one, whose waste has yet to be placed."""
    return sight.values("burn")[len(sight.values("dump")) :]


def _burns(sight: _Sight) -> tuple[models.CarburetorBurn, ...]:
    pairs = zip(sight.values("burn"), sight.values("dump"), strict=False)
    return tuple(models.CarburetorBurn(plant=plant, waste=waste) for plant, waste in pairs)


def _purchases(sight: _Sight) -> models.CarburetorFinish:
    return models.CarburetorFinish(
        type="finish",
        fuel=Counter(sight.values("fuel")),
        ransom=tuple(sight.values("ransom")),
        hire=next(iter(sight.values("hire")), None),
    )
