"""The smallest game with sealed simultaneous bids, secret chance and an out-of-turn move.

Three rounds. All bid 0 to 3 in secret, and the highest bids score 1. One seat secretly holds a
horn, which it may blow once, for a point, while it waits for the others' bids.
"""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from roadgames.games.errors import IllegalMove
from roadgames.games.interface import Event, Game, Result
from roadgames.games.spec import GameSpec, Shapes
from roadgames.geo.model import Model

ROUNDS = 3


class ToyOptions(Model):
    pass


class ToyBoard(Model):
    top_bid: int = 3


class ToyBid(Model):
    type: Literal["bid"]
    amount: Annotated[int, Field(strict=True, ge=0, le=100)]


class ToyHorn(Model):
    type: Literal["horn"]


ToyMove = Annotated[ToyBid | ToyHorn, Field(discriminator="type")]


class ToyState(Model):
    round: int
    bids: tuple[int | None, ...]
    scores: tuple[int, ...]
    horn: int | None


class ToyView(Model):
    round: int
    scores: tuple[int, ...]
    own_bid: int | None
    holds_horn: bool


class ToyChoices(Model):
    moves: tuple[ToyMove, ...]


class ToyPreview(Model):
    sure_points: int


class Toy(Game):
    def __init__(self, options, board):
        self.board = board

    def start(self, seats, chance):
        return ToyState(
            round=1, bids=(None,) * seats, scores=(0,) * seats, horn=chance.below(seats)
        )

    def to_move(self, state):
        if state.round > ROUNDS:
            return ()
        return tuple(seat for seat, bid in enumerate(state.bids) if bid is None)

    def decision(self, state, seat):
        if seat in self.to_move(state):
            return f"{state.round}.bid"
        return f"{state.round}.horn" if self.to_move(state) and state.horn == seat else None

    def choices(self, state, seat):
        if state.bids[seat] is not None:
            return ToyChoices(moves=[ToyHorn(type="horn")])
        amounts = range(self.board.top_bid + 1)
        return ToyChoices(moves=[ToyBid(type="bid", amount=amount) for amount in amounts])

    def apply(self, state, seat, move, chance):
        self.preview(self.view(state, seat), move)
        if move.type == "horn":
            scores = tuple(score + (other == seat) for other, score in enumerate(state.scores))
            blown = Event(code="horn_blown", params={"seat": seat})
            return state.model_copy(update={"scores": scores, "horn": None}), [blown]
        bids = (*state.bids[:seat], move.amount, *state.bids[seat + 1 :])
        events = [
            Event(code="you_bid", params={"amount": move.amount}, seats=(seat,)),
            Event(code="bid_sealed", params={"seat": seat}),
        ]
        if None in bids:
            return state.model_copy(update={"bids": bids}), events
        scores = tuple(s + (bid == max(bids)) for s, bid in zip(state.scores, bids, strict=True))
        after = ToyState(
            round=state.round + 1, bids=(None,) * len(bids), scores=scores, horn=state.horn
        )
        return after, [*events, Event(code="bids_shown", params={"bids": list(bids)})]

    def view(self, state, seat):
        return ToyView(
            round=state.round,
            scores=state.scores,
            own_bid=None if seat is None else state.bids[seat],
            holds_horn=seat is not None and seat == state.horn,
        )

    def preview(self, view, move):
        if (move.type == "horn") != (view.own_bid is not None):
            raise IllegalMove("wrong_moment", "Bid first; the horn comes after.")
        if move.type == "bid" and move.amount > self.board.top_bid:
            raise IllegalMove("bid_too_high", "That bid is too high.", max=self.board.top_bid)
        return ToyPreview(sure_points=move.type == "horn" or move.amount == self.board.top_bid)

    def result(self, state):
        if state.round <= ROUNDS:
            return None
        ranks = tuple(1 + sum(other > score for other in state.scores) for score in state.scores)
        winners = tuple(seat for seat, rank in enumerate(ranks) if rank == 1)
        return Result(winners=winners, ranks=ranks, reason="most_points")

    def turn(self, state):
        return min(state.round, ROUNDS)


class ToyBot:
    def __init__(self, game):
        pass

    def choose(self, view, choices, chance):
        declines = view.own_bid is not None and chance.below(2)
        return None if declines else chance.pick(choices.moves)


SPEC = GameSpec(
    id="toy",
    rules_version=1,
    min_seats=2,
    max_seats=4,
    max_moves=4 * ROUNDS + 1,
    shapes=Shapes(
        options=ToyOptions,
        board=ToyBoard,
        state=ToyState,
        move=TypeAdapter(ToyMove),
        view=ToyView,
        choices=ToyChoices,
        preview=ToyPreview,
    ),
    boards=ToyBoard,
    bind=Toy,
    bots={"random": ToyBot, "normal": ToyBot},
)
