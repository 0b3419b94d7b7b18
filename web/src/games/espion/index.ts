import type { GamePage } from "../../shell/game";
import { Cover } from "./Cover";
import { SeatIcon } from "./figures";
import { practice } from "./lesson/practice";
import { HUNTER, SPY, type View } from "./shapes";
import { catalogue } from "./text";

const ACTORS: Record<string, number> = {
  spy_hid: SPY,
  spy_started: SPY,
  spy_moved: SPY,
  spy_stopped: SPY,
  circle_answered: HUNTER,
  roadblocks_set: HUNTER,
};

export default {
  text: catalogue,
  Cover,
  SeatIcon,
  quickSeat: HUNTER,
  quickSeatCount: 2,
  hasSides: true,
  hasSecrets: () => true,
  reveal: (view: View, seats: View[]): View => ({ ...view, trail: seats[SPY]!.trail }),
  actor: ({ code }) => ACTORS[code],
  loadOptionsForm: () => import("./territory/OptionsForm"),
  lesson: practice,
  loadRules: () => import("./rules"),
  loadTable: () => import("./Table"),
} satisfies GamePage;
