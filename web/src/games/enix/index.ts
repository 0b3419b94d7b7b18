import type { GamePage } from "../../shell/game";
import { Cover } from "./Cover";
import { SeatIcon } from "./figures";
import type { View } from "./shapes";
import { catalogue } from "./text";

export default {
  text: catalogue,
  Cover,
  SeatIcon,
  quickSeat: 0,
  quickSeatCount: 3,
  hasSides: false,
  hasSecrets: (view: View) => view.public.phase !== "over",
  reveal: (view: View, seats: View[]): View => ({ ...view, hands: seats.map(({ hand }) => hand) }),
  ownRoster: true,
  loadRules: () => import("./rules"),
  loadTable: () => import("./Table"),
} satisfies GamePage;
