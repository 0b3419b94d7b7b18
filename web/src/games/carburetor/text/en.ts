import { formats } from "../../../text/formats";
import { PLANTS, RANSOM } from "../logic/constants";
import type {
  Action,
  Card,
  Entry,
  Fuel,
  Invention,
  Kind,
  Marker,
  Name,
  Plant,
  Purchases,
  Terrain,
  View,
  Waste,
} from "../models";
import { englishHints } from "./hints";
import type { Acreage, At, Deal, Favoured, PlantDeal, Seated, Takings, Tried } from "./params";

const format = formats("en-GB");
const SEATS = ["Red", "Blue", "Green", "Violet", "Orange", "Black"];
const ERAS = [
  "Industrial revolution",
  "Fossil fuels",
  "Small oil crisis",
  "Nuclear age",
  "Great oil crisis",
  "Future energy",
];
const KINDS: Record<Kind, string> = {
  coal: "Coal",
  oil: "Oil",
  nuclear: "Nuclear",
  solar: "Solar",
  wind: "Wind",
  hydro: "Hydro",
  fusion: "Fusion",
};
const MARKERS: Record<Marker, string> = {
  coal: "Coal",
  oil: "Oil",
  uranium: "Uranium",
  sun: "Sun",
  wind: "Wind",
  rain: "Rain",
};
const TERRAINS: Record<Terrain, string> = {
  plain: "Plain",
  coast: "Coast",
  desert: "Desert",
  river: "River",
  mountain: "Mountain",
  hideout: "Hideout",
};
const SOURCES: Record<Fuel, string> = {
  coal: "coal mine",
  oil: "oil well",
  uranium: "uranium mine",
};
const INVENTIONS: Record<Invention, string> = {
  sea: "sea",
  river: "river",
  coast: "coast",
  peninsula: "peninsula",
  desert: "desert",
  mountain: "mountain",
  hideout: "hideout",
  source: "mine or well",
};
const DIRECTIONS = ["north-east", "east", "south-east", "south-west", "west", "north-west"];
const STEPS: Record<View["phase"], string> = {
  setup: "Place your prospector first.",
  terrorist: "Move a terrorist first.",
  era: "Place the new era’s prospector first.",
  produce: "Choose which plants burn first.",
  act: "It is time to act, or to end your turn.",
  over: "The game is over.",
};

const who = (seat: number) => SEATS[seat]!;
const { signed, list } = format;
const money = (amount: number) => `${format.number(amount)}\u202fC`;
const change = (amount: number) => `${signed(amount)}\u202fC`;
const some = (count: number, thing: string) => `${count}\u00a0${thing}${count === 1 ? "" : "s"}`;
const plant = (kind: Kind) => `${kind} plant`;
const aPlant = (kind: Kind) => `${kind === "oil" ? "an" : "a"} ${plant(kind)}`;

function effect(card: Card, era: number): string {
  switch (card.effect) {
    case "era":
      return "A new era begins. In the sixth, the last round.";
    case "rise":
    case "fall":
      return `The marker that the die picks ${card.effect}s by 1.`;
    case "drift":
      return `${MARKERS[card.marker]}: −1 on a roll of 1 to 3, else +1.`;
    case "shift":
      return `${MARKERS[card.marker]} ${signed(card.by)}.`;
    case "terrorist":
      return `A terrorist appears in the ${DIRECTIONS[card.hideout - 1]}.`;
    case "contract":
      return card.amounts[era - 1]
        ? `${change(card.amounts[era - 1]!)} for the highest yield without fuel.`
        : "Nothing yet. Later, it pays for the highest yield without fuel.";
    case "aid":
      return `${money(card.amount)} is shared out: the later in the turn order, the more.`;
    case "cash":
      return `${change(card.amount)}${card.per ? ` for each ${plant(card.per)} owned` : ""}.`;
  }
}

function entry({ reason, kind, count }: Entry): string {
  const lines: Record<Entry["reason"], string> = {
    card: "Fate card",
    income: `Income from ${kind}`,
    build: `Built ${kind}`,
    demolish: `Demolished ${kind}`,
    clean: `Cleaned ${kind} waste`,
    bribe: `Bribe for ${kind}`,
    kidnap: "Kidnapping",
    fuel: `Bought ${kind}`,
    ransom: "Ransom",
    hire: "New prospector",
  };
  return count > 1 ? `${lines[reason]} ×\u00a0${count}` : lines[reason];
}

const moveTo = (cell: string) => `Move to ${cell}`;

function deed(action: Action): string {
  if (action.type === "move") return moveTo(action.to);
  if (action.type === "build") return KINDS[action.kind];
  if (action.type === "kidnap") return `Kidnap ${who(action.seat)}`;
  return { demolish: "Demolish", clean: "Clean", mine: "Extract", bribe: "Bribe" }[action.type];
}

const tried = ({ games, monopoly_percent }: Tried) =>
  `In ${games} games between bots, ${monopoly_percent}% ended by a monopoly`;

export const en = {
  number: format.number,
  title: "Carburetor",
  tagline: "Power an island through six eras. Fuel pays fast, but its waste has to go somewhere.",
  quickMatch: "Against two bots",
  primer: [
    {
      title: "Send out prospectors",
      body: "with two actions each a turn: move, build, clean, mine, or bribe away a rival’s plant.",
    },
    {
      title: "Burn fuel for cash,",
      body: "as long as there is room for the waste. Sun, wind, water and fusion leave none, and win the big contracts of the later eras.",
    },
    {
      title: "Get rich.",
      body: "Win outright once you could buy out all your rivals, or have the most cash when the sixth era ends.",
    },
  ],
  seatName: who,
  name: (name: Name) => name.en,
  money,
  change,
  signed,
  kinds: KINDS,
  markers: MARKERS,
  terrains: TERRAINS,
  sources: SOURCES,
  eras: ERAS,
  era: (era: number) => `Era ${era} of 6`,
  lastRound: "Last round",
  turn: (turn: number) => (turn ? `Turn ${turn}` : "Set-up"),
  island: "The island",
  invented: {
    mark: "Invented",
    key: "Hatched cells are invented. The rest is from the map.",
    here: (things: Invention[]) => `invented: ${list(things.map((each) => INVENTIONS[each]))}`,
  },
  hint: "Hint",
  cancel: "Cancel",
  waste: {
    actions: (left: number) => `You still have ${some(left, "action")} this turn.`,
    income: (amount: number) => `Burning your fuel would bring ${money(amount)} this turn.`,
    plant: (kind: Kind) => `This destroys your ${plant(kind)}.`,
    taken: (cell: string) =>
      `The terrorist on ${cell} will take your prospector. The ransom is ${money(RANSOM)}.`,
    newcomers: "You could then no longer pay for the new prospector that you have placed.",
  },
  waiting: (seat: number) => `${who(seat)} is playing`,
  plants: (count: number) => some(count, "plant"),
  holdings: (plants: number, crew: number, held: number) =>
    `${some(plants, "plant")} · ${some(crew, "prospector")}${held ? ` · ${held}\u00a0held` : ""}`,
  monopolyAt: (cash: number) => `Monopoly at ${money(cash)}`,
  cell: {
    peninsula: "Peninsula",
    terrorist: "terrorist",
    prospector: (seat: number) => `${who(seat)}’s prospector`,
    plant: ({ kind, owner }: Plant, output: number) =>
      `${who(owner)}’s ${plant(kind)}, yields ${money(output)}`,
    fuel: (units: number) => `${units} fuel`,
    waste: ({ kind, amount }: Waste) => `${amount} ${kind} waste`,
  },
  fate: {
    title: "Fate card",
    notYet: "Not drawn yet.",
    die: (die: number | null) =>
      die ? `The die shows ${die}: ${DIRECTIONS[die - 1]}` : "The vane",
    effect,
  },
  curves: {
    title: "Fuel prices by era",
    key: "Pale: the era curves. Dark: today’s markers, carried forward.",
    deck: (left: number, eraGone: boolean, era: number) =>
      `${era < 6 ? "The next era" : "The last round"} comes ${eraGone ? `after the reshuffle${left ? `, in over ${some(left, "turn")}` : ""}` : `within ${some(left, "card")}`}.`,
  },
  contracts: {
    title: "Yield without fuel",
    prizes: (cards: number, byEra: number[]) =>
      `The highest wins the contracts (${some(cards, "card")}). Era by era, they pay ${list(byEra.map(money))} in all.`,
  },
  ledger: {
    title: "Ledger",
    of: (seat: number) => `${who(seat)}’s ledger`,
    empty: "No turn played yet.",
    nothing: "No money has moved.",
    balance: (opening: number, closing: number) => `${money(opening)} → ${money(closing)}`,
    entry,
  },
  plantTable: {
    title: "The seven plants",
    heads: ["Plant", "Terrain", "Build / demolish", "Yield"],
    yields(kind: Kind) {
      const { output, weather, fuel } = PLANTS[kind];
      return weather ? `${output} + ${weather}` : fuel ? `${output}, burns ${fuel}` : `${output}`;
    },
  },
  place: {
    title: (seat: number) => `${who(seat)}: new prospector`,
    first:
      "Pick any land cell. With 15C, start on a green plain: a coal plant there costs 5C and soon pays for itself.",
    newEra: (era: number) => `Era ${era}: ${ERAS[era - 1]}`,
    gift: "Everyone places a free prospector. Fuel prices then follow their curves.",
    pick: "Pick a cell",
    on: (cell: string) => `Place on ${cell}`,
  },
  steer: {
    title: "Move a terrorist",
    advice: (die: number) => `You rolled ${die}: one of them goes ${DIRECTIONS[die - 1]}.`,
    stays: (cell: string) => `${cell} faces the sea and stays.`,
    goes(cell: string, to: string, hit: Plant | undefined, caught: number[]) {
      const harms = caught.map((seat) => `captures ${who(seat)}’s prospector`);
      if (hit) harms.unshift(`destroys ${who(hit.owner)}’s ${plant(hit.kind)}`);
      return `${cell} ${list([`goes to ${to}`, ...harms])}.`;
    },
    confirm: "Move this terrorist",
  },
  produce: {
    title: "Burn fuel",
    advice: "The arrows show where the waste will go. To change one, pick its plant, then a cell.",
    pickCell: (cell: string) => `Pick a marked cell for the waste from ${cell}.`,
    plantFirst: "First pick one of your plants that holds fuel.",
    blocked: (count: number) => `No room for the waste of ${some(count, "plant")}. Clean a cell.`,
    choose: "Choose plant by plant",
    redirect: (cell: string) => `Redirect the waste from ${cell}`,
    dumpOn: (cell: string) => `Waste on ${cell}`,
    confirm: (count: number, of: number, income: number) =>
      count
        ? `Burn ${count === of ? "all" : `${count} of ${of}`}: ${change(income)}`
        : "Burn nothing",
  },
  act: {
    title: (seat: number) => `${who(seat)}: your actions`,
    prospector: (cell: string, left: number) =>
      `Prospector on ${cell}, ${some(left, "action")} left`,
    moveTo,
    deed,
    gain: (amount: number) => `${change(amount)} a turn`,
    effects: {
      demolish: "frees the cell",
      clean: "clears the cell",
      mine: "fuel −1C this turn",
      kidnap: "for good",
    },
    onlyWalk: "Nothing to do on this cell. Pick a marked one to move there.",
    winning: "Monopoly! End your turn to win.",
    otherSite: "Another site",
    buildHere: "Build fusion",
  },
  shop: {
    title: "Purchases",
    fuel: (units: number, room: number) => `Fuel to buy: ${units} of ${room}`,
    units: (cell: string) => `Units for ${cell}`,
    unit: (price: number, output: number) => `${money(price)}, yields ${money(output)}`,
    ransom: (price: number) => `Ransom: ${money(price)}`,
    hire: (price: number) => `Hire: ${money(price)}`,
    cancel: "Cancel the newcomers",
    pickCell: "Pick a cell for the prospector.",
    confirm(bill: number, { fuel, ransom, hire }: Purchases): string {
      if (hire || ransom.length) return `Pay ${money(bill)} and end turn`;
      return Object.values(fuel).some(Boolean)
        ? `Refuel (${money(bill)}) and end turn`
        : "End turn";
    },
  },
  over: {
    won: "You win!",
    winners: (seats: number[]) =>
      `${list(seats.map(who))} ${seats.length > 1 ? "share the win" : "wins"}`,
    monopoly: (seat: number) => `${who(seat)} can buy out every rival: a monopoly.`,
    limit: "The sixth era is over. The most cash wins, then the dearest plants.",
  },
  events: {
    placed: ({ seat, cell }: Seated & At) => `${who(seat)} places a prospector on ${cell}.`,
    turn_began: ({ seat, die }: Seated & { die: number }) => `${who(seat)} rolls ${die}.`,
    terrorist_stayed: ({ cell }: At) => `The terrorist on ${cell} faces the sea and stays.`,
    terrorist_moved: ({ seat, cell, to }: Seated & At & { to: string }) =>
      `${who(seat)} moves a terrorist from ${cell} to ${to}.`,
    terrorist_appeared: ({ cell }: At) => `A terrorist appears on ${cell}.`,
    no_terrorist_left: "All ten terrorists are already out.",
    plant_destroyed: ({ seat, kind, cell }: PlantDeal) =>
      `A terrorist destroys ${who(seat)}’s ${plant(kind)} on ${cell}.`,
    prospectors_held: ({ seat, count, cell }: Takings & At) =>
      `A terrorist on ${cell} holds ${count} of ${who(seat)}’s prospectors to ransom.`,
    reshuffled: "The fate cards are reshuffled.",
    card_drawn: ({ seat, name }: Seated & { name: Name }) => `${who(seat)} draws “${name.en}”.`,
    card_settled: ({ seat, amount }: Takings) =>
      amount
        ? `${who(seat)} ${amount > 0 ? "receives" : "pays"} ${money(Math.abs(amount))}.`
        : `It changes nothing for ${who(seat)}.`,
    contract_won: ({ seat, amount, output }: Takings & { output: number }) =>
      `With a yield of ${money(output)} without fuel, ${who(seat)} wins ${money(amount)}.`,
    contract_lapsed: "No contract is awarded.",
    marker_moved: ({ marker, by, value }: { marker: Marker; by: number; value: number }) =>
      `${MARKERS[marker]} ${by > 0 ? "rises to" : by < 0 ? "falls to" : "stays at"} ${value}.`,
    era_began: ({ era }: { era: number }) => `Era ${era} begins: ${ERAS[era - 1]}.`,
    gift_lapsed: ({ seat }: Seated) => `${who(seat)} already has six prospectors.`,
    last_round: "The sixth era is ending: this is the last round.",
    collected: ({ seat, count, amount }: Takings) =>
      `${who(seat)} collects ${money(amount)} from ${some(count, "clean plant")}.`,
    burned: ({ seat, count, amount, cells }: Takings & { cells: string[] }) =>
      `${who(seat)} burns fuel in ${some(count, "plant")} for ${money(amount)}. Waste goes to ${list(cells)}.`,
    waste_blocked: ({ seat, cells }: Seated & { cells: string[] }) =>
      `Waste blocks ${cells.length} of ${who(seat)}’s plants.`,
    moved: ({ seat, cell, to }: Seated & At & { to: string }) =>
      `${who(seat)} walks from ${cell} to ${to}.`,
    built: ({ seat, kind, cell, price }: PlantDeal) =>
      `${who(seat)} builds ${aPlant(kind)} on ${cell} for ${money(price)}.`,
    demolished: ({ seat, kind, cell, price }: PlantDeal) =>
      `${who(seat)} demolishes ${aPlant(kind)} on ${cell} for ${money(price)}.`,
    cleaned: ({ seat, cell, price }: Deal) => `${who(seat)} cleans ${cell} for ${money(price)}.`,
    mined: ({ seat, fuel, discount }: Seated & { fuel: Fuel; discount: number }) =>
      `${who(seat)} works the ${SOURCES[fuel]}: ${money(discount)} off this turn.`,
    bribed: ({ seat, kind, cell, price, victim }: PlantDeal & { victim: number }) =>
      `${who(seat)} takes ${who(victim)}’s ${plant(kind)} on ${cell} with a ${money(price)} bribe.`,
    kidnapped: ({ seat, cell, price, victim }: Deal & { victim: number }) =>
      `${who(seat)} pays ${money(price)} to kidnap ${who(victim)}’s prospector on ${cell}.`,
    fuel_bought: ({ seat, fuel, count, price }: Deal & { fuel: Fuel; count: number }) =>
      `${who(seat)} buys ${count} ${fuel} for ${money(price)}.`,
    ransomed: ({ seat, cell, price }: Deal) =>
      `${who(seat)} pays a ${money(price)} ransom. The prospector returns on ${cell}.`,
    hired: ({ seat, cell, price }: Deal) =>
      `${who(seat)} hires a prospector on ${cell} for ${money(price)}.`,
    monopoly: ({ seat, cash, price }: Deal & { cash: number }) =>
      `With ${money(cash)} against the ${money(price)} to beat, ${who(seat)} has a monopoly.`,
    time_up: "The last round is over.",
  },
  refusals: {
    wrong_step: ({ phase }: Pick<View, "phase">) => STEPS[phase],
    no_debt: ({ price, cash }: { price: number; cash: number }) =>
      `That costs ${money(price)}, and you have ${money(cash)}.`,
    deep_water: ({ cell }: At) => `${cell} is deep water.`,
    terrorist_there: ({ cell }: At) => `A terrorist holds ${cell}.`,
    no_terrorist: ({ cell }: At) => `There is no terrorist on ${cell}.`,
    no_burner: ({ cell }: At) => `You have no fuel plant on ${cell}.`,
    burns_once: ({ cell }: At) => `The plant on ${cell} burns only once a turn.`,
    no_fuel: ({ cell }: At) => `The plant on ${cell} holds no fuel.`,
    out_of_reach: ({ cell }: At) =>
      `${cell} is out of reach: waste stays on the plant’s own plain, or in a zone that touches it.`,
    waste_on_plant: ({ cell }: At) => `Waste cannot go on ${cell}: a plant stands there.`,
    cell_barred: ({ cell }: At) => `A rival’s prospector keeps your waste off ${cell}.`,
    waste_full: ({ cell }: At) =>
      `${cell} has no room: a cell holds 2 carbon or 3 radioactive, never both.`,
    no_prospector: "You have no such prospector.",
    no_actions_left: "That prospector has taken its two actions.",
    already_there: ({ cell }: At) => `That prospector is already on ${cell}.`,
    not_adjacent: ({ cell }: At) => `${cell} is too far: each action moves a prospector one cell.`,
    one_cell: "Only a fusion plant takes more than one cell.",
    no_triangle: "Fusion needs three free plain cells that all touch each other.",
    wrong_terrain: ({ kind, terrain }: { kind: Kind; terrain: Terrain }) =>
      `${KINDS[kind]} plants need ${terrain} terrain.`,
    site_taken: ({ cell, obstacle }: At & { obstacle: "plant" | "mine" | "waste" }) =>
      `${cell} is not free: there is ${{ plant: "a plant", mine: "a mine or well", waste: "waste" }[obstacle]} on it.`,
    no_own_plant: ({ cell }: At) => `You have no plant on ${cell}.`,
    no_waste: ({ cell }: At) => `There is no waste on ${cell}.`,
    no_mine: ({ cell }: At) => `There is no mine or well on ${cell}.`,
    no_rival_plant: ({ cell }: At) => `No rival has a plant on ${cell}.`,
    no_victim: ({ cell }: At) => `That rival has no prospector on ${cell}.`,
    tank_full: ({ cell, room }: At & { room: number }) =>
      `The plant on ${cell} has room for ${some(room, "more unit")}.`,
    nobody_held: "You have no prospector left to ransom.",
    crew_full: "You already have six prospectors, counting those held.",
  },
  hints: englishHints(money, aPlant),
  ratings: {
    island_tried: (games: Tried) => `${tried(games)}. They were too few to judge the turn order.`,
    island_good: (games: Tried) =>
      `${tried(games)}, and no place in the turn order was clearly favoured.`,
    island_lopsided: ({ players, place, win_percent }: Favoured) =>
      `With ${players} players, place ${place} in the turn order won ${win_percent}% of the bots’ games, which is far from an equal share.`,
    island_slow: ({ players, monopoly_percent }: Tried) =>
      `With ${players} players, only ${monopoly_percent}% of the bots’ games ended by a monopoly. The rest ran to the end of the sixth era.`,
    too_small: ({ area_km2, least_km2 }: Acreage) =>
      `The map has ${area_km2}\u00a0km² of land here, and a board needs ${least_km2}. Try a larger area.`,
    too_narrow: "The land here is too narrow or too broken up for a board. Try another spot.",
    too_bare: "The map shows too little here: most of the board would have to be invented.",
    off_the_map: "That spot is outside the region’s map.",
  },
  presets: {},
};
