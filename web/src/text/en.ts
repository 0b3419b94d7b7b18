import { word } from "./codes";
import { formats } from "./formats";
import { problems } from "./problems/en";

const format = formats("en-GB");
const BOTS = { random: "Easy bot", normal: "Bot", strong: "Strong bot" };

export const en = {
  format,
  series: "A game on real roads",
  footer: "Map data © OpenStreetMap contributors, under the Open Database Licence.",
  home: "Home",
  hostPage: "Host’s page",
  close: "Close",
  cancel: "Cancel",
  games: "Games",
  players: (min: number, max: number) => `${min === max ? min : `${min} to ${max}`} players`,
  play: "Play",
  playAgain: "Play again",
  swapSides: "Swap sides",
  howToPlay: "How to play",
  yourName: "Your name",
  optional: "Optional",
  loading: "Unfolding the map…",
  reconnecting: "Connection lost. Reconnecting…",
  unexpected: "The page could not finish loading. Try again.",
  failure: {
    title: "No through road",
    retry: "Try again",
    retrying: "This page keeps trying, and will come back by itself.",
  },
  bot: (level: string) => word(BOTS, { code: level }) ?? `Bot (${level})`,
  explore: "Explore routes and their costs",
  signpost: {
    title: "Play where you live",
    body: "Name any town on Earth, and its real roads become the board.",
  },
  offMapSeries: "A game of energy and climate",
  rules: {
    link: "Rules",
    read: "Read the full rules",
    title: (game: string) => `${game}: the rules`,
    broken: (why: string, rule: string) => `${why} (Rule ${rule})`,
    origins: { printed: "Printed", ruling: "Ruling", design: "Design" },
    meanings: {
      printed: "A rule of the original game.",
      ruling:
        "This project’s decision, where the original is silent or unclear. Numbered with an R.",
      design: "This project’s own replacement for a board or cards that are lost.",
    },
  },
  setup: {
    title: "Set up a match",
    me: "Me",
    friend: "A friend",
    addSeat: "Add a player",
    removeSeat: (seat: string) => `Remove ${seat}`,
    seatAdvice: "A friend joins by link. Choose “Me” more than once to share this screen.",
    takeASeat: "Choose “Me” for at least one seat.",
    region: "Region",
    regionSummary: (name: string, places: number) =>
      `${format.region(name)} · ${format.number(places)} named ${places === 1 ? "place" : "places"}`,
    board: "Board",
    unrated: "Rated the first time that this region is played.",
    start: "Start the match",
    invite: "Start and get the link",
  },
  timing: {
    perTurn: "Time per turn",
    unlimited: "No limit",
    onTimeout: "When time runs out",
    outcomes: { bot: "A bot takes over", resign: "The player loses" },
    rule: (seconds: number, onTimeout: "bot" | "resign") =>
      `Each turn may take ${format.duration(seconds)}. After that, ${onTimeout === "bot" ? "a bot takes over until you come back" : "you lose"}.`,
  },
  expiry: (days: number) =>
    `An unfinished match is deleted after ${format.duration(Math.round(days * 86_400))} without a move.`,
  grades: { good: "Good", lopsided: "Lopsided", plain: "Plain", unplayable: "Unplayable" },
  estimated: (grade: string) => `${grade} (estimate)`,
  stages: {
    queued: "Waiting to survey the region…",
    scouting: "Scouting for the best ground…",
    building: "Laying out the roads…",
    tuning: "Balancing the game…",
    playing: "Playing trial games…",
  },
  matches: {
    title: "Your matches",
    yourTurn: "Your turn",
    waiting: "Waiting",
    away: "Bot playing",
    won: "Won",
    lost: "Lost",
    over: "Finished",
    gone: "Expired",
    more: "Show older matches",
    forget: "Forget this match",
    confirmForget: "This match is not over. Give up your seat in it for good?",
  },
  share: {
    copy: "Copy",
    copied: "Copied",
    qrCode: "QR code",
    localOnly:
      "This link works on this computer only. To let other devices in, start the server with",
  },
  join: {
    title: (game: string) => `You are invited to play ${game}`,
    seat: (seat: string) => `Your seat: ${seat}`,
    alreadySeated:
      "This browser already has a seat in the match. If you join too, you will share this screen.",
    accept: "Join the match",
    resume: (game: string) => `Carry on your match of ${game}`,
    onlyHere: "The seat comes to this device, and leaves any other.",
    playHere: "Play on this device",
    watch: "Only watch",
    back: "Back to my seat",
  },
  seats: {
    you: "You",
    here: "This screen",
    away: "away",
    resigned: "resigned",
    open: "Not here yet",
    guest: "Guest",
    toMove: "to play",
    winner: "wins",
  },
  curtain: {
    title: (seat: string) => `${seat}, your turn`,
    body: "Pass the screen over. Everyone else: look away.",
    lift: "Show my turn",
    outOfTurn: { title: (seat: string) => `${seat}, take the screen`, lift: "Show my side" },
  },
  history: {
    title: "History",
    empty: "Nothing has happened yet.",
    turn: (turn: number) => `turn ${turn}`,
    earlier: "Show earlier events",
  },
  map: {
    title: "Road map",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    scrollToZoom: (key: string) => `Hold ${key} and scroll to zoom`,
    twoFingers: "Use two fingers to move the map",
    showAll: "Show the whole board",
    credit: "© OpenStreetMap contributors",
    noWebGl: "This browser cannot draw the map",
    noWebGlAdvice:
      "The map needs WebGL 2. Turn on hardware acceleration in the browser’s settings, or open the match in a recent Firefox, Chrome or Safari.",
  },
  problems,
};

export type ShellText = typeof en;
