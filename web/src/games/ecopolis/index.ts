import type { GamePage } from "../../shell/game";
import { Cover } from "./Cover";
import { OptionFields } from "./OptionFields";
import { SeatIcon } from "./SeatIcon";
import { catalogue } from "./text";

export default {
  text: catalogue,
  Cover,
  SeatIcon,
  quickSeat: 0,
  quickSeatCount: 3,
  hasSides: false,
  hasSecrets: () => false,
  ownRoster: true,
  OptionFields,
  loadRules: () => import("./rules"),
  loadTable: () => import("./Table"),
} satisfies GamePage;
