import type { Disc } from "../../map/paper";
import { around, ORIGIN, spyPoint, territory } from "./geometry";
import { type Board, SPY, START_RADIUS_MM, type View } from "./shapes";
import { members, type Whereabouts } from "./whereabouts";

const BORDER_MARGIN_MM = 4;

export function wholeBoard(board: Board): Disc {
  return { centre: ORIGIN, radius: territory(board).radius + BORDER_MARGIN_MM };
}

/** Where the camera should look. A large screen shows the whole board; a small one, the action. */
export function focusFor(board: Board, view: View, whereabouts: Whereabouts, small: boolean): Disc {
  const whole = wholeBoard(board);
  if (view.phase === "start" && view.seat === SPY) {
    return { centre: ORIGIN, radius: START_RADIUS_MM * (small ? 1.3 : 2) };
  }
  if (!small || view.phase === "over") return whole;

  const { r_min } = board.settings;
  const range = view.turns.at(-1)?.radius ?? r_min;
  const possible = () => members(whereabouts.now(view)).map((point) => board.points[point]!);
  const action = view.trail
    ? around([board.points[spyPoint(view.trail)]!], range * 1.5)
    : around(possible(), view.turns.length ? r_min : r_min + START_RADIUS_MM / 2);
  return action.radius < whole.radius ? action : whole;
}
