"""Lists the jobs that a prospector could do, each with the C that it should gain."""

from collections import Counter
from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

from roadgames.games.carburetor.bots.parameters import Parameters
from roadgames.games.carburetor.constants import (
    BRIBE_FACTOR,
    BURNERS,
    CARDS,
    CLEANING,
    ERAS,
    PLANTS,
    WASTE_ROOM,
    Kind,
    Terrain,
)
from roadgames.games.carburetor.models import CarburetorPlant
from roadgames.games.carburetor.rules import market, production
from roadgames.games.carburetor.rules.draft import Draft

# Prices move and waste builds up, so a fuel plant's present margin does not last.
_BURNER_HORIZON = 14
# A fusion site is worth clearing before the cash is all there.
CASH_TO_CLEAR = 220
FUSION_TURNS = 7
"""The turns that fusion needs to repay its price."""
_NEAR_TERRORIST = 0.5
_FUSION = PLANTS["fusion"]


class Job(NamedTuple):
    """One action on one cell, with its `worth` and the cash that it `needs`, building included."""

    worth: float
    needs: int
    cell: str
    work: Literal["build", "demolish", "clean", "mine", "bribe"]
    kind: Kind = "coal"
    beside: tuple[str, ...] = ()
    aim: Literal["plant", "fusion", "room"] = "plant"
    """What the work is for: a plant, a site for fusion, or room for waste."""


def turns_left(draft: Draft) -> float:
    """Estimate how many more times the current player will collect."""
    if draft.last_round:
        return 0
    last_card = CARDS * ERAS
    end = (max(draft.turn, last_card - CARDS) + last_card + 1) / 2
    return (end - draft.turn) / len(draft.cash)


def _contracts_ahead(draft: Draft) -> float:
    """Estimate what an era's contracts will soon pay, for each C of the leading clean yield."""
    if draft.last_round:
        return 0
    era = min(draft.era, ERAS - 1)
    prizes = sum(card.amounts[era] for card in draft.board.cards if card.effect == "contract")
    return prizes and prizes / max(*production.clean_yields(draft), _FUSION.output)


class Appraisal:
    """Values the jobs open to the current player, who builds and buys only these `kinds`."""

    def __init__(self, draft: Draft, kinds: Collection[Kind], parameters: Parameters) -> None:
        self._parameters = parameters
        self._draft, self._kinds, self._own = draft, kinds, draft.own_plants()
        cash = draft.cash[draft.current]
        self._horizon = min(
            turns_left(draft), parameters.horizon + cash / parameters.cash_per_extra_turn
        )
        self._clean_horizon = self._horizon + parameters.contract_share * _contracts_ahead(draft)
        self._margins = {kind: market.margin(draft, kind) for kind in BURNERS}
        self._turns_of_room = self._count_room()
        self._burner_gains = {
            (zone, kind): max(gain, 0)
            * min(self._horizon, _BURNER_HORIZON, turns + parameters.choked_share * self._horizon)
            for zone, turns in self._turns_of_room.items()
            for kind, gain in self._margins.items()
        }
        self.income = sum(self._income(plant.kind, plant.cells[0]) for plant in self._own)
        self._budget = cash + parameters.saving_turns * self.income
        self._affordable: dict[Terrain, list[tuple[Kind, int]]] = {}
        for kind in kinds:
            needs = PLANTS[kind].build + self._first_fill(kind)
            if kind != "fusion" and needs <= self._budget:
                self._affordable.setdefault(PLANTS[kind].terrain, []).append((kind, needs))

    def jobs(self) -> list[Job]:
        """List the jobs that pay and that the cash could soon cover, best first."""
        beside = self._draft.island.beside
        exposed = {cell for terrorist in self._draft.terrorists for cell in beside[terrorist]}
        found = (*self._sites(), *self._fusion(), *self._bribes(), *self._dumps(), *self._mines())
        jobs = [
            job._replace(worth=job.worth * _NEAR_TERRORIST) if job.cell in exposed else job
            for job in found
            if job.worth > 0 and job.needs <= self._budget
        ]
        return sorted(jobs, reverse=True)

    def _count_room(self) -> dict[int, float]:
        """For each plain zone, estimate the turns until its waste has nowhere to go."""
        draft, island = self._draft, self._draft.island
        burners = sum(plant.kind in BURNERS for plant in draft.plants.values())
        free = island.terrain.keys() - draft.plant_on.keys() - draft.waste.keys()
        return {
            zone: WASTE_ROOM["carbon"] * len(free.intersection(cells)) / (1 + burners / 2)
            for zone, cells in island.reach.items()
        }

    def _income(self, kind: Kind, cell: str) -> int:
        if kind in BURNERS:
            return max(self._margins[kind], 0)
        return production.output(self._draft, kind, cell)

    def _first_fill(self, kind: Kind) -> int:
        return PLANTS[kind].output - self._margins[kind] if kind in BURNERS else 0

    def gain(self, kind: Kind, cell: str) -> float:
        """Estimate what a plant earns within the horizon."""
        if kind in BURNERS:
            return self._burner_gains[self._draft.island.zone_of[cell], kind]
        return production.output(self._draft, kind, cell) * self._clean_horizon

    def _sites(self) -> list[Job]:
        draft, jobs = self._draft, []
        for alike in draft.island.alike_sites:
            cells = [cell for cell in alike if cell not in draft.plant_on]
            if not cells or not (options := self._plants_for(cells[0])):
                continue
            for cell in cells:
                if cell in draft.waste:
                    worth, price, kind = options[0]
                    cost = CLEANING[draft.waste[cell].kind]
                    jobs.append(
                        Job(
                            worth * self._parameters.per_obstacle - cost,
                            price + cost,
                            cell,
                            "clean",
                            kind,
                        )
                    )
                else:
                    for worth, price, kind in options:
                        jobs.append(Job(worth, price, cell, "build", kind))
        return jobs

    def _plants_for(self, cell: str) -> list[tuple[float, int, Kind]]:
        return sorted(
            (
                (worth, needs, kind)
                for kind, needs in self._affordable.get(self._draft.island.sites[cell], ())
                if (worth := self.gain(kind, cell) - PLANTS[kind].build) > 0
            ),
            reverse=True,
        )

    def _fusion(self) -> Iterator[Job]:
        draft, worth = self._draft, _FUSION.output * self._clean_horizon - _FUSION.build
        if "fusion" not in self._kinds or worth <= 0 or self._budget < CASH_TO_CLEAR:
            return
        # For each cell that could be part of a site: what clearing it takes, and what that loses.
        clearing: dict[str, tuple[int, float]] = {}
        for cell in draft.island.triangles:
            plant = draft.plant_on.get(cell)
            if plant is None and cell not in draft.terrorists:
                clearing[cell] = int(cell in draft.waste), 0
            elif plant and plant.kind != "fusion":
                clearing[cell] = self._cost_of_razing(plant)
        for cell, (steps, loss) in clearing.items():
            sites = [
                (
                    (worth - loss - clearing[one][1] - clearing[other][1])
                    * self._parameters.per_fusion_obstacle ** (steps + rest),
                    (one, other),
                )
                for _, one, other in draft.island.triangles[cell]
                if one in clearing and other in clearing
                if (rest := clearing[one][0] + clearing[other][0]) == 0 or steps
            ]
            if sites:
                best, beside = max(sites)
                yield self._towards_fusion(cell, best, beside)

    def _cost_of_razing(self, plant: CarburetorPlant) -> tuple[int, float]:
        design = PLANTS[plant.kind]
        if plant.owner == self._draft.current:
            # Half, since the plant's share of the room for waste goes to the player's others.
            return 1, design.demolish + self.gain(plant.kind, plant.cells[0]) / 2
        return 2, design.demolish + BRIBE_FACTOR * design.build

    def _towards_fusion(self, cell: str, worth: float, beside: tuple[str, str]) -> Job:
        if plant := self._draft.plant_on.get(cell):
            if plant.owner == self._draft.current:
                return Job(worth, CASH_TO_CLEAR, cell, "demolish", aim="fusion")
            return Job(worth, _FUSION.build, cell, "bribe", aim="fusion")
        if cell in self._draft.waste:
            return Job(worth, CASH_TO_CLEAR, cell, "clean", aim="fusion")
        return Job(worth, _FUSION.build, cell, "build", "fusion", beside)

    def _bribes(self) -> Iterator[Job]:
        draft = self._draft
        # The rival's loss counts too, the more so the fewer rivals there are.
        weight = 1 + 1 / (len(draft.cash) - 1)
        weight *= min(self._parameters.bribe_horizon / max(self._horizon, 1), 1)
        for cell, plant in draft.plants.items():
            price = BRIBE_FACTOR * PLANTS[plant.kind].build
            if plant.owner != draft.current and price <= self._budget and plant.kind in self._kinds:
                worth = self.gain(plant.kind, cell) * weight - price
                for each in plant.cells if worth > 0 else ():
                    yield Job(worth, price + self._first_fill(plant.kind), each, "bribe")

    def _dumps(self) -> Iterator[Job]:
        """Clean where the player's own plants are about to be blocked."""
        draft, island = self._draft, self._draft.island
        best: dict[int, float] = {}
        for plant in self._own if self._horizon else ():
            zone = island.zone_of[plant.cells[0]]
            if plant.kind in BURNERS and self._turns_of_room[zone] < 1:
                room = WASTE_ROOM[BURNERS[plant.kind].waste]
                best[zone] = max(best.get(zone, 0), self._margins[plant.kind] * room)
        gains: dict[str, float] = {}
        for zone in sorted(best, key=best.__getitem__):
            gains.update(dict.fromkeys(island.reach[zone], best[zone]))
        for cell, heap in draft.waste.items() if gains else ():
            if cell in gains:
                price = CLEANING[heap.kind]
                yield Job(gains[cell] - price, price, cell, "clean", aim="room")

    def _mines(self) -> Iterator[Job]:
        draft = self._draft
        empty = (plant.kind for plant in self._own if plant.cells[0] not in draft.fuel)
        units = Counter(BURNERS[kind].fuel for kind in empty if self._margins.get(kind, -1) >= 0)
        for cell, fuel in draft.island.sources.items():
            if self._horizon and market.fuel_price(draft, fuel):
                yield Job(units[fuel], 0, cell, "mine")
