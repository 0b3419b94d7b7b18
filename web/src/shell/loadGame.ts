import { ApiError, api } from "../api/client";
import { GAMES } from "../games/registry";
import type { GamePage } from "./game";

export const hasPage = (id: string) => Object.hasOwn(GAMES, id);

export const noPage = (id: string) =>
  new ApiError({ status: 404, code: "no_page", detail: id, params: {} });

export async function loadGame(id: string): Promise<GamePage> {
  if (!hasPage(id)) throw noPage(id);
  return (await GAMES[id]!()).default;
}

/** Every game that both the server and the page have. */
export async function loadGames() {
  const offered = (await api.games()).filter((info) => hasPage(info.id));
  return Promise.all(offered.map(async (info) => ({ info, game: await loadGame(info.id) })));
}
