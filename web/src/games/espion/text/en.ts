import { formats } from "../../../text/formats";
import { allowances, type Settings, SPY } from "../models";
import { englishHints } from "./hints";

type Ending = "escaped" | "caught" | "turn_limit";
type Side = "spy" | "hunter";

const format = formats("en-GB");
const { mm, percent } = format;
const roadblocks = (count: number) => `${count}\u00a0roadblock${count === 1 ? "" : "s"}`;
function stakes(settings: Settings) {
  const [yes, no] = allowances(settings);
  return `“Yes” earns ${roadblocks(yes)}, and “no” earns ${no || "none"}.`;
}
const ENDINGS: Record<Ending, string> = {
  escaped: "The spy has crossed the border.",
  caught: "The spy is shut in: no open road leads to the border.",
  turn_limit: "Time is up, and the spy is still inside the border.",
};

export const en = {
  format,
  title: "Espion",
  tagline: "A hidden spy drives for the border. The hunter has a compass and a few roadblocks.",
  quickMatch: "As the hunter, against the bot",
  primer: [
    { title: "The spy hides", body: "in a named place inside the starting circle." },
    {
      title: "The hunter draws a circle",
      body: "and learns whether the spy is in it. “Yes” earns roadblocks inside it; “no” earns fewer, outside it, or on some boards none.",
    },
    {
      title: "The spy drives",
      body: "in secret, no further than the circle’s radius, and must stop at the first named place.",
    },
    {
      title: "Wide or small?",
      body: "A wide circle finds him but lets him run. It earns credit, which buys a small one that holds him.",
    },
    {
      title: "Who wins?",
      body: "The spy, by crossing the border. The hunter, by shutting him in.",
    },
  ],
  seatName: (seat: number): string => (seat === SPY ? "Spy" : "Hunter"),
  turn: (turn: number) => (turn ? `Turn ${turn}` : "Set-up"),
  lastTurn: (turn: number, last: number) => `Turn ${turn} of ${last}`,
  answer: (inside: boolean): string => (inside ? "Yes" : "No"),
  hint: "Hint",
  undo: "Undo",
  offRoad: "There is no road there.",
  start: {
    title: "Choose your hideout",
    body: "Pick one of the ringed places in the starting circle. The hunter will not see which.",
    chosen: (place: string) => `You will start at ${place}.`,
    confirm: "Hide here",
  },
  circle: {
    title: "Draw a circle",
    byMouse: (first: boolean) =>
      `Press ${first ? "on the dashed starting circle" : "where you want its centre"} and drag the compass open.`,
    byFinger: (first: boolean) =>
      `Tap ${first ? "the dashed starting circle" : "where you want its centre"}, then drag the compass’s handles.`,
    spyMoved: (range: string) => `The spy has had his move, of up to ${range}.`,
    stakes,
    radius: "Radius",
    holds: "Hideouts covered",
    range: "Spy’s range",
    danger: "With that range, he could reach the border.",
    confirm: "Is he in there?",
  },
  account: {
    credit: "Hunter’s credit",
    nextCircle: (least: number) => `next circle ${mm(least)} or more`,
    left: "Credit after",
    after(earned: number, least: number) {
      const change = `${earned > 0 ? "Earns" : "Spends"} ${mm(Math.abs(earned))}`;
      return `${earned ? change : "Breaks even"}. Next circle: ${mm(least)} or more.`;
    },
  },
  roadblocks: {
    title: (inside: boolean): string => (inside ? "Yes, he is in there" : "No, he is elsewhere"),
    body: (count: number, inside: boolean) =>
      count === 1
        ? `Place a roadblock on a blue road ${inside ? "inside" : "outside"} the circle.`
        : `Place up to ${roadblocks(count)} on the blue roads ${inside ? "inside" : "outside"} the circle, each on a different road.`,
    none: "On this board, “no” earns no roadblock. The spy moves next.",
    onward: "Let him drive",
    unused: (count: number) =>
      `You can still set ${roadblocks(count)}. None is kept for a later turn.`,
    placed: (placed: number, count: number) => `${placed} of ${count} placed`,
    confirm: (count: number) => (count ? `Set ${roadblocks(count)}` : "Set none"),
  },
  drive: {
    title: "Make your move",
    recap: (inside: boolean, count: number) =>
      `The hunter’s circle ${inside ? "found" : "missed"} you, and he set ${count ? roadblocks(count) : "no roadblock"}.`,
    body: (range: string) => `Pick a spot on the purple roads, up to ${range} away.`,
    wayOut: "The border is within reach: pick a green arrow!",
    toPlace: (place: string) => `You will stop at ${place}.`,
    toCountry: "You will stop in open country.",
    toBorder: "You will cross the border and win.",
    confirm: "Drive here",
    escape: "Cross the border",
    stay: "Stay put",
    unused: (range: string) => `You can still drive up to ${range}. None of it is kept for later.`,
    passesWayOut: "You could cross the border now, and win.",
    hintStay: "The bot would stay put.",
  },
  waiting: {
    start: "The spy is hiding…",
    circle: "The hunter is drawing…",
    roadblocks: "The hunter is blocking roads…",
    move: "The spy is moving…",
    answered: (inside: boolean) =>
      `The answer was “${inside ? "yes" : "no"}”: the spy was ${inside ? "inside" : "outside"} the circle.`,
  },
  over: {
    eyebrow: (turns: number) => `After ${turns} ${turns === 1 ? "turn" : "turns"}`,
    won: "You win!",
    lost: "You lose",
    winner: (seat: number): string => (seat === SPY ? "The spy wins" : "The hunter wins"),
    endings: ENDINGS,
    route: (place: string) => `His route from ${place} is in purple.`,
    enclosure: "The yellow-edged roadblocks shut him in.",
  },
  keys: {
    starts: "next place",
    radius: "wider, narrower",
    roads: "next road",
    toggle: "place or lift",
    stops: "ways out and places",
  },
  spoken: {
    hideouts: (where: string, spread: string) => `The spy is within ${spread} of a spot ${where}.`,
    circle: (where: string, radius: string, share: number) =>
      `Centre ${where}, radius ${radius}: covers ${percent(share)} of the hideouts.`,
    covers: (share: number) => `It covers ${percent(share)} of the hideouts.`,
    range: (range: string) => `The spy may then drive up to ${range}.`,
    road: (blocked: boolean, where: string, left: string) =>
      `${blocked ? "Roadblock" : "Road"} ${where}, ${left} from the border.`,
    shading: [
      "The spy is not here.",
      "It leads out of where the spy can be.",
      "The spy may be here.",
    ],
    roadblocks: (spots: string[]) => (spots.length ? `Now cut: ${format.list(spots)}.` : ""),
    here: (where: string, left: string) => `You are ${where}, ${left} from the border.`,
    halt: (where: string, left: string) => `You will stop ${where}, ${left} from the border.`,
  },
  whereabouts: { hunter: "Where the spy can be", spy: "What the hunter knows" },
  legend: {
    title: "Key",
    place: "Named place: the spy must stop",
    substitute: "Bus stop, landmark or junction: he must stop too",
    exit: "Way out, across the border",
    roadblock: "Roadblock",
    roads: "Roads: every colour plays alike",
    motorway: "Motorway: not in play",
  },
  departures: {
    title: "Departures from the printed rules",
    none: "None: this board follows the printed rules.",
    scale: ({ scale }: Settings) =>
      `The scale is ${format.scale(scale)}, not ${format.scale(200_000)} or ${format.scale(250_000)}.`,
    minor_roads: () => "Streets and tracks count as white roads.",
    handicap: (settings: Settings) => `${stakes(settings)} The printed game gives 5 and 3.`,
    r_min: ({ r_min }: Settings) => `A circle’s radius is at least ${mm(r_min)}.`,
    r_mean: ({ r_mean }: Settings) =>
      `The circles so far must average at least ${mm(r_mean ?? 0)}, so a wide one pays for a small one later.`,
    r_max: ({ r_max }: Settings) => `A circle’s radius is at most ${mm(r_max ?? 0)}.`,
    thinned_places: () => "Places are thinned out: only those with a ringed dot stop the spy.",
    landmarks: () => "Bus stops, landmarks or junctions stand in for named places.",
  },
  territory: {
    adjust: "Move the centre or change the scale",
    click: "Click the map to move the centre. The spy starts in the small circle.",
    scale: "Scale",
    surveying: "Surveying the territory…",
  },
  presets: { fitted: "Fitted to the region", printed: "Printed rules", long: "Longer game" },
  events: {
    spy_hid: "The spy has gone into hiding.",
    spy_started: ({ place }: { place: string }) => `Secret: hiding at ${place}.`,
    circle_answered: ({ radius, inside }: { radius: number; inside: boolean }) =>
      `Circle of ${mm(radius)}: ${inside ? "yes, inside" : "no, outside"}.`,
    roadblocks_set: ({ count }: { count: number }) =>
      count ? `${roadblocks(count)} set.` : "No roadblock set.",
    spy_moved: "The spy has had his move.",
    spy_stopped: ({ place }: { place: string }) => `Secret: stopped at ${place}.`,
    game_over: ({ reason }: { reason: Ending }) => ENDINGS[reason],
  },
  refusals: {
    wrong_phase: "That move belongs to another part of the turn.",
    not_a_start: "The spy must start on a named place inside the starting circle.",
    radius_out_of_range: ({ min, max }: { min: number; max: number }) =>
      `The radius must be between ${mm(min)} and ${mm(max)}.`,
    centre_outside: "The circle’s centre must be inside the border.",
    bearing_needed: "The first circle must be centred on the rim of the starting circle.",
    centre_needed: "After the first turn, a circle needs a centre of its own.",
    too_many_roadblocks: ({ max }: { max: number }) =>
      `Only ${roadblocks(max)} this turn. Pick one up to move it.`,
    unknown_step: "That road is not on this board.",
    step_already_cut: "There is already a roadblock there.",
    roadblock_outside_circle: "The answer was “yes”, so roadblocks go inside the circle.",
    roadblock_inside_circle: "The answer was “no”, so roadblocks go outside the circle.",
    same_road: "This road already has one of this turn’s roadblocks. Try beyond the next junction.",
    unknown_point: "That spot is not on this board.",
    out_of_range: ({ distance, radius }: { distance: number; radius: number }) =>
      `Too far: that is ${mm(distance)} away, and your range is ${mm(radius)}.`,
    must_stop: ({ place }: { place: string }) => `You would have to stop at ${place} on the way.`,
    border_first: "That road crosses the border first.",
    road_blocked: "A roadblock bars the way.",
    route_strays: ({ radius }: { radius: number }) =>
      `The road there swings beyond your range of ${mm(radius)}.`,
    no_road: "No road leads there from where you are.",
    no_starts: "The spy has nowhere to start here. Move the centre, or change the scale.",
  },
  hints: englishHints,
  ratings: {
    estimated_good: "There are too many ways out to block blindly: the hunter has to find the spy.",
    estimated_lopsided: ({ favours }: { favours: Side }) =>
      `The roads seem to favour the ${favours}.`,
    estimated_too_short: "Too few ways out: many games would be over by turn 2.",
    measured_good: (p: { spy_wins_percent: number; games: number }) =>
      `The spy won ${percent(p.spy_wins_percent / 100)} of ${p.games} games between strong bots.`,
    measured_lopsided: (p: { favours: Side; spy_wins_percent: number; games: number }) =>
      `Favours the ${p.favours}: the spy won ${percent(p.spy_wins_percent / 100)} of ${p.games} games between strong bots.`,
    measured_too_short: (p: { early_percent: number; games: number }) =>
      `Too short: ${percent(p.early_percent / 100)} of ${p.games} games between strong bots were over by turn 2.`,
    no_way_out: "No roads lead from this spot to a border.",
    too_crowded: "At the printed scale there is too much road to draw.",
    no_contest: "Too few ways out: the hunter can win without looking for the spy.",
    no_starts: "Too few named places for the spy to start on.",
  },
};

export type EspionText = typeof en;
