import type { LogEntry } from "../../../api/types";
import { formats } from "../../../text/formats";
import type { Hex } from "../../../ui/hexes";
import type { Action, Card, Energy, Move, Phase } from "../models";
import { englishHints } from "./hints";
import {
  type Capping,
  type Drawing,
  enixStory,
  type Seated,
  type Shown,
  type Tiled,
} from "./params";

const format = formats("en-GB");
const { list } = format;
// Halving for an ENIX card leaves fractions.
const number = (value: number) => format.number(value, 3);
const player = (seat: number) => `Player\u00a0${seat + 1}`;
const players = (seats: number[]) => list(seats.map(player));
const cards = (count: number) => `${count}\u00a0card${count === 1 ? "" : "s"}`;
const points = (count: number) => `${number(count)}\u00a0point${count === 1 ? "" : "s"}`;
const ENERGY: Record<Energy, string> = {
  sun: "Sun",
  water: "Water",
  geothermal: "Geothermal",
  tide: "Tide",
  wind: "Wind",
  biomass: "Biomass",
};
const energies = (all: Energy[]) => list(all.map((energy) => ENERGY[energy]));
const shown = ({ name, energy, value }: Shown) =>
  `${name.en} (${ENERGY[energy]}, ${value === null ? "no value" : number(value)})`;
const action = (each: Action) =>
  each.type === "tile"
    ? "rotate or move a tile"
    : `${each.type === "jump" ? "jump to" : "black out"} ${ENERGY[each.tile]}`;
const ahead = (actions: Action[], left: number) =>
  [...actions.map(action), left > 0 ? `${points(left)} to walk` : "no walk"].join(", then ");
const capping = ({ tile, lifted }: Capping) =>
  lifted ? `lifts the cap from ${ENERGY[tile]}` : `puts the cap on ${ENERGY[tile]}`;
const outcome = (winners: number[]) =>
  winners.length
    ? `${players(winners)} ${winners.length > 1 ? "share the win" : "wins"}`
    : "Nobody wins";
const DOING: Partial<Record<Phase, string>> = {
  restock: "draws",
  tile: "picks a tile",
  take: "picks up",
  walk: "is moving",
  steal: "may steal",
  refill: "refills",
};
const FIRST: Record<Exclude<Phase, "over">, string> = {
  restock: "With no card to bid, draw from a pile first.",
  bid: "Lay a card face down first.",
  battle: "Lay a card for the battle first.",
  tile: "Your card makes you rotate or move a tile first.",
  take: "Say first which cards you pick up, if any.",
  walk: "Finish moving your pawn first.",
  steal: "Say first whom you steal from, if anyone.",
  refill: "Refill your hand from a pile first.",
};

const events = {
  round_began: ({ round }: { round: number }) => `Round ${round} begins.`,
  sat_out: ({ seat }: Seated) => `${player(seat)} has no card to bid, and sits this round out.`,
  sealed: ({ seat }: Seated) => `${player(seat)} has chosen in secret.`,
  revealed: ({ seat, card }: Seated & { card: Shown }) => `${player(seat)} shows ${shown(card)}.`,
  battle: ({ seats }: { seats: number[] }) => `${players(seats)} are tied: battle!`,
  fell_behind: ({ seat }: Seated) => `${player(seat)} has no card for the battle, and goes after.`,
  turn_began: (turn: Seated & { points: number }) =>
    `${player(turn.seat)} plays, with ${points(turn.points)}.`,
  jumped: ({ seat, tile }: Seated & Tiled) => `${player(seat)} jumps to ${ENERGY[tile]}.`,
  jump_skipped: ({ seat, tile, why }: Seated & Tiled & { why: "cap" | "visited" }) =>
    `${player(seat)} does not jump to ${ENERGY[tile]}: ${why === "cap" ? "the cap is in the way" : "the pawn has been there this turn"}.`,
  blackout: (play: Capping) => `Blackout: ${player(play.seat)} ${capping(play)}.`,
  enix_played: (play: Capping) => `${player(play.seat)} plays an ENIX card and ${capping(play)}.`,
  halted: ({ seat }: Seated) => `The cap ends ${player(seat)}’s move.`,
  rotated: ({ seat, tile, sixths }: Seated & Tiled & { sixths: number }) =>
    `${player(seat)} turns the ${ENERGY[tile]} tile ${60 * sixths}° clockwise.`,
  relocated: ({ seat, tile }: Seated & Tiled) => `${player(seat)} moves the ${ENERGY[tile]} tile.`,
  hopped: ({ seat, tile, cost }: Seated & Tiled & { cost: number }) =>
    `${player(seat)} hops to ${ENERGY[tile]} for ${points(cost)}.`,
  stayed: ({ seat, tile }: Seated & Tiled) => `${player(seat)} stays on ${ENERGY[tile]}.`,
  stuck: ({ seat }: Seated) => `${player(seat)} can reach no other tile.`,
  took: ({ seat, energies: [first, ...more] }: Drawing) =>
    `${player(seat)} picks up ${first ? `${cards(more.length + 1)} on ${ENERGY[first]}` : "nothing"}.`,
  drew: (draw: Drawing) => `${player(draw.seat)} draws ${energies(draw.energies)}.`,
  received: (got: { cards: Shown[] }) => `You get ${list(got.cards.map(shown))}.`,
  stole: ({ seat, victim }: Seated & { victim: number }) =>
    `${player(seat)} steals a card from ${player(victim)}.`,
  stolen: ({ card }: { card: Shown }) => `The card, seen by you two alone: ${shown(card)}.`,
  spared: ({ seat }: Seated) => `${player(seat)} steals nothing.`,
  reshuffled: (deal: { cards: number }) =>
    `A pile has run out: five new ones are dealt from ${cards(deal.cards)}.`,
  stop_called: ({ seat }: Seated) => `${player(seat)} calls a stop!`,
  scored: ({ seat, total, score }: Seated & { total: number; score: number }) =>
    `${player(seat)} holds ${number(total)}${score === total ? "" : `, which ENIX cuts to ${number(score)}`}${score > 25 ? ": out" : ""}.`,
  game_over: ({ winners }: { winners: number[] }) => `The game is over. ${outcome(winners)}.`,
};

export const en = {
  title: "ENIX",
  tagline:
    "Gather all six energies, go no higher than 25, and mind the imp who puts out the lights.",
  primer: [
    {
      title: "Bid a card",
      body: "in secret. The highest plays first, and its value is how far you walk.",
    },
    {
      title: "Tour the tiles",
      body: "along their rays, to pick up cards of each colour. Turn tiles, move them, and rob your neighbours.",
    },
    {
      title: "Call a stop",
      body: "once you hold all six energies. The hand nearest 25 wins, but any more is out.",
    },
  ],
  quickMatch: "You against two bots.",
  seatName: player,
  energies: ENERGY,
  number,
  cards,
  points: (count: number) => `${count}\u00a0pt${count === 1 ? "" : "s"}`,
  card: (card: Card) =>
    [shown(card), card.actions.map(action).join(", then ")].filter(Boolean).join(": "),
  round: (round: number) => `Round ${round}`,
  hint: "Hint",
  board: {
    title: "The six tiles",
    tile: (tile: Energy, capped: boolean, cost: number | undefined) =>
      `${ENERGY[tile]} tile${capped ? ", under the cap" : ""}${cost ? `, in reach for ${points(cost)}` : ""}`,
    slot: ([q, r]: Hex) => `Empty cell ${q}, ${r}`,
  },
  piles: {
    title: "Piles",
    pile: (pile: number, top: Energy | null, size: number) =>
      `Pile ${pile + 1}: ${top ? `${ENERGY[top]} on top, ${cards(size)}` : "empty"}`,
  },
  tally: {
    hand: "Your hand",
    total: "Your total",
    missing: (missing: Energy[]) =>
      missing.length ? `Missing: ${energies(missing)}.` : "All six energies!",
    halved: (total: number) => `${number(total)} before ENIX.`,
    over: "Over 25: out if the game stops.",
    sealed: "Laid",
    empty: "Your hand is empty.",
  },
  players: {
    sealed: "Has chosen in secret",
    backs: (backs: Energy[]) =>
      backs.length ? `Seen to draw, and still holds: ${energies(backs)}` : "",
  },
  lending: {
    title: "To play out of turn, pass the screen to",
    to: (seat: number) => `Pass the screen to ${player(seat)}`,
    back: "Give the screen back",
  },
  steps: {
    left: (left: number) => `${points(left)} left`,
    ahead: (actions: Action[], left: number) => `Next: ${ahead(actions, left)}`,
    bid: {
      title: "Lay a card",
      battle: "Battle!",
      advice:
        "Pick a card from your hand. The highest plays first, and its value is how far you walk.",
      mayStop: "You hold all six energies: call a stop, or pick a card and play on.",
      tied: (others: number[]) =>
        `${others.length ? `You are tied with ${players(others)}. ` : ""}Lay another card: the values add up, and only its actions count.`,
      chosen: (card: Card, total: number) => `${card.name.en}: ${ahead(card.actions, total)}.`,
      confirm: "Lay face down",
      stop: "Stop…",
      stopping: (score: number) =>
        `End the game with ${number(score)}. Until all have chosen, the others take your call for a bid.`,
      wouldBeOut: "That is over 25: you would be out.",
      confirmStop: "Call the stop",
    },
    tile: {
      title: "Rotate or move a tile",
      advice: "Pick any tile. You will see the new links before you confirm.",
      picked: (tile: Energy) =>
        `Turn the ${ENERGY[tile]} tile, or pick an empty cell to move it to.`,
      fixed: (tile: Energy) =>
        `The ${ENERGY[tile]} tile holds the others together, so it can only turn.`,
      clockwise: "Turn clockwise",
      anticlockwise: "Turn anticlockwise",
      rotate: "Rotate",
      move: "Move here",
    },
    walk: {
      title: "Move your pawn",
      advice: "Pick an outlined tile. You must hop at least once.",
      onward: "Pick another outlined tile, or end your move here.",
      staying: "The bot would end the move here.",
      pinned: "Your pawn is under the cap. Only an ENIX card could free it now.",
      barred: "The cap closes the only tile in reach.",
      route: (tiles: Energy[], cost: number, tops: number) =>
        `${tiles.map((tile) => ENERGY[tile]).join(", then ")}: ${points(cost)}. ${tops ? cards(tops) : "Nothing"} to pick up there.`,
      confirm: (tile: Energy | undefined): string => (tile ? `Hop to ${ENERGY[tile]}` : "Hop"),
      stay: "End the move",
      waste: (points: number) =>
        `You still have ${points} ${points === 1 ? "point" : "points"}, enough to reach another tile.`,
      cancel: "Cancel",
    },
    take: {
      title: "Pick up cards",
      advice: (tile: Energy) => `Choose the piles whose top ${ENERGY[tile]} card you take, unseen.`,
      goesOn: "The piles have been dealt again, and your pick-up goes on.",
      lastCard: "Once a pile is empty, all the rest are dealt again.",
      none: "None",
      confirm: (count: number) => `Take ${count ? cards(count) : "nothing"}`,
    },
    steal: {
      title: "Steal?",
      advice: "Take one card, blind, from each of:",
      confirm: (count: number) => `Steal ${count ? cards(count) : "nothing"}`,
    },
    draw: {
      refill: "Refill your hand",
      refilling: (count: number) => `Pick the pile to draw ${cards(count)} from.`,
      restock: "Draw a card",
      restocking: "You have no card to bid. Pick a pile, and draw from it until you have.",
      confirm: "Draw",
    },
    enix: {
      title: "Play ENIX",
      advice:
        "Pick the tile to black out, or the capped one to reopen it. The game does not wait for you.",
      aimed: (tile: Energy, lifted: boolean) =>
        lifted
          ? `The cap leaves ${ENERGY[tile]}.`
          : `The cap closes ${ENERGY[tile]}, and pins any pawn there.`,
      confirm: "Place the cap",
      lift: "Lift the cap",
    },
  },
  waiting: {
    title: (phase: Phase, seat: number): string =>
      DOING[phase]
        ? `${player(seat)} ${DOING[phase]}`
        : phase === "bid"
          ? "Secret bids"
          : "Battle!",
    bids: (seats: number[]) => `Waiting for ${players(seats)}.`,
    stop: "Your stop call is sealed.",
    next: (queue: number[][]) =>
      `Then: ${queue.map((tied) => tied.map(player).join(" or ")).join(", ")}.`,
    enix: "You may play your ENIX card at any moment: pick it in your hand.",
  },
  over: {
    won: "You win!",
    title: outcome,
    reasons: {
      stopped: ({ callers }: { callers: number[] }) => `${players(callers)} called a stop.`,
      turn_limit: "Nobody called a stop in 60 rounds.",
    },
    allOut: "Every hand is over 25.",
    nearest: "Those who stayed are all over 25, so the nearest wins.",
    tied: "The best hands are tied, so the caller wins.",
    best: (score: number, someLeft: boolean) =>
      `${someLeft ? "Among those who stayed, the" : "The"} best hand that is not over 25 is worth ${number(score)}.`,
    left: "Left the match",
    scores: "Final hands",
    wins: "Wins",
    out: "Out",
    caller: "Called the stop.",
  },
  notes: {
    key: "Key to the symbols",
    symbols: {
      jump: "Jump to the tile shown, for free.",
      blackout: "Put the cap on the tile shown, or lift it from there.",
      tile: "Rotate or move a tile of your choice.",
    },
    reading:
      "Actions run from the bottom of a card up. The number between two tiles is the hop’s cost: its dots, plus one.",
    discards: (count: number) => `Discards (${count})`,
  },
  overtaken(move: Move, missed: LogEntry[]): string | undefined {
    const story = enixStory(events, missed);
    const yours = move.type === "hop" ? `hop to ${ENERGY[move.tile]}` : "move";
    return story ? `Too late! ${story} Your ${yours} was not played.` : undefined;
  },
  events,
  refusals: {
    wrong_step: ({ phase }: { phase: keyof typeof FIRST }) => FIRST[phase],
    out_of_turn: "Out of turn, only an ENIX card may be played.",
    already_sealed: "Your choice is sealed until all are revealed.",
    card_not_held: "That card is not in your hand.",
    not_enix: "Only an ENIX card moves the cap from the hand.",
    enix_bid: "An ENIX card has no value, so it cannot be bid.",
    stop_in_battle: "A stop is called at the start of a round, not in a battle.",
    energies_missing: (lack: { energies: Energy[] }) =>
      `A stop needs all six energies, and you lack ${energies(lack.energies)}.`,
    bad_rotation: "A tile turns by 1 to 5 sixths.",
    cell_taken: "A tile moves to another cell, which must be empty.",
    tiles_split: "The six tiles must stay in one group.",
    pinned: "Your pawn is under the cap.",
    visited: ({ tile }: Tiled) => `Your pawn has already been on ${ENERGY[tile]} this turn.`,
    tile_capped: ({ tile }: Tiled) => `The cap closes ${ENERGY[tile]}.`,
    no_link: ({ tile }: Tiled) => `No ray links your tile to ${ENERGY[tile]}.`,
    hop_too_dear: (hop: { cost: number; points: number }) =>
      `That hop costs ${points(hop.cost)}, and you have ${hop.points} left.`,
    must_hop: "Your pawn can reach another tile, so it must.",
    no_such_pile: "There are only five piles.",
    pile_empty: "That pile is empty.",
    wrong_colour: ({ tile }: Tiled) => `Only ${ENERGY[tile]} cards can be picked up here.`,
    pile_twice: "Only the top card of a pile can be picked up.",
    no_victim: "You can steal only from another player on your tile who holds a card.",
    victim_twice: "You can steal only one card from each player.",
  },
  hints: englishHints(ENERGY, number),
  ratings: {},
  presets: {},
};

export type EnixText = typeof en;
