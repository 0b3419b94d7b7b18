import { formats } from "../../../text/formats";
import {
  DELAYING_ROLL,
  type Ending,
  type ObstacleKind,
  type Step,
  type View,
  type Voucher,
} from "../models";
import type { Built, Named, Rated, Restarted, Rolled, Seated } from "./events";
import { englishHints } from "./hints";

const format = formats("en-GB");
const team = (seat: number): string => (seat ? "Blue" : "Orange");
const count = (amount: number, unit: string) =>
  `${format.number(amount)}\u00a0${unit}${amount === 1 ? "" : "s"}`;
const VOUCHERS: Record<Voucher, string> = {
  restoration: "Nature restoration",
  underground: "Underground cable",
  compensation: "Owner compensation",
};
const OBSTACLES: Record<ObstacleKind, string> = {
  village: "Village",
  farmland: "Farmland",
  nature: "Nature area",
  water: "Water",
  airport: "Airport",
  city: "City",
};
const ENDINGS: Record<Ending, string> = {
  arrived_first: "First to the substation: the city’s lights come on!",
  lower_score: "Both lines are live, and the lower score wins.",
  fewer_months: "The scores are level, so the quicker line wins.",
  bankrupt: "After its fine, the other team cannot pay for any route.",
  turn_limit: "Time is up: a team has only 100 rolls.",
};
const voucherName = (voucher: Voucher) => `${VOUCHERS[voucher].toLowerCase()} voucher`;
const place = ({ kind, name }: Named) => name?.en ?? OBSTACLES[kind];
const rated =
  (verdict: string) =>
  ({ real, invented, first_wins_percent: percent, games }: Rated) =>
    `${verdict}, with ${count(real, "real obstacle")} and ${invented || "none"} invented. The team that starts ${games ? `won ${percent}% of ${count(games, "bot game")}` : `should win ${percent}% of games`}.`;

export const en = {
  title: "ElectriCITY",
  tagline: "Bring wind and sun power to the city, one pylon at a time.",
  primer: [
    { title: "Roll.", body: "The die gives you 1, 2 or 3 segments of power line." },
    {
      title: "Build.",
      body: "Follow the arrows from pylon to pylon, all the way to the substation.",
    },
    {
      title: "Look ahead.",
      body: "From variant 2, woods, lakes and villages each take a voucher. Get stuck, and you start again.",
    },
  ],
  quickMatch: "The race, against a bot",
  seatName: team,
  variant: "Variant",
  variants: [
    { name: "The race", body: "First to the substation wins." },
    { name: "Obstacles", body: "Three vouchers and 23 segments: choose your route well." },
    { name: "Budget and calendar", body: "Vouchers again, and the quickest, cheapest line wins." },
  ],
  eyebrow: ({ variant, turn }: View) => `Variant ${variant} · turn ${turn}`,
  board: "The landscape",
  wholeBoard: "Whole board",
  closeUp: "Close up",
  nodes: { start: "Start", substation: "Substation" },
  obstacles: OBSTACLES,
  vouchersTitle: "Vouchers",
  vouchers: VOUCHERS,
  voucherUses: {
    restoration: "for woods and reserves",
    underground: "for water, airport and city",
    compensation: "for villages and fields",
  },
  voucherState: (voucher: Voucher, held: boolean) =>
    `${VOUCHERS[voucher]}: ${held ? "in hand" : "spent"}`,
  segments: (segments: number) => `${count(segments, "segment")} left`,
  shortVolts: (volts: number) => `${format.number(volts)}\u00a0V`,
  months: (months: number) => count(months, "month"),
  calendar: "Calendar",
  year: (year: number) => `Year ${year}`,
  scoring: ([orange, blue]: number[]) =>
    `Score: Orange ${orange}, Blue ${blue}. Each month counts 1, and so do each 100 volts spent. Lower wins.`,
  directions: [
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
    "north",
    "north-east",
  ],
  step: (direction: string, { voucher, volts, arrives, doomed }: Step, over?: ObstacleKind) =>
    [
      `Build ${direction}`,
      arrives && "to the substation",
      over && OBSTACLES[over].toLowerCase(),
      voucher && `spends the ${voucherName(voucher)}`,
      volts && count(volts, "volt"),
      doomed && "can only end in a restart",
    ]
      .filter(Boolean)
      .join(", "),
  turn: {
    yours: "Your turn",
    theirs: (seat: number) => `${team(seat)} builds`,
    die: (seat: number, roll: number) => `${team(seat)}’s die: ${roll}`,
    due: (due: number, roll: number) => `${count(due, "segment")} to ${due < roll ? "go" : "lay"}`,
    advice: "Pick a pylon with a ring round it.",
    hint: "Hint",
    hinted: "Try the pylon in the big gold ring.",
    opening: (seat: number) => `${team(seat)} rolled higher, and starts.`,
    restarted: (seat: number) => `${team(seat)} was stuck, and begins again from the start.`,
    lost: "This line can no longer reach the substation. Build on until it stops, then start again.",
  },
  warning: {
    title: "Careful!",
    body: "From there, what you have left will not get you to the substation. You would have to start again.",
    build: "Build anyway",
    cancel: "Pick another",
  },
  over: {
    won: "You win!",
    winner: (seat: number) => `${team(seat)} wins!`,
    draw: "A draw",
    level: "Level on score and months, so the first to arrive wins.",
    endings: ENDINGS,
    columns: ["Months", "Volts spent ÷ 100", "Score"],
  },
  events: {
    opened: ({ seat, rolls }: Seated & { rolls: number[] }) =>
      `${team(seat)} starts, with a ${rolls[seat]} against a ${rolls[1 - seat]}.`,
    rolled: ({ seat, roll, again }: Rolled & { again: boolean }) =>
      `${team(seat)} rolls ${again ? "again: " : ""}a ${roll}.`,
    built: ({ seat, segment, obstacle, voucher, volts, months }: Built) =>
      [
        `${team(seat)} lays segment ${segment}`,
        obstacle ? ` across ${place(obstacle)}` : "",
        voucher ? `, with its ${voucherName(voucher)}` : "",
        volts ? `: ${count(volts, "volt")}, ${count(months, "month")}.` : ".",
      ].join(""),
    delay_rolled: ({ seat, roll }: Rolled) =>
      `${team(seat)} rolls a ${roll} for the delay: ${
        roll === DELAYING_ROLL
          ? `each of ${team(1 - seat)}’s segments there takes 2\u00a0months.`
          : `${team(1 - seat)} loses no time.`
      }`,
    restarted: ({ seat, cause, obstacle, volts, months }: Restarted) => {
      const why = {
        voucher_spent: `has no voucher left for ${obstacle && place(obstacle)}`,
        no_segments: "has run out of segments",
        too_dear: "has run out of volts",
        no_arrow: "has no arrow to follow",
      }[cause];
      const fine = months
        ? ` After the fine it has ${count(volts, "volt")}, at month ${months}.`
        : "";
      return `${team(seat)} ${why}, and goes back to the start.${fine}`;
    },
    arrived: ({ seat, segments }: Seated & { segments: number }) =>
      `${team(seat)} reaches the substation with ${count(segments, "segment")}!`,
    game_over: ({ seat, reason }: { seat: number | null; reason: Ending }) =>
      `${seat === null ? "A draw" : `${team(seat)} wins`}. ${ENDINGS[reason]}`,
  },
  refusals: {
    unknown_node: "There is no such pylon on this board.",
    no_arrow: "No arrow leads there from the end of your line.",
    wrong_way: "That arrow points the other way.",
    pylon_used: "Your line already passes that pylon.",
    same_direction: "The other team left the start that way. Pick another direction.",
    no_segments: "You have no segments left.",
    voucher_spent: ({ voucher }: { voucher: Voucher }) =>
      `That takes the ${voucherName(voucher)}, and you have spent yours.`,
    too_dear: "You have too few volts for that segment.",
  },
  hints: englishHints,
  ratings: {
    fair_routes: rated("Three fair routes"),
    mostly_invented: rated("Fair, but the map shows little"),
    first_team_wins: rated("One variant favours the first team"),
    unfinished: rated("Some games did not reach the substation"),
    too_little_land: "There is too little mapped land here: a board needs some 3 by 2\u00a0km.",
    too_few_features: "The map shows almost no towns, woods, water or fields here.",
    no_fair_routes: "The land here leaves no room for three fair routes to a substation.",
  },
  presets: {},
};

export type ElectricityText = typeof en;
