import type { GamePage } from "../../match/game";
import { SeatIcon } from "./art/tokens";
import { Cover } from "./Cover";
import { OptionFields } from "./OptionFields";
import { catalogue } from "./text";

export default {
  text: catalogue,
  Cover,
  SeatIcon,
  OptionFields,
  quickSeat: 0,
  quickSeatCount: 2,
  hasSides: false,
  hasSecrets: () => false,
  ownRoster: true,
  loadBoardPreview: () => import("./BoardPreview"),
  loadRules: () => import("./rules"),
  loadTable: () => import("./Table"),
} satisfies GamePage;
