import type { ComponentType } from "preact";
import { api } from "../../api/client";
import type { Position } from "../../api/types";
import type { GamePage, Match } from "../game";
import { loadGame } from "../loadGame";

/** What never changes during a match. */
export interface Materials {
  game: GamePage;
  Table: ComponentType<{ match: Match<never> }>;
  board: unknown;
}

export async function loadMaterials(position: Position): Promise<Materials> {
  const game = await loadGame(position.game);
  const [{ Table }, board] = await Promise.all([game.loadTable(), api.board(position.board)]);
  return { game, Table, board };
}
