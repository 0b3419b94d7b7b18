"""Chooses where the `strong` bot's waste goes: on rivals' likely sites, and not on its own."""

from operator import itemgetter

from roadgames.games.carburetor.bots.jobs import FUSION_TURNS, turns_left
from roadgames.games.carburetor.constants import PLANTS
from roadgames.games.carburetor.models import CarburetorProduce
from roadgames.games.carburetor.rules import production
from roadgames.games.carburetor.rules.draft import Draft

_PER_STEP = 0.6
_NEARLY_RICH = 150
# In C: what a clean site is worth to a prospector who stands on it.
_SITE, _FUSION_SITE = 5.0, 60.0
_NOTICEABLE = 0.5


def hindering_burns(draft: Draft) -> CarburetorProduce:
    """Burn all, except where the waste would do the player more harm than the plant earns."""
    options, harm = production.dump_options(draft), fouling_gains(draft)
    ranked = {
        cells: tuple(sorted(cells, key=lambda cell: -harm.get(cell, 0)))
        for cells in set(options.values())
    }
    for plant, cells in options.items():
        output = PLANTS[draft.plants[plant].kind].output
        options[plant] = tuple(cell for cell in ranked[cells] if harm.get(cell, 0) > -output)
    spread = {cell for cell in harm if harm[cell] > 0}
    return CarburetorProduce(type="produce", burns=production.default_burns(draft, options, spread))


def fouling_gains(draft: Draft) -> dict[str, float]:
    """Return, for each clean site that matters, what waste there costs rivals more than the player.

    A site is worth a fixed sum in C to each player, times 0.6 for each step from their nearest
    prospector.
    """
    island, seat, harm = draft.island, draft.current, {}
    early = turns_left(draft) >= FUSION_TURNS
    # With one cell twice, the getter gives a tuple even for a crew of one.
    crews = [
        (itemgetter(*crew, crew[0]), other, early and cash >= _NEARLY_RICH)
        for other, (crew, cash) in enumerate(zip(draft.crews, draft.cash, strict=True))
        if crew
    ]
    for cell in island.sites.keys() - draft.waste.keys() - draft.plant_on.keys():
        own = rivals = 0.0
        near, roomy = island.nearness(cell, _PER_STEP), island.triangles.get(cell)
        for of_crew, other, rich in crews:
            worth = (_FUSION_SITE if rich and roomy else _SITE) * max(of_crew(near))
            if other == seat:
                own = worth
            else:
                rivals = max(rivals, worth)
        if abs(rivals - own) > _NOTICEABLE:
            harm[cell] = rivals - own
    return harm
