"""What Carburetor's page must work out as the rules do. See tests/games/page_answers.py."""

from dataclasses import replace

from roadgames.games.carburetor import SPEC, constants
from roadgames.games.carburetor.constants import BURNERS, ERAS, FUELS, PLANTS
from roadgames.games.carburetor.rules import legality, market, production, turn_start, turns
from roadgames.games.carburetor.rules.choices import list_choices
from tests.games.page_answers import check_answers, examples, preview, set_up, situations

FIGURES = [
    "BRIBE_FACTOR",
    "CLEANING",
    "FUELS",
    "HIGHEST_MARK",
    "HIRE",
    "HYDRO_JUST_BELOW_ANOTHER",
    "KIDNAP",
    "LOWEST_MARK",
    "MONOPOLY_ERA",
    "MOST_PROSPECTORS",
    "RANSOM",
    "WASTE_ROOM",
]
WORKS = {"build", "demolish", "clean", "mine", "bribe", "kidnap"}
TURNS = WORKS | {
    "on fusion",
    "near a terrorist",
    "monopoly",
    "rich too early",
    "discount",
    "dam above",
    "ransom",
    "new era",
}
ATTACKS = {"stays", "plant_destroyed", "prospectors_held"}
BURNS = {"two wastes", "begun heap"}


def matches(setup, phases):
    """Only `random` stops between mining and buying, and only against it is a monopoly quick."""
    for seed in range(2, 8):
        for levels in (["normal", "random"], ["normal"] * 3 + ["random"]):
            yield from (s for s in situations(setup, levels, seed) if s.state.phase in phases)


def draft_of(situation):
    return situation.setup.game.draft(situation.state)


def view_of(situation, *fields):
    """These fields of the view, or all. No sum reads the ledgers or the deck."""
    unread = {"drawn": True, "players": {"__all__": {"ledgers"}}}
    return situation.state.model_dump(include=set(fields) or None, exclude=unread)


def offers_at_any_price(situation):
    draft = draft_of(situation)
    draft.cash[draft.current] = 10**6
    return list_choices(draft).offers if draft.phase == "act" else ()


def turn_features(situation):
    draft = draft_of(situation)
    seat, island = draft.current, draft.island
    cash, crew = draft.cash[seat], draft.crews[seat]
    fresh = [cell for cell, left in zip(crew, draft.actions_left, strict=False) if left == 2]
    dams = [cell for cell, plant in draft.plants.items() if plant.kind == "hydro"]
    shown = {
        "on fusion": any(len(draft.span(cell)) > 1 for cell in fresh),
        "near a terrorist": any(set(island.beside[c]) & set(draft.terrorists) for c in fresh),
        "monopoly": turns.has_monopoly(draft),
        "rich too early": cash > turns.buyout_price(draft) and not turns.has_monopoly(draft),
        "discount": draft.discounts and any(market.refuellable(draft)),
        "dam above": any(above in dams for cell in dams for _, above in island.upstream[cell]),
        "ransom": draft.held[seat] and draft.spare_pieces(seat) and draft.phase == "act",
        "new era": draft.phase == "era",
    }
    actions = {offer.action.type for offer in offers_at_any_price(situation)}
    return actions | {name for name, holds in shown.items() if holds}


def fuel_marks(situation):
    """Each fuel's marker in this era and the later ones, were no card to move it."""
    draft = draft_of(situation)
    draft.era -= draft.phase == "era"
    marks = {fuel: [(draft.era, draft.markers[fuel])] for fuel in FUELS}
    while draft.era < ERAS:
        draft.era += 1
        turn_start.shift_fuels(draft)
        for fuel in FUELS:
            marks[fuel].append((draft.era, draft.markers[fuel]))
    return marks


def walks(situation, prospector):
    """The cells that a prospector reaches in one step, and those that take two."""
    draft = draft_of(situation)
    here = draft.crews[draft.current][prospector]
    near = set(legality.steps_from(draft, here))
    onward = {to for via in near - set(draft.terrorists) for to in legality.steps_from(draft, via)}
    far = onward - near - set(draft.span(here)) if draft.actions_left[prospector] > 1 else ()
    return sorted(near), sorted(far)


def purchases(situation, cash):
    """Baskets with and without a ransom and a hire, and the bill of each, or None if refused."""
    draft = draft_of(situation)
    draft.cash[draft.current] = cash
    situation, cell = replace(situation, state=draft.freeze()), draft.open_cells()[0]
    baskets = [
        {"fuel": fuel, "ransom": ransom, "hire": hire}
        for fuel, ransom, hire in [
            (market.default_fuel(draft), [], None),
            ({}, [cell], None),
            ({}, [], cell),
            ({}, [cell], cell),
        ]
    ]
    seen = [preview(situation, draft.current, {"type": "finish", **each}) for each in baskets]
    return [
        (cash, each, known and -known.change) for each, known in zip(baskets, seen, strict=True)
    ]


def turn_answers(shows, situation):
    draft = draft_of(situation)
    ready = [number for number, left in enumerate(draft.actions_left) if left]
    sites = [group[0] for group in draft.island.alike_sites]
    # The second pays for a ransom or a hire, but not for both.
    purses = (draft.cash[draft.current], constants.HIRE + 1) if draft.phase == "act" else ()
    burners = [plant for plant in draft.own_plants() if plant.kind in BURNERS]
    return {
        "shows": shows,
        "view": view_of(situation),
        "fuelPrices": [market.fuel_price(draft, fuel) for fuel in FUELS],
        "fuelMarks": fuel_marks(situation),
        "outputs": [
            (kind, cell, production.output(draft, kind, cell))
            for kind, design in PLANTS.items()
            for cell in sites
            if design.weather and design.terrain == draft.island.terrain[cell]
        ],
        "cleanYields": production.clean_yields(draft),
        "buyout": turns.buyout_price(draft),
        "monopoly": turns.has_monopoly(draft),
        "closed": sorted(set(draft.island.terrain) - set(draft.open_cells())),
        "rooms": {
            plant.cells[0]: room
            for plant in burners
            if (room := legality.fuel_room(draft, plant.cells[0], BURNERS[plant.kind].fuel))
        },
        "walks": [(number, *walks(situation, number)) for number in ready],
        "works": [o for o in offers_at_any_price(situation) if o.action.type != "move"],
        "purchases": [each for cash in purses for each in purchases(situation, cash)],
    }


def attacks(situation):
    """For each terrorist, what the rules tell of moving it."""
    told = {}
    for cell in turn_start.terrorist_options(draft_of(situation)):
        draft = draft_of(situation)
        turn_start.move_terrorist(draft, cell)
        events = {event.code: event.params for event in draft.events}
        told[cell] = events.get("terrorist_moved") and {
            "to": events["terrorist_moved"]["to"],
            "destroys": events.get("plant_destroyed", {}).get("kind"),
            "caught": [e.params["seat"] for e in draft.events if e.code == "prospectors_held"],
        }
    return told


def attack_features(situation):
    for attack in attacks(situation).values():
        if attack is None:
            yield "stays"
        else:
            yield from ["plant_destroyed"] * bool(attack["destroys"])
            yield from ["prospectors_held"] * bool(attack["caught"])


def burn_features(situation):
    draft, dumps = draft_of(situation), situation.choices(situation.state.current).dumps
    wastes = {BURNERS[draft.plants[plant].kind].waste for plant in dumps}
    yield from ["two wastes"] * (len(wastes) > 1)
    begun = any(cell in draft.waste for cells in dumps.values() for cell in cells)
    yield from ["begun heap"] * (begun and len(dumps) > 1)


def burn_answers(shows, situation):
    """The default burns, their income, and the cells to which each could send its waste instead."""
    seat = situation.state.current
    choices = situation.choices(seat)
    burns = choices.moves[0].model_dump()["burns"]

    def is_legal(plant, cell):
        others = [burn for burn in burns if burn["plant"] != plant]
        move = {"type": "produce", "burns": [*others, {"plant": plant, "waste": cell}]}
        return preview(situation, seat, move) is not None

    return {
        "shows": shows,
        "view": view_of(situation, "plants", "waste"),
        "dumps": choices.dumps,
        "burns": burns,
        "income": situation.preview(seat, choices.moves[0]).change,
        "full": {
            plant: [cell for cell in cells if not is_legal(plant, cell)]
            for plant, cells in choices.dumps.items()
        },
    }


def test_the_page_has_the_answers_of_the_rules():
    setup = set_up(SPEC)
    island = setup.game.island
    turn_examples = examples(matches(setup, ("act", "era")), turn_features, TURNS)
    attack_examples = examples(matches(setup, ("terrorist",)), attack_features, ATTACKS)
    burn_examples = examples(matches(setup, ("produce",)), burn_features, BURNS)
    check_answers(
        "carburetor",
        figures={name: getattr(constants, name) for name in FIGURES},
        eras=ERAS,
        plants={
            kind: {k: v for k, v in design._asdict().items() if v is not None}
            | (BURNERS[kind]._asdict() if kind in BURNERS else {})
            for kind, design in PLANTS.items()
        },
        board=setup.board.model_dump(exclude={"cards"}),
        land={
            cell: [terrain, cell in island.peninsulas, island.sources.get(cell)]
            for cell, terrain in island.terrain.items()
        },
        across={cell: island.across[cell] for cell in list(island.terrain)[::7]},
        turns=[turn_answers(*example) for example in turn_examples],
        attacks=[
            {
                "shows": shows,
                "view": view_of(situation, "die", "plants", "players"),
                "attacks": attacks(situation),
            }
            for shows, situation in attack_examples
        ],
        burns=[burn_answers(*example) for example in burn_examples],
    )
