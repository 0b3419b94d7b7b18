"""The shipped cards, other people's files, and the bots."""

import re
from statistics import fmean

import pytest
from pydantic import ValidationError

from roadgames.games.chance import Chance
from roadgames.games.ecopolis import SPEC
from roadgames.games.ecopolis.board import COLOURS, EcopolisBoard
from roadgames.games.ecopolis.bots.normal import NormalBot
from roadgames.games.ecopolis.bots.quick import QuickBot
from roadgames.games.ecopolis.models import EcopolisOptions
from roadgames.games.ecopolis.rules.deck import Deck
from roadgames.games.ecopolis.rules.tokens import covers
from roadgames.games.engine.series import simulate
from roadgames.games.engine.setup import Setup
from roadgames.games.errors import describe_faults
from tests.games.ecopolis.playing import CARDS, FILE, NONE, Position, building, cards, city

SHIPPED = SPEC.boards()
DECK = Deck(SHIPPED)
NUMBER = {card.name.en: number for number, card in enumerate(SHIPPED.cards)}
NINE = [building(f"{colour}{n}", colour) for colour in COLOURS for n in range(3)]


def test_eco_1_there_are_92_cards_each_with_its_own_names():
    assert len(SHIPPED.cards) == len(NUMBER) == len({c.name.fr for c in SHIPPED.cards}) == 92
    assert "own design" in SHIPPED.about
    for colour in COLOURS:
        pile = [card for card in SHIPPED.cards if card.colour == colour]
        assert 28 <= len(pile) <= 34
        assert 0.15 <= fmean(card.kind != "building" for card in pile) <= 0.25


def test_eco_6_every_building_has_an_income_and_can_be_paid_for():
    for card, figures in DECK.buildings.items():
        assert 0 < max(figures.income) <= 5
        prices = (DECK.dues(helper) for helper in DECK.buildings if helper != card)
        assert any(card in dues and covers((5, 5, 5), dues[card]) for dues in prices)


def test_the_cards_that_the_printed_rules_name_are_there():
    assert NUMBER["Bus Line"] in DECK.dues(NUMBER["Grand Hotel"])
    assert {"Eco Gesture", "Innovation", "Organic Farm", "Industrial Farm"} <= NUMBER.keys()
    assert sum(name.startswith("Climate Change") for name in NUMBER) > 2
    assert list(SHIPPED.limits.values()) == sorted(SHIPPED.limits.values())


def test_dirty_buildings_give_more_for_their_cost_and_greta_takes_two_or_three():
    dirty = [each for each in DECK.buildings.values() if each.impact > 0]
    clean = [each for each in DECK.buildings.values() if each.impact < 0]
    for gift in (lambda b: b.points, lambda b: sum(b.income)):
        assert fmean(gift(b) / sum(b.cost) for b in dirty) > fmean(
            gift(b) / sum(b.cost) for b in clean
        )
    assert {each.impact for each in clean} == {-1, -2}


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"start": {"gold": 6}}, "start.gold: a stock holds at most 5"),
        ({"limits": {2: 10}}, "limits: .*each of 2, 3, 4, 5 and 6"),
        ({"cards": NINE[1:]}, "the pink pile has 2 buildings and needs 3"),
        ({"cards": [*NINE, CARDS[-1]]}, "the blue pile has 3 buildings and needs 4"),
        ({"cards": [building("a", "pink", cost=(0, -1, 0))]}, "cards.0.building.cost.gold"),
        ({"cards": NINE * 40}, "cards: .*at most 300"),
    ],
)
def test_a_faulty_file_is_refused_with_the_place_and_the_cause(change, fault):
    with pytest.raises(ValidationError) as refused:
        EcopolisBoard.model_validate(FILE | change)
    assert re.search(fault, describe_faults(refused.value))


@pytest.mark.parametrize("change", [{}, {"cards": NINE}, {"start": {}}])
@pytest.mark.parametrize("level", SPEC.bots)
def test_any_valid_file_plays_to_an_end(change, level):
    setup = Setup(SPEC, EcopolisOptions(), EcopolisBoard.model_validate(FILE | change))
    assert simulate(setup, [setup.bot(level, effort=0.02)] * 4, 3, seed=1).matches == 3


def test_normal_beats_random():
    setup = Setup.lay(SPEC, EcopolisOptions())
    wins = simulate(setup, [setup.bot("normal"), setup.bot("random")], 30, seed=1).wins
    assert wins[0] > 5 * max(wins[1], 1)


def move_of(bot, position):
    view = position.game.view(position.state, 0)
    return bot(position.game).choose(view, position.choices, Chance(b"", ""))


def collected(bot, gauge):
    return move_of(bot, Position(city(NONE, "hotel pink0"), gauge=gauge)).building


def test_the_policy_of_playouts_minds_the_gauge_only_near_the_limit():
    assert (collected(QuickBot, 0), collected(QuickBot, 8)) == cards("hotel pink0")


def test_normal_spares_the_climate_near_the_limit():
    assert (collected(NormalBot, 8),) == cards("pink0")
    risky = Position(phase="draw", gauge=9, piles=("heat", "yellow0", "gesture"))
    assert move_of(NormalBot, risky).pile == "yellow"
