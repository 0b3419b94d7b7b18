import { word } from "../../../text/codes";
import type { GameText } from "../../game";

/** A tabletop game's text, in which a place that gives no game is refused with its own reason. */
export const withCauses = (game: GameText): GameText => ({
  ...game,
  refusals: {
    ...game.refusals,
    unplayable_spot: (params: { cause: string }) =>
      word(game.ratings, { code: params.cause, params }) as string,
  },
});
