"""The reasons that the `strong` bot gives with its hints. The page words the same codes."""

from pydantic import JsonValue

from roadgames.games.advice import Reason
from roadgames.games.carburetor.bots.dumping import fouling_gains
from roadgames.games.carburetor.bots.forecast import foreseen
from roadgames.games.carburetor.bots.jobs import Job
from roadgames.games.carburetor.bots.parameters import CANDIDATES
from roadgames.games.carburetor.bots.planner import Planner
from roadgames.games.carburetor.bots.terrorists import harm
from roadgames.games.carburetor.bots.turn_plan import TurnPlan
from roadgames.games.carburetor.constants import BRIBE_FACTOR, BURNERS, PLANTS
from roadgames.games.carburetor.models import (
    CarburetorFinish,
    CarburetorMove,
    CarburetorProduce,
    CarburetorState,
)
from roadgames.games.carburetor.rules import market, production, turn_start, turns
from roadgames.games.carburetor.rules.draft import Draft
from roadgames.games.carburetor.rules.game import Carburetor, mover

_LEADS = {"here": "Use your prospector on", "walk": "Head for", "place": "Place your prospector on"}
_RETURN = "it costs {price}C and should earn about {gain}C a turn."
SENTENCES = {
    "build": "{lead} {cell} to build {a_plant}: " + _RETURN,
    "bribe": "{lead} {cell} to bribe away a rival's {kind} plant: " + _RETURN,
    "clear_site": "{lead} {cell} to clean the site for {a_plant}.",
    "clear_for_fusion": "{lead} {cell} to clear ground for fusion, which earns 50C a turn.",
    "make_room": "{lead} {cell} to clean it: your plants are running out of room for waste.",
    "mine": "{lead} {cell} to extract {fuel}: each unit that you buy that turn costs 1C less.",
    "flee": "Step to {cell}: the next roll could bring a terrorist onto this prospector.",
    "place_anywhere": "No work pays just now, so {cell} is as good as any cell.",
    "monopoly": "End your turn without spending: you can buy out every rival, and so you win.",
    "ransom": "Pay the ransom: there is time left for the prospector to repay it.",
    "hire": "Hire a prospector: there is time left for two more actions a turn to repay it.",
    "refuel": "No further action pays this turn, so buy the fuel that earns more than it costs.",
    "save": "Nothing more pays this turn, so end it and keep your cash.",
    "burn": "Burn as shown for {amount}C, with the waste where it hinders you least.",
    "burn_and_foul": "Burn as shown for {amount}C: waste on {cell} spoils a site near a rival.",
    "hold_fuel": "Burn nothing: the waste would spoil a site that is worth more to you.",
    "strike": "Move the terrorist on {cell}: its attack on {to} hurts your rivals.",
    "steer": "Choose the terrorist on {cell}: that leaves you best placed for the next attacks.",
}


def explain(game: Carburetor, view: CarburetorState, move: CarburetorMove) -> Reason:
    """Return the reason for a `Planner`'s move. Of a turn's actions, it explains the first."""
    draft = game.bot_draft(view)
    draft.current = mover(view)
    if move.type == "place":
        jobs = (job for parameters in CANDIDATES for job in Planner(game, parameters).jobs(draft))
        job = next((job for job in jobs if job.cell == move.cell), None)
        return _for_job(draft, job, "place") if job else _say("place_anywhere", cell=move.cell)
    if move.type == "terrorist":
        to = turn_start.heading(draft, move.cell)
        if to and harm(draft, to) > 0:
            return _say("strike", cell=move.cell, to=to)
        return _say("steer", cell=move.cell)
    if move.type == "produce":
        return _for_burning(draft, move)
    if move.type == "finish" and not move.actions:
        return _for_ending(draft, move)
    plans = (
        list(TurnPlan(game.bot_draft(view), parameters).take_actions()) for parameters in CANDIDATES
    )
    action, job = next(p for p in plans if tuple(each.action for each in p) == move.actions)[0]
    if job:
        return _for_job(draft, job, "walk" if action.type == "move" else "here")
    assert action.type == "move"
    return _say("flee", cell=action.to)


def _say(code: str, **params: JsonValue) -> Reason:
    lead, kind = _LEADS.get(str(params.get("how"))), params.get("kind")
    a_plant = f"{'an' if kind == 'oil' else 'a'} {kind} plant"
    text = SENTENCES[code].format(lead=lead, a_plant=a_plant, **params)
    return Reason(text=text, code=code, params=params)


def _for_job(draft: Draft, job: Job, how: str) -> Reason:
    where: dict[str, JsonValue] = {"how": how, "cell": job.cell}
    if job.aim != "plant":
        return _say("make_room" if job.aim == "room" else "clear_for_fusion", **where)
    if job.work == "mine":
        return _say("mine", fuel=draft.island.sources[job.cell], **where)
    if job.work == "clean":
        return _say("clear_site", kind=job.kind, **where)
    kind = job.kind if job.work == "build" else draft.plant_on[job.cell].kind
    price = PLANTS[kind].build * (1 if job.work == "build" else BRIBE_FACTOR)
    with foreseen(draft):
        burns = kind in BURNERS
        gain = market.margin(draft, kind) if burns else production.output(draft, kind, job.cell)
    return _say(job.work, kind=kind, price=price, gain=gain, **where)


def _for_burning(draft: Draft, move: CarburetorProduce) -> Reason:
    if not move.burns:
        return _say("hold_fuel")
    amount = sum(PLANTS[draft.plants[burn.plant].kind].output for burn in move.burns)
    harms = fouling_gains(draft)
    cell = max((burn.waste for burn in move.burns), key=lambda cell: harms.get(cell, 0))
    if harms.get(cell, 0) > 0:
        return _say("burn_and_foul", amount=amount, cell=cell)
    return _say("burn", amount=amount)


def _for_ending(draft: Draft, move: CarburetorFinish) -> Reason:
    if turns.has_monopoly(draft):
        return _say("monopoly")
    if move.ransom or move.hire:
        return _say("ransom" if move.ransom else "hire")
    return _say("refuel" if move.fuel else "save")
