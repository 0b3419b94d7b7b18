import type { GamePage } from "../../match/game";
import { SeatIcon } from "./art/players";
import { Cover } from "./Cover";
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
  loadRules: () => import("./rules"),
  loadBoardPreview: () => import("./BoardPreview"),
  loadTable: () => import("./Table"),
} satisfies GamePage;
