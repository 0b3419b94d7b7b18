"""A working copy of the state, which one move changes in place and then freezes."""

from pydantic import JsonValue

from roadgames.games.carburetor.board.components import CarburetorBoard
from roadgames.games.carburetor.board.island import Island
from roadgames.games.carburetor.constants import MOST_PROSPECTORS, Fuel, Kind, WasteKind
from roadgames.games.carburetor.models import (
    CarburetorEntry,
    CarburetorLedger,
    CarburetorPlant,
    CarburetorPlayer,
    CarburetorState,
    Reason,
)
from roadgames.games.errors import against
from roadgames.games.interface import Event

_LEDGERS_KEPT = 4

Item = Kind | Fuel | WasteKind | None


class Draft:
    """A changeable copy of a `CarburetorState`, which also collects the move's events.

    Money moves for the current player, except by `grant`.
    """

    def __init__(self, board: CarburetorBoard, island: Island, state: CarburetorState) -> None:
        self.board, self.island, self._state = board, island, state
        self.phase, self.turn, self.era = state.phase, state.turn, state.era
        self.first, self.current, self.placing = state.first, state.current, state.placing
        self.last_round, self.monopolist = state.last_round, state.monopolist
        self.die, self.card, self.drawn = state.die, state.card, state.drawn
        self.markers, self.discounts = dict(state.markers), dict(state.discounts)
        self.cash = [player.cash for player in state.players]
        self.crews = [list(player.prospectors) for player in state.players]
        self.held = [player.held for player in state.players]
        self.actions_left = list(state.actions_left)
        self.plants = {plant.cells[0]: plant for plant in state.plants}
        self.plant_on = {cell: plant for plant in state.plants for cell in plant.cells}
        self.fuel, self.waste = dict(state.fuel), dict(state.waste)
        self.terrorists = list(state.terrorists)
        self.events: list[Event] = []
        self._ledgers = [player.ledgers for player in state.players]
        self._unbooked: dict[tuple[Reason, Item], tuple[int, int]] = {}

    def freeze(self) -> CarburetorState:
        """Return the state after the move."""
        self._book()
        players = tuple(
            CarburetorPlayer(cash=cash, prospectors=tuple(crew), held=held, ledgers=ledgers)
            for cash, crew, held, ledgers in zip(
                self.cash, self.crews, self.held, self._ledgers, strict=True
            )
        )
        return self._state.model_copy(
            update={
                "phase": self.phase,
                "moves": self._state.moves + 1,
                "turn": self.turn,
                "current": self.current,
                "placing": self.placing,
                "era": self.era,
                "last_round": self.last_round,
                "monopolist": self.monopolist,
                "die": self.die,
                "card": self.card,
                "drawn": self.drawn,
                "markers": self.markers,
                "discounts": self.discounts,
                "players": players,
                "actions_left": tuple(self.actions_left),
                "plants": tuple(self.plants.values()),
                "fuel": self.fuel,
                "waste": self.waste,
                "terrorists": tuple(self.terrorists),
            }
        )

    def tell(self, code: str, **params: JsonValue) -> None:
        """Add an event, which is about the current player unless `seat` says otherwise."""
        self.events.append(Event(code=code, params={"seat": self.current, **params}))

    def pass_turn_to(self, seat: int) -> None:
        """Close the current player's ledger and open this seat's."""
        self._book()
        self.turn, self.current = self.turn + 1, seat
        fresh = CarburetorLedger(turn=self.turn, opening=self.cash[seat], entries=())
        self._ledgers[seat] = (*self._ledgers[seat], fresh)[-_LEDGERS_KEPT:]

    def earn(self, amount: int, reason: Reason, item: Item = None, count: int = 1) -> None:
        """Add to the current player's cash, and to their ledger."""
        self.cash[self.current] += amount
        times, total = self._unbooked.get((reason, item), (0, 0))
        self._unbooked[reason, item] = times + count, total + amount

    def grant(self, seat: int, amount: int) -> None:
        """Pay any seat for a card. It goes in that seat's latest ledger, if it has one yet."""
        if not self._ledgers[seat]:
            self.cash[seat] += amount
            return
        self._book()
        drawer, self.current = self.current, seat
        self.earn(amount, "card")
        self._book()
        self.current = drawer

    def pay(self, price: int, reason: Reason, item: Item = None, count: int = 1) -> None:
        """Pay the bank, or raise IllegalMove."""
        if price > (cash := self.cash[self.current]):
            message = f"That costs {price}C, and you have {cash}C."
            raise against("CAR-R2", "no_debt", message, price=price, cash=cash)
        self.earn(-price, reason, item, count)

    def own_plants(self) -> list[CarburetorPlant]:
        """List the current player's plants."""
        seat = self.current
        return [plant for plant in self.plants.values() if plant.owner == seat]

    def put_plant(self, plant: CarburetorPlant) -> None:
        """Add a plant, or replace the one on its cells."""
        self.plants[plant.cells[0]] = plant
        self.plant_on.update(dict.fromkeys(plant.cells, plant))

    def remove_plant(self, plant: CarburetorPlant) -> None:
        """Take a plant and its fuel off the island."""
        del self.plants[plant.cells[0]]
        self.fuel.pop(plant.cells[0], None)
        for cell in plant.cells:
            del self.plant_on[cell]

    def span(self, cell: str) -> tuple[str, ...]:
        """Return the cells that count as this one: all three, on a fusion plant (CAR-R7)."""
        plant = self.plant_on.get(cell)
        return plant.cells if plant else (cell,)

    def spare_pieces(self, seat: int) -> int:
        """Count the prospectors that a seat may still gain (CAR-R10)."""
        return MOST_PROSPECTORS - len(self.crews[seat]) - self.held[seat]

    def open_cells(self) -> list[str]:
        """List the cells on which a prospector may be placed."""
        return [cell for cell in self.island.terrain if not self.is_barred(cell)]

    def is_barred(self, cell: str) -> bool:
        """Tell whether a terrorist keeps prospectors off a cell (CAR-R8)."""
        return cell in self.terrorists and self.board.terrorists_bar_cells

    def check_open(self, cell: str) -> None:
        """Raise IllegalMove unless a prospector may stand on this cell."""
        if cell not in self.island.terrain:
            raise against("CAR-1", "deep_water", f"{cell} is deep water.", cell=cell)
        if self.is_barred(cell):
            raise against("CAR-R8", "terrorist_there", f"A terrorist holds {cell}.", cell=cell)

    def place(self, seat: int, cell: str) -> None:
        """Put a new prospector on the island, or raise IllegalMove."""
        self.check_open(cell)
        self.crews[seat].append(cell)

    def meet_terrorist(self, cell: str) -> None:
        """Let a terrorist on this cell take the prospectors who have come onto it (CAR-R8)."""
        if cell in self.terrorists and self.hold_prospectors(cell, (cell,)):
            self.terrorists.remove(cell)

    def hold_prospectors(self, cell: str, span: tuple[str, ...]) -> bool:
        """Hold everyone on the `span` of an attacked cell (CAR-31). Tell whether there was any."""
        before = sum(self.held)
        for seat, crew in enumerate(self.crews):
            if caught := sum(spot in span for spot in crew):
                if seat == self.current and self.actions_left:
                    pairs = zip(crew, self.actions_left, strict=False)
                    self.actions_left = [left for spot, left in pairs if spot not in span]
                crew[:] = [spot for spot in crew if spot not in span]
                self.held[seat] += caught
                self.tell("prospectors_held", seat=seat, count=caught, cell=cell)
        return sum(self.held) > before

    def _book(self) -> None:
        if not self._unbooked:
            return
        *older, ledger = self._ledgers[self.current]
        lines = {(entry.reason, entry.kind): entry for entry in ledger.entries}
        for (reason, item), (count, amount) in self._unbooked.items():
            if earlier := lines.get((reason, item)):
                count, amount = count + earlier.count, amount + earlier.amount
            lines[reason, item] = CarburetorEntry(
                reason=reason, kind=item, count=count, amount=amount
            )
        entries = tuple(lines.values())
        booked = CarburetorLedger(turn=ledger.turn, opening=ledger.opening, entries=entries)
        self._ledgers[self.current] = (*older, booked)
        self._unbooked.clear()


class BotDraft(Draft):
    """A draft for bots to try moves on. It is quicker, since it keeps no events or ledger lines."""

    def tell(self, code: str, **params: JsonValue) -> None:
        pass

    def earn(self, amount: int, reason: Reason, item: Item = None, count: int = 1) -> None:
        self.cash[self.current] += amount
