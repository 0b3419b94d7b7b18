import { type Disc, towards } from "../../map/paper";
import { stepMiddle } from "../../map/steps";
import { around, ORIGIN, spyPoint, territory } from "./geometry";
import { type Board, SPY, START_RADIUS_MM, type View } from "./shapes";
import type { Whereabouts } from "./whereabouts";

const BORDER_MARGIN_MM = 4;
const ACTION_MARGIN_MM = 8;

export function wholeBoard(board: Board): Disc {
  return { centre: ORIGIN, radius: territory(board).radius + BORDER_MARGIN_MM };
}

/** Where the camera should look: at the whole board or, `close` up, at the action. */
export function focusFor(board: Board, view: View, whereabouts: Whereabouts, close: boolean): Disc {
  const whole = wholeBoard(board);
  if (view.phase === "start" && view.seat === SPY) {
    return { centre: ORIGIN, radius: START_RADIUS_MM * (close ? 1.3 : 2) };
  }
  if (!close) return whole;
  const action = actionIn(board, view, whereabouts);
  return action.radius < whole.radius ? action : whole;
}

function actionIn(board: Board, view: View, whereabouts: Whereabouts): Disc {
  const { r_min } = board.settings;
  const locate = (point: number) => board.points[point]!;
  const { trail, turns, phase } = view;
  if (!trail) {
    return around(whereabouts.spots(view), turns.length ? r_min : r_min + START_RADIUS_MM / 2);
  }
  if (phase === "over") return around([trail.start, ...trail.drives.flat()].map(locate), r_min);

  // All that the spy can reach, and what the hunter has just done.
  const turn = turns.at(-1);
  const here = locate(spyPoint(trail));
  const range = [0, 90, 180, 270].map((bearing) => towards(here, bearing, turn?.radius ?? r_min));
  const roadblocks = turn?.roadblocks.map((step) => stepMiddle(board, step)) ?? [];
  return around([...range, ...roadblocks], ACTION_MARGIN_MM);
}
