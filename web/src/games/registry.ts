import type { GamePage } from "../shell/game";

/** Every game that has a page, by the server's id for it. */
export const GAMES: Record<string, () => Promise<{ default: GamePage }>> = {
  espion: () => import("./espion"),
  pistes: () => import("./pistes"),
  electricity: () => import("./electricity"),
  carburetor: () => import("./carburetor"),
  ecopolis: () => import("./ecopolis"),
  enix: () => import("./enix"),
};
